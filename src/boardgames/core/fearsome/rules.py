"""Fearsome's state, and the one way to advance it."""

from collections.abc import Sequence

from boardgames.core import fields
from boardgames.core.common import IllegalMove
from boardgames.core.fearsome import box, placing, rounds
from boardgames.core.fearsome.board import EAST, EXIT, OUTSIDE
from boardgames.core.fearsome.events import Drew, Event, Placed
from boardgames.core.fearsome.model import (
    MONSTER,
    MonsterMove,
    Move,
    Placement,
    Position,
    Result,
    Setting,
    Token,
    TokenMove,
    Turn,
)
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.routes import ListedMove, TokenMoves
from boardgames.core.fearsome.tokens import walker_for

_MONSTER_MOVES = {tile: MonsterMove(tile) for tile in box.MONSTER_TILES}


class State:
    """An immutable moment of a game."""

    __slots__ = ("_cause", "_position")

    def __init__(self, position: Position, cause: tuple[Position, Move] | None = None) -> None:
        self._position = position
        self._cause = cause

    @property
    def position(self) -> Position:
        return self._position

    @property
    def turn(self) -> Turn:
        return self._position.turn

    @property
    def result(self) -> Result | None:
        return rounds.result(self._position)

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move did. It is replayed to find out, so unread events cost nothing."""
        log: list[Event] = []
        if self._cause is not None:
            advance(*self._cause, log)
        return tuple(log)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"<Fearsome state, round {self._position.round}, turn {self.turn}>"


def new_game(
    players: int = 2,
    first: int = 0,
    experienced: bool = False,
    three_hits: bool = False,
    deadly_stones: bool = True,
) -> State:
    """The opening state: round 1 on the basic floor, or round 0 on a bare one."""
    fields.number(players, "players", box.FEWEST_PLAYERS, box.MOST_PLAYERS)
    fields.number(first, "first", 0, players - 1)
    fields.flag(experienced, "experienced")
    setting = Setting(
        players,
        fields.flag(three_hits, "three_hits"),
        fields.flag(deadly_stones, "deadly_stones"),
        pools=0 if experienced else box.BASIC_POOLS,
        unplaced=box.FLOOR_TILES if experienced else (),
    )
    faces = box.starting_faces(players)
    return State(
        Position(
            setting,
            round=0 if experienced else 1,
            first=first,
            turn=first,
            tiles=box.full_pile(three_hits),
            monster=EXIT,
            facing=EAST,
            tokens=tuple(Token(seat, n, OUTSIDE, False) for seat in range(players) for n in faces),
            escapes=(),
            stones=0 if experienced else box.BASIC_STONES,
        )
    )


def move(state: State, move: Move) -> State:
    """The state after a move. Raises IllegalMove, saying which rule it breaks."""
    position = state.position
    return State(advance(position, move), (position, move))


def advance(position: Position, move: Move, log: list[Event] | None = None) -> Position:
    """Like `move`, but for a bare position. The move's events are added to `log`, if given."""
    turn = position.turn
    if turn is None:
        raise IllegalMove("The game is over: start a new one to play again.")
    if turn == MONSTER:
        if not isinstance(move, MonsterMove):
            raise IllegalMove("Every token has moved: now draw a tile for the monster.")
        return _move_monster(position, move.tile, log)
    if position.round == 0:
        if not isinstance(move, Placement):
            raise IllegalMove("The floor is not finished: place a tile, like stone c5.")
        after = rounds.after_placement(placing.lay(position, move), turn)
        if log is not None:
            log.append(Event(Placed(turn, move), 0, after))
        return after
    if not isinstance(move, TokenMove):
        raise IllegalMove("It is a token's turn: give its number and its steps, like 5 INWW.")
    if log is None and isinstance(move, ListedMove) and (end := move.end_in(position)):
        return rounds.after_token(position, *end)
    walker = walker_for(position, move.shows)
    after = rounds.after_token(position, walker.token, *walker.finish(move.path))
    if log is not None:
        log.append(Event(walker.report(move.path), 0, after))
    return after


def _move_monster(position: Position, tile: str, log: list[Event] | None) -> Position:
    if tile not in position.tiles:
        raise IllegalMove("The {tile} tile is not in the pile: draw one that is.", tile=tile)
    if tile not in rounds.drawable_tiles(position):
        raise IllegalMove("Hit tiles can't be drawn in round 1: draw a number.")
    if log is not None:
        log.append(Event(Drew(tile), 0, position))
    hunt = Hunt(position, log)
    hunt.run(box.MONSTER_TILES[tile])
    return rounds.after_monster(hunt.position_now(), tile)


def legal_moves(state: State) -> Sequence[Move]:
    """One shortest move for each distinct outcome."""
    position = state.position
    if position.turn is None:
        return []
    if position.turn == MONSTER:
        return [_MONSTER_MOVES[tile] for tile in dict.fromkeys(rounds.drawable_tiles(position))]
    if position.round == 0:
        tiles = dict.fromkeys(position.setting.unplaced)
        return [way for tile in tiles for way in placing.placements(position, tile)]
    return TokenMoves(position)


def drawable(state: State) -> Sequence[Move]:
    """On the monster's turn, a move for each tile that can be drawn: twice for two 7s."""
    if state.turn != MONSTER:
        return []
    return [_MONSTER_MOVES[tile] for tile in rounds.drawable_tiles(state.position)]
