"""Floaty Fight! as a Game. What the menu does not need is imported when it is first used."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from boardgames.core import floaty
from boardgames.core.common import SecretFault, quoted
from boardgames.core.floaty import Move, State
from boardgames.core.floaty.bot.levels import LEVELS
from boardgames.core.floaty.model import Guess
from boardgames.games.challenge import Challenge
from boardgames.games.floaty import wording
from boardgames.games.floaty.options import OPTIONS, is_shared, more_chances
from boardgames.games.floaty.view import LONGEST_CALL, FloatyView, may_be_layout, parse_move
from boardgames.games.hint import Hint
from boardgames.games.options import AnyOption
from boardgames.games.protocol import Dialogue, Engine, Handicap
from boardgames.games.review import Reviewing
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine
from boardgames.words import gettext, ngettext


class FloatyGame:
    name = "floaty"
    title = "Floaty Fight!"
    blurb = gettext("Hide-and-seek in the pool, for two")
    rulebook = "floaty-fight.md"
    seats = range(2, 3)
    levels: tuple[str, ...] = LEVELS
    options: tuple[AnyOption, ...] = OPTIONS
    nobody = gettext("Nobody")
    engine = Engine(parse_move, floaty.move, floaty.dump, floaty.load)
    library = puzzles = themed_puzzles = None

    @property
    def dialogue(self) -> Dialogue[Move, FloatyView]:
        from boardgames.games.floaty.dialogue import FloatyDialogue

        return FloatyDialogue()

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        return floaty.new_game(**options)

    def seat_count(self, state: State) -> int:
        return self.seats[0]

    def view(self, state: State, seat: int | None) -> FloatyView:
        return FloatyView(floaty.view(state, seat), state.events)

    def replay_view(self, state: State, latest: State, is_given_up: bool) -> FloatyView:
        pools = floaty.view(latest, None).pools
        if is_given_up:
            pools = floaty.view(latest, 0).pools[0], floaty.view(latest, 1).pools[1]
        return FloatyView(replace(floaty.view(state, None), pools=pools), state.events)

    def practice_state(self, state: State, latest: State, rng: Random) -> State:
        from boardgames.analysis.floaty.redeal import redealt

        return redealt(state, floaty.view(latest, None), rng)

    def next_viewer(self, state: State, setup: Setup) -> int | None:
        if len(setup.humans) < 2:
            return next(iter(setup.humans), None)
        shared = is_shared(setup) and not floaty.view(state, None).hiding
        return None if shared else state.turn

    def chance_move(self, state: State, seed: int) -> Move | None:
        return None

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        if isinstance(move, Guess):
            return gettext("A call can't be taken back: its answer has been heard.")
        return (
            gettext("Only the one who hid floaties can take them back.")
            if by_another_person
            else None
        )

    def bot_move(self, view: FloatyView, level: str, rng: Random) -> Move:
        return floaty.bot_move(view.known, level, rng)

    def hint(self, view: FloatyView, setup: Setup, rng: Random) -> Hint:
        from boardgames.games.floaty.hints import hint

        return hint(view, rng)

    def narrate(self, view: FloatyView, setup: Setup) -> list[str]:
        return [wording.log_line(view, setup.names).text] if view.events else []

    def log_line(self, view: FloatyView, setup: Setup) -> LogLine:
        return wording.log_line(view, setup.names)

    def ending(self, view: FloatyView, setup: Setup) -> str:
        return wording.ending(view, setup.names)

    def handicap(self, setup: Setup, seat: int) -> Handicap | None:
        return more_chances(setup, seat)

    def review(self, states: Sequence[State], moves: Sequence[Move], setup: Setup) -> Reviewing:
        from boardgames.games.floaty.review import review

        return review(states, setup)

    def progress(self, view: FloatyView) -> str:
        if view.known.hiding:
            return gettext("hiding")
        return ngettext("{count} call", "{count} calls", sum(map(len, view.known.calls)))

    def text_board(self, view: FloatyView, setup: Setup) -> list[str]:
        from boardgames.games.floaty.dialogue import board

        return board(view, setup.names)

    def public_fault(self, error: ValueError) -> str:
        return error.discreet if isinstance(error, SecretFault) else str(error)

    def public_move(self, view: FloatyView, text: object) -> str:
        is_short = isinstance(text, str) and len(text) <= LONGEST_CALL
        is_call = is_short and not view.known.hiding and not may_be_layout(text)
        return quoted(text) if is_call else gettext("a layout")

    def lessons(self) -> Sequence[Challenge]:
        from boardgames.games.floaty.challenges import lessons

        return lessons()

    def numbered_puzzle(self, number: int) -> Challenge:
        from boardgames.games.floaty.challenges import numbered

        return numbered(number)
