"""A Fearsome game's turning points in words, and each mistake set as a puzzle to try again."""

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
from boardgames.games.fearsome.teaching import reasons
from boardgames.games.fearsome.teaching.challenges import Goal, hint, state_after
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.walk import Comparison, Reason
from boardgames.games.review import (
    Chart,
    Finding,
    Kind,
    Review,
    Reviewing,
    Stint,
    in_order_of_play,
    percent,
    stints,
    weightiest,
)
from boardgames.games.setup import Setup
from boardgames.words import gettext, paragraph

_METHOD = gettext(
    "Chances are the expert's estimates. Tiles are counted as the forecast counts them."
)


class _Played(NamedTuple):
    """The game under review. Move n leads from `positions[n - 1]` to `positions[n]`."""

    positions: Sequence[Position]
    moves: Sequence[Move]
    setup: Setup

    def weighed(self, number: int) -> WeighedMove:
        move = self.moves[number - 1]
        assert isinstance(move, TokenMove)
        return WeighedMove.of(self.positions[number - 1], move, self.setup.at_move(number).names)


def review(states: Sequence[State], moves: Sequence[Move], setup: Setup) -> Reviewing:
    positions, people = [state.position for state in states], stints(setup, len(moves))
    judgement = yield from judge(positions, people)
    findings: list[Finding] = []
    for stint in people:
        own = list(_findings(stint, judgement, _Played(positions, moves, setup)))
        if summary := _summary(stint, positions, bool(own)):
            own.append(Finding(stint.seat, stint.moves[-1], Kind.SUMMARY, summary))
        findings += own
    periods = {
        gettext("Round {number}", number=before.round): number
        for number, before in enumerate(positions[:-1], 1)
        if before.round
    }
    chart = Chart(gettext("Chance of winning"), tuple(judgement.chances), periods)
    return Review(in_order_of_play(findings), chart, (_METHOD,))


def _findings(stint: Stint, judgement: Judgement, game: _Played) -> Iterator[Finding]:
    mistakes, gains, bad_draws = (
        [each for each in found if each.seat == stint.seat and each.number in stint.moves]
        for found in (judgement.mistakes, judgement.gains, judgement.bad_draws)
    )
    yield from weightiest((-each.gain, _mistake(each, game)) for each in mistakes)
    for best in sorted(gains, key=lambda each: -each.gain):
        if reason := reasons.why_good(played := game.weighed(best.number)):
            rose = gettext("Your chance rose from {before} to {after}.", **_figures(best))
            marks = Comparison(played.walk, None, reason, is_praise=True)
            yield Finding(best.seat, best.number, Kind.BEST, paragraph(reason.text, rose), marks)
            break
    for draw in bad_draws:
        before, drawn = game.positions[draw.number - 1], game.moves[draw.number - 1]
        assert isinstance(drawn, MonsterMove)
        names = game.setup.at_move(draw.number).names
        if why := reasons.why_unlucky(before, drawn.tile, draw.seat, names):
            fell = gettext("Your chance fell from {before} to {after}.", **_figures(draw))
            yield Finding(draw.seat, draw.number, Kind.BAD_LUCK, paragraph(why, fell))


def _figures(swing: Swing) -> dict[str, str]:
    return {"before": percent(swing.before), "after": percent(swing.after)}


def _mistake(swing: Swing, game: _Played) -> Finding:
    assert swing.better
    before, played = game.positions[swing.number - 1], game.weighed(swing.number)
    better = WeighedMove.of(before, swing.better, played.names)
    at_the_draw = next((p for p in game.positions[swing.number :] if p.turn == MONSTER), None)
    reason = reasons.why_worse(played, better, at_the_draw)
    chances = gettext("Played: {after} to win. Better: {before}.", **_figures(swing))
    return Finding(
        swing.seat,
        swing.number,
        Kind.BETTER_MOVE,
        paragraph(reason.text, chances),
        Comparison(played.walk, better.walk, reason),
        _retrial(before, swing, reasons.nudge(played, better)),
        text_without_answer=paragraph(reasons.what_was_played(played), chances),
        marks_without_answer=Comparison(played.walk, None, Reason("")),
    )


def _summary(stint: Stint, positions: Sequence[Position], has_findings: bool) -> str:
    """A word for a person who would otherwise hear nothing, or who never came in."""
    seat, befores = stint.seat, (positions[number - 1] for number in stint.moves if number)
    if not any(before.turn == seat and before.round for before in befores):
        return ""
    afters = [positions[number] for number in stint.moves]
    tokens = (token for after in afters for token in after.tokens if token.seat == seat)
    if all(token.at == OUTSIDE for token in tokens) and seat not in afters[-1].escapes:
        return gettext("None of your tokens came in. Waiting outside is safe, but it cannot win.")
    if has_findings:
        return ""
    return gettext("No move of yours clearly changed your chance of winning.")


def _retrial(before: Position, mistake: Swing, nudge: str) -> Challenge:
    """The mistake as a puzzle. A wrong answer is played out, to show why it is wrong."""
    return Challenge(
        id=f"fearsome-move-{mistake.number}",
        title=gettext("Round {number}", number=before.round),
        text=gettext(
            "Your chance of winning was {after}. Find a move that makes it about {before}.",
            **_figures(mistake),
        ),
        success=gettext("A good move: it keeps your chance of winning."),
        retry=gettext(
            "That is what could come of it, with the worst tile for you. There is a better move."
        ),
        hint=nudge,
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
    """Judges the first move with the game's own seats, so that the review's figures hold."""
    if not moves:
        return None
    move = fearsome.parse_move(moves[0])
    if isinstance(move, TokenMove) and is_about_as_good(before, mistake, move):
        return True
    is_played_out = moves[-1].startswith(MONSTER) or state_after(challenge, moves).turn is None
    return False if is_played_out else None


def _reply(challenge: Challenge, moves: Sequence[str]) -> str:
    """The expert moves the other tokens, and then the tile that is worst for the learner comes."""
    state = state_after(challenge, moves)
    if state.turn != MONSTER:
        return str(advised_move(state.position))

    def chance_after(tile: Move) -> float:
        return prospects(fearsome.move(state, tile).position, ROUGHLY).chances[LEARNER]

    return str(min(fearsome.legal_moves(state), key=chance_after))


def from_the_movers_seat(position: Position) -> dict[str, Any]:
    """The position as data, with the table turned so that the seat to move is the learner's."""
    data = fearsome.dump(State(position))

    def turned(seat: int) -> int:
        places: int = seat - data["turn"]
        return (places + LEARNER) % position.setting.players

    return data | {
        "first": turned(data["first"]),
        "turn": LEARNER,
        "tokens": [token | {"seat": turned(token["seat"])} for token in data["tokens"]],
        "escapes": list(map(turned, data["escapes"])),
    }
