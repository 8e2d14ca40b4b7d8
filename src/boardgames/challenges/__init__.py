"""Lessons and monster puzzles: positions for the real engines, each with a goal."""

from boardgames.challenges.catalogue import lessons, puzzles
from boardgames.challenges.goals import verdict
from boardgames.challenges.model import DIFFICULTIES, Challenge, Goal

__all__ = ["DIFFICULTIES", "Challenge", "Goal", "lessons", "puzzles", "verdict"]
