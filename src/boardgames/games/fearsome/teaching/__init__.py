"""Lessons, puzzles, hints and the review."""
