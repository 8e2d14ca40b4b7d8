"""A Floaty move while it is being entered: a layout being arranged, or a call being typed."""

from random import Random

from boardgames.core.floaty import Move, floaties
from boardgames.core.floaty.floaties import Floaty, Water
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.notation import parse_square
from boardgames.core.floaty.pool import LENGTHS, column_and_row, square_at
from boardgames.core.floaty.rules import MOST_SECOND_CHANCES
from boardgames.games.history import History

_MORE_CHANCES = 3


def call(square: int) -> Move:
    return Guess(square)


def typed_square(text: str) -> int:
    """Raises ValueError if the text names no square of any pool."""
    return parse_square(text)


def more_chances(chances: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """The second chances to offer a seat that keeps losing."""
    more = min(chances[seat] + _MORE_CHANCES, MOST_SECOND_CHANCES)
    return (*chances[:seat], more, *chances[seat + 1 :])


class Draft:
    """A layout being arranged. Floaties that are not in the pool wait, the first of them in hand.

    `grip` is which of the squares of the floaty in hand is held, counted from its head.
    """

    def __init__(self, water: Water, rng: Random) -> None:
        self.water, self._rng = water, rng
        self.history = History(water.random_layout(rng))
        self.down = False
        self.grip = 0
        self._picked_length = 0

    @property
    def placed(self) -> tuple[Floaty, ...]:
        return self.history.now

    @property
    def waiting(self) -> tuple[int, ...]:
        lengths = list(LENGTHS)
        for floaty in self.placed:
            lengths.remove(floaty.length)
        return tuple(sorted(lengths, key=lambda length: (length != self._picked_length, -length)))

    @property
    def just_picked_up(self) -> bool:
        past = self.history.past
        return len(past) > 1 and len(past[-2]) == len(past[-1]) + 1

    @property
    def stuck(self) -> bool:
        return not self.water.has_room(self.waiting, self.placed)

    def floaty_on(self, square: int) -> Floaty | None:
        return next((floaty for floaty in self.placed if square in floaty.squares), None)

    def held(self, square: int) -> Floaty | None:
        """The floaty in hand when it is held over a square, nudged back from the pool's edge."""
        if not self.waiting:
            return None
        length, corner = self.waiting[0], list(column_and_row(square))
        along = corner[self.down] - min(self.grip, length - 1)
        corner[self.down] = max(0, min(along, self.water.size - length))
        return Floaty(square_at(*corner), length, self.down and length > 1)

    def fault(self, square: int) -> str | None:
        held = self.held(square)
        return self.water.fault(held, self.placed) if held else None

    def put_down(self, square: int) -> None:
        if (held := self.held(square)) and not self.fault(square):
            self.history.push((*self.placed, held))
            self.grip = 0

    def pick_up(self, floaty: Floaty, grip: int = 0) -> None:
        self.history.push(tuple(each for each in self.placed if each != floaty))
        self.choose(floaty.length)
        self.down, self.grip = floaty.down, grip

    def choose(self, length: int) -> None:
        """Take this one of the waiting floaties in hand."""
        self._picked_length, self.grip = length, 0

    def shuffle(self) -> None:
        self.history.push(self.water.random_layout(self._rng))

    def clear(self) -> None:
        self.choose(0)
        self.history.push(())

    def has_moved_and_turned(self) -> tuple[bool, bool]:
        """Whether any floaty has been put somewhere new, and whether any lay another way then."""
        past = self.history.past
        moves = [
            (set(first) - set(lifted), set(last) - set(lifted))
            for first, lifted, last in zip(past, past[1:], past[2:], strict=False)
            if len(first) == len(lifted) + 1 == len(last)
        ]
        pairs = [(old, new) for olds, news in moves for old in olds for new in news]
        return any(old != new for old, new in pairs), any(a.down != b.down for a, b in pairs)

    def as_move(self) -> Move:
        return floaties.hide(self.placed)
