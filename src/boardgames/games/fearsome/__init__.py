"""Fearsome Floors between its engine and the front ends."""
