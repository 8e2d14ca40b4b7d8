"""The big pool, and the column beside it."""

import asyncio
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import Label

from boardgames.games.entry import Entry
from boardgames.games.floaty import hints, wording
from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.options import SHADING, SIDE_BY_SIDE, is_shared
from boardgames.games.floaty.view import View
from boardgames.games.situation import Situation
from boardgames.games.status import Status, Tone
from boardgames.ui.art import icons
from boardgames.ui.floaty.entries import CallingEntry, HidingEntry
from boardgames.ui.floaty.panels import Shelf, TurnCard
from boardgames.ui.floaty.pool import PoolBoard
from boardgames.ui.floaty.scene import Marks, PoolsScene, is_peek, scene
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import GO_GREEN, TOOL_BLUE, ButtonFace, PictureButton
from boardgames.ui.widgets.entry import EntryWidget
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.play_area import Frame, OptionsChanged, PeekAsked, PlayArea
from boardgames.ui.widgets.status import StatusLine

_SECONDS_A_CALL, _SECONDS_A_FIND, _SECONDS_A_RETOLD_CALL = 1.3, 1.6, 0.8


class PoolArea(PlayArea[View, PoolsScene]):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    #pools { height: 1fr; background: $sand; }
    #note { width: 100%; padding: 0 1; background: #ffffaf; color: #000000; }
    #big { width: 1fr; height: 100%; }
    #side { dock: left; width: 40%; height: 100%; padding-right: 1; }
    .-big-left #side { dock: right; padding: 0 0 0 1; }
    TurnCard { height: 3; }
    .-tall TurnCard { height: 5; }
    Shelf { height: 1fr; max-height: 6; }
    .-tall Shelf, .-hiding Shelf, .-onward Shelf, LessonScreen Shelf { height: 6; }
    .-wide.-tall Shelf { height: 8; }
    #small { height: 14; }
    .-tall #small { height: 1fr; }
    #tools, #onward, #side > MoveLog { display: none; }
    #tools { height: 4; margin-top: 1; }
    #tools > PictureButton { width: 1fr; }
    #tools > PictureButton:first-child { margin-right: 1; }
    #onward { height: 1fr; max-height: 11; margin-top: 1; }
    .-hiding #tools, .-onward #onward, ReplayedGame #side > MoveLog { display: block; }
    .-hiding #small, .-onward #small, LessonScreen #small { display: none; }
    LessonScreen .-hiding Shelf { display: none; }
    ReplayedGame Shelf, .-short ReplayedGame TurnCard { display: none; }
    .-tall ReplayedGame #small { height: 2fr; }
    """
    BINDINGS = [
        Binding("slash", "cover", "Cover", tooltip="Cover or uncover my pool"),
        Binding("slash", "peek", "My pool", tooltip="Look at my pool, behind the curtain"),
        Binding("equals_sign", "seating", "Pass the laptop, or sit side by side", show=False),
    ]
    seconds_to_think = 0.6
    marks = var(Marks(), init=False)

    def compose(self) -> ComposeResult:
        self._card, self._shelf, self._onward = TurnCard(), Shelf(), PictureButton(id="onward")
        self._big, self._small = PoolBoard(is_big=True), PoolBoard(is_big=False)
        self._note = Label(id="note")
        rotate = PictureButton(ButtonFace(icons.ROTATE, "R Rotate", TOOL_BLUE, "r"))
        shuffle = PictureButton(ButtonFace(icons.DIE, "S Shuffle", TOOL_BLUE, "s"))
        yield from (EntryWidget(id="idle"), HidingEntry(), CallingEntry())
        with Horizontal(id="pools"):
            with Vertical(id="side"):
                yield from (self._card, self._shelf, self._note, MoveLog(compact=True))
                yield from (Horizontal(rotate, shuffle, id="tools"), self._onward, self._small)
            yield self._big
        yield StatusLine()

    def entry_for(self, situation: Situation[View], rng: Random) -> tuple[EntryWidget[Any], Any]:
        if situation.view.known.hiding:
            return self.query_one(HidingEntry), Hiding.begun(situation, rng)
        return self.query_one(CallingEntry), Calling.begun(situation)

    def enter(self, situation: Situation[View], rng: Random) -> None:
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

    async def _shade(self, view: View) -> None:
        squares = await self.app.in_thread(partial(hints.empty_squares, view), "shading")
        empty = list(self.marks.empty)
        empty[view.seat_to_move] = squares
        self.marks = self.marks._replace(empty=tuple(empty))

    def watch_marks(self) -> None:
        self.repaint()

    def scene(self, entry: Entry[View]) -> PoolsScene:
        return scene(
            entry, self.marks if isinstance(entry, Calling) else self.marks._replace(to_retell=0)
        )

    def paint(self, scene: PoolsScene, status: Status, note: str) -> None:
        if note != str(self._note.content):
            self._note.update(Text(note))
        self._note.display = bool(note)
        self._big.value, self._small.value, self._shelf.value = scene.big, scene.small, scene.stock
        self._card.value = scene.who, scene.big_is_right
        entry, icon = self.entry, None
        if isinstance(entry, Hiding):
            icon = None if entry.waiting else icons.TICK
        elif entry.situation.challenge and entry.situation.looks_back and status.enter:
            icon = icons.ROTATE if status.owner is Tone.DANGER else icons.ONWARD
        self._onward.value = icon and ButtonFace(icon, status.enter, GO_GREEN, "enter")
        self.set_class(icon is not None, "-onward")
        self.set_class(isinstance(entry, Hiding), "-hiding")
        self.set_class(not scene.big_is_right, "-big-left")

    def frames(self, situation: Situation[View], before: View) -> Sequence[Frame[PoolsScene]]:
        """A person who calls again sees their answer as they do."""
        view, answer = situation.view, situation.view.answer
        if answer is None:
            return ()
        calls_again = view.known.turn == answer.caller or situation.challenge
        seconds = _SECONDS_A_FIND if answer.found else _SECONDS_A_CALL
        seconds *= not (calls_again and answer.caller in situation.setup.humans)
        status = Status(
            situation.names[answer.caller], answer.caller, wording.answer(answer, situation.names)
        )
        return [Frame(self.scene(Entry(situation)), status, seconds, bool(answer.found))]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        situation, known = self.situation, self.situation.view.known
        if situation.challenge or situation.step is not None or known.turn is None:
            return False
        if action == "seating":
            return len(situation.setup.humans) > 1 and not is_peek(situation)
        is_side_by_side = is_shared(situation.setup)
        return not known.hiding and is_side_by_side == (action == "peek")

    def action_cover(self) -> None:
        if (viewer := self.situation.viewer) is not None:
            self.marks = self.marks._replace(covered=self.marks.covered ^ {viewer})

    def action_peek(self) -> None:
        self.post_message(PeekAsked())

    def action_seating(self) -> None:
        is_side_by_side = SIDE_BY_SIDE.of(self.situation.setup)
        self.post_message(OptionsChanged({SIDE_BY_SIDE.key: not is_side_by_side}))
