"""The bench at set-up, where those who have no seat wait to be clicked."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from textual.containers import Horizontal
from textual.message import Message

from boardgames.games.lineup import Lineup
from boardgames.games.players import Person, name_of, with_colours
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, who_is
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.widgets.buttons import GOLD, SCENERY, Icon, PaintedButton, sized
from boardgames.ui.widgets.questions import Field
from boardgames.words import gettext

Stranger = Enum("Stranger", "MORE COMPUTER NEW")
_MOST_PLACES, _FEWEST_PLACES, _PLACE_COLUMNS = 8, 6, 18


class Waiting(NamedTuple):
    """One place on the bench. It is empty if `guest` is None."""

    guest: Person | Stranger | None = None
    label: str = ""
    icon: Icon = None


_MORE = Waiting(Stranger.MORE, gettext("More people"), "family")
_STRANGERS = (
    Waiting(Stranger.COMPUTER, gettext("Computer"), Who("", PLAYERS["silver"], is_computer=True)),
    Waiting(Stranger.NEW, gettext("New person"), "new-person"),
)


class BenchButton(PaintedButton[Waiting]):
    def paint(self, canvas: Canvas, value: Waiting) -> None:
        width, row = canvas.width, canvas.height - 1
        if self.has_focus:
            self.paint_slab(canvas)
        if sprite := sized(value.icon, min(2 * row, width)):
            canvas.put_centred(0, 2 * row - sprite.height, width, sprite)
        canvas.fill(0, row, width, 1, GOLD if self.has_focus else SCENERY.inks["B"])
        canvas.write(0, row, width, 1, value.label)


class Bench(Horizontal, Field):
    """When somebody gets up from it, the others stay where they are."""

    DEFAULT_CSS = "Bench > BenchButton { width: 1fr; height: 100%; }"

    class Chosen(Message):
        def __init__(self, guest: Person | Stranger) -> None:
            super().__init__()
            self.guest = guest

    def __init__(self, lineup: Lineup) -> None:
        self._places = [
            BenchButton(Waiting(), partial(self._choose, index)) for index in range(_MOST_PLACES)
        ]
        super().__init__(*self._places)
        self._keys: list[str | None] = []
        self.show(lineup)

    def on_resize(self) -> None:
        self.show(self._lineup)

    def show(self, lineup: Lineup) -> None:
        self._lineup, absent = lineup, {each.key: each for each in lineup.absent}
        fitting = max(_FEWEST_PLACES, min(_MOST_PLACES, self.app.size.width // _PLACE_COLUMNS))
        room = fitting - len(_STRANGERS)
        more = [_MORE] * (len(absent) > room)
        kept = [*self._keys, *[None] * room][: room - len(more)]
        arrivals = (key for key in absent if key not in kept)
        self._keys = [key if key in absent else next(arrivals, None) for key in kept]
        shown = [*(_waiting(absent[key]) if key else Waiting() for key in self._keys), *more]
        shown += _STRANGERS
        for index, place in enumerate(self._places):
            place.display = index < len(shown)
            place.value = waiting = shown[index] if place.display else Waiting()
            place.can_focus = waiting.guest is not None

    def _choose(self, index: int) -> None:
        if (waiting := self._places[index].value) and waiting.guest:
            self.post_message(self.Chosen(waiting.guest))


def _waiting(person: Person) -> Waiting:
    # Somebody whom another program wrote down may have no colour yet.
    (player,) = with_colours([person.player])
    return Waiting(person, name_of(player, 0, 12), who_is(player))
