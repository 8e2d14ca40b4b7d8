"""The base of a game's boards and panels, which play, lessons, replays and reviews all hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from textual import events, getters
from textual.binding import Binding
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import OptionList

from boardgames.games.entry import Entry
from boardgames.games.hint import Hint
from boardgames.games.situation import Situation, Status, Tone
from boardgames.ui.art import icons
from boardgames.ui.art.palette import PLAYERS, WHITE
from boardgames.ui.services import Services
from boardgames.ui.sound import Sound
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.buttons import GO_GREEN, ButtonFace
from boardgames.ui.widgets.entry import EntryWidget, InputRefused
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.status import HELP, TONES, Caption, Key, StatusLine

View = TypeVar("View")
Scene = TypeVar("Scene")


class Frame(NamedTuple, Generic[Scene]):
    """One picture of an animation. The bell rings for one that `is_event`."""

    scene: Scene
    status: Status
    seconds: float
    sound: Sound | None = None
    is_event: bool = False


class OptionsChanged(Message):
    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__()
        self.options = options


class SeriesChosen(Message):
    """Moves to make as one act: those that `choose` gives, in place of the last series `again`."""

    def __init__(self, choose: Callable[[Any, Random], object], again: bool, news: str) -> None:
        super().__init__()
        self.choose, self.again, self.news = choose, again, news


class LineChosen(Message):
    """In the log."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


class PeekAsked(Message):
    pass


