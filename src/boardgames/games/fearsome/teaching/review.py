"""A Fearsome game's turning points, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.analysis.fearsome.review import Judgement, Swing, judge
from boardgames.core.fearsome import Move, State
from boardgames.core.fearsome.board import OUTSIDE
from boardgames.core.fearsome.model import MONSTER, MonsterMove, Position, TokenMove
from boardgames.games.fearsome.teaching.comparison import Comparison
from boardgames.games.fearsome.teaching.reasons import idea_of, why_good, why_unlucky, why_worse
from boardgames.games.fearsome.teaching.retrial import retrial
from boardgames.games.fearsome.teaching.weighing import Weighed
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

    def played(self, number: int) -> Weighed:
        move = self.moves[number - 1]
        assert isinstance(move, TokenMove)
        return Weighed.of(self.positions[number - 1], move, self.names)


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
    better = Weighed.of(before, swing.better, record.names)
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
