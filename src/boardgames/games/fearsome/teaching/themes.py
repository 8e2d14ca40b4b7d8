"""The themed puzzles. Each turns on one idea, and was mined from a game between computers."""

import json
from collections.abc import Sequence
from functools import cache, partial

from boardgames.analysis.fearsome.solver import Aim
from boardgames.core.fearsome import forecasts
from boardgames.core.fearsome.model import MONSTER
from boardgames.games.assets import ASSETS
from boardgames.games.challenge import Challenge, Coach, Written
from boardgames.games.fearsome.teaching.challenges import Goal, hint, state_after, what_it_draws
from boardgames.words import gettext, ngettext, paragraph, translated

FILE = ASSETS / "fearsome" / "themes.jsonl"
# Each theme's `title`, its `idea`, which is the first hint, and its words for a `success`.
THEMES: dict[str, dict[str, str]] = json.loads(
    FILE.with_name("theme-words.json").read_bytes(), object_hook=translated
)


@cache
def themed_puzzles() -> tuple[Challenge, ...]:
    return tuple(_puzzle_from(json.loads(line)) for line in FILE.read_bytes().splitlines())


def _puzzle_from(written: Written) -> Challenge:
    theme, aim = THEMES[written["theme"]], Aim(*(written[key] for key in Aim._fields))
    tiles, victims = written["start"]["tiles"], _victims(aim)
    if aim.out:
        task = gettext("Get a token out, and move so that it catches {victims}.", victims=victims)
    else:
        task = gettext("Move so that it catches {victims}.", victims=victims)
    if len(tiles) > 1:
        retry = gettext("Not quite: every tile must catch {victims}.", victims=victims)
    else:
        retry = gettext("Not quite: the monster must catch {victims}.", victims=victims)
    return Challenge(
        id=written["name"],
        title=theme["title"],
        text=paragraph(what_it_draws(tiles), task),
        success=theme["success"],
        retry=paragraph(retry, gettext("A token must get out, too.") if aim.out else ""),
        hint=theme["idea"],
        start=written["start"],
        solution=tuple(written["solution"]),
        goal=Goal.MEET_THE_AIM,
        coach=Coach(partial(_verdict, aim), hint, partial(_refuting_tile, aim)),
        difficulty=written["grade"],
        theme=written["theme"],
        # The forecast would be the answer.
        options={"forecast": False},
    )


def _victims(aim: Aim) -> str:
    """Like "2 rivals, and none of yours"."""
    yours = gettext("only one of yours") if aim.lose else gettext("none of yours")
    if not aim.catch:
        return yours
    return ngettext(
        "{count} rival, and {yours}", "{count} rivals, and {yours}", aim.catch, yours=yours
    )


def _verdict(aim: Aim, challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """Waits until the monster has moved, and then judges by what every tile would have done."""
    walks = [move for move in moves if not move.startswith(MONSTER)][: len(challenge.solution)]
    state = state_after(challenge, walks)
    return aim.is_met(state.position) if len(moves) > len(walks) else None


def _refuting_tile(aim: Aim, challenge: Challenge, moves: Sequence[str]) -> str | None:
    """A tile that makes the try fail, if one does. A lucky draw would hide why it is wrong."""
    state = state_after(challenge, moves)
    outlooks = forecasts.victims(state.position) if state.turn == MONSTER else []
    return next((f"{MONSTER} {tile}" for tile, caught in outlooks if not aim.allows(caught)), None)
