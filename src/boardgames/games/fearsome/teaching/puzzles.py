"""Fearsome's numbered puzzles: lead the monster to the rivals."""

from boardgames.analysis.fearsome.puzzles import make_puzzle
from boardgames.core import fearsome
from boardgames.games.challenge import Challenge, from_written
from boardgames.games.fearsome.teaching.challenges import COACH, trap_words
from boardgames.games.numbering import die_for, grade_of, numbered_id


def numbered(number: int) -> Challenge:
    grade, name = grade_of(number), numbered_id("fearsome", number)
    start, solution = make_puzzle(grade, die_for(name))
    position = start.position
    rivals = len(position.tokens) - len(solution)
    written = trap_words(position.tiles[0], len(solution), rivals) | {
        "id": name,
        "title": "Dinner Is Served",
        "hint": "The monster turns to the nearest token that it sees. Let it see you from afar.",
        "theme": "lure",
        "success": "The monster went just where you led it.",
        "difficulty": grade,
        "solution": map(str, solution),
    }
    return from_written(written, fearsome.dump(start), COACH)
