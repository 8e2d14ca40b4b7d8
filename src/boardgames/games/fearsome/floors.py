"""Floors that are laid already: the shipped ones, and starting a game on any."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import product
from random import Random
from typing import Any

from boardgames.core import fearsome
from boardgames.core.fearsome import IllegalMove, State, box, placing
from boardgames.core.fearsome.model import Placement
from boardgames.games import ASSETS
from boardgames.games.fearsome.telling.wording import WALLED_OFF
from boardgames.games.fearsome.view import Floor
from boardgames.games.options import FIRST
from boardgames.games.protocol import Preset
from boardgames.words import gettext

_PARTS = ("stones", "pools", "teleporters")


class FloorLibrary:
    """Fearsome's `Library`. A preset is the moves that lay a floor, and starts at round 1."""

    noun = "floor"
    settles: Mapping[str, Any] = {"experienced": False}

    def shipped(self) -> tuple[Preset, ...]:
        floors = json.loads((ASSETS / "fearsome" / "floors.json").read_bytes())
        return tuple(Preset(name, tuple(moves), shipped=True) for name, moves in floors.items())

    def moves_that_prepared(self, start: State, moves: Sequence[str]) -> tuple[str, ...]:
        count = len(box.FLOOR_TILES)
        if len(start.position.setting.unplaced) < count:
            return _moves_that_lay(Floor(start.position))
        return tuple(moves[:count]) if len(moves) >= count else ()

    def start_on(self, preset: Preset, seats: int, rules: Mapping[str, Any]) -> State:
        if len(preset.moves) != len(box.FLOOR_TILES):
            raise ValueError(
                gettext(
                    "a floor has {wanted} tiles, not {given}",
                    wanted=len(box.FLOOR_TILES),
                    given=len(preset.moves),
                )
            )
        laid = fearsome.new_game(experienced=True)
        for move in preset.moves:
            laid = fearsome.move(laid, fearsome.parse_move(move))
        return _with_floor_of(laid, fearsome.new_game(seats, **{**rules, **self.settles}))

    def warning(self, preset: Preset) -> str:
        floor = Floor(self.start_on(preset, box.FEWEST_PLAYERS, {}).position)
        return WALLED_OFF if floor.is_walled_off else ""

    def start_again(self, start: State, rules: Mapping[str, Any]) -> State | None:
        seats, basic = start.position.setting.players, {**rules, **self.settles}
        as_begun: dict[str, Any] = basic | {FIRST: start.position.first}
        usual = fearsome.new_game(seats, **as_begun)
        if start == usual or _without_floor(start) != _without_floor(usual):
            return None
        return _with_floor_of(start, fearsome.new_game(seats, **basic))


def scattered(floor: Floor, rng: Random) -> Placement | None:
    """A random place for one of the tiles that are left, or None when all are down."""
    unplaced = floor.position.setting.unplaced
    return rng.choice(placing.placements(floor.position, unplaced[-1])) if unplaced else None


def _moves_that_lay(floor: Floor) -> tuple[str, ...]:
    """Moves that lay this floor again, or none if the box's tiles cannot make it.

    A game that began on a finished floor has no record of how that was laid.
    """
    tiles = [Placement(kind, square) for square, kind in floor.stones.items()]
    for square, pair, arrow in floor.teleporters.values():
        tiles.append(Placement(box.TELEPORTER_TILES[pair - 1], square, arrow))
    if len(tiles) + len(box.POOL_TILES) != len(box.FLOOR_TILES):
        return ()
    bare = fearsome.new_game(experienced=True).position
    ways = (
        [each for each in placing.placements(bare, tile) if each.at in floor.pools]
        for tile in box.POOL_TILES
    )
    # The two pools may touch, so try each way of laying them.
    for pools in product(*ways):
        with suppress(IllegalMove):
            if Floor(reduce(placing.lay, [*pools, *tiles], bare)).pools == floor.pools:
                return tuple(map(str, [*pools, *tiles]))
    return ()


def _with_floor_of(laid: State, new: State) -> State:
    floor = fearsome.dump(laid)
    return fearsome.load(fearsome.dump(new) | {part: floor[part] for part in _PARTS})


def _without_floor(state: State) -> dict[str, Any]:
    return fearsome.dump(state) | dict.fromkeys(_PARTS)