class PlayArea(Widget, Generic[View, Scene]):
    """A subclass composes its boards, an EntryWidget for each way of moving, and a StatusLine.

    It says how a situation looks; whoever holds it says what to show.
    """

    DEFAULT_CSS = """
    PlayArea { height: 100%; layout: vertical; }
    PlayArea > StatusLine { height: 2; }
    """
    app = getters.app(Services)
    BINDINGS = [Binding("asterisk", "sound", "Sound on or off", show=False)]
    # How long a computer seems to think, at least.
    seconds_to_think = 0.0
    # Words that stay in view. Those that the status line has no room for take their place.
    note = var("", init=False)
    # An answer to the last input, which stands in the detail's place until the next.
    _remark: var[tuple[str, Tone] | None] = var(None, init=False)
    _frame: Frame[Scene] | None = None
    _given_status: Status | None = None
    _active: EntryWidget[Any] | None = None

    def __init__(self, *aside: Widget) -> None:
        """What is `aside` stands to the right of the boards."""
        super().__init__()
        self.aside = aside

    def entry_for(self, situation: Situation[View], rng: Random) -> tuple[EntryWidget[Any], Any]:
        """The widget for the move that is due, and the entry to begin it with."""
        raise NotImplementedError

    def idle_entry(self, situation: Situation[View]) -> tuple[EntryWidget[Any], Any]:
        """As `entry_for`, while no move is due."""
        return self.query_one("#idle", EntryWidget), Entry(situation)

    def scene(self, entry: Entry[View]) -> Scene:
        raise NotImplementedError

    def paint(self, scene: Scene, status: Status, note: str) -> None:
        """Hand each board its value. The `note` goes wherever it covers nothing."""
        raise NotImplementedError

    def frames(self, situation: Situation[View], before: View) -> Sequence[Frame[Scene]]:
        """The move that has just been made, to be watched."""
        return ()

    def react(self, situation: Situation[View], pace: float) -> None:
        """Begin whatever plays out after a move while the game goes on."""

    def steps(self, situation: Situation[View]) -> Sequence[Frame[Scene]]:
        """The last move of chance, to be stepped through."""
        return ()

    def chance_colour(self, situation: Situation[View]) -> int:
        return WHITE

    @property
    def entry(self) -> Entry[View]:
        assert self._active
        entry: Entry[View] | None = self._active.entry
        assert entry
        return entry

    @property
    def situation(self) -> Situation[View]:
        return self.entry.situation

    def on_mount(self) -> None:
        self._status_line = self.query_one(StatusLine)
        for widget in self.query(EntryWidget):
            self.watch(widget, "entry", self._entry_changed, init=False)

    def enter(self, situation: Situation[View], rng: Random) -> None:
        """Take a person's move."""
        self._begin(*self.entry_for(situation, rng), None)

    def show(self, situation: Situation[View], status: Status, hint: Hint | None = None) -> None:
        """Show a position in which nobody is to move here, with what a hint would do in it."""
        widget, entry = self.idle_entry(situation)
        if hint and hint.move is not None:
            widget = self.query_one("#idle", EntryWidget)
            entry = self.entry_for(situation, Random(0))[1].hinted(hint)
        self._begin(widget, entry, status)

    def show_frame(self, situation: Situation[View], frame: Frame[Scene]) -> None:
        self._begin(self.query_one("#idle", EntryWidget), Entry(situation), frame.status, frame)

    def update(self, situation: Situation[View]) -> None:
        """The set-up has changed. Whatever was being entered stays."""
        assert self._active
        self._active.entry = replace(self.entry, situation=situation)

    def take_hint(self, hint: Hint) -> None:
        if hint.move is None or self._given_status or not self._active:
            self.say(hint.text)
        else:
            self._remark = None
            self._active.step(lambda entry: entry.hinted(hint))

    def say(self, words: str) -> None:
        self._remark = words, Tone.PLAIN

    def refuse(self, reason: object) -> None:
        self._remark = str(reason), Tone.ERROR

    def _begin(
        self,
        widget: EntryWidget[Any],
        entry: Entry[View],
        status: Status | None,
        frame: Frame[Scene] | None = None,
    ) -> None:
        if self._active:
            if self.situation.viewer != entry.situation.viewer:
                # Sending only the cells that change would trace the secrets that were there.
                self.app.repaint()
            self._active.begin(None)
        self._active, self._given_status, self._frame = widget, status, frame
        widget.begin(entry)
        self.screen.set_focus(widget, scroll_visible=False)
        self._entry_changed()

    def _entry_changed(self) -> None:
        self.set_reactive(PlayArea._remark, None)
        self.repaint()

    @property
    def status(self) -> Status:
        status, given = self.entry.status(), self._given_status
        if given:
            is_looking = status.detail and not status.prompt
            status = given._replace(detail=status.detail, extra="") if is_looking else given
        if self._remark:
            return status._replace(detail=self._remark[0], tone=self._remark[1], extra="")
        return status

    def repaint(self) -> None:
        if not self._active:
            return
        status = self.status
        note = self.note if self._status_line.has_room_for(status) else status.detail
        self.paint(self._frame.scene if self._frame else self.scene(self.entry), status, note)
        for log in () if self._frame else self.query(MoveLog):
            log.show(self.situation, self.colour_of)
        self._status_line.value = Caption(status, self.colour_of(status.owner), self._keys(status))

    watch_note = watch__remark = repaint

    @property
    def speaker_button(self) -> ButtonFace:
        icon, paper = (
            (icons.LOUD_SPEAKER, GO_GREEN) if self.app.is_sound_on else (icons.SPEAKER, 240)
        )
        return ButtonFace(icon, "", paper, "asterisk")

    def action_sound(self) -> None:
        self.app.settings.set("sound", "off" if self.app.is_sound_on else "on")
        self.app.play(Sound.HIT)
        self.repaint()

    def celebrate(self) -> None:
        self.query(Board).first().celebrate()

    def colour_of(self, owner: int | Tone | None) -> int:
        if isinstance(owner, int):
            return PLAYERS[self.situation.setup.players[owner].colour].bright
        return self.chance_colour(self.situation) if owner is None else TONES[owner]

    def _keys(self, status: Status) -> list[Key]:
        bindings = (active.binding for active in self.screen.active_bindings.values())
        shown = {each.action: each for each in reversed([*bindings]) if each.show}
        claims = list(reversed(shown.values()))
        keys = [
            Key(each.key, self.app.get_key_display(each), each.description)
            for each in sorted(claims, key=lambda each: not each.priority)
        ]
        keys[:0] = [Key("enter", "Enter", status.enter)] if status.enter else []
        return sorted(keys, key=lambda key: key.name != HELP)

    def on_resize(self) -> None:
        if self._active and self.screen.focused is None:
            self.screen.set_focus(self._active, scroll_visible=False)
        self.call_after_refresh(self.repaint)

    def on_key(self, event: events.Key) -> None:
        self._remark = None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        event.option_list.highlighted = self.situation.step
        self.post_message(LineChosen(event.option_index))

    def on_input_refused(self, message: InputRefused) -> None:
        self.refuse(message.reason)

    def on_board_hovered(self, message: Board.Hovered) -> None:
        if self._active:
            self._active.hover(message.place)

    def on_board_pressed(self, message: Board.Pressed) -> None:
        if self._active:
            self._remark = None
            self._active.press(message.place)

    def on_board_released(self, message: Board.Released) -> None:
        if self._active and not self._given_status:
            self._active.release(message.place)

    def on_board_turned(self, message: Board.Turned) -> None:
        if self._active:
            self._active.turn(message.is_wheel)
