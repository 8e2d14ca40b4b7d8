"""Floaty Fight! in plain mode. Anybody can scroll back, so a layout is printed only on request."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from boardgames.analysis.floaty.chances import empty_squares
from boardgames.core import floaty
from boardgames.core.common import Fault, SecretFault
from boardgames.core.floaty import Move, floaties
from boardgames.core.floaty.pool import square_at, square_name
from boardgames.games.challenge import Challenge
from boardgames.games.floaty import wording
from boardgames.games.floaty.options import SHADING
from boardgames.games.floaty.view import FloatyView, Pool, may_be_layout, parse_move
from boardgames.games.protocol import Command, Prompt, Reply
from boardgames.games.setup import Setup
from boardgames.games.situation import Situation
from boardgames.words import gettext, listed, ngettext, pgettext, said, spellings

_EXAMPLE = "Red 1, Yellow 1-Green 1, Purple 1-Purple 2, Red 3-Red 5, Yellow 4-Blue 4"
_WHAT_TO_HIDE = (
    gettext("Hide a ball (1 square), two flamingos (2) and two whales (3). Here is an example:"),
    gettext("Hide a ball (1 square), two ducks (2) and two crocodiles (3). Here is an example:"),
)
# Some lessons speak of the mouse or the pictures. Plain mode says this instead.
_REWORDED: dict[str, dict[str, Any]] = {
    "floaty-hide": {
        "text": gettext("Hide your five floaties, so that no two touch."),
        "hint": gettext("Type the example, with a floaty moved if you like, or just press Enter."),
    },
    "floaty-miss": {"hint": gettext("Type the star's colour and number.")},
    "floaty-find": {"success": gettext("Found! That is a whole crocodile.")},
}


def grid(pool: Pool) -> list[str]:
    """`X` is a hit, `o` a miss, and `#` a floaty that may be seen."""
    marks = {square: "#" for each in pool.layout for square in each.squares}
    marks |= {answer.square: "X" if answer.hit else "o" for answer in pool.answers}
    width = max(map(len, wording.COLOUR_LETTERS))
    lines = ["   " + " ".join(each.rjust(width) for each in wording.COLOUR_LETTERS[: pool.size])]
    for row in range(pool.size):
        cells = (marks.get(square_at(column, row), ".").rjust(width) for column in range(pool.size))
        lines.append(f"{row + 1:2} {' '.join(cells)}")
    return lines


def _calls(view: FloatyView, caller: int, names: Sequence[str]) -> list[str]:
    known = view.known
    left = wording.fleet(known.to_find(caller), 1 - caller)
    facts = gettext("still to find: {floaties}", floaties=left)
    if known.second_chances[caller]:
        facts = ngettext(
            "still to find: {floaties}; {count} second chance left",
            "still to find: {floaties}; {count} second chances left",
            known.chances_left[caller],
            floaties=left,
        )
    heading = gettext(
        "{name}'s calls on {owner}'s pool ({facts}):",
        name=names[caller],
        owner=names[1 - caller],
        facts=facts,
    )
    return [heading, *grid(view.pool(1 - caller))]


def _found(view: FloatyView, owner: int) -> list[str]:
    """The grid alone does not say which crosses are whole floaties."""
    found = [
        gettext(
            "{floaty} on {squares}", floaty=wording.a_floaty(owner, each.length), squares=each.name
        )
        for each in view.pool(owner).found
    ]
    return [gettext("Found: {floaties}.", floaties=listed(found))] if found else []


def _shaded(view: FloatyView, setup: Setup) -> list[str]:
    seat = view.seat_to_move
    if not (SHADING.of(setup)[seat] and (empty := empty_squares(view.known, seat))):
        return []
    squares = listed(map(square_name, sorted(empty)))
    return [gettext("Dark water, which must be empty: {squares}.", squares=squares)]


def _own_pool(situation: Situation[FloatyView]) -> Reply[FloatyView]:
    view = situation.view
    # A puzzle's two pools are the same.
    if situation.is_graded_puzzle:
        return Reply([gettext("You have no floaties of your own in a puzzle.")])
    if view.known.hiding:
        return Reply([gettext("Your floaties are not hidden yet.")])
    pool = view.pool(view.seat_to_move)
    warning = gettext("Anyone who scrolls back will see your floaties. Show them?")
    return Reply([*grid(pool), ", ".join(said(each.name) for each in pool.layout)], warning)


def _call_in_notation(line: str) -> str:
    try:
        return wording.in_notation(line)
    except SecretFault as fault:
        # A call is made out loud, so the question may name the colours.
        raise fault if may_be_layout(line) else Fault(fault.template, **fault.facts) from None


class FloatyDialogue:
    """Floaty's `Dialogue`."""

    move_help: tuple[str, ...] = (
        gettext("To hide: press Enter (or type random) for a random layout, or type one, such as"),
        # Translators: the word "place" may be left out, but no other word is understood there.
        gettext("  place {layout}", layout=wording.in_words(_EXAMPLE)),
        gettext("To call a square: type its colour and number, such as Red 4 or r4."),
    )
    puzzle_help: tuple[str, ...] = move_help[2:]
    commands: tuple[Command[FloatyView], ...] = (
        Command("pool", gettext("your own floaties, after a warning"), _own_pool),
    )

    def board(self, view: FloatyView, setup: Setup) -> list[str]:
        known, names = view.known, setup.names
        if known.turn is None:
            news = wording.ending(view, setup)
        elif known.hiding:
            facts = {"name": names[known.turn], "size": known.size}
            return [gettext("{name} is hiding floaties in a {size} by {size} pool.", **facts)]
        else:
            news = gettext("{name} to call.", name=names[known.turn])
        key = gettext("X is a hit, o a miss.")
        if any(known.pools):
            key = gettext("X is a hit, o a miss, # a floaty.")
        return [*_calls(view, 0, names), *_calls(view, 1, names), key, news]

    def narrate(self, view: FloatyView, setup: Setup) -> list[str]:
        return [wording.log_line(view, setup).text] if view.events else []

    def reworded(self, challenge: Challenge) -> Challenge:
        return replace(challenge, **_REWORDED.get(challenge.id, {}))

    def prompt(self, view: FloatyView, setup: Setup) -> Prompt:
        name = setup.names[view.seat_to_move]
        if view.known.hiding:
            text = gettext(
                "{name}, type your layout (it stays unseen), or Enter for a random one:", name=name
            )
            return Prompt(text, secret=True)
        return Prompt(gettext("{name}, call a square:", name=name))

    def reminder(self, view: FloatyView, setup: Setup) -> list[str]:
        if not view.known.hiding:
            return [
                *_calls(view, view.seat_to_move, setup.names),
                *_found(view, 1 - view.seat_to_move),
                *_shaded(view, setup),
            ]
        example = floaty.parse_move(f"place {_EXAMPLE}")
        state = floaty.move(floaty.new_game(view.known.size), example)
        return [
            _WHAT_TO_HIDE[view.seat_to_move],
            f"  {wording.in_words(_EXAMPLE)}",
            gettext("That would hide them like this:"),
            *grid(FloatyView(floaty.view(state, 0)).pool(0)),
        ]

    def read_move(self, line: str, view: FloatyView, rng: Random) -> Move | None:
        if not view.known.hiding:
            return parse_move(_call_in_notation(line)) if line else None
        if line.lower() in ("", "random", *spellings(pgettext("typed", "random"))):
            return floaties.hide(view.water.random_layout(rng))
        return floaty.parse_move("place " + wording.in_notation(line).lower().removeprefix("place"))

    def moves(self, view: FloatyView, setup: Setup) -> list[str]:
        if view.known.hiding:
            return list(self.move_help[:2])
        pool = view.pool(1 - view.seat_to_move)
        left = (square_name(at) for at in view.water.squares if not pool.is_called(at))
        return [", ".join(map(said, left))]
