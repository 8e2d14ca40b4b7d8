"""The base of the widgets that each take one way of entering a move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from textual import getters
from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from boardgames.games.entry import Action, Entry, MakeMove
from boardgames.ui.services import Services
from boardgames.words import gettext

E = TypeVar("E", bound=Entry[Any])
P = ParamSpec("P")
CONFIRM = Binding("enter", "confirm", show=False)
ARROWS = [
    Binding("left", "arrow(-1, 0)", gettext("Move"), show=False, key_display="←↑→↓"),
    Binding("up", "arrow(0, -1)", show=False),
    Binding("right", "arrow(1, 0)", show=False),
    Binding("down", "arrow(0, 1)", show=False),
]


@dataclass
class Asked(Message):
    """A player wants something of the game. Whoever holds the play area sends it to the flow."""

    action: Action


@dataclass
class InputRefused(Message):
    reason: ValueError | str


class EntryWidget(Widget, Generic[E], can_focus=True):
    """Holds an `entry` and the keys that step it. It has no size: its play area paints the entry.

    Only the widget that has an entry can have the focus. A press of the mouse alone does nothing.
    Let go in the same place it is a click, and moved to another place it is a drag.
    """

    DEFAULT_CSS = "EntryWidget { width: 0; height: 0; }"
    app = getters.app(Services)
    entry: var[E | None] = var(None, init=False)
    # Where the button went down, and the entry as it was if a drag has begun.
    _press: tuple[object, E | None] | None = None

    def begin(self, entry: E | None) -> None:
        self._press = None
        self.set_reactive(type(self).entry, entry)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Draw nothing. Otherwise Textual would work out this widget's colours at every frame."""
        return []

    def allow_focus(self) -> bool:
        return self.entry is not None

    def step(
        self, change: Callable[Concatenate[E, P], E | MakeMove], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        if self.entry is None:
            return
        try:
            outcome = change(self.entry, *args, **kwargs)
        except ValueError as error:
            self._tell(InputRefused(error))
            return
        if not isinstance(outcome, MakeMove):
            self.entry = outcome
        elif outcome.is_double_click or self.is_meant():
            self._tell(Asked(outcome))

    def _tell(self, message: Message) -> None:
        # The pointer's steps run in the play area, and a message bubbles only up to its sender.
        self.post_message(message.set_sender(self))

    def is_meant(self) -> bool:
        """Whether the Enter or click in hand may spend a turn. If not, the status says so."""
        return self.app.is_meant(lambda words: self._tell(InputRefused(words)))

    def action_confirm(self) -> None:
        self.step(lambda entry: entry.confirmed())

    def press(self, place: object) -> None:
        self._press = place, None
        self.hover(place)

    def hover(self, place: object) -> None:
        if self.entry and self._press and self._press[1] is None and place != self._press[0]:
            grabbed = self.entry.grabbed(self._press[0])
            self._press = (self._press[0], self.entry) if grabbed else None
            self.entry = grabbed or self.entry
        self.step(lambda entry: entry.pointed(place))

    def release(self, place: object) -> None:
        if self._press:
            self.hover(place)
        press, self._press = self._press, None
        if press and press[1]:
            self.step(lambda entry: entry.dropped(place))
        elif press:
            self.click(place)

    def click(self, place: object) -> None:
        self.step(lambda entry: entry.clicked(place))

    def turn(self, is_wheel: bool) -> None:
        """The wheel turns what is in hand. So does the right button, but that cancels a drag."""
        if self._press and not is_wheel:
            self.entry, self._press = self._press[1] or self.entry, None
        else:
            self.step(lambda entry: entry.turned())
