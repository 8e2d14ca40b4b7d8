"""The bench at set-up, where those who have no seat wait to be clicked."""

from collections.abc import Callable
from functools import partial

from textual import events, on
from textual.containers import Horizontal

from boardgames.games.players import Person, name_of
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, who_is
from boardgames.ui.art.palette import PLAYERS
from boardgames.ui.widgets.buttons import GOLD, SCENERY, ButtonFace, IconButton, paint_over_name
from boardgames.ui.widgets.questions import Draft
from boardgames.words import gettext

# How many places there are for people, besides the two for a computer and a newcomer.
_MOST, _FEWEST, _PLACE_COLUMNS = 6, 4, 18
_ROBOT = Who("", PLAYERS["silver"], is_computer=True)


class BenchButton(IconButton):
    def paint(self, canvas: Canvas, value: ButtonFace) -> None:
        if self.has_focus:
            self.paint_slab(canvas)
        plate = GOLD if self.has_focus else SCENERY.inks["B"]
        paint_over_name(canvas, value.icon, value.label, plate)


class Bench(Horizontal):
    """When somebody gets up from it, the others stay where they are.

    Its last buttons run the page's actions `more_people`, `computer` and `new_person`. While
    nobody has a name, an `invitation` may take the room of the people.
    """

    DEFAULT_CSS = """
    Bench > IconButton { height: 100%; }
    Bench > .-next { width: 4fr; margin: 0 1; }
    """

    def __init__(
        self, draft: Draft, seat_person: Callable[[Person], object], invitation: IconButton | None
    ) -> None:
        self._places = [BenchButton("", None, partial(self._choose, n)) for n in range(_MOST)]
        self._more = BenchButton(gettext("More people"), "family", "more_people")
        computer = BenchButton(gettext("Computer"), _ROBOT, "computer")
        newcomer = BenchButton(gettext("New person"), "new-person", "new_person")
        self._invitation = invitation
        super().__init__(*filter(None, [invitation]), *self._places, self._more, computer, newcomer)
        self._draft, self._seat_person = draft, seat_person
        self._waiting: list[Person | None] = [None] * _MOST

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._show_people)

    @on(events.Resize)
    def _show_people(self) -> None:
        absent = {each.key: each for each in self._draft.lineup.absent}
        room = max(_FEWEST, min(_MOST, self.app.size.width // _PLACE_COLUMNS - 2))
        self._more.display = len(absent) > room
        room -= self._more.display
        if self._invitation:
            self._invitation.display = not self._draft.lineup.everybody()
            room = 0 if self._invitation.display else room
        staying = [each and absent.pop(each.key, None) for each in self._waiting[:room]]
        arrivals = iter(absent.values())
        self._waiting = [each or next(arrivals, None) for each in staying]
        self._waiting += [None] * (_MOST - room)
        for index, (place, person) in enumerate(zip(self._places, self._waiting, strict=True)):
            place.display = index < room
            place.can_focus = person is not None
            place.value = _face_of(person) if person else ButtonFace(None, "")

    def _choose(self, index: int) -> None:
        if person := self._waiting[index]:
            self._seat_person(person)


def _face_of(person: Person) -> ButtonFace:
    return ButtonFace(who_is(person.player), name_of(person.player, 0, 12))
