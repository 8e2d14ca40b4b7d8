"""A mistake from a review, set as a puzzle. A wrong answer is played out, to show why."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from boardgames.analysis.fearsome.chances import ROUGHLY, prospects
from boardgames.analysis.fearsome.hints import advised_move
from boardgames.analysis.fearsome.review import Swing, is_about_as_good
from boardgames.core import fearsome
from boardgames.core.fearsome.model import MONSTER, Position, TokenMove
from boardgames.games.challenge import LEARNER, Challenge, Coach
from boardgames.games.fearsome.teaching.challenges import Goal
from boardgames.games.fearsome.teaching.coaching import hint, state_after
from boardgames.games.review import percent


def retrial(before: Position, mistake: Swing, idea: str) -> Challenge:
    played, better = percent(mistake.after), percent(mistake.before)
    return Challenge(
        id=f"fearsome-move-{mistake.number}",
        title=f"Round {before.round}",
        text=f"Your chance of winning was {played}. Find a move that makes it about {better}.",
        success="A good move: it keeps your chance of winning.",
        retry="That is what could come of it, with the worst tile for you. There is a better move.",
        hint=idea,
        start=from_the_movers_seat(before),
        solution=(str(mistake.better),),
        goal=Goal.KEEP_THE_CHANCE,
        coach=Coach(partial(_verdict, before, mistake), hint, _reply),
        # The forecast would often be the answer.
        options={"forecast": False},
    )


def _verdict(
    before: Position, mistake: Swing, challenge: Challenge, moves: Sequence[str]
) -> bool | None:
    """The first move is judged at the game's own table, so that the review's figures hold."""
    if not moves:
        return None
    move = fearsome.parse_move(moves[0])
    if isinstance(move, TokenMove) and is_about_as_good(before, mistake, move):
        return True
    is_played_out = moves[-1].startswith(MONSTER) or state_after(challenge, moves).turn is None
    return False if is_played_out else None


def _reply(challenge: Challenge, moves: Sequence[str]) -> str:
    """The expert moves the other tokens, and then the worst tile is drawn."""
    state = state_after(challenge, moves)
    if state.turn != MONSTER:
        return str(advised_move(state.position))

    def chance_after(tile: fearsome.Move) -> float:
        return prospects(fearsome.move(state, tile).position, ROUGHLY).chances[LEARNER]

    return str(min(fearsome.legal_moves(state), key=chance_after))


def from_the_movers_seat(position: Position) -> dict[str, Any]:
    """With the table turned so that the seat to move is the learner's."""
    data = fearsome.dump(fearsome.State(position))

    def turned(seat: int) -> int:
        places: int = seat - data["turn"]
        return (places + LEARNER) % position.setting.players

    return data | {
        "first": turned(data["first"]),
        "turn": LEARNER,
        "tokens": [token | {"seat": turned(token["seat"])} for token in data["tokens"]],
        "escapes": list(map(turned, data["escapes"])),
    }
