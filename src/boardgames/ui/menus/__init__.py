"""The pages around the games: the menu, set-up, lists and settings."""
