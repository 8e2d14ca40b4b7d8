"""Help for a caller, from their own view alone: where to call, and why a square must be so."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from boardgames.analysis.floaty.chances import advise
from boardgames.analysis.floaty.deductions import Cause, DeadEnd, Deduction, Obstacle, Squeeze
from boardgames.core.floaty.bot.clues import Clues
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.pool import floaty_name, square_name
from boardgames.games.challenge import LEARNER, Hint
from boardgames.games.floaty.view import FloatyView
from boardgames.games.floaty.wording import a_floaty, both_floaties, fleet, the_floaty
from boardgames.words import gettext, ngettext, one_of, paragraph

# The seat whose floaties are sought in a puzzle.
_PUZZLES_OWNER = 1 - LEARNER


@dataclass(frozen=True)
class CallHint(Hint):
    """A hint that points at a `square`. `chances` gives each uncalled square's chance of a hit."""

    square: int = 0
    chances: Mapping[int, float] = field(default_factory=dict)

    @property
    def empty(self) -> frozenset[int]:
        return frozenset(square for square, chance in self.chances.items() if not chance)


def hint(view: FloatyView, rng: Random) -> Hint:
    if view.known.hiding:
        return Hint(None, gettext("A random layout is a good one: just press Enter."))
    square, chances, follows_hit = advise(view.known, rng)
    name = square_name(square)
    detail = gettext("It has a {percent} chance.", percent=f"{chances[square]:.0%}")
    if chances[square] == 1:
        text, detail = gettext("Try {square}: it is sure to hit.", square=name), ""
    elif follows_hit:
        text = gettext("Try {square}: it goes on from your hit.", square=name)
    else:
        text = gettext("Try {square}: no square is likelier.", square=name)
    return CallHint(Guess(square), text, detail, square, chances)


def why_it_must_hit(deduction: Deduction | Squeeze, clues: Clues) -> str:
    call = square_name(deduction.square)
    if isinstance(deduction, Squeeze):
        return gettext(
            "Try to fit {floaties} in without touching: one always covers {square}.",
            floaties=fleet(deduction.lengths, _PUZZLES_OWNER),
            square=call,
        )
    room = _room(deduction, clues)
    if deduction.spots == 1:
        return paragraph(room, gettext("It covers {square}.", square=call))
    so_call = gettext("So call {square}.", square=call)
    if deduction.dead_ends:
        first, *others = sorted(deduction.dead_ends, key=lambda each: not each.is_plain)
        more = ngettext("{count} more fails too.", "{count} more fail too.", len(others))
        spoils = _spoils(floaty_name(first.spot), first, clues, _PUZZLES_OWNER)
        return paragraph(room, spoils, more if others else "", so_call)
    if deduction.cross is None and clues.lengths.count(deduction.length) > 1:
        return paragraph(room, gettext("Both are needed."), so_call)
    return paragraph(room, gettext("Each of them covers {square}.", square=call))


def _room(deduction: Deduction, clues: Clues) -> str:
    if deduction.cross is not None:
        floaty = gettext("the floaty under the hit on {hit}", hit=square_name(deduction.cross))
    else:
        has_twin = clues.lengths.count(deduction.length) > 1
        floaty = (a_floaty if has_twin else the_floaty)(_PUZZLES_OWNER, deduction.length)
    return ngettext(
        "There is room for {floaty} in only {count} place.",
        "There is room for {floaty} in {count} places.",
        deduction.spots,
        floaty=floaty,
    )


def _spoils(where: str, dead_end: DeadEnd, clues: Clues, owner: int) -> str:
    """Why no floaty can lie on the square or squares that `where` names."""
    if dead_end.cross is not None:
        facts = {"where": where, "hit": square_name(dead_end.cross)}
        return gettext("A floaty on {where} leaves no way to finish the one on {hit}.", **facts)
    if dead_end.length is not None:
        has_twin = clues.lengths.count(dead_end.length) > 1
        others = (both_floaties if has_twin else the_floaty)(owner, dead_end.length)
        facts = {"where": where, "others": others}
        return gettext("A floaty on {where} leaves no room for {others}.", **facts)
    return gettext("A floaty on {where} leaves too little room for the rest.", where=where)


def why_it_could_not_hit(square: int, obstacle: Obstacle, clues: Clues, owner: int) -> str:
    cause, squares, dead_end = obstacle
    if dead_end:
        return _spoils(square_name(square), dead_end, clues, owner)
    if cause is Cause.FOUND:
        found = the_floaty(owner, len(squares))
        return gettext("It touches {floaty} that you had found.", floaty=found)
    if cause is Cause.CROSS:
        hits = one_of(map(square_name, sorted(squares)))
        return gettext("A floaty there would touch the one under the hit on {hit}.", hit=hits)
    shortest = a_floaty(owner, min(clues.lengths))
    return gettext("The gap is too small for {floaty}, the shortest floaty left.", floaty=shortest)
