"""Floaty Fight! between its engine and the front ends."""
