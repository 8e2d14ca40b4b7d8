"""A suggested move, with the facts that speak for it."""

from random import Random
from typing import NamedTuple

from boardgames.core.fearsome import forecasts, rounds
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.bot.levels import bot_move
from boardgames.core.fearsome.model import Move, Position, Token, TokenMove
from boardgames.core.fearsome.rules import State
from boardgames.core.fearsome.tokens import walker_for


class Advice(NamedTuple):
    """A move, and what would happen if the monster moved just after it.

    Of the `tiles` that can be drawn, `risk` catch the moved token and `lures` catch a rival.
    `saves` is how many fewer catch any of the mover's tokens than if this token stayed, and
    `gained` how many steps nearer the exit it gets; either can be negative. A placement has no
    numbers, and a move that ends the game has no tiles.
    """

    move: Move
    tiles: int = 0
    risk: int = 0
    gained: int = 0
    escapes: bool = False
    lures: int = 0
    saves: int = 0


def advise(state: State, rng: Random) -> Advice:
    """The hard player's move. Raises ValueError unless it is a seat's turn."""
    move = bot_move(state, "hard", rng)
    return weigh(state.position, move) if isinstance(move, TokenMove) else Advice(move)


def weigh(position: Position, move: TokenMove) -> Advice:
    """The facts about any legal move of a token."""
    walker = walker_for(position, move.shows)
    token = walker.token
    at, stones = walker.finish(move.path)
    after = rounds.after_token(position, token, at, stones)
    gained = steps_to_go(position)[token.at] - steps_to_go(after)[at]
    if after.turn is None:
        return Advice(move, gained=gained, escapes=at == ESCAPED)
    catches = _catches(after)
    if_it_stayed = _catches(rounds.after_token(position, token, token.at, position.stones))
    return Advice(
        move,
        tiles=len(catches),
        risk=sum(token.flipped(at) in caught for caught in catches),
        gained=gained,
        escapes=at == ESCAPED,
        lures=sum(any(each.seat != token.seat for each in caught) for caught in catches),
        saves=_tiles_against(token.seat, if_it_stayed) - _tiles_against(token.seat, catches),
    )


def _catches(position: Position) -> list[list[Token]]:
    return [caught for _, caught in forecasts.victims(position)]


def _tiles_against(seat: int, catches: list[list[Token]]) -> int:
    return sum(any(token.seat == seat for token in caught) for caught in catches)
