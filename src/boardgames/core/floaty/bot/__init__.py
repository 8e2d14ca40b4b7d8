"""The computer players. `levels` is the way in. The rules never import them."""
