"""Floaty Fight! on the screen. Nothing here is given more than a view."""
