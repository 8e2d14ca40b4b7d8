"""Fearsome Floors on the screen."""
