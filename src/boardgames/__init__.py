"""Floaty Fight! and Fearsome Floors. The engines in `boardgames.core` are the public API."""

__version__ = "2.0.0"
