"""Turns a state into plain JSON data and back, refusing any position that could not exist."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from boardgames.core import fields
from boardgames.core.common import Fault, Phrase, squares_in
from boardgames.core.fearsome import box, placing, rounds, stones
from boardgames.core.fearsome.board import (
    BIT,
    DOORWAYS,
    FLOOR,
    LETTERS,
    NAMES,
    OUTSIDE,
    parse_square,
)
from boardgames.core.fearsome.model import MONSTER, Position, Setting, Teleporter, Token, Turn
from boardgames.core.fearsome.rules import State, new_game

_MAY_SHARE = ({"a pool", "a token"}, {"a pool", "a stone"}, {"a teleporter", "the monster"})
# A colour's tokens, by the lower of their two faces.
_TOKENS_OF_A_COLOUR = Counter({1: 1, 2: 1, 3: 2})


def dump(state: State) -> dict[str, Any]:
    """The position as plain JSON data."""
    position, setting, result = state.position, state.position.setting, state.result
    return {
        "game": "fearsome",
        "players": setting.players,
        "three_hits": setting.three_hits,
        "deadly_stones": setting.deadly_stones,
        "round": position.round,
        "first": position.first,
        "turn": position.turn,
        "tiles": list(position.tiles),
        "monster": {"at": NAMES[position.monster], "facing": LETTERS[position.facing]},
        "tokens": [
            {"seat": seat, "shows": shows, "at": NAMES.get(at, "outside"), "moved": moved}
            for seat, shows, at, moved in position.tokens
        ],
        "escapes": list(position.escapes),
        "stones": {NAMES[at]: kind for at, kind in stones.by_square(position.stones).items()},
        "pools": [NAMES[square] for square in squares_in(setting.pools)],
        "teleporters": [
            {"at": NAMES[at], "pair": pair, "arrow": LETTERS[arrow]}
            for at, pair, arrow in setting.teleporters
        ],
        "unplaced": list(setting.unplaced),
        "result": None if result is None else {"winner": result.winner},
    }


def load(data: dict[str, Any]) -> State:
    """The state that `data` describes. Raises ValueError if it is malformed or impossible."""
    given = fields.mapping(data, "a position")
    fields.choice(given.get("game"), "game", ["fearsome"])
    setting = _setting(given)
    last_seat = setting.players - 1
    monster = fields.mapping(given.get("monster"), "monster")
    tiles = _names(given.get("tiles"), "tiles", tuple(box.MONSTER_TILES))
    tokens = fields.listing(given.get("tokens"), "tokens")
    escapes = fields.listing(given.get("escapes", []), "escapes")
    position = Position(
        setting,
        round=fields.number(given.get("round"), "round", 0, box.LAST_ROUND),
        first=fields.number(given.get("first"), "first", 0, last_seat),
        turn=_turn(given.get("turn"), last_seat),
        tiles=tiles,
        monster=_square(monster.get("at"), "the monster's square"),
        facing=_direction(monster.get("facing"), "the monster's facing"),
        tokens=tuple(sorted(_token(each, last_seat) for each in tokens)),
        escapes=tuple(fields.number(seat, "an escape", 0, last_seat) for seat in escapes),
        stones=_stones(given.get("stones", {})),
    )
    if not tiles and position.turn is not None:
        position = position._replace(tiles=box.full_pile(setting.three_hits))
    _check_possible(position)
    state = State(position)
    _check_result(state, given.get("result"))
    return state


def _setting(given: Mapping[str, Any]) -> Setting:
    setting = new_game(
        fields.number(given.get("players"), "players", box.FEWEST_PLAYERS, box.MOST_PLAYERS),
        three_hits=given.get("three_hits", False),
        deadly_stones=given.get("deadly_stones", True),
    ).position.setting
    pools = 0
    for name in fields.listing(given.get("pools", []), "pools"):
        pools |= BIT[_unused(_square(name, "a pool's square"), Phrase("a pool"), pools)]
    for each in fields.listing(given.get("teleporters", []), "teleporters"):
        tile = fields.mapping(each, "a teleporter")
        square = _square(tile.get("at"), "a teleporter's square")
        setting = setting.with_teleporter(
            Teleporter(
                _unused(square, Phrase("a teleporter"), ~setting.ground),
                fields.number(tile.get("pair"), "a teleporter's pair", 1, 2),
                _direction(tile.get("arrow"), "a teleporter's arrow"),
            )
        )
    unplaced = _names(given.get("unplaced", []), "unplaced", box.FLOOR_TILES)
    return setting._replace(pools=pools, unplaced=unplaced)


def _names(value: object, name: str, known: tuple[str, ...]) -> tuple[str, ...]:
    names = [fields.choice(each, f"each of {name}", known) for each in fields.listing(value, name)]
    return tuple(sorted(names, key=known.index))


def _square(value: object, name: str) -> int:
    return parse_square(fields.text(value, name))


def _unused(square: int, piece: Phrase, used: int) -> int:
    if BIT[square] & used:
        raise Fault("{piece} is listed twice on {square}", piece=piece, square=NAMES[square])
    return square


def _direction(value: object, name: str) -> int:
    return LETTERS.index(fields.choice(value, name, "NESW"))


def _turn(value: object, last_seat: int) -> Turn:
    if isinstance(value, str):
        fields.choice(value, "a turn that is no seat", [MONSTER])
        return MONSTER
    return None if value is None else fields.number(value, "turn", 0, last_seat)


def _token(value: object, last_seat: int) -> Token:
    token = fields.mapping(value, "a token")
    place = fields.text(token.get("at"), "a token's place")
    return Token(
        fields.number(token.get("seat"), "a token's seat", 0, last_seat),
        fields.number(token.get("shows"), "a token's number", 1, box.FACES_SUM - 1),
        OUTSIDE if place.strip().lower() == "outside" else parse_square(place),
        fields.flag(token.get("moved"), "a token's moved"),
    )


def _stones(value: object) -> int:
    packed = 0
    for name, kind in fields.mapping(value, "stones").items():
        square = _unused(_square(name, "a stone's square"), Phrase("a stone"), packed)
        packed = stones.with_stone(packed, square, fields.choice(kind, "a stone", box.STONE_KINDS))
    return packed


def _check_result(state: State, claimed: object) -> None:
    result = state.result
    if (result is None) != (claimed is None):
        raise Fault("turn must be null when there is a result, and only then")
    if result is not None:
        winner = fields.mapping(claimed, "result").get("winner")
        if winner != result.winner or type(winner) is not type(result.winner):
            raise Fault("result names another winner than escapes does")


def _check_possible(position: Position) -> None:
    """Raises a Fault unless the box's pieces can make this position, and play can go on from it."""
    _check_squares(position)
    _check_floor_tiles(position)
    _check_tokens(position)
    if extra := Counter(position.tiles) - Counter(box.full_pile(position.setting.three_hits)):
        raise Fault("tiles has more of the {tile} tile than the box holds", tile=min(extra))
    if position.turn is not None:
        _check_turn(position)


