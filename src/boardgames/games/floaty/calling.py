"""A call while it is being chosen."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from boardgames.core.floaty.model import Guess
from boardgames.games.entry import Chosen, Entry
from boardgames.games.floaty import wording
from boardgames.games.floaty.hints import CallHint
from boardgames.games.floaty.view import LONGEST_CALL, FloatyView, Pool, parse_square, square_name
from boardgames.games.hint import Hint
from boardgames.games.situation import Situation, Status
from boardgames.games.wording import owned, sentence


@dataclass(frozen=True)
class Calling(Entry[FloatyView]):
    """One click makes the `target` one that `is_selected`, and another calls it.

    Water that is shown as `empty` cannot be called.
    """

    target: int
    typed: str = ""
    is_selected: bool = False
    hint: CallHint | None = None
    shows_chances: bool = False
    shaded: frozenset[int] = frozenset()

    @classmethod
    def begun(cls, situation: Situation[FloatyView]) -> Self:
        """On the last call, where a stray Enter does no harm. Never where a floaty was hidden."""
        view = situation.view
        called = [each.square for each in view.pool(1 - view.seat_to_move).answers]
        if situation.is_graded_puzzle and not view.events:
            return cls(situation, min(set(view.water.squares) - set(called)))
        return cls(situation, called[-1] if called else 0)

    @property
    def pool(self) -> Pool:
        return self.situation.view.pool(1 - self.situation.view.seat_to_move)

    @property
    def empty(self) -> frozenset[int]:
        return self.shaded | self.hint.empty if self.hint else self.shaded

    def _refuse_if_empty(self, square: int) -> None:
        if square in self.empty and not self.pool.is_called(square):
            raise ValueError(f"{square_name(square)} is dark water: no floaty can be there.")

    @property
    def square(self) -> int | None:
        """What Enter would call: the target, unless it was called or the typing names no square."""
        with suppress(ValueError):
            if not self.typed or parse_square(self.typed) == self.target:
                self._refuse_if_empty(self.target)
                return None if self.pool.is_called(self.target) else self.target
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
            if parse_square(typed) in self.situation.view.water.squares:
                target = parse_square(typed)
        return replace(self, typed=typed, target=target, is_selected=False)

    def hinted(self, hint: Hint) -> Self:
        """The same hint again shows every square's chance, or hides them."""
        assert isinstance(hint, CallHint)
        shows_chances = hint == self.hint and bool(hint.chances) and not self.shows_chances
        return replace(self.pointed(hint.square), hint=hint, shows_chances=shows_chances)

    def is_called_by_a_click_on(self, place: object) -> bool:
        return self.is_selected and place == self.target

    def clicked(self, place: object) -> Self | Chosen:
        if not isinstance(place, int):
            raise ValueError("Click a square of the big pool.")
        self._refuse_if_empty(place)
        if self.is_called_by_a_click_on(place):
            return Chosen(Guess(place), is_double_click=True)
        if self.pool.is_called(place):
            raise ValueError(f"{square_name(place)} has been called already.")
        return replace(self.pointed(place), is_selected=True)

    def confirmed(self) -> Chosen:
        """The engine says what is wrong with a square that cannot be called."""
        square = parse_square(self.typed) if self.typed else self.target
        self._refuse_if_empty(square)
        return Chosen(Guess(square))

    def status(self) -> Status:
        view, names = self.situation.view, self.situation.names
        seat, square = view.seat_to_move, self.square
        if self.typed:
            detail = f"Call {self.typed}_"
        elif self.is_selected:
            detail = f"Click {square_name(self.target)} again to call it."
        elif self.shows_chances:
            detail = "Each square's chance of a hit."
        elif self.hint:
            detail = self.hint.text
        elif view.answer and view.answer.caller == seat:
            detail = wording.going_again(view.answer, names[seat])
        else:
            detail = wording.answer(view.answer, names) if view.answer else "Where is a floaty?"
        enter = "" if square is None else f"Call {square_name(square)}"
        return Status(sentence(f"{owned(names[seat])} turn"), seat, detail, enter=enter)
