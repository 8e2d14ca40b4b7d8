"""Undo and redo, as a list of immutable moments and a place in it."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.past = [first]
        self.undone: list[T] = []

    @property
    def now(self) -> T:
        return self.past[-1]

    def push(self, moment: T) -> None:
        self.past.append(moment)
        self.undone.clear()

    def undo(self) -> bool:
        if possible := len(self.past) > 1:
            self.undone.append(self.past.pop())
        return possible

    def redo(self) -> bool:
        if possible := bool(self.undone):
            self.past.append(self.undone.pop())
        return possible
