"""Floaty Fight! as a Game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from boardgames.core import floaty
from boardgames.core.common import SecretFault, quoted
from boardgames.core.floaty import Move, State
from boardgames.core.floaty.bot.levels import LEVELS
from boardgames.core.floaty.bot.redeal import redealt
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.pool import SIZES
from boardgames.core.floaty.rules import MOST_SECOND_CHANCES
from boardgames.games.challenge import Challenge
from boardgames.games.floaty import challenges, hints, notation, puzzles, review, text, wording
from boardgames.games.floaty.view import View
from boardgames.games.options import Option, first_seat
from boardgames.games.protocol import Engine, Hint
from boardgames.games.review import Reviewing
from boardgames.games.setup import Setup
from boardgames.games.wording import counted

_LONGEST_CALL = 12
_CHANCE_WORDS = {
    0: "None",
    3: "3: a little help",
    6: "6: for a young child",
    10: "10: lots of help",
}

OPTIONS = (
    first_seat("Who last floated on a floaty?", "They call first. If nobody knows, the younger."),
    Option(
        "second_chances",
        "Second chances",
        "A miss spends one and the player calls again, once a turn. Six suits a young child.",
        default=(0, 0),
        choices={n: _CHANCE_WORDS.get(n, str(n)) for n in range(MOST_SECOND_CHANCES + 1)},
        flag="--second-chances",
        per_seat=True,
        saved_at_default=False,
    ),
    Option(
        "shading",
        "Shade empty water",
        "Squares that must be empty turn dark, so that no call is wasted on them.",
        default=(False, False),
        for_engine=False,
        per_seat=True,
        saved_at_default=False,
    ),
    Option(
        "side_by_side",
        "Seating",
        "Pass the laptop, and each sees their own pool. Side by side, nobody has to look away.",
        choices={False: "Pass the laptop", True: "Side by side"},
        flag="--side-by-side",
        for_engine=False,
    ),
    Option(
        "size",
        "Pool",
        "A bigger pool makes a longer game.",
        default=SIZES[0],
        choices={size: f"{size} by {size}" for size in SIZES},
        flag="--size",
    ),
    Option(
        "corners_may_touch",
        "Corners may touch",
        "A house rule: floaties may lie corner to corner.",
        flag="--corners-may-touch",
    ),
)


class Floaty:
    name = "floaty"
    title = "Floaty Fight!"
    blurb = "Hide-and-seek in the pool, for two"
    rulebook = "floaty-fight.md"
    seats = range(2, 3)
    levels: tuple[str, ...] = LEVELS
    options: tuple[Option, ...] = OPTIONS
    nobody = "Nobody"
    engine = Engine(notation.parse_move, floaty.move, floaty.dump, floaty.load)
    dialogue = text.FloatyDialogue()
    openings = None

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        return floaty.new_game(**options)

    def seat_count(self, state: State) -> int:
        return self.seats[0]

    def view(self, state: State, seat: int | None) -> View:
        return View(floaty.view(state, seat), state.events)

    def replay_view(self, state: State, latest: State) -> View:
        pools = floaty.view(latest, None).pools
        return View(replace(floaty.view(state, None), pools=pools), state.events)

    def practice_state(self, state: State, latest: State, rng: Random) -> State:
        return redealt(state, floaty.view(latest, None), rng)

    def next_viewer(self, state: State, setup: Setup) -> int | None:
        if len(setup.humans) < 2:
            return next(iter(setup.humans), None)
        shared = setup.options["side_by_side"] and not floaty.view(state, None).hiding
        return None if shared else state.turn

    def chance_move(self, state: State, seed: int) -> Move | None:
        return None

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        if isinstance(move, Guess):
            return "A call can't be taken back: its answer has been heard."
        return "Only the one who hid floaties can take them back." if by_another_person else None

    def bot_move(self, view: View, level: str, rng: Random) -> Move:
        return floaty.bot_move(view.known, level, rng)

    def hint(self, view: View, setup: Setup, rng: Random) -> Hint:
        return hints.hint(view, rng)

    def narrate(self, view: View, setup: Setup) -> list[str]:
        return [wording.last_move(view, setup.names)] if view.events else []

    def landmark(self, view: View) -> str:
        return "found" if view.answer and view.answer.found else ""

    def review(self, states: Sequence[State], setup: Setup) -> Reviewing:
        return review.review(states)

    def progress(self, view: View) -> str:
        return "hiding" if view.known.hiding else counted(sum(map(len, view.known.calls)), "call")

    def text_board(self, view: View, setup: Setup) -> list[str]:
        return text.board(view, setup.names)

    def public_fault(self, error: ValueError) -> str:
        return error.discreet if isinstance(error, SecretFault) else str(error)

    def public_move(self, view: View, text: object) -> str:
        is_call = isinstance(text, str) and len(text) <= _LONGEST_CALL and not view.known.hiding
        return quoted(text) if is_call and not notation.may_be_layout(text) else "a layout"

    def challenges(self) -> Sequence[Challenge]:
        return challenges.lessons()

    def puzzle(self, number: int) -> Challenge:
        return puzzles.numbered(number)

    def verdict(self, challenge: Challenge, moves: Sequence[str]) -> bool | None:
        return challenges.verdict(challenge, moves)
