"""A move while a player is entering it."""
