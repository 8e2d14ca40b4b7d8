"""The pools, and in a wide replay the log."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from boardgames.games.entry import ChangeOptions, Signal
from boardgames.games.floaty import wording
from boardgames.games.floaty.calling import Calling, Uncallable, marks_of
from boardgames.games.floaty.guide import FloatyGuide
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.options import SIDE_BY_SIDE, is_shared
from boardgames.games.floaty.view import Answer, FloatyView
from boardgames.games.situation import Situation, Status, Tone
from boardgames.ui.floaty.effects import FRAMES, Effect
from boardgames.ui.floaty.entries import CallingEntry, HidingEntry
from boardgames.ui.floaty.poolside import Poolside
from boardgames.ui.floaty.scene import Overlay, is_peek, scene
from boardgames.ui.sound import Sound
from boardgames.ui.widgets.buttons import GO_GREEN, ButtonFace
from boardgames.ui.widgets.entry import Asked, EntryWidget
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import Frame, PlayArea
from boardgames.ui.widgets.status import StatusLine
from boardgames.words import gettext

_SECONDS_AN_EFFECT, _SECONDS_AFTER_IT, _SECONDS_A_RETOLD_CALL = 1.0, 0.4, 0.8
_PASSING, _SIDE_BY_SIDE = gettext("Now you pass the laptop."), gettext("Now you sit side by side.")
_FOUND = {1: Sound.POP, 2: Sound.QUACK, 3: Sound.SNAP}


class PoolArea(PlayArea[FloatyView, Overlay]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    PoolArea > Horizontal { height: 1fr; }
    Poolside { width: 1fr; height: 100%; background: $sand; }
    .-wide PoolArea > StatusLine { height: 1; }
    PoolArea > Horizontal > MoveLog { display: none; width: 28; height: 100%; }
    .-wide ReplayedGame PoolArea > Horizontal > MoveLog { display: block; }
    .-wide ReplayedGame.-reviewed PoolArea > Horizontal > MoveLog { display: none; }
    """
    BINDINGS = [
        Binding("slash", "cover", gettext("Cover or uncover my pool"), show=False),
        Binding(
            "slash",
            "peek",
            gettext("My pool"),
            tooltip=gettext("Look at my pool, behind the curtain"),
        ),
        Binding(
            "equals_sign", "seating", gettext("Pass the laptop, or sit side by side"), show=False
        ),
    ]
    SECONDS_TO_THINK = 0.6
    guide = FloatyGuide()

    def compose(self) -> ComposeResult:
        self._poolside = Poolside()
        yield from (HidingEntry(), CallingEntry())
        yield from (Horizontal(self._poolside, MoveLog(compact=True), *self.aside), StatusLine())

    def entry_for(
        self, situation: Situation[FloatyView], rng: Random
    ) -> tuple[EntryWidget[Any], Any]:
        if situation.view.known.hiding:
            return self.query_one(HidingEntry), Hiding.begun(situation, rng)
        return self.query_one(CallingEntry), Calling.begun(situation)

    def paint(self, shot: Overlay | None, status: Status, note: str) -> None:
        situation, shown = self.situation, scene(self.entry, shot or Overlay())
        if situation.challenge and situation.looks_back and status.enter:
            icon = "rotate" if status.owner is Tone.DANGER else "onward"
            shown = shown._replace(buttons=(ButtonFace(icon, status.enter, GO_GREEN, "enter"),))
        self._poolside.value = shown._replace(note=note, is_sound_on=self.app.is_sound_on)

    def frames(self, situation: Situation[FloatyView]) -> Sequence[Frame[Overlay]]:
        view, answer, names = situation.view, situation.view.answer, situation.names
        if answer is None:
            return ()
        # A person who calls again is not kept waiting, so their frames have no status.
        calls_again = view.known.turn == answer.caller or situation.challenge
        status: Status | None = None
        if not (calls_again and answer.caller in situation.setup.humans):
            status = Status(names[answer.caller], answer.caller, wording.answer(answer, names))
        first, *rest = (
            Frame(Overlay(Effect(answer, frame)), _SECONDS_AN_EFFECT / FRAMES, status)
            for frame in range(FRAMES)
        )
        first = first._replace(sound=_sound_of(answer), is_event=bool(answer.found))
        return [first, *rest, Frame(Overlay(), _SECONDS_AFTER_IT, status)]

    def missed_frames(self, situation: Situation[FloatyView]) -> Sequence[Frame[Overlay]]:
        """The rival's last calls appear one by one."""
        view = situation.view
        calls = view.last_turn(1 - view.seat_to_move) if situation.viewer is not None else ()
        untold = range(len(calls) if view.answer else 0, 0, -1)
        return [Frame(Overlay(untold=count), _SECONDS_A_RETOLD_CALL) for count in untold]

    def refuse(self, reason: object) -> None:
        super().refuse(reason)
        if isinstance(reason, Uncallable):
            self.app.voice.say((reason.clip,))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        situation, known = self.situation, self.situation.view.known
        if action not in ("cover", "peek", "seating"):
            return True
        is_ended = known.turn is None or situation.setup.is_given_up
        if situation.challenge or situation.step is not None or is_ended:
            return False
        if action == "seating":
            return len(situation.setup.humans) > 1 and not is_peek(situation)
        return not known.hiding and is_shared(situation.setup) == (action == "peek")

    def action_cover(self) -> None:
        if (viewer := self.situation.viewer) is not None:
            marks = marks_of(self.entry)
            marks = marks._replace(covered=marks.covered ^ {viewer})
            self.active.step(lambda entry: replace(entry, marks=marks))

    def action_peek(self) -> None:
        self.post_message(Asked(Signal.PEEK))

    def action_seating(self) -> None:
        is_side_by_side = SIDE_BY_SIDE.of(self.situation.setup)
        self.post_message(Asked(ChangeOptions({SIDE_BY_SIDE.key: not is_side_by_side})))
        self.call_after_refresh(self.say, _PASSING if is_side_by_side else _SIDE_BY_SIDE)


def _sound_of(answer: Answer) -> Sound:
    """Every hit sounds the same until the whole floaty is found."""
    if answer.found:
        return _FOUND[answer.found.length]
    return Sound.HIT if answer.hit else Sound.SPLASH
