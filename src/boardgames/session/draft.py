"""A Floaty layout while its owner is still arranging it."""

from random import Random

from boardgames.core.floaty import View, pool
from boardgames.core.floaty.model import Hide
from boardgames.core.floaty.rules import draw_layout
from boardgames.session.history import History


class Draft:
    """Floaties that are not in the pool wait in line, and the first of them is in hand."""

    def __init__(self, view: View, rng: Random) -> None:
        self.size, self._corners, self._rng = view.size, view.corners_may_touch, rng
        self.history = History(self._random())
        self.down = False
        self._picked_length = 0

    def _random(self) -> pool.Layout:
        return draw_layout(self.size, self._corners, self._rng)

    @property
    def placed(self) -> pool.Layout:
        return self.history.now

    @property
    def waiting(self) -> tuple[int, ...]:
        lengths = pool.lengths_besides(self.placed)
        return tuple(sorted(lengths, key=lambda length: (length != self._picked_length, -length)))

    @property
    def just_picked_up(self) -> bool:
        past = self.history.past
        return len(past) > 1 and len(past[-2]) == len(past[-1]) + 1

    def floaty_on(self, square: int) -> int:
        return pool.floaty_on(square, self.placed)

    def ghost(self, square: int) -> int:
        """The floaty in hand at the cursor, nudged back from the pool's edge; 0 if none is."""
        if not self.waiting:
            return 0
        corner = list(pool.column_and_row(square))
        corner[self.down] = min(corner[self.down], self.size - self.waiting[0])
        return pool.floaty_at(pool.square_at(*corner), self.waiting[0], self.down)

    def fault(self, square: int) -> str | None:
        ghost = self.ghost(square)
        return pool.fit_fault(ghost, self.placed, self.size, self._corners) if ghost else None

    @property
    def stuck(self) -> bool:
        return not pool.has_room(self.waiting, self.placed, self.size, self._corners)

    def put_down(self, square: int) -> None:
        if self.waiting and not self.fault(square):
            self.history.push((*self.placed, self.ghost(square)))

    def pick_up(self, floaty: int) -> None:
        self.history.push(tuple(each for each in self.placed if each != floaty))
        self._picked_length, self.down = floaty.bit_count(), pool.lies_down(floaty)

    def shuffle(self) -> None:
        self.history.push(self._random())

    def clear(self) -> None:
        self._picked_length = 0
        self.history.push(())

    def as_move(self) -> Hide:
        return Hide(pool.in_order(self.placed))
