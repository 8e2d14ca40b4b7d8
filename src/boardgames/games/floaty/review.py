"""A Floaty game's turning points, in words.

While the game is on, they come from a bystander's view, and name no square that is still to call.
"""

from collections.abc import Generator, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from boardgames.analysis.floaty.chances import Weighed, hard_calls, weigh
from boardgames.analysis.floaty.deductions import Obstacle, why_empty
from boardgames.core import floaty
from boardgames.core.floaty import State
from boardgames.core.floaty.floaties import unpack
from boardgames.core.floaty.model import Call
from boardgames.core.floaty.pool import COLOURS, LENGTHS, column_and_row, square_name
from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.floaty.challenges import COACH, Goal
from boardgames.games.floaty.hints import why_it_could_not_hit
from boardgames.games.floaty.view import CallMarks
from boardgames.games.floaty.wording import a_floaty
from boardgames.games.review import (
    Chart,
    Finding,
    Kind,
    Review,
    Reviewing,
    in_order_of_play,
    percent,
    stints,
    weightiest,
)
from boardgames.games.setup import Setup
from boardgames.words import gettext, labelled, listed, ngettext, paragraph

# How many times the hard computer searches a pool of each size. It draws lots between equally good
# calls, so one search could be a fluke; but one search of the largest pool takes seconds.
_HARD_TRIES = {6: 3, 7: 3, 8: 1}
# A miss is a poor call if its chance was under this share of the best square's.
_LONG_SHOT = Fraction(1, 3)
# A miss is bad luck if its chance was at least this.
_UNLUCKY = Fraction(2, 3)
_SQUARES_TO_HIT = sum(LENGTHS)
_METHOD = gettext("A chance is the share of all the layouts that fitted the answers until then.")
_UNFINISHED = gettext(
    "The game is not over, so the better calls and the computer's score stay secret."
)


class _Made(NamedTuple):
    """A call, as move `number` of the game. It was the caller's `nth`, counted from 1."""

    number: int
    nth: int
    weighed: Weighed

    @property
    def title(self) -> str:
        return gettext("Call {nth}", nth=self.nth)

    @property
    def opening(self) -> str:
        return labelled(self.title, _odds(self.weighed.call.square, self.weighed.chance))

    def finding(self, kind: Kind, *sentences: str) -> Finding:
        call, text = self.weighed.call, paragraph(self.opening, *sentences)
        return Finding(call.seat, self.number, kind, text, CallMarks(call.square))


def review(states: Sequence[State], setup: Setup) -> Reviewing:
    view, people = floaty.view(states[-1], None), stints(setup, len(states) - 1)
    is_over = view.turn is None
    # Progress counts searches of a pool: one for each person's calls, and those by the computer.
    searches_each = 1 + (_HARD_TRIES[view.size] if is_over else 0)
    searches, findings = len(people) * searches_each, []
    numbers = {event: number for number, state in enumerate(states) for event in state.events}
    for place, (seat, moves) in enumerate(people):
        done, calls = place * searches_each, []
        for nth, call in enumerate(view.calls[seat], 1):
            # A call that the starting position held counts for whoever sat there first.
            if max(number := numbers.get(call, 0), min(1, len(states) - 1)) in moves:
                calls.append(_Made(number, nth, weigh(view, seat, nth - 1)))
            yield (done + nth / len(view.calls[seat])) / searches
        score = (yield from _hards_score(view, 1 - seat, done + 1, searches)) if is_over else ""
        made = [each for each in calls if each.number]
        findings += [*weightiest(_turning_points(made, states)), *_best(made)]
        summary = paragraph(_tally([each.weighed for each in calls]), score)
        findings.append(Finding(seat, moves[-1], Kind.SUMMARY, summary))
    notes = (_METHOD,) if is_over else (_METHOD, _UNFINISHED)
    return Review(in_order_of_play(findings), _chart(states), notes)


def _tally(weighed: Sequence[Weighed]) -> str:
    if not weighed:
        return gettext("You have made no call.")
    hits = ngettext("{count} square", "{count} squares", sum(each.call.hit for each in weighed))
    tally = ngettext(
        "You hit {hits} in {count} call.",
        "You hit {hits} in {count} calls.",
        len(weighed),
        hits=hits,
    )
    if not (wasted := [square_name(each.call.square) for each in weighed if not each.chance]):
        return paragraph(tally, gettext("No call was wasted."))
    waste = ngettext(
        "{count} could not have hit: {squares}.",
        "{count} could not have hit: {squares}.",
        len(wasted),
        squares=listed(wasted),
    )
    return paragraph(tally, waste)


def _hards_score(view: floaty.View, owner: int, done: int, of: int) -> Generator[float, None, str]:
    """How the hard computer fares on the owner's pool. It yields the review's progress."""
    misses = []
    for attempt in range(_HARD_TRIES[view.size]):
        answers = []
        for hit in hard_calls(view, owner, Random(attempt)):
            answers.append(hit)
            yield (done + attempt + sum(answers) / _SQUARES_TO_HIT) / of
        misses.append(answers.count(False))
    least, most = min(misses), max(misses)
    if least < most:
        needs = ngettext("{least} to {count} miss", "{least} to {count} misses", most, least=least)
    else:
        needs = ngettext("{count} miss", "{count} misses", most)
    return ngettext(
        "On the same pool, the hard computer needs {misses}, in {count} try.",
        "On the same pool, the hard computer needs {misses}, over {count} tries.",
        len(misses),
        misses=needs,
    )


