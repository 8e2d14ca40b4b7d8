"""A Floaty game's turning points, in words.

While the game is on, they come from a bystander's view, and name no square that is still to call.
"""

from collections.abc import Generator, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from boardgames.analysis.floaty.deductions import Obstacle, why_empty
from boardgames.analysis.floaty.review import Weighed, hard_calls, weigh_calls
from boardgames.core import floaty
from boardgames.core.floaty import State
from boardgames.core.floaty.floaties import unpack
from boardgames.core.floaty.model import Call
from boardgames.core.floaty.pool import LENGTHS, square_name
from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.floaty.challenges import COACH, Goal
from boardgames.games.floaty.hints import why_it_could_not_hit
from boardgames.games.floaty.view import CallMarks
from boardgames.games.floaty.wording import CHARACTERS
from boardgames.games.review import (
    Chart,
    Finding,
    Kind,
    Review,
    Reviewing,
    in_order_of_play,
    weightiest,
)
from boardgames.games.wording import counted, listed

# Hard draws lots between equally good calls, so it searches more than once, by pool size.
# One search of the largest pool takes seconds.
_HARD_TRIES = {6: 3, 7: 3, 8: 1}
_LONG_SHOT = Fraction(1, 3)
_UNLUCKY = Fraction(2, 3)
_SQUARES_TO_HIT = sum(LENGTHS)
_METHOD = "A chance is the share of all the layouts that fitted the answers until then."
_UNFINISHED = "The game is not over, so the better calls and the computer's score stay secret."


def review(states: Sequence[State], seats: Sequence[int]) -> Reviewing:
    view = floaty.view(states[-1], None)
    over = view.turn is None
    tries = _HARD_TRIES[view.size] if over else 0
    searches, findings = len(seats) * (1 + tries), []
    for place, seat in enumerate(seats):
        done, weighed = place * (1 + tries), []
        for each in weigh_calls(view, seat):
            weighed.append(each)
            yield (done + len(weighed) / len(view.calls[seat])) / searches
        summary = _tally(weighed)
        if over:
            summary += f" {(yield from _hards_score(view, 1 - seat, done + 1, searches))}"
        made = _made(states, seat, weighed)
        findings += [*weightiest(_turning_points(made, states)), *_best(made, states)]
        findings.append(Finding(seat, len(states) - 1, Kind.SUMMARY, summary))
    notes = (_METHOD,) if over else (_METHOD, _UNFINISHED)
    return Review(in_order_of_play(findings), _chart(states), notes)


def _made(states: Sequence[State], seat: int, weighed: list[Weighed]) -> dict[int, Weighed]:
    """By the number of the move. Calls that the starting position held already have none."""
    by_call = {each.call: each for each in weighed}
    return {
        number: by_call[event]
        for number, state in enumerate(states[1:], 1)
        for event in state.events
        if isinstance(event, Call) and event.seat == seat
    }


def _tally(weighed: Sequence[Weighed]) -> str:
    if not weighed:
        return "You have made no call."
    hits = sum(each.call.hit for each in weighed)
    wasted = [square_name(each.call.square) for each in weighed if not each.chance]
    tally = f"You hit {counted(hits, 'square')} in {counted(len(weighed), 'call')}."
    if not wasted:
        return f"{tally} No call was wasted."
    return f"{tally} {len(wasted)} could not have hit: {listed(wasted)}."


def _hards_score(view: floaty.View, owner: int, done: int, of: int) -> Generator[float, None, str]:
    misses = []
    for attempt in range(_HARD_TRIES[view.size]):
        answers = []
        for hit in hard_calls(view, owner, Random(attempt)):
            answers.append(hit)
            yield (done + attempt + sum(answers) / _SQUARES_TO_HIT) / of
        misses.append(answers.count(False))
    least, most = min(misses), max(misses)
    needs = f"{least} to {most}" if least < most else least
    tried = f", over {len(misses)} tries" if len(misses) > 1 else ""
    return f"On the same pool, the hard computer needs {needs} miss{'es' * (most != 1)}{tried}."


def _merit(hit: Weighed) -> tuple[Fraction, bool, Fraction]:
    """A likeliest square first; and of those, one that no cross pointed to."""
    return hit.chance / hit.best_chance, not hit.clues.hits, hit.chance


def _best(made: dict[int, Weighed], states: Sequence[State]) -> list[Finding]:
    """Neither a sure hit nor a fluke is worth praising."""
    hits = [
        n for n, each in made.items() if each.call.hit and each.best_chance / 2 <= each.chance < 1
    ]
    if not hits:
        return []
    number = max(hits, key=lambda number: _merit(made[number]))
    call, chance = made[number].call, made[number].chance
    text = f"{_opening(number, call, states)} {_odds(chance)}"
    if chance == made[number].best_chance:
        text += ", and no square was likelier"
    outcome = f"found a {CHARACTERS[unpack(call.found).length]}" if call.found else "hit"
    return [Finding(call.seat, number, Kind.BEST, f"{text}. It {outcome}!", CallMarks(call.square))]


