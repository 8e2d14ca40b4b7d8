"""A Fearsome game's turning points, in words."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from boardgames.analysis.fearsome.chances import ROUGHLY, advised_move, prospects
from boardgames.analysis.fearsome.review import Judgement, Swing, is_about_as_good, judge
from boardgames.core import fearsome
from boardgames.core.fearsome import Move, State
from boardgames.core.fearsome.board import OUTSIDE
from boardgames.core.fearsome.model import MONSTER, MonsterMove, Position, TokenMove
from boardgames.games.challenge import LEARNER, Challenge, Coach
from boardgames.games.fearsome.teaching.challenges import Goal, hint, state_after
from boardgames.games.fearsome.teaching.reasons import idea_of, why_good, why_unlucky, why_worse
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.walk import Comparison
from boardgames.games.review import (
    Chart,
    Finding,
    Kind,
    Review,
    Reviewing,
    in_order_of_play,
    percent,
    weightiest,
)
from boardgames.games.setup import Setup

_METHOD = "Chances are the expert's estimates. Tiles are counted as the forecast counts them."
_NEVER_CAME_IN = "None of your tokens came in. Waiting outside is safe, but it cannot win."
_NOTHING_SURE = "No move of yours clearly changed your chance of winning."


class _Record(NamedTuple):
    positions: Sequence[Position]
    moves: Sequence[Move]
    names: Sequence[str]

    def played(self, number: int) -> WeighedMove:
        move = self.moves[number - 1]
        assert isinstance(move, TokenMove)
        return WeighedMove.of(self.positions[number - 1], move, self.names)


def review(states: Sequence[State], moves: Sequence[Move], setup: Setup) -> Reviewing:
    positions = [state.position for state in states]
    judgement = yield from judge(positions, setup.humans)
    findings: list[Finding] = []
    for seat in setup.humans:
        own = list(_findings(seat, judgement, _Record(positions, moves, setup.names)))
        if summary := _summary(seat, positions, bool(own)):
            own.append(Finding(seat, len(states) - 1, Kind.SUMMARY, summary))
        findings += own
    periods = {
        f"Round {before.round}": number
        for number, before in enumerate(positions[:-1], 1)
        if before.round
    }
    chart = Chart("Chance of winning", tuple(judgement.chances), periods)
    return Review(in_order_of_play(findings), chart, (_METHOD,))


def _findings(seat: int, judgement: Judgement, record: _Record) -> Iterator[Finding]:
    mistakes, gains, bad_draws = (
        [each for each in found if each.seat == seat] for found in judgement[1:]
    )
    yield from weightiest((-each.gain, _mistake(each, record)) for each in mistakes)
    for best in sorted(gains, key=lambda each: -each.gain):
        if reason := why_good(played := record.played(best.number)):
            text = f"{reason.text} Your chance rose {_from_to(best)}."
            yield Finding(seat, best.number, Kind.BEST, text, Comparison(played.walk, None, reason))
            break
    for draw in bad_draws:
        before, drawn = record.positions[draw.number - 1], record.moves[draw.number - 1]
        assert isinstance(drawn, MonsterMove)
        if said := why_unlucky(before, drawn.tile, seat, record.names):
            text = f"{said} Your chance fell {_from_to(draw)}."
            yield Finding(seat, draw.number, Kind.BAD_LUCK, text)


def _from_to(swing: Swing) -> str:
    return f"from {percent(swing.before)} to {percent(swing.after)}"


def _mistake(swing: Swing, record: _Record) -> Finding:
    assert swing.better
    before, played = record.positions[swing.number - 1], record.played(swing.number)
    better = WeighedMove.of(before, swing.better, record.names)
    at_the_draw = next((p for p in record.positions[swing.number :] if p.turn == MONSTER), None)
    reason = why_worse(played, better, at_the_draw)
    chances = f"Played: {percent(swing.after)} to win. Better: {percent(swing.before)}."
    text = f"{reason.text} {chances}"
    marks = Comparison(played.walk, better.walk, reason)
    return Finding(
        swing.seat,
        swing.number,
        Kind.BETTER_MOVE,
        text,
        marks,
        retrial(before, swing, idea_of(played, better)),
    )


def _summary(seat: int, positions: Sequence[Position], has_findings: bool) -> str:
    if not any(position.turn == seat and position.round for position in positions[:-1]):
        return ""
    tokens = (token for position in positions for token in position.tokens if token.seat == seat)
    if all(token.at == OUTSIDE for token in tokens) and seat not in positions[-1].escapes:
        return _NEVER_CAME_IN
    return "" if has_findings else _NOTHING_SURE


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
