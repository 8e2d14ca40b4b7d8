"""Fearsome's numbered puzzles: lead the monster to the rivals."""

from boardgames.core import fearsome
from boardgames.core.fearsome.board import column_and_row
from boardgames.core.fearsome.bot.puzzles import make_puzzle
from boardgames.core.fearsome.previews import Reach
from boardgames.games.challenge import Challenge, from_entry
from boardgames.games.fearsome.challenges import trap_entry
from boardgames.games.numbering import die_for, grade_of


def numbered(number: int) -> Challenge:
    grade, name = grade_of(number), f"fearsome-number-{number}"
    start, solution = make_puzzle(grade, die_for(name))
    position, first = start.position, solution[0]
    _, row = column_and_row(Reach(position, first.shows).end(first.path))
    rivals = len(position.tokens) - len(solution)
    entry = trap_entry(position.tiles[0], len(solution), rivals) | {
        "id": name,
        "title": "Dinner Is Served",
        "hint": f"Take your {first.shows} to a square in row {row + 1}.",
        "success": "The monster went just where you led it.",
        "difficulty": grade,
        "solution": map(str, solution),
    }
    return from_entry(entry, fearsome.dump(start))