def _best(made: Sequence[_Made]) -> list[Finding]:
    """The hit that most deserves praise. A sure hit deserves none, and nor does a fluke."""

    def merit(each: _Made) -> tuple[Fraction, bool, Fraction]:
        # Prefer a likeliest square, and among those one that no earlier hit pointed to.
        hit = each.weighed
        return hit.chance / hit.best_chance, not hit.clues.hits, hit.chance

    hits = (each for each in made if each.weighed.call.hit and each.weighed.chance < 1)
    best = max(hits, key=merit, default=None)
    if best is None or 2 * best.weighed.chance < best.weighed.best_chance:
        return []
    call, is_likeliest = best.weighed.call, best.weighed.chance == best.weighed.best_chance
    outcome = gettext("It hit!")
    if call.found:
        found = a_floaty(1 - call.seat, unpack(call.found).length)
        outcome = gettext("It found {floaty}!", floaty=found)
    likeliest = gettext("No square was likelier.") if is_likeliest else ""
    return [best.finding(Kind.BEST, likeliest, outcome)]


def _turning_points(
    made: Sequence[_Made], states: Sequence[State]
) -> Iterator[tuple[float, Finding]]:
    """The unlucky and the poor calls, each with how much it mattered."""
    overlooked: dict[int, list[_Made]] = {}
    for miss in (each for each in made if not each.weighed.call.hit):
        if (chance := miss.weighed.chance) >= _UNLUCKY:
            yield float(chance) / 2, miss.finding(Kind.BAD_LUCK, gettext("It was only water."))
        elif chance < _LONG_SHOT * miss.weighed.best_chance:
            overlooked.setdefault(miss.weighed.best, []).append(miss)
    # Overlooking one square for several turns is one thing to learn, not several.
    for misses in overlooked.values():
        worst = max(misses, key=_regret)
        yield _regret(worst), _poor_call(worst, states)


def _regret(miss: _Made) -> float:
    """How much chance a call gave away. One that could not hit ranks above all that could."""
    return float(miss.weighed.best_chance - miss.weighed.chance) + (not miss.weighed.chance)


def _poor_call(made: _Made, states: Sequence[State]) -> Finding:
    miss, is_over = made.weighed, states[-1].turn is None
    played = marks = CallMarks(miss.call.square)
    too_low = why = gettext("That is under a third of the best square's chance.")
    if not miss.chance:
        obstacle = why_empty(miss.call.square, miss.clues, miss.found)
        why = why_it_could_not_hit(miss.call.square, obstacle, miss.clues, 1 - miss.call.seat)
        marks = _with_the_obstacle(marks, obstacle, miss, is_over)
    if not is_over:
        return made.finding(Kind.BETTER_MOVE, why)._replace(marks=marks)
    better = _odds(miss.best, miss.best_chance)
    return made.finding(Kind.BETTER_MOVE, "" if miss.chance else why, better)._replace(
        marks=marks._replace(better=miss.best),
        challenge=_retrial(made, states[made.number - 1]),
        text_without_answer=paragraph(made.opening, too_low if miss.chance else ""),
        marks_without_answer=played,
    )


def _with_the_obstacle(
    marks: CallMarks, obstacle: Obstacle, miss: Weighed, is_over: bool
) -> CallMarks:
    """Marks why a call could not hit. Until the game is over, it tells nothing of other squares."""
    marks = marks._replace(empty=miss.empty) if is_over else marks
    if not (length := obstacle.dead_end and obstacle.dead_end.length):
        return marks._replace(cause=obstacle.squares)
    animal = a_floaty(1 - miss.call.seat, length)
    caption = gettext("Pale water: where {floaty} fits", floaty=animal)
    return marks._replace(room=obstacle.squares, caption=caption) if is_over else marks


def _odds(square: int, chance: Fraction) -> str:
    facts = {"square": square_name(square), "percent": percent(float(chance))}
    if chance == 0:
        return gettext("{square} could not hit.", **facts)
    if chance == 1:
        return gettext("{square} was sure to hit.", **facts)
    return gettext("{square} was {percent} likely to hit.", **facts)


def _retrial(made: _Made, before: State) -> Challenge:
    """The call as a puzzle, with the seats swapped if need be so that the learner calls."""
    start: dict[str, Any] = floaty.dump(before)
    if made.weighed.call.seat != LEARNER:
        by_seat = start.keys() & {"layouts", "guesses", "second_chances"}
        start |= {key: start[key][::-1] for key in by_seat}
        start |= {"turn": LEARNER, "first": 1 - start["first"]}
    column, _ = column_and_row(made.weighed.best)
    return Challenge(
        id=f"floaty-move-{made.number}",
        title=made.title,
        text=gettext("Where could the floaties still lie? Call one of the likeliest squares."),
        success=gettext("A good call, hit or miss: no square was more than twice as likely."),
        retry=gettext("Another square is more than twice as likely. Where is there most room?"),
        hint=gettext("Look under the {colour} umbrella.", colour=COLOURS[column]),
        start=start,
        solution=(square_name(made.weighed.best),),
        goal=Goal.CALL_A_LIKELY_SQUARE,
        coach=COACH,
    )


def _chart(states: Sequence[State]) -> Chart:
    """Each seat's hits after every move. One turn of the chart is a go for each player."""
    views = [floaty.view(state, None) for state in states]
    scores = tuple(tuple(sum(call.hit for call in calls) for calls in view.calls) for view in views)
    turns = {
        gettext("Turn {number}", number=max(map(_goes, view.calls))): step
        for step, view in enumerate(views)
        if any(view.calls)
    }
    return Chart(gettext("Squares hit"), scores, turns, total=2 * _SQUARES_TO_HIT)


def _goes(calls: Sequence[Call]) -> int:
    """How many goes a seat has begun. A hit or a second chance does not end one."""
    return bool(calls) + sum(not (call.hit or call.spared) for call in calls[:-1])
