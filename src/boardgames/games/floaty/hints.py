"""Help for a caller, from their own view alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from boardgames.analysis.floaty import hints
from boardgames.analysis.floaty.deductions import Cause, DeadEnd, Deduction, Obstacle, Squeeze
from boardgames.core.floaty.bot.clues import Clues
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.pool import floaty_name, square_name
from boardgames.games.floaty.view import FloatyView
from boardgames.games.floaty.wording import CHARACTERS, fleet
from boardgames.games.hint import Hint
from boardgames.games.wording import listed


@dataclass(frozen=True)
class CallHint(Hint):
    """The square to call, each uncalled square's chance of a hit, and those that have none."""

    square: int = 0
    chances: Mapping[int, float] = field(default_factory=dict)

    @property
    def empty(self) -> frozenset[int]:
        return frozenset(square for square, chance in self.chances.items() if not chance)


def empty_squares(view: FloatyView) -> frozenset[int]:
    return hints.empty_squares(view.known)


def hint(view: FloatyView, rng: Random) -> Hint:
    if view.known.hiding:
        return Hint(None, "A random layout is a good one: just press Enter.")
    square, chances, follows_hit = hints.advise(view.known, rng)
    reason = "it goes on from your hit" if follows_hit else "no square is likelier"
    odds = "is sure to hit" if chances[square] == 1 else f"has a {chances[square]:.0%} chance"
    text = f"Try {square_name(square)}: {reason}."
    return CallHint(Guess(square), text, f"It {odds}.", square, chances)


def why_it_must_hit(deduction: Deduction | Squeeze, clues: Clues) -> str:
    if isinstance(deduction, Squeeze):
        call = square_name(deduction.square)
        return (
            f"Try to fit {fleet(deduction.lengths)} in without touching: one always covers {call}."
        )
    square, length, cross, spots, dead_ends = deduction
    call, animal = square_name(square), CHARACTERS[length]
    if cross is not None:
        subject = f"The floaty under the hit on {square_name(cross)}"
    else:
        subject = f"{'A' if clues.lengths.count(length) > 1 else 'The'} {animal}"
    if spots == 1:
        return f"{subject} has room in only one place, so it covers {call}."
    opening = f"{subject} has room in {spots} places"
    if not dead_ends and cross is None and clues.lengths.count(length) > 1:
        return (
            f"There is room for a {animal} in only two places, and both are needed. So call {call}."
        )
    if not dead_ends:
        return f"{opening}, and each of them covers {call}."
    first, *others = sorted(dead_ends, key=lambda each: not each.is_plain)
    rest = f"; {len(others)} more {'fail' if others[1:] else 'fails'} too" if others else ""
    return (
        f"{opening}. On {floaty_name(first.spot)} it {_spoils(first, clues)}{rest}. So call {call}."
    )


def _spoils(dead_end: DeadEnd, clues: Clues) -> str:
    if dead_end.cross is not None:
        return f"leaves no way to finish the floaty on {square_name(dead_end.cross)}"
    if dead_end.length is not None:
        animal, is_alone = CHARACTERS[dead_end.length], clues.lengths.count(dead_end.length) == 1
        return f"leaves no room for {f'the {animal}' if is_alone else f'both {animal}s'}"
    return "leaves too little room for the rest"


def why_it_could_not_hit(obstacle: Obstacle, clues: Clues) -> str:
    cause, squares, dead_end = obstacle
    if dead_end:
        return f"a floaty there {_spoils(dead_end, clues)}"
    if cause is Cause.FOUND:
        return f"it touches the {CHARACTERS[len(squares)]} that you had found"
    if cause is Cause.CROSS:
        crosses = listed(map(square_name, sorted(squares)), "or")
        return f"a floaty there would touch the one under the hit on {crosses}"
    return f"the gap is too small for a {CHARACTERS[min(clues.lengths)]}, the shortest floaty left"
