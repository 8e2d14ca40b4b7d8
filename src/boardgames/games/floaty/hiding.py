"""A layout while it is being arranged."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from boardgames.core.floaty import floaties
from boardgames.games.entry import Entry, MakeMove
from boardgames.games.floaty.view import LENGTHS, Floaty, FloatyView, column_and_row, square_at
from boardgames.games.floaty.wording import THE_FLOATY
from boardgames.games.situation import Situation, Status, Tone
from boardgames.words import gettext

Arrangement = tuple[Floaty, ...]


class OnShelf(NamedTuple):
    """What the pointer is on, when it is on the shelf: a floaty of this length."""

    length: int


@dataclass(frozen=True)
class Hiding(Entry[FloatyView]):
    """Arranging the floaties. The pointer can be on a square or on the shelf.

    Floaties that are not in the pool wait on the shelf, and the first of those is in hand, over the
    `target`. `grip` says by which of its squares it is held, counted from its left or top end.
    `past` holds each arrangement so far, for undo, and ends with the present one.
    """

    seed: int
    past: tuple[Arrangement, ...]
    target: int
    undone: tuple[Arrangement, ...] = ()
    chosen_length: int = 0
    down: bool = False
    grip: int = 0

    @classmethod
    def begun(cls, situation: Situation[FloatyView], rng: Random) -> Self:
        offer = situation.view.water.random_layout(rng)
        return cls(situation, rng.getrandbits(64), (offer,), offer[0].head)

    @property
    def placed(self) -> Arrangement:
        return self.past[-1]

    @property
    def waiting(self) -> tuple[int, ...]:
        lengths = list(LENGTHS)
        for floaty in self.placed:
            lengths.remove(floaty.length)
        return tuple(sorted(lengths, key=lambda length: (length != self.chosen_length, -length)))

    @property
    def has_just_picked_up(self) -> bool:
        return len(self.past) > 1 and len(self.past[-2]) == len(self.placed) + 1

    @property
    def held(self) -> Floaty | None:
        """The floaty in hand, nudged back from the pool's edge."""
        if not self.waiting:
            return None
        length, corner = self.waiting[0], list(column_and_row(self.target))
        along = corner[self.down] - min(self.grip, length - 1)
        corner[self.down] = max(0, min(along, self.situation.view.water.size - length))
        return Floaty(square_at(*corner), length, self.down and length > 1)

    @property
    def fault(self) -> str | None:
        fault = self.situation.view.water.fault(self.held, self.placed) if self.held else None
        return str(fault) if fault else None

    @property
    def _pointed_at(self) -> Floaty | None:
        return next((floaty for floaty in self.placed if self.target in floaty.squares), None)

    def _with(self, layout: Arrangement) -> Self:
        return replace(self, past=(*self.past, layout), undone=(), grip=0)

    def pointed(self, place: object) -> Self:
        return replace(self, target=place) if isinstance(place, int) else self

    def arrowed(self, across: int, down: int) -> Self:
        return self.pointed(self.situation.view.beside(self.target, across, down))

    def picked_up(self) -> Self:
        if not (floaty := self._pointed_at):
            raise ValueError(gettext("There is no floaty on that square."))
        rest = self._with(tuple(each for each in self.placed if each != floaty))
        grip = floaty.squares.index(self.target)
        return replace(rest, chosen_length=floaty.length, down=floaty.down, grip=grip)

    def put_down(self) -> Self:
        if fault := self.fault:
            raise ValueError(fault)
        return self._with((*self.placed, self.held)) if self.held else self

    def picked_up_or_put_down(self) -> Self:
        return self.put_down() if self.waiting else self.picked_up()

    def without_the_last(self) -> Self:
        return self.pointed(self.placed[-1].head).picked_up() if self.placed else self

    def turned(self) -> Self:
        """Turns the floaty in hand, or else picks up and turns the one that is pointed at."""
        entry = self.picked_up() if not self.waiting and self._pointed_at else self
        return replace(entry, down=not entry.down) if entry.waiting else self

    def rotated(self) -> Self:
        """Like `turned`, but if nothing is aimed at it turns the last duck or crocodile."""
        long_ones = [each for each in self.placed if each.length > 1]
        is_aimed = self.waiting or self._pointed_at in long_ones
        return (self if is_aimed else self.pointed(long_ones[-1].head)).turned()

    def shuffled(self) -> Self:
        rng = Random(self.seed)
        layout = self.situation.view.water.random_layout(rng)
        return replace(self._with(layout), seed=rng.getrandbits(64))

    def cleared(self) -> Self:
        return replace(self._with(()), chosen_length=0)

    def taken_back(self) -> Self:
        return replace(self, past=self.past[:-1], undone=(*self.undone, self.placed))

    def made_again(self) -> Self:
        return replace(self, past=(*self.past, self.undone[-1]), undone=self.undone[:-1])

    def grabbed(self, place: object) -> Self | None:
        if isinstance(place, OnShelf):
            is_there = place.length in self.waiting
            return replace(self, chosen_length=place.length, grip=0) if is_there else None
        if not isinstance(place, int):
            return None
        entry = self.pointed(place)
        if entry._pointed_at and not self.has_just_picked_up:
            return entry.picked_up()
        return entry if self.waiting else None

    def dropped(self, place: object) -> Self:
        return self.pointed(place).put_down() if isinstance(place, int) else self

    def clicked(self, place: object) -> Self:
        grabbed = self.grabbed(place)
        if grabbed is None and isinstance(place, OnShelf):
            raise ValueError(gettext("That one is in the pool already."))
        if grabbed is None or isinstance(place, OnShelf) or grabbed.placed != self.placed:
            return grabbed or self.pointed(place)
        return grabbed.put_down()

    def confirmed(self) -> Self | MakeMove:
        return self.put_down() if self.waiting else MakeMove(floaties.hide(self.placed))

    def status(self) -> Status:
        view = self.situation.view
        seat, name = view.seat_to_move, self.situation.names[view.seat_to_move]
        prompt, short = gettext("{name}: hide your floaties", name=name), name
        if self.situation.challenge:
            prompt, short = gettext("Hide your floaties"), gettext("Hide")
        status = Status(prompt, seat, enter=gettext("Put down"), short=short)
        if not self.waiting:
            return status._replace(
                detail=gettext("Drag them about, or keep them so."), enter=gettext("Done")
            )
        if not view.water.has_room(self.waiting, self.placed):
            return status._replace(
                detail=gettext("No room is left: move one."), tone=Tone.DANGER, enter=""
            )
        floaty = THE_FLOATY[self.waiting[0]]
        return status._replace(detail=gettext("Put {floaty} on pale water.", floaty=floaty))
