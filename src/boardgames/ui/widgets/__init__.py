"""Widgets that the games share. They take values and post intentions."""
