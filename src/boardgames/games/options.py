"""A choice made before a game: at once a flag, a row of the set-up form and a key in a save."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Option:
    """`choices` gives each value its words; with `per_seat`, the option is a tuple of them.

    An option that is not `for_engine` is a top-level key of the save. A `cosmetic` one follows the
    players from set-up into every game on the screens. `flag` sets a yes-or-no option to the
    opposite of its default, and takes a value otherwise.
    """

    key: str
    label: str
    note: str
    default: object = False
    choices: Mapping[object, str] = field(default_factory=lambda: {False: "No", True: "Yes"})
    flag: str = ""
    for_engine: bool = True
    per_seat: bool = False
    saved_at_default: bool = True
    cosmetic: bool = False

    def read(self, value: object) -> object:
        """The option from stored data. The engine judges its own options."""
        value = tuple(value) if self.per_seat and isinstance(value, list) else value
        return value if self.for_engine or self.offers(value) else self.default

    def stored(self, value: object) -> object:
        return value

    def offers(self, value: object) -> bool:
        if not isinstance(self.default, tuple):
            return type(value) is type(self.default) and value in self.choices
        kind = type(self.default[0])
        fits = isinstance(value, tuple) and len(value) == len(self.default)
        return fits and all(type(each) is kind and each in self.choices for each in value)  # type: ignore[attr-defined]


FIRST = "first"


def first_seat(label: str, note: str) -> Option:
    """Who starts, which every game asks in its own words. Its choices are the players."""
    return Option(FIRST, label, note, default=0, choices={})
