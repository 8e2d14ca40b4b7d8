"""The base of a game's boards and panels. Play, lessons, replays and reviews all hold one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from textual import getters
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import OptionList

from boardgames.games.challenge import Hint
from boardgames.games.entry import Entry
from boardgames.games.guide import Cue, Guide
from boardgames.games.situation import Situation, Status, Tone
from boardgames.ui.art.palette import PLAYERS, WHITE
from boardgames.ui.services import Services
from boardgames.ui.sound import Sound
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.entry import EntryWidget, InputRefused
from boardgames.ui.widgets.hand import Guided
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.status import HELP, TONES, Caption, Key, StatusLine
from boardgames.words import gettext, said

View = TypeVar("View")
Shot = TypeVar("Shot")


class Frame(NamedTuple, Generic[Shot]):
    """One picture of an animation, and how long it stays. A move is shown as a list of these.

    A frame with a `status` takes over the status line, and the game waits for it. One without
    plays while the next move is being entered. The bell rings for a frame that `is_event`.
    """

    shot: Shot
    seconds: float
    status: Status | None = None
    sound: Sound | None = None
    is_event: bool = False


@dataclass
class LineChosen(Message):
    """A move has been picked from the log or the chart."""

    number: int


class PlayArea(Guided, Generic[View, Shot]):
    """Paints a game. Whoever holds it says what to show, and keeps the time.

    A subclass composes its boards, a StatusLine, and an EntryWidget for each way of moving. There
    is always one entry, even while no move is due, and that entry is what is painted. A `Shot` is
    whatever the subclass needs to paint one frame of an animation.
    """

    DEFAULT_CSS = """
    PlayArea { height: 100%; layout: vertical; }
    PlayArea > StatusLine { height: 2; }
    """
    app = getters.app(Services)
    # How long a computer seems to think, at least.
    SECONDS_TO_THINK = 0.0
    CHANCE_COLOUR = WHITE
    guide: Guide[View] = Guide()
    # Words that stay in view, such as a lesson's task.
    note = var("", init=False)
    frame: var[Frame[Shot] | None] = var(None, init=False)
    # An answer to the last input. It stands in the status line until the next input.
    _remark: var[tuple[str, Tone] | None] = var(None, init=False)
    _given_status: Status | None = None
    # The names of those who know the game from earlier sittings.
    practised: Collection[str] = ()

    def __init__(self, *aside: Widget) -> None:
        """The widgets `aside` stand to the right of the boards."""
        self._idle_widget = EntryWidget[Any]()
        super().__init__(self._idle_widget)
        # The `active` widget is the one that holds the entry, once anything has been shown.
        self.aside, self.active = aside, self._idle_widget

    def entry_for(self, situation: Situation[View], rng: Random) -> tuple[EntryWidget[Any], Any]:
        """The widget for the move that is due, and the entry to begin it with."""
        raise NotImplementedError

    def idle_entry(self, situation: Situation[View]) -> tuple[EntryWidget[Any], Any]:
        """As `entry_for`, while no move is due."""
        return self._idle_widget, Entry(situation)

    def paint(self, shot: Shot | None, status: Status, note: str) -> None:
        """Hand each board its value. The `note` goes wherever it covers nothing."""
        raise NotImplementedError

    def frames(self, situation: Situation[View]) -> Sequence[Frame[Shot]]:
        """The move that has just been made."""
        return ()

    def missed_frames(self, situation: Situation[View]) -> Sequence[Frame[Shot]]:
        """What happened while the viewer was behind the curtain."""
        return ()

    @property
    def entry(self) -> Entry[View]:
        entry: Entry[View] | None = self.active.entry
        assert entry
        return entry

    @property
    def situation(self) -> Situation[View]:
        return self.entry.situation

    @property
    def players_task(self) -> tuple[str | None, type]:
        """Who is entering which kind of move. The hand stops for a person who knows it."""
        owner = self.entry.status().owner
        return self.situation.names[owner] if isinstance(owner, int) else None, type(self.entry)

    def cues(self) -> Sequence[Cue] | None:
        # Somebody who is idle in a replay is reading it.
        if not self.active.entry or self.situation.step is not None:
            return ()
        if self._given_status:
            return None if self.status.enter else ()
        task = self.players_task
        is_known = task[0] in self.practised or self.app.know_how.knows(task)
        return () if is_known else self.guide.cues(self.entry)

    def _say_the_cue(self) -> None:
        if cues := self.cues():
            self.app.voice.say(cues[0].speech)

    def on_mount(self) -> None:
        self._status_line = self.query_one(StatusLine)
        self.app.settings_changed.subscribe(self, lambda _: self.repaint())
        for widget in self.query(EntryWidget):
            self.watch(widget, "entry", self._entry_changed, init=False)

    def on_unmount(self) -> None:
        # Otherwise the signal would keep every closed game's boards in memory.
        self.app.settings_changed.unsubscribe(self)

    def enter(self, situation: Situation[View], rng: Random) -> None:
        """Take a person's move."""
        self._begin(*self.entry_for(situation, rng), None)

    def show(self, situation: Situation[View], status: Status, hint: Hint | None = None) -> None:
        """Show a position in which nobody is to move here, with what a hint would do in it."""
        widget, entry = self.idle_entry(situation)
        if hint and hint.move is not None:
            widget, entry = self._idle_widget, self.entry_for(situation, Random(0))[1].hinted(hint)
        self._begin(widget, entry, status)

    def take_hint(self, hint: Hint) -> None:
        if hint.move is None or self._given_status:
            self.say(hint.text)
        else:
            self._remark = None
            self.active.step(lambda entry: entry.hinted(hint))

    def say(self, words: str) -> None:
        self._remark = (words, Tone.PLAIN) if words else None

    def refuse(self, reason: object) -> None:
        self._remark = (said(reason), Tone.ERROR) if reason else None

    def _begin(self, widget: EntryWidget[Any], entry: Entry[View], status: Status | None) -> None:
        if self.active.entry:
            if self.situation.viewer != entry.situation.viewer:
                # Sending only the cells that change would trace the secrets that were there.
                self.app.repaint()
            entry = replace(entry, marks=self.entry.marks or entry.marks)
            self.active.begin(None)
        self.active, self._given_status = widget, status
        widget.begin(entry)
        self.screen.set_focus(widget, scroll_visible=False)
        self._entry_changed()

    def _entry_changed(self) -> None:
        self.set_reactive(PlayArea._remark, None)
        self.repaint()

    @property
    def status(self) -> Status:
        status, given = self.entry.status(), self._given_status
        if self.frame and self.frame.status:
            status = self.frame.status
        elif given:
            # An idle entry has no prompt of its own, but may describe what is pointed at.
            is_looking = status.detail and not status.prompt
            status = given._replace(detail=status.detail, extra="") if is_looking else given
        if self._remark:
            return status._replace(detail=self._remark[0], tone=self._remark[1], extra="")
        return status

    def repaint(self) -> None:
        if not self.active.entry:
            return
        status, frame = self.status, self.frame
        # Words that the status line has no room for take the note's place.
        note = self.note if self._status_line.has_room_for(status) else status.detail
        self.paint(frame.shot if frame else None, status, note)
        for log in () if self.situation.step is None else self.query(MoveLog):
            log.show(self.situation, self.colour_of)
        self._status_line.value = Caption(status, self.colour_of(status.owner), self._keys(status))

    watch_note = watch_frame = watch__remark = repaint

    def colour_of(self, owner: int | Tone | None) -> int:
        if isinstance(owner, int):
            return PLAYERS[self.situation.setup.players[owner].colour].bright
        return self.CHANCE_COLOUR if owner is None else TONES[owner]

    def _keys(self, status: Status) -> list[Key]:
        """The keys for the status line, those that matter most first."""
        bindings = (active.binding for active in self.screen.active_bindings.values())
        shown = {each.action: each for each in reversed([*bindings]) if each.show}
        claims = list(reversed(shown.values()))
        # Anybody guesses the arrows, so they are the first to give way.
        keys = [
            Key(each.key, self.app.get_key_display(each), each.description)
            for each in sorted(claims, key=lambda each: (not each.priority, each.key == "right"))
        ]
        keys[:0] = [Key("enter", gettext("Enter"), status.enter)] if status.enter else []
        return sorted(keys, key=lambda key: key.name != HELP)

    def on_resize(self) -> None:
        if self.screen.focused is None:
            self.screen.set_focus(self.active, scroll_visible=False)
        self.call_after_refresh(self.repaint)

    def on_key(self) -> None:
        self._remark = None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        event.option_list.highlighted = self.situation.step
        self.post_message(LineChosen(event.option_index))

    def on_input_refused(self, message: InputRefused) -> None:
        self.refuse(message.reason)
        # A child cannot read the reason, but can be told again what to do.
        if message.reason and not self.app.voice.seconds_left:
            self._say_the_cue()

    def on_board_hovered(self, message: Board.Hovered) -> None:
        self.active.hover(message.place)

    def on_board_pressed(self, message: Board.Pressed) -> None:
        self._remark = None
        self.active.press(message.place)

    def on_board_released(self, message: Board.Released) -> None:
        if self.active.entry and not self._given_status:
            before = self.guide.cues(self.entry)
            self.active.release(message.place)
            if self.guide.cues(self.entry) != before:
                self._say_the_cue()

    def on_board_wheeled(self, message: Board.Wheeled) -> None:
        self.active.turn(message.is_wheel)
