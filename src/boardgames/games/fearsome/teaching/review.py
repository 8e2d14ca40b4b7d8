"""A Fearsome game's story and advice in words, and each mistake set as a puzzle to try again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from boardgames.analysis.fearsome.causes import Catch, all_catches, decisive_token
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
from boardgames.words import gettext, listed, ngettext, paragraph

_METHOD = gettext(
    "Chances are the expert's estimates. Tiles are counted as the forecast counts them."
)
# A story has its weightiest few moments in any case, and a few more if they weigh this much.
_FEWEST_MOMENTS, _MOST_MOMENTS, _WEIGHTY = 3, 5, 0.1


class _Played(NamedTuple):
    """The game under review. Move n leads from `positions[n - 1]` to `positions[n]`."""

    positions: Sequence[Position]
    moves: Sequence[Move]
    setup: Setup
    caught: Sequence[Catch]

    def weighed(self, number: int) -> WeighedMove:
        move = self.moves[number - 1]
        assert isinstance(move, TokenMove)
        return WeighedMove.of(self.positions[number - 1], move, self.setup.at_move(number).names)

    def told(self, swing: Swing) -> Reason:
        """What a token's move did to a seat's chance."""
        doomed = [catch.token for catch in self.caught if catch.lure == swing.number]
        return reasons.what_it_did(self.weighed(swing.number), swing.seat, swing.gain > 0, doomed)


def review(states: Sequence[State], moves: Sequence[Move], setup: Setup) -> Reviewing:
    positions, people = [state.position for state in states], stints(setup, len(moves))
    game = _Played(positions, moves, setup, list(all_catches(positions, moves)))
    judgement = yield from judge(positions, people, game.caught)
    findings = _story(judgement, game)
    for stint in people:
        own = list(_findings(stint, judgement, game))
        if summary := _summary(stint, game, any(each.better for each in own)):
            own.append(Finding(stint.seat, stint.moves[-1], Kind.SUMMARY, summary))
        findings += own
    periods = {
        gettext("Round {number}", number=before.round): number
        for number, before in enumerate(positions[:-1], 1)
        if before.round
    }
    chart = Chart(gettext("Chance of winning"), tuple(judgement.chances), periods)
    return Review(in_order_of_play(findings), chart, (_METHOD,))


def _story(judgement: Judgement, game: _Played) -> list[Finding]:
    """The weightiest moments that have a cause to point to."""
    story: list[Finding] = []
    for weight, number in judgement.moments:
        if len(story) < (_MOST_MOMENTS if weight >= _WEIGHTY else _FEWEST_MOMENTS):
            story += filter(None, [_moment(number, judgement.chances, game)])
    return story


def _moment(number: int, chances: Sequence[Sequence[float]], game: _Played) -> Finding | None:
    """Tells a moment for one of the seats whose chance it changed most.

    It prefers a person to a computer, then the seat that moved, and then the one that lost most.
    """
    before, pairs = game.positions[number - 1], zip(*chances[number - 1 : number + 1], strict=True)
    swings = [Swing(seat, number, *pair) for seat, pair in enumerate(pairs)]
    setup, largest = game.setup.at_move(number), max(abs(each.gain) for each in swings)
    swing = max(
        (each for each in swings if 2 * abs(each.gain) >= largest),
        key=lambda each: (each.seat in setup.humans, each.seat == before.turn, -each.gain),
    )
    if isinstance(move := game.moves[number - 1], MonsterMove):
        loser = min(swings, key=lambda each: each.gain)
        if (token := decisive_token(before, move.tile, loser.seat)) is None:
            return None
        # The token explains the loser's fall. Another seat's swing must follow from it as plainly.
        hit = {catch.token.seat for catch in game.caught if catch.draw == number}
        is_helped = (token.seat == loser.seat) != (token.seat == swing.seat)
        if is_helped != (swing.gain > 0) or (is_helped and swing.seat in hit):
            swing = loser
        kind, marks = Kind.TILE, None
        text = reasons.what_it_drew(before, move.tile, token, setup.names)
    else:
        kind = Kind.CHOICE if swing.seat == before.turn else Kind.RIVAL
        marks = Comparison(game.weighed(number).walk, None, game.told(swing))
        text = marks.reason.text
    words = paragraph(text, _change(swing, game))
    return Finding(swing.seat, number, kind, words, marks) if text else None


def _change(swing: Swing, game: _Played) -> str:
    facts = _figures(swing) | {"name": game.setup.at_move(swing.number).names[swing.seat]}
    if facts["before"] == facts["after"]:
        return ""
    if swing.gain > 0:
        return gettext("{name}'s chance rises from {before} to {after}.", **facts)
    return gettext("{name}'s chance falls from {before} to {after}.", **facts)


def _findings(stint: Stint, judgement: Judgement, game: _Played) -> Iterator[Finding]:
    mistakes, gains = (
        [each for each in found if each.seat == stint.seat and each.number in stint.moves]
        for found in (judgement.mistakes, judgement.gains)
    )
    yield from weightiest((-each.gain, _mistake(each, game)) for each in mistakes)
    for best in sorted(gains, key=lambda each: -each.gain):
        if (reason := game.told(best)).text:
            marks = Comparison(game.weighed(best.number).walk, None, reason, is_praise=True)
            text = paragraph(reason.text, _change(best, game))
            yield Finding(best.seat, best.number, Kind.BEST, text, marks)
            break


def _figures(swing: Swing) -> dict[str, str]:
    return {"before": percent(swing.before), "after": percent(swing.after)}


def _mistake(swing: Swing, game: _Played) -> Finding:
    assert swing.better
    before, played = game.positions[swing.number - 1], game.weighed(swing.number)
    better = WeighedMove.of(before, swing.better, played.names)
    reason, nudge = reasons.why_worse(played, better)
    chances = gettext("Your chance was {after}, and could have been {before}.", **_figures(swing))
    return Finding(
        swing.seat,
        swing.number,
        Kind.BETTER_MOVE,
        paragraph(reason.text, chances),
        Comparison(played.walk, better.walk, reason),
        _retrial(before, swing, nudge),
        text_without_answer=paragraph(reasons.what_was_played(played), chances),
        marks_without_answer=Comparison(played.walk, None, Reason("")),
    )


def _summary(stint: Stint, game: _Played, has_advice: bool) -> str:
    """Accounts for every catch of a person's tokens, and for those that their moves brought on."""
    seat, positions = stint.seat, game.positions
    befores = (positions[number - 1] for number in stint.moves if number)
    if not any(before.turn == seat and before.round for before in befores):
        return ""
    afters = [positions[number] for number in stint.moves]
    tokens = (token for after in afters for token in after.tokens if token.seat == seat)
    if all(token.at == OUTSIDE for token in tokens) and seat not in afters[-1].escapes:
        return gettext("None of your tokens came in. Waiting outside is safe, but it cannot win.")
    lured = [c for c in game.caught if c.lure in stint.moves and positions[c.lure - 1].turn == seat]
    prey = sum(catch.token.seat != seat for catch in lured)
    causes = Counter(
        Kind.TILE if catch.is_luck else Kind.CHOICE if catch in lured else Kind.RIVAL
        for catch in game.caught
        if catch.token.seat == seat and catch.draw in stint.moves
    )
    parts = {
        Kind.CHOICE: gettext("{count} by a move of yours", count=causes[Kind.CHOICE]),
        Kind.RIVAL: gettext("{count} by a rival's move", count=causes[Kind.RIVAL]),
        Kind.TILE: gettext("{count} by an unlucky tile", count=causes[Kind.TILE]),
    }
    losses = gettext("You were never caught.")
    if causes:
        losses = ngettext(
            "You were caught once: {causes}.",
            "You were caught {count} times: {causes}.",
            causes.total(),
            causes=listed(parts[cause] for cause, _ in causes.most_common()),
        )
    lures = ngettext(
        "Your moves got {count} rival token caught.",
        "Your moves got {count} rival tokens caught.",
        prey,
    )
    no_advice = gettext("The review found no clearly better move for you.")
    return paragraph(losses, lures if prey else "", "" if has_advice else no_advice)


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
