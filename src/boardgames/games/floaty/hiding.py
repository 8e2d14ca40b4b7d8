"""A layout while it is being arranged."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import NamedTuple, Self

from boardgames.core.floaty import floaties
from boardgames.core.floaty.pool import lengths_besides
from boardgames.games.entry import Entry, MakeMove
from boardgames.games.floaty.view import Floaty, FloatyView, column_and_row, square_at
from boardgames.games.floaty.wording import the_floaty
from boardgames.games.situation import Situation, Status, Tone
from boardgames.words import gettext

Arrangement = tuple[Floaty, ...]
_NO_ROOM = gettext("No room is left: move one.")


class OnShelf(NamedTuple):
    """What the pointer is on, when it is on the shelf: a floaty of this length."""

    length: int


def _longest(layout: Arrangement) -> Floaty:
    return max(layout, key=lambda floaty: floaty.length)


def _distance(one: Floaty, other: Floaty) -> int:
    """How far apart two floaties of one length lie, square by square."""
    pairs = zip(map(column_and_row, one.squares), map(column_and_row, other.squares), strict=True)
    return sum((x - other_x) ** 2 + (y - other_y) ** 2 for (x, y), (other_x, other_y) in pairs)


@dataclass(frozen=True)
class Hiding(Entry[FloatyView]):
    """Arranging the floaties. The pointer can be on a square or on the shelf.

    Floaties that are not in the pool wait on the shelf, and the first of those is in hand, over the
    `target`. `grip` says by which of its squares it is held, counted from its left or top end.
    `past` holds each arrangement so far, for undo, and ends with the present one. `touched` is the
    floaty that was last put down, or reached with the arrows.

    A floaty that is put down where it does not fit settles on the nearest place where it does.
    """

    seed: int
    past: tuple[Arrangement, ...]
    target: int
    undone: tuple[Arrangement, ...] = ()
    chosen_length: int = 0
    down: bool = False
    grip: int = 0
    touched: Floaty | None = None

    @classmethod
    def begun(cls, situation: Situation[FloatyView], rng: Random) -> Self:
        offer = situation.view.water.random_layout(rng)
        return cls(situation, rng.getrandbits(64), (offer,), _longest(offer).head)

    @property
    def placed(self) -> Arrangement:
        return self.past[-1]

    @property
    def waiting(self) -> tuple[int, ...]:
        lengths = lengths_besides(floaty.length for floaty in self.placed)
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
    def in_the_way(self) -> Arrangement:
        """The floaties that the one in hand would touch."""
        held, water = self.held, self.situation.view.water
        return tuple(each for each in self.placed if held and water.fault(held, [each]))

    @cached_property
    def landing(self) -> Floaty | None:
        """Where the floaty in hand would settle. It turns only if it fits nowhere as it is held."""
        held, water = self.held, self.situation.view.water
        if held is None or not self.in_the_way:
            return held
        for down in (held.down, not held.down) if held.length > 1 else (False,):
            spots = [
                Floaty(at, held.length, down)
                for at in water.squares
                if column_and_row(at)[down] + held.length <= water.size
            ]
            if free := [spot for spot in spots if not water.fault(spot, self.placed)]:
                return min(free, key=partial(_distance, held))
        return None

    @property
    def last_touched(self) -> Floaty | None:
        """The floaty in the pool that Rotate would turn. Until one is touched, a long one."""
        if self.waiting:
            return None
        return self.touched if self.touched in self.placed else _longest(self.placed)

    @property
    def _pointed_at(self) -> Floaty | None:
        return next((floaty for floaty in self.placed if self.target in floaty.squares), None)

    def _with(self, layout: Arrangement) -> Self:
        return replace(self, past=(*self.past, layout), undone=(), grip=0)

    def pointed(self, place: object) -> Self:
        return replace(self, target=place) if isinstance(place, int) else self

    def arrowed(self, across: int, down: int) -> Self:
        entry = self.pointed(self.situation.view.beside(self.target, across, down))
        return replace(entry, touched=entry._pointed_at or self.touched)

    def picked_up(self) -> Self:
        if not (floaty := self._pointed_at):
            raise ValueError(gettext("There is no floaty on that square."))
        rest = self._with(tuple(each for each in self.placed if each != floaty))
        grip = floaty.squares.index(self.target)
        return replace(rest, chosen_length=floaty.length, down=floaty.down, grip=grip)

    def put_down(self) -> Self:
        if landing := self.landing:
            return replace(self._with((*self.placed, landing)), touched=landing)
        if self.waiting:
            raise ValueError(_NO_ROOM)
        return self

    def picked_up_or_put_down(self) -> Self:
        return self.put_down() if self.waiting else self.picked_up()

    def without_the_last(self) -> Self:
        return self.pointed(self.placed[-1].head).picked_up() if self.placed else self

    def turned(self) -> Self:
        """Turns the floaty in hand, or else picks up and turns the one that is pointed at."""
        entry = self.picked_up() if not self.waiting and self._pointed_at else self
        return replace(entry, down=not entry.down) if entry.waiting else self

    def rotated(self) -> Self:
        """Turns the floaty in hand, or else the one last touched, wherever the pointer is now.

        That one settles at once if it can lie the other way anywhere. If not, it stays in hand.
        """
        if not (floaty := self.last_touched):
            return self.turned()
        if floaty.length == 1:
            raise ValueError(gettext("The ball is round. Touch another floaty to turn it."))
        entry = self.pointed(floaty.squares[(floaty.length - 1) // 2]).turned()
        if not (entry.landing and entry.landing.down == entry.down):
            return entry
        # One undo takes the whole turn back.
        return replace(entry.put_down(), past=(*self.past, (*entry.placed, entry.landing)))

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
            enter = status.enter if self.landing else ""
            return status._replace(detail=_NO_ROOM, tone=Tone.DANGER, enter=enter)
        floaty = the_floaty(seat, self.waiting[0])
        if self.in_the_way:
            detail = gettext("Floaties can't touch, so {floaty} will swim on.", floaty=floaty)
            return status._replace(detail=detail)
        return status._replace(detail=gettext("Put {floaty} on bright water.", floaty=floaty))
