"""Floaty Fight! as a Game. Its larger parts are imported when they are first used."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from boardgames.core import floaty
from boardgames.core.common import SecretFault, quoted
from boardgames.core.floaty import Move, State
from boardgames.core.floaty.bot.levels import LEVELS
from boardgames.core.floaty.model import Guess
from boardgames.games.floaty import TITLE, scoring
from boardgames.games.floaty.options import OPTIONS, is_shared, more_chances
from boardgames.games.floaty.view import LONGEST_CALL, FloatyView, may_be_layout, parse_move
from boardgames.games.protocol import Dialogue, Game, Rules, Teaching, Words
from boardgames.games.setup import Setup
from boardgames.words import gettext, ngettext, said

_SEATS = 2


class FloatyRules(Rules[State, Move, FloatyView]):
    parse_move = staticmethod(parse_move)
    move = staticmethod(floaty.move)
    dump = staticmethod(floaty.dump)
    load = staticmethod(floaty.load)

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        return floaty.new_game(**options)

    def seat_count(self, state: State) -> int:
        return _SEATS

    def view(self, state: State, seat: int | None) -> FloatyView:
        return FloatyView(floaty.view(state, seat), state.events)

    def replay_view(self, state: State, latest: State, is_given_up: bool) -> FloatyView:
        pools = floaty.view(latest, None).pools
        if is_given_up:
            pools = floaty.view(latest, 0).pools[0], floaty.view(latest, 1).pools[1]
        return FloatyView(replace(floaty.view(state, None), pools=pools), state.events)

    def practice_state(self, state: State, latest: State, rng: Random) -> State:
        from boardgames.analysis.floaty.chances import redealt

        return redealt(state, floaty.view(latest, None), rng)

    def next_viewer(self, state: State, setup: Setup) -> int | None:
        if len(setup.humans) < 2:
            return next(iter(setup.humans), None)
        shared = is_shared(setup) and not floaty.view(state, None).hiding
        return None if shared else state.turn

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        if isinstance(move, Guess):
            return gettext("A call can't be taken back: its answer has been heard.")
        refusal = gettext("Only the one who hid floaties can take them back.")
        return refusal if by_another_person else None

    def bot_move(self, view: FloatyView, level: str, rng: Random) -> Move:
        return floaty.bot_move(view.known, level, rng)


def _words() -> Words[FloatyView]:
    from boardgames.games.floaty import wording

    return Words(
        wording.log_line,
        wording.ending,
        _progress,
        lambda error: said(error.discreet if isinstance(error, SecretFault) else error),
        _public_move,
        wording.in_words,
    )


def _progress(view: FloatyView) -> str:
    if view.known.hiding:
        return gettext("hiding")
    return ngettext("{count} call", "{count} calls", sum(map(len, view.known.calls)))


def _public_move(view: FloatyView, text: object) -> str:
    is_short = isinstance(text, str) and len(text) <= LONGEST_CALL
    is_call = is_short and not view.known.hiding and not may_be_layout(text)
    return quoted(text) if is_call else gettext("a layout")


def _dialogue() -> Dialogue[Move, FloatyView]:
    from boardgames.games.floaty.dialogue import FloatyDialogue

    return FloatyDialogue()


def _teaching() -> Teaching[State, Move, FloatyView]:
    from boardgames.games.floaty import challenges, hints, review

    return Teaching(
        lambda view, setup, rng: hints.hint(view, rng),
        lambda states, moves, setup: review.review(states, setup),
        challenges.lessons,
        challenges.numbered,
    )


FLOATY = Game(
    name="floaty",
    title=TITLE,
    rulebook="floaty-fight.md",
    seats=range(_SEATS, _SEATS + 1),
    levels=LEVELS,
    options=OPTIONS,
    nobody=gettext("Nobody"),
    rules=FloatyRules(),
    words=_words,
    dialogue=_dialogue,
    teaching=_teaching,
    stickers=scoring.STICKERS,
    handicap=more_chances,
)
