"""The computer players and the hints. The rules never import them."""