def _check_squares(position: Position) -> None:
    setting = position.setting
    if in_doorway := (position.stones | setting.pools) & DOORWAYS:
        raise Fault(
            "no stone or pool can lie on {square}", square=NAMES[next(squares_in(in_doorway))]
        )
    pieces = [
        *((Phrase("a pool"), square) for square in squares_in(setting.pools)),
        *((Phrase("a teleporter"), tile.at) for tile in setting.teleporters),
        *((Phrase("a stone"), square) for square in squares_in(position.stones & FLOOR)),
        *((Phrase("a token"), token.at) for token in position.tokens if token.at != OUTSIDE),
        (Phrase("the monster"), position.monster),
    ]
    found: dict[int, list[str]] = {}
    for piece, square in pieces:
        for other in found.setdefault(square, []):
            if {piece, other} not in _MAY_SHARE:
                raise Fault(
                    "{one} and {other} can't share {square}",
                    one=other,
                    other=piece,
                    square=NAMES[square],
                )
        found[square].append(piece)


def _check_floor_tiles(position: Position) -> None:
    setting = position.setting
    if bool(setting.unplaced) != (position.round == 0):
        raise Fault("unplaced must list tiles in round 0, and none after it")
    tiles = Counter(setting.unplaced)
    tiles.update(stones.by_square(position.stones).values())
    tiles.update(box.TELEPORTER_TILES[tile.pair - 1] for tile in setting.teleporters)
    # Any stone can be turned plain side up, so only their total limits the plain ones.
    for tile in tiles - Counter(box.FLOOR_TILES):
        if tile != "stone":
            raise Fault("there are more {tile} tiles than the box holds", tile=tile)
    if sum(tiles[kind] for kind in box.STONE_KINDS) > box.STONE_COUNT:
        raise Fault(
            "there are more stones than the {count} that the box holds", count=box.STONE_COUNT
        )
    laid_pools = len(box.POOL_TILES) - sum(tiles[tile] for tile in box.POOL_TILES)
    if setting.pools.bit_count() > laid_pools * box.POOL_TILE_AREA:
        raise Fault("there are more pool squares than the box holds")
    for tile in box.TELEPORTER_TILES:
        if tiles[tile] == 1 and position.round > 0:
            raise Fault("{tile} has no partner", tile=tile)


def _check_tokens(position: Position) -> None:
    for seat in range(position.setting.players):
        own = [token for token in position.tokens if token.seat == seat]
        unmoved = [token.shows for token in own if not token.moved]
        if len(set(unmoved)) < len(unmoved):
            raise Fault("seat {seat} has two unmoved tokens that show the same number", seat=seat)
        kinds = Counter(min(token.shows, token.other_face) for token in own)
        if position.lost(seat) < 0 or kinds - _TOKENS_OF_A_COLOUR:
            raise Fault(
                "seat {seat} has more tokens, or more of a kind, than the box holds", seat=seat
            )


def _check_turn(position: Position) -> None:
    if position.turn == MONSTER:
        if position.round == 0 or not rounds.drawable_tiles(position):
            raise Fault("turn is the monster's, but no tile can be drawn")
        if not all(token.moved for token in position.tokens):
            raise Fault("turn is the monster's, but a token has not moved")
    elif position.round == 0:
        if not any(placing.placements(position, tile) for tile in position.setting.unplaced):
            raise Fault("turn is seat {seat}'s, but no unplaced tile fits", seat=position.turn)
    else:
        moved = [token.moved for token in position.tokens if token.seat == position.turn]
        if all(moved) or (position.round == 1 and sum(moved) >= box.MOVES_IN_ROUND_ONE):
            raise Fault("turn is seat {seat}'s, but it has no token to move", seat=position.turn)
