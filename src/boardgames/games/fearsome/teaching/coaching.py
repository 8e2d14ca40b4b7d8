"""A lesson's or a puzzle's hints, in steps: the idea, the token, and the square."""

from collections.abc import Sequence
from functools import reduce

from boardgames.core import fearsome
from boardgames.core.fearsome.board import ESCAPED, column_and_row
from boardgames.core.fearsome.model import TokenMove
from boardgames.core.fearsome.previews import Reach
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome.telling.wording import NAMES
from boardgames.games.hint import Hint


def state_after(challenge: Challenge, moves: Sequence[str]) -> fearsome.State:
    return reduce(fearsome.move, map(fearsome.parse_move, moves), fearsome.load(challenge.start))


def hint(challenge: Challenge, moves: Sequence[str]) -> Hint:
    """The written idea is for the start. After a move, the rest is worked out from where it led."""
    state = state_after(challenge, moves)
    move = (
        _next_to_solve(challenge, state, list(moves))
        if moves
        else fearsome.parse_move(challenge.solution[0])
    )
    if move is None:
        return Hint(None, "It can't be done from here: start again.")
    if not isinstance(move, TokenMove):
        return Hint(None, "So far, so good. Draw the tile.")
    end, token = Reach(state.position, move.shows).end(move.path), f"your {move.shows}"
    if end in NAMES:
        nudge = f"Take {token} to a square in row {column_and_row(end)[1] + 1}."
        answer = f"Take {token} to {NAMES[end]}."
    else:
        nudge = f"Think about where {token} is safest."
        answer = f"Take {token} out." if end == ESCAPED else f"Leave {token} outside."
    last = Hint(move, answer, f"The move is {move}.")
    if moves:
        return Hint(None, f"So far, so good. {nudge}", further=last)
    return Hint(None, challenge.hint, further=Hint(None, nudge, further=last))


def _next_to_solve(
    challenge: Challenge, state: fearsome.State, moves: list[str]
) -> fearsome.Move | None:
    for move in fearsome.legal_moves(state):
        longer = [*moves, str(move)]
        solves = challenge.verdict(longer)
        if solves or (
            solves is None and _next_to_solve(challenge, fearsome.move(state, move), longer)
        ):
            return move
    return None
