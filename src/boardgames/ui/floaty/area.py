"""The pools, and in a wide replay the log."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import var

from boardgames.games.entry import Entry
from boardgames.games.floaty import hints, wording
from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.options import SHADING, SIDE_BY_SIDE, is_shared
from boardgames.games.floaty.view import Answer, FloatyView
from boardgames.games.situation import Situation, Status, Tone
from boardgames.ui.art import icons
from boardgames.ui.art.faces import cast_of
from boardgames.ui.floaty.effects import FRAMES, Effect
from boardgames.ui.floaty.entries import CallingEntry, HidingEntry
from boardgames.ui.floaty.poolside import Poolside
from boardgames.ui.floaty.scene import Marks, PoolsScene, is_peek, scene, searcher
from boardgames.ui.services import start_work
from boardgames.ui.sound import Sound
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.buttons import GO_GREEN, ButtonFace
from boardgames.ui.widgets.entry import EntryWidget
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import Frame, OptionsChanged, PeekAsked, PlayArea
from boardgames.ui.widgets.status import StatusLine

_SECONDS_A_CALL, _SECONDS_AN_EFFECT, _SECONDS_A_RETOLD_CALL = 1.4, 1.0, 0.8
_FOUND = {1: Sound.POP, 2: Sound.QUACK, 3: Sound.SNAP}


class PoolArea(PlayArea[FloatyView, PoolsScene]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    PoolArea > Horizontal { height: 1fr; }
    Poolside { width: 1fr; height: 100%; background: $sand; }
    PoolArea > Horizontal > MoveLog { display: none; width: 28; height: 100%; }
    .-wide ReplayedGame PoolArea > Horizontal > MoveLog { display: block; }
    .-wide ReplayedGame.-reviewed PoolArea > Horizontal > MoveLog { display: none; }
    """
    BINDINGS = [
        Binding(
            "space", "pencil", "Pencil", key_display="Space", tooltip="Mark a square in pencil"
        ),
        Binding("slash", "cover", "Cover", tooltip="Cover or uncover my pool"),
        Binding("slash", "peek", "My pool", tooltip="Look at my pool, behind the curtain"),
        Binding("equals_sign", "seating", "Pass the laptop, or sit side by side", show=False),
    ]
    seconds_to_think = 0.6
    marks = var(Marks(), init=False)
    effect: var[Effect | None] = var(None, init=False)

    def compose(self) -> ComposeResult:
        self._poolside = Poolside()
        yield from (EntryWidget(id="idle"), HidingEntry(), CallingEntry())
        yield from (Horizontal(self._poolside, MoveLog(compact=True), *self.aside), StatusLine())

    def entry_for(
        self, situation: Situation[FloatyView], rng: Random
    ) -> tuple[EntryWidget[Any], Any]:
        if situation.view.known.hiding:
            return self.query_one(HidingEntry), Hiding.begun(situation, rng)
        shaded = self.marks.empty[situation.view.seat_to_move]
        return self.query_one(CallingEntry), replace(Calling.begun(situation), shaded=shaded)

    def enter(self, situation: Situation[FloatyView], rng: Random) -> None:
        view, seat = situation.view, situation.view.seat_to_move
        was_away = self.situation.viewer != situation.viewer is not None and self.app.pace
        to_retell = len(view.last_turn(1 - seat)) if was_away and view.answer else 0
        self.set_reactive(PoolArea.marks, self.marks._replace(to_retell=to_retell))
        super().enter(situation, rng)
        start_work(self, self._retell, "retell")
        if SHADING.of(situation.setup)[seat] and not view.known.hiding:
            start_work(self, partial(self._shade, view), "shade")

    async def _retell(self) -> None:
        """Whoever was behind the curtain sees the rival's calls one by one."""
        while self.marks.to_retell:
            await asyncio.sleep(_SECONDS_A_RETOLD_CALL * self.app.pace)
            self.marks = self.marks._replace(to_retell=self.marks.to_retell - 1)

    async def _shade(self, view: FloatyView) -> None:
        squares = await self.app.in_thread(partial(hints.empty_squares, view), "shading")
        empty = list(self.marks.empty)
        empty[view.seat_to_move] = squares
        self.marks = self.marks._replace(empty=tuple(empty))
        if self.situation.view == view:
            self.query_one(CallingEntry).step(lambda entry: replace(entry, shaded=squares))

    def react(self, situation: Situation[FloatyView], pace: float) -> None:
        self.workers.cancel_group(self, "effect")
        self.set_reactive(PoolArea.effect, None)
        if (answer := situation.view.answer) and pace:
            colour = cast_of(situation.setup)[1 - answer.caller].colour
            first = Effect(answer, 0, colour, answer.caller != searcher(situation))
            self.set_reactive(PoolArea.effect, first)
            start_work(self, partial(self._run_effect, first, pace), "effect")

    async def _run_effect(self, first: Effect, pace: float) -> None:
        for frame in range(FRAMES):
            if not self.app.output_is_behind:
                self.effect = first._replace(frame=frame)
            await asyncio.sleep(_SECONDS_AN_EFFECT * pace / FRAMES)
        self.effect = None

    def watch_marks(self) -> None:
        self.repaint()

    watch_effect = watch_marks

    def scene(self, entry: Entry[FloatyView]) -> PoolsScene:
        is_calling = isinstance(entry, Calling)
        return scene(entry, self.marks if is_calling else self.marks._replace(to_retell=0))

    def paint(self, scene: PoolsScene, status: Status, note: str) -> None:
        situation, effect = self.situation, self.effect
        if situation.challenge and situation.looks_back and status.enter:
            icon = icons.AGAIN if status.owner is Tone.DANGER else icons.ONWARD
            scene = scene._replace(onward=ButtonFace(icon, status.enter, GO_GREEN, "enter"))
        # An effect belongs to one pool, and ends early if the pools change places.
        if effect and effect.is_on_small == (effect.answer.caller == searcher(situation)):
            effect = None
        corner = (self.speaker_button, *scene.corner)
        self._poolside.value = scene._replace(note=note, effect=effect, corner=corner)

    def frames(
        self, situation: Situation[FloatyView], before: FloatyView
    ) -> Sequence[Frame[PoolsScene]]:
        """A person who calls again is not kept waiting."""
        view, answer, names = situation.view, situation.view.answer, situation.names
        if answer is None:
            return ()
        calls_again = view.known.turn == answer.caller or situation.challenge
        seconds = 0 if calls_again and answer.caller in situation.setup.humans else _SECONDS_A_CALL
        status = Status(names[answer.caller], answer.caller, wording.answer(answer, names))
        shown = self.scene(Entry(situation))
        return [Frame(shown, status, seconds, _sound_of(answer), bool(answer.found))]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        situation, known = self.situation, self.situation.view.known
        if action == "pencil":
            return situation.is_graded_puzzle and isinstance(self.entry, Calling)
        if action not in ("cover", "peek", "seating"):
            return True
        if situation.challenge or situation.step is not None or known.turn is None:
            return False
        if action == "seating":
            return len(situation.setup.humans) > 1 and not is_peek(situation)
        return not known.hiding and is_shared(situation.setup) == (action == "peek")

    def action_pencil(self) -> None:
        """Water, a floaty, and then no mark again."""
        entry = self.entry
        assert isinstance(entry, Calling)
        pencil = dict(self.marks.pencil)
        if (mark := pencil.pop(entry.target, None)) is not True:
            pencil[entry.target] = mark is not None
        self.marks = self.marks._replace(pencil=pencil)

    def on_board_turned(self, message: Board.Turned) -> None:
        if not message.is_wheel and self.check_action("pencil", ()):
            self.action_pencil()

    def action_cover(self) -> None:
        if (viewer := self.situation.viewer) is not None:
            self.marks = self.marks._replace(covered=self.marks.covered ^ {viewer})

    def action_peek(self) -> None:
        self.post_message(PeekAsked())

    def action_seating(self) -> None:
        is_side_by_side = SIDE_BY_SIDE.of(self.situation.setup)
        self.post_message(OptionsChanged({SIDE_BY_SIDE.key: not is_side_by_side}))


def _sound_of(answer: Answer) -> Sound:
    """Every hit sounds the same until the whole floaty is found."""
    if answer.found:
        return _FOUND[answer.found.length]
    return Sound.HIT if answer.hit else Sound.SPLASH
