"""Putting the game into words."""
