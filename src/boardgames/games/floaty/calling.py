"""A call while it is being chosen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from boardgames.analysis.floaty.chances import empty_squares
from boardgames.core.floaty.model import Guess
from boardgames.games.challenge import Hint
from boardgames.games.entry import Entry, MakeMove
from boardgames.games.floaty import wording
from boardgames.games.floaty.challenges import Goal
from boardgames.games.floaty.hints import CallHint
from boardgames.games.floaty.options import OPTIONS, SHADING
from boardgames.games.floaty.view import LONGEST_CALL, FloatyView, Pool, parse_square, square_name
from boardgames.games.floaty.wording import in_notation
from boardgames.games.options import little_children
from boardgames.games.situation import Situation, Status
from boardgames.words import gettext


class Uncallable(ValueError):
    """Why a square cannot be called, with the `clip` that says so to a child."""

    def __init__(self, words: str, clip: str) -> None:
        super().__init__(words)
        self.clip = clip


class Marks(NamedTuple):
    """What the players have marked, which outlasts one call.

    `covered` are the seats that have covered their own pool. `shaded` has, for each caller, the
    water that must be empty. `pencil` says of some squares whether they seem to hold a floaty.
    """

    covered: frozenset[int] = frozenset()
    shaded: Mapping[int, frozenset[int]] = {}
    pencil: Mapping[int, bool] = {}

    def dark(self, situation: Situation[FloatyView], seat: int) -> frozenset[int]:
        """The squares to shade for a caller.

        A lesson about finding shades only those beside a found floaty. To shade all the water that
        must be empty would give its answer away.
        """
        lesson, view = situation.challenge, situation.view
        if not lesson or lesson.difficulty or lesson.goal not in (Goal.FIND_A_FLOATY, Goal.WIN):
            return self.shaded.get(seat, frozenset())
        return frozenset(view.water.squares) - view.water.free_squares(view.pool(1 - seat).found)


def marks_of(entry: Entry[FloatyView]) -> Marks:
    return entry.marks if isinstance(entry.marks, Marks) else Marks()


@dataclass(frozen=True)
class Calling(Entry[FloatyView]):
    """A call while it is being chosen. One click selects the `target`, and another calls it.

    Water that is shown as `empty` cannot be called.
    """

    target: int
    typed: str = ""
    is_selected: bool = False
    hint: CallHint | None = None
    shows_chances: bool = False

    @classmethod
    def begun(cls, situation: Situation[FloatyView]) -> Self:
        """The target starts on the last call, where a stray Enter does no harm.

        The calls that a lesson or a puzzle starts with were not the learner's, so it avoids them.
        """
        entry = cls(situation, 0)
        if situation.challenge and not situation.view.events:
            return entry.pointed(entry.first_open)
        return entry.pointed(entry.pool.answers[-1].square) if entry.pool.answers else entry

    @property
    def pool(self) -> Pool:
        return self.situation.view.pool(1 - self.situation.view.seat_to_move)

    @property
    def empty(self) -> frozenset[int]:
        shaded = marks_of(self).dark(self.situation, self.situation.view.seat_to_move)
        return shaded | self.hint.empty if self.hint else shaded

    @property
    def first_open(self) -> int:
        """The first square that can be called. It depends on nothing but the calls so far."""
        closed = self.empty.union(each.square for each in self.pool.answers)
        return next(at for at in self.situation.view.water.squares if at not in closed)

    def slow_job(self) -> Callable[[], Callable[[Self], Self]] | None:
        """Finds the water that must be empty, for a caller who has it shaded."""
        view, seat = self.situation.view, self.situation.view.seat_to_move

        def shade(squares: frozenset[int], entry: Self) -> Self:
            marks = marks_of(entry)
            return replace(entry, marks=marks._replace(shaded={**marks.shaded, seat: squares}))

        is_wanted = SHADING.of(self.situation.setup)[seat]
        return (lambda: partial(shade, empty_squares(view.known, seat))) if is_wanted else None

    def pencilled(self) -> Self:
        """The target's pencil mark goes from none to water, to a floaty, and back to none."""
        marks = marks_of(self)
        pencil = dict(marks.pencil)
        if (mark := pencil.pop(self.target, None)) is not True:
            pencil[self.target] = mark is not None
        return replace(self, marks=marks._replace(pencil=pencil))

    def _check(self, square: int) -> None:
        if self.pool.is_called(square):
            words = gettext("{square} has been called already.", square=square_name(square))
            raise Uncallable(words, "called-already")
        if square in self.empty:
            name = square_name(square)
            words = gettext("{square} is dark water: no floaty can be there.", square=name)
            raise Uncallable(words, "dark-water")

    @property
    def square(self) -> int | None:
        """What Enter would call: the target, unless it was called or the typing names no square."""
        with suppress(ValueError):
            if not self.typed or parse_square(in_notation(self.typed)) == self.target:
                self._check(self.target)
                return self.target
        return None

    def pointed(self, place: object) -> Self:
        if not isinstance(place, int) or (place == self.target and not self.typed):
            return self
        return replace(self, target=place, typed="", is_selected=False)

    def arrowed(self, across: int, down: int) -> Self:
        return self.pointed(self.situation.view.beside(self.target, across, down))

    def typing(self, text: str) -> Self:
        typed, target = text.lstrip()[:LONGEST_CALL], self.target
        with suppress(ValueError):
            if (named := parse_square(in_notation(typed))) in self.situation.view.water.squares:
                target = named
        return replace(self, typed=typed, target=target, is_selected=False)

    def hinted(self, hint: Hint) -> Self:
        """Asking again shows or hides each square's chance, except for a little child."""
        assert isinstance(hint, CallHint)
        little = little_children(OPTIONS, self.situation.setup)
        is_asked_for = hint == self.hint and bool(hint.chances) and not self.shows_chances
        shows_chances = is_asked_for and self.situation.view.seat_to_move not in little
        return replace(self.pointed(hint.square), hint=hint, shows_chances=shows_chances)

    def is_called_by_a_click_on(self, place: object) -> bool:
        return self.is_selected and place == self.target

    def clicked(self, place: object) -> Self | MakeMove:
        if not isinstance(place, int):
            raise ValueError(gettext("Click a square of the big pool."))
        self._check(place)
        if self.is_called_by_a_click_on(place):
            return MakeMove(Guess(place), is_double_click=True)
        return replace(self.pointed(place), is_selected=True)

    def confirmed(self) -> MakeMove:
        """The engine says what is wrong with a square outside the pool."""
        square = parse_square(in_notation(self.typed)) if self.typed else self.target
        self._check(square)
        return MakeMove(Guess(square))

    def status(self) -> Status:
        view, names = self.situation.view, self.situation.names
        seat, square = view.seat_to_move, self.square
        if self.typed:
            detail = gettext("Call {typed}_", typed=self.typed)
        elif self.is_selected:
            detail = gettext("Click {square} again to call it.", square=square_name(self.target))
        elif self.shows_chances:
            detail = gettext("Each square's chance of a hit.")
        elif self.hint:
            detail = self.hint.text
        elif view.answer and view.answer.caller == seat:
            name = None if self.situation.challenge else names[seat]
            detail = wording.going_again(view.answer, name)
        else:
            detail = (
                wording.answer(view.answer, names) if view.answer else gettext("Where is a floaty?")
            )
        enter = "" if square is None else gettext("Call {square}", square=square_name(square))
        prompt = gettext("{name}'s turn", name=names[seat])
        if self.situation.challenge:
            prompt = gettext("Your turn")
        # One piece of news is enough for a caller who has just been rescued.
        is_rescued = view.answer and view.answer.spared
        extra = wording.DARK_WATER if self.empty and not is_rescued else ""
        return Status(prompt, seat, detail, extra=extra, enter=enter)
