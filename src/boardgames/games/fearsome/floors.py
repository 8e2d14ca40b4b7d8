"""FloorLibrary that are laid already: the shipped ones, and starting a game on any."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from boardgames.core import fearsome
from boardgames.core.fearsome import State, box, placing
from boardgames.core.fearsome.model import Placement
from boardgames.games.fearsome.telling.wording import WALLED_OFF
from boardgames.games.fearsome.view import Floor
from boardgames.games.options import FIRST
from boardgames.games.protocol import Preset

_PARTS = ("stones", "pools", "teleporters")
_SHIPPED = {
    "Stepping Stones": (
        "pool-square c6, pool-long k4 E, stone m9, stone i6, stone e3, crystal k7, crystal g4,"
        "turn-right n7, turn-right j10, turn-right f7, turn-right i2, turn-back h9, turn-back c4,"
        "teleporter-1 l2 S, teleporter-1 e10 N, teleporter-2 b8 E, teleporter-2 o5 W"
    ),
    "Roundabout": (
        "pool-square h5, pool-long g10 E, stone n9, stone c3, stone m6, crystal d6, crystal i2,"
        "turn-right l4, turn-right k9, turn-right e8, turn-right f3, turn-back o7, turn-back b5,"
        "teleporter-1 k2 S, teleporter-1 f11 N, teleporter-2 b7 E, teleporter-2 o5 W"
    ),
    "Skid Row": (
        "pool-square e4, pool-long i8 E, stone n9, stone g7, stone c3, crystal j6, crystal h3,"
        "turn-right m6, turn-right k10, turn-right d7, turn-right f2, turn-back g10, turn-back k4,"
        "teleporter-1 m3 W, teleporter-1 d9 E, teleporter-2 b5 E, teleporter-2 o7 W"
    ),
    "The Broken Wall": (
        "pool-square l8, pool-long c4 E, stone i5, stone h6, stone f8, crystal j4, crystal e9,"
        "turn-right l2, turn-right j10, turn-right n6, turn-right c7, turn-back k6, turn-back g2,"
        "teleporter-1 n4 W, teleporter-1 b6 E, teleporter-2 h10 N, teleporter-2 i2 S"
    ),
    "Trapdoors": (
        "pool-square h5, pool-long m4 S, stone n9, stone f6, stone c3, crystal j8, crystal g3,"
        "turn-right k3, turn-right g9, turn-right c7, turn-right o7, turn-back k10, turn-back e2,"
        "teleporter-1 l8 N, teleporter-1 e4 S, teleporter-2 k5 W, teleporter-2 e8 E"
    ),
}


class FloorLibrary:
    """Fearsome's `Library`: each is round 1 on a floor that has all its tiles."""

    noun = "floor"
    settles: Mapping[str, Any] = {"experienced": False}

    def shipped(self) -> tuple[Preset, ...]:
        return tuple(
            Preset(name, tuple(move.strip() for move in moves.split(",")), shipped=True)
            for name, moves in _SHIPPED.items()
        )

    def moves_that_prepared(self, start: State, moves: Sequence[str]) -> tuple[str, ...]:
        count = len(box.FLOOR_TILES)
        is_bare = len(start.position.setting.unplaced) == count
        return tuple(moves[:count]) if is_bare and len(moves) >= count else ()

    def start_on(self, preset: Preset, seats: int, rules: Mapping[str, Any]) -> State:
        if len(preset.moves) != len(box.FLOOR_TILES):
            raise ValueError(f"a floor has {len(box.FLOOR_TILES)} tiles, not {len(preset.moves)}")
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


def _with_floor_of(laid: State, new: State) -> State:
    floor = fearsome.dump(laid)
    return fearsome.load(fearsome.dump(new) | {part: floor[part] for part in _PARTS})


def _without_floor(state: State) -> dict[str, Any]:
    return fearsome.dump(state) | dict.fromkeys(_PARTS)
