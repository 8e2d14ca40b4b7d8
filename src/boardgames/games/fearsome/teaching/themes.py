"""The puzzles with an idea, which were mined from computer games."""

import json
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from boardgames.analysis.fearsome.solver import Aim
from boardgames.core.fearsome import forecasts
from boardgames.core.fearsome.model import MONSTER
from boardgames.games.assets import ASSETS
from boardgames.games.challenge import Challenge, Coach, Written
from boardgames.games.fearsome.teaching.challenges import Goal, hint, state_after, what_it_draws
from boardgames.games.wording import counted

FILE = ASSETS / "fearsome" / "themes.jsonl"


class Theme(NamedTuple):
    title: str
    idea: str
    success: str


THEMES = {
    "push": Theme(
        "Push a Stone",
        "A stone is in the wrong place. Push it, and see what that changes for the monster.",
        "One stone moved, and the monster's whole walk changed.",
    ),
    "hide": Theme(
        "Hide",
        "The monster cannot see through a stone. Stand where one hides you as it passes.",
        "It walked right past you, with a stone in between.",
    ),
    "tie": Theme(
        "Confuse by a Tie",
        "When two tokens are equally near, the monster cannot choose, and walks straight on.",
        "It saw two tokens equally near, and could not choose.",
    ),
    "slide": Theme(
        "Slide",
        "Blood is slippery: one step onto it carries a token, or the monster, a long way.",
        "The slide went farther than any step could.",
    ),
    "wall": Theme(
        "Through the Wall",
        "The monster walks into one wall, and out of the wall with the same letter.",
        "In at one wall, and out at the other!",
    ),
    "teleport": Theme(
        "Teleport",
        "Lead the monster onto a teleporter. It comes out of the twin, the way the arrows point.",
        "The teleporter took it just where you wanted it.",
    ),
    "sacrifice": Theme(
        "Sacrifice",
        "Let the monster have one of yours. Where will it be looking after that?",
        "You gave up one token, and your rivals lost more.",
    ),
    "exit": Theme(
        "Get Out",
        "A token that has got out no longer draws the monster's eye. Where does it go then?",
        "One token was out of the door, and the other did the rest.",
    ),
    "odds": Theme(
        "Beat the Odds",
        "A short tile stops the monster early, and a long one late. Follow its whole walk.",
        "No tile in the pile could have stopped that.",
    ),
}


@cache
def themed_puzzles() -> tuple[Challenge, ...]:
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return tuple(puzzle_from(json.loads(line)) for line in lines)


def puzzle_from(written: Written) -> Challenge:
    theme, aim = THEMES[written["theme"]], Aim(*(written[key] for key in Aim._fields))
    tiles = written["start"]["tiles"]
    draws = (
        "The monster may draw any of its tiles"
        if tiles[1:]
        else f"The monster {what_it_draws(tiles[0])}"
    )
    move = "Get a token out, and move" if aim.out else "Move"
    first = "a token must get out, and " * aim.out
    whoever = "every tile" if tiles[1:] else "the monster"
    return Challenge(
        id=written["name"],
        title=theme.title,
        text=f"{draws}. {move} so that it catches {_in_words(aim)}.",
        success=theme.success,
        retry=f"Not quite: {first}{whoever} must catch {_in_words(aim)}.",
        hint=theme.idea,
        start=written["start"],
        solution=tuple(written["solution"]),
        goal=Goal.MEET_THE_AIM,
        coach=Coach(partial(_verdict, aim), hint, partial(_refuting_tile, aim)),
        difficulty=written["grade"],
        theme=written["theme"],
        # The forecast would be the answer.
        options={"forecast": False},
    )


def _in_words(aim: Aim) -> str:
    yours = "only one of yours" if aim.lose else "none of yours"
    return f"{counted(aim.catch, 'rival')}, and {yours}" if aim.catch else yours


def _verdict(aim: Aim, challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """Once the monster has moved, by what every tile would have done."""
    walks = [move for move in moves if not move.startswith(MONSTER)][: len(challenge.solution)]
    state = state_after(challenge, walks)
    return aim.is_met(state.position) if len(moves) > len(walks) else None


def _refuting_tile(aim: Aim, challenge: Challenge, moves: Sequence[str]) -> str | None:
    """A wrong answer must be seen to fail, so luck does not draw for it."""
    state = state_after(challenge, moves)
    outlooks = forecasts.victims(state.position) if state.turn == MONSTER else []
    return next((f"{MONSTER} {tile}" for tile, caught in outlooks if not aim.allows(caught)), None)
