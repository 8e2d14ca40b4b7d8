"""The base of every picture that has places to point at."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from boardgames.ui.widgets.picture import Picture, Value

_LEFT_BUTTON = 1


# A click on this place is not passed on at all.
DEAD_PLACE = object()


class KeyPlace(NamedTuple):
    """A button on a board: a click on it presses the key of this name."""

    key: str


class Board(Picture[Value]):
    """A picture that reports what the pointer does, in terms of the places from `place_at`."""

    @dataclass
    class Pointed(Message):
        place: object

    class Hovered(Pointed):
        """The pointer has come to another place, or with None left them all."""

    class Pressed(Pointed):
        pass

    class Released(Pointed):
        pass

    @dataclass
    class Wheeled(Message):
        """The wheel or the right button."""

        is_wheel: bool

    _hovered: object = None

    def place_at(self, x: int, y: int) -> object:
        raise NotImplementedError

    def _place(self, event: events.MouseEvent) -> object:
        offset = event.get_content_offset(self)
        return None if offset is None or self.value is None else self.place_at(*offset)

    def _hover(self, place: object) -> None:
        if place != self._hovered:
            self._hovered = place
            self.post_message(self.Hovered(place))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._place(event))

    def on_leave(self) -> None:
        self._hover(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()
        if event.button != _LEFT_BUTTON:
            self.post_message(self.Wheeled(False))
        elif isinstance(place := self._place(event), KeyPlace):
            self.app.simulate_key(place.key)
        elif place is not DEAD_PLACE:
            self.post_message(self.Pressed(place))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if event.button == _LEFT_BUTTON:
            self.post_message(self.Released(self._place(event)))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Wheeled(True))

    on_mouse_scroll_down = on_mouse_scroll_up