def _turning_points(
    made: dict[int, Weighed], states: Sequence[State]
) -> Iterator[tuple[float, Finding]]:
    overlooked: dict[int, list[int]] = {}
    for number, each in made.items():
        call, chance = each.call, each.chance
        if not call.hit and chance >= _UNLUCKY:
            text = f"{_opening(number, call, states)} {_odds(chance)}, and was only water."
            yield (
                float(chance) / 2,
                Finding(call.seat, number, Kind.BAD_LUCK, text, CallMarks(call.square)),
            )
        elif not call.hit and chance < _LONG_SHOT * each.best_chance:
            overlooked.setdefault(each.best, []).append(number)
    # Overlooking one square for several turns is one thing to learn, not several.
    for numbers in overlooked.values():
        number = max(numbers, key=lambda number: _regret(made[number]))
        yield _regret(made[number]), _poor_call(number, made[number], states)


def _regret(miss: Weighed) -> float:
    return float(miss.best_chance - miss.chance) + (not miss.chance)


def _poor_call(number: int, miss: Weighed, states: Sequence[State]) -> Finding:
    call, is_over = miss.call, states[-1].turn is None
    text, marks = f"{_opening(number, call, states)} {_odds(miss.chance)}", CallMarks(call.square)
    if not miss.chance:
        obstacle = why_empty(call.square, miss.clues, miss.found)
        text += f": {why_it_could_not_hit(obstacle, miss.clues)}"
        marks = _with_the_obstacle(marks, obstacle, miss, is_over)
    if not is_over:
        text += ", under a third of the best." if miss.chance else "."
        return Finding(call.seat, number, Kind.BETTER_MOVE, text, marks)
    text += f". {square_name(miss.best)} {_odds(miss.best_chance)}."
    marks, challenge = (
        marks._replace(better=miss.best),
        _challenge(number, miss, states[number - 1]),
    )
    return Finding(call.seat, number, Kind.BETTER_MOVE, text, marks, challenge)


def _with_the_obstacle(
    marks: CallMarks, obstacle: Obstacle, miss: Weighed, is_over: bool
) -> CallMarks:
    """Until the end, nothing points at a square where a floaty may still be, or may not."""
    marks = marks._replace(empty=miss.empty) if is_over else marks
    if not (length := obstacle.dead_end and obstacle.dead_end.length):
        return marks._replace(cause=obstacle.squares)
    caption = f"Pale water: where a {CHARACTERS[length]} fits"
    return marks._replace(room=obstacle.squares, caption=caption) if is_over else marks


def _opening(number: int, call: Call, states: Sequence[State]) -> str:
    count = len(floaty.view(states[number], None).calls[call.seat])
    return f"Call {count}: {square_name(call.square)}"


def _odds(chance: Fraction) -> str:
    if chance in (0, 1):
        return "was sure to hit" if chance else "could not hit"
    if not Fraction(1, 100) <= chance <= Fraction(99, 100):
        return f"was {'under 1' if chance < _UNLUCKY else 'over 99'}% likely to hit"
    return f"was {round(100 * chance)}% likely to hit"


def _challenge(number: int, miss: Weighed, before: State) -> Challenge:
    start: dict[str, Any] = floaty.dump(before)
    if miss.call.seat != LEARNER:
        by_seat = start.keys() & {"layouts", "guesses", "second_chances"}
        start |= {key: start[key][::-1] for key in by_seat}
        start |= {"turn": LEARNER, "first": 1 - start["first"]}
    colour, _ = square_name(miss.best).split()
    return Challenge(
        id=f"floaty-move-{number}",
        title=f"Call {len(start['guesses'][LEARNER]) + 1}",
        text="Where could the floaties still lie? Call one of the likeliest squares.",
        success="A good call, hit or miss: no square was more than twice as likely.",
        retry="Another square is more than twice as likely. Where is there most room?",
        hint=f"Look under the {colour} umbrella.",
        start=start,
        solution=(square_name(miss.best),),
        goal=Goal.CALL_A_LIKELY_SQUARE,
        coach=COACH,
    )


def _chart(states: Sequence[State]) -> Chart:
    """A turn is one go each."""
    views = [floaty.view(state, None) for state in states]
    scores = tuple(tuple(sum(call.hit for call in calls) for calls in view.calls) for view in views)
    turns = {
        f"Turn {max(map(_goes, view.calls))}": n for n, view in enumerate(views) if any(view.calls)
    }
    return Chart("Squares hit", scores, turns, total=2 * _SQUARES_TO_HIT)


def _goes(calls: Sequence[Call]) -> int:
    """How many goes a seat has begun. A hit or a second chance does not end one."""
    return bool(calls) + sum(not (call.hit or call.spared) for call in calls[:-1])
