"""The lessons and puzzles, read from the JSON files beside this one.

An entry holds a Challenge's fields, but its `start` is a sketch: only what sets it apart.
"""

import json
from importlib import resources
from typing import Any

from boardgames.challenges.model import LEARNER, Challenge, Goal
from boardgames.core import fearsome, floaty
from boardgames.core.fearsome.box import MONSTER_TILES

Entry = dict[str, Any]

_RIVAL = 1
_FIRST_ORDINARY_ROUND = 2


def lessons(game: str) -> tuple[Challenge, ...]:
    """The lessons of "floaty" or "fearsome", in teaching order."""
    if game not in ("floaty", "fearsome"):
        raise ValueError(f"there are no lessons for {game!r}")
    return tuple(_challenge(game, {"difficulty": ""} | entry) for entry in _read(f"{game}-lessons"))


def puzzles() -> tuple[Challenge, ...]:
    """The monster puzzles, easiest first."""
    return tuple(
        _challenge("fearsome", _puzzle_defaults(entry["start"]) | entry)
        for entry in _read("puzzles")
    )


def fearsome_start(sketch: Entry) -> Entry:
    """The position in which only the learner has tokens left to move, and the tile is known.

    `you` and `rivals` give each token's place and number; `monster` is like "e6 E".
    """
    rest = dict(sketch)
    at, facing = rest.pop("monster").split()
    # With nobody else in play, the learner's last token would end the game as it left.
    seats = {LEARNER: rest.pop("you"), _RIVAL: rest.pop("rivals", {"outside": 1})}
    spelled_out = {
        "round": _FIRST_ORDINARY_ROUND,
        "tiles": [rest.pop("tile")],
        "monster": {"at": at, "facing": facing},
        "tokens": [
            {"seat": seat, "shows": shows, "at": place, "moved": seat != LEARNER}
            for seat, tokens in seats.items()
            for place, shows in tokens.items()
        ],
        "stones": {},
        "pools": [],
    }
    return fearsome.dump(fearsome.new_game()) | spelled_out | rest


def _floaty_start(sketch: Entry) -> Entry:
    return floaty.dump(floaty.new_game()) | sketch


def _read(name: str) -> list[Entry]:
    file = resources.files(__package__) / f"{name}.json"
    entries: list[Entry] = json.loads(file.read_text(encoding="utf-8"))
    return entries


def _challenge(game: str, entry: Entry) -> Challenge:
    start = _floaty_start if game == "floaty" else fearsome_start
    converted: Entry = {
        "start": start(entry["start"]),
        "solution": tuple(entry["solution"]),
        "goal": Goal(entry["goal"]),
        "marks": tuple(entry.get("marks", ())),
    }
    return Challenge(game=game, **entry | converted)


def _puzzle_defaults(sketch: Entry) -> Entry:
    steps, hits = MONSTER_TILES[sketch["tile"]]
    tile = f"takes {steps} steps"
    if hits:
        tile = f"hunts until it has {hits} hit{'s' * (hits > 1)}, for {steps} steps at most"
    count = len(sketch["rivals"])
    rivals = {1: "the rival", 2: "both rivals"}.get(count, f"all {count} rivals")
    yours = "not you" if len(sketch["you"]) == 1 else "none of yours"
    tokens = "token" if len(sketch["you"]) == 1 else "tokens"
    return {
        "goal": Goal.TRAP_THE_RIVALS,
        "text": f"The monster {tile}. Move your {tokens} so that it catches {rivals}, but {yours}.",
        "retry": f"Not quite: it must catch {rivals}, but {yours}. Where did it turn?",
    }
