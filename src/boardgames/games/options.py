"""A choice made before a game: at once a flag, a row of the set-up form and a key in a save."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from boardgames.games.setup import Setup
from boardgames.games.wording import listed

T = TypeVar("T")
FIRST, FORECAST = "first", "forecast"


@dataclass(frozen=True)
class Option(Generic[T]):
    """A value of the type of its `default`. `choices` gives each value its words.

    An option that is not `for_engine` is a top-level key of the save. A `cosmetic` one follows the
    players from set-up into every game on the screens. One with no `label` is not asked at set-up.
    `flag` sets a yes-or-no option to the opposite of its default, and takes a value otherwise.

    Set-up offers only the `few` of its choices, if it names some, and hides one that
    `needs_company` from a person who is alone with computers. Choosing "little child" sets it to
    `for_little_child`, unless that is None.
    """

    key: str
    label: str
    note: str
    default: T
    choices: Mapping[Any, str] = field(default_factory=lambda: {False: "No", True: "Yes"})
    flag: str = ""
    for_engine: bool = True
    saved_at_default: bool = True
    cosmetic: bool = False
    few: tuple[object, ...] = ()
    needs_company: bool = False
    for_little_child: object = None

    def of(self, setup: Setup) -> T:
        value: T = setup.options[self.key]
        return value

    @property
    def placeholder(self) -> str:
        """What stands for the flag's value in help."""
        return "{" + ",".join(map(str, self.choices)) + "}"

    def parse(self, text: str) -> T:
        """The value as it is typed after the flag. Raises ValueError."""
        kind: Any = type(self.default)
        with suppress(ValueError):
            value: T = kind(text.strip())
            if value in self.choices:
                return value
        raise ValueError(f"choose {listed(map(str, self.choices), 'or')}")

    def read(self, value: object) -> object:
        """The option from stored data. The engine judges its own options."""
        return value if self.for_engine or self.offers(value) else self.default

    def stored(self, value: T) -> object:
        return value

    def offers(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.choices


class PerSeatOption(Option[tuple[T, ...]]):
    """One of the `choices` for each seat: a help, which follows the person who sits there."""

    @property
    def placeholder(self) -> str:
        return ",".join("N" * len(self.default))

    def parse(self, text: str) -> tuple[T, ...]:
        offered = {str(value): value for value in self.choices}
        words = [word.strip() for word in text.split(",")]
        if len(words) != len(self.default) or not offered.keys() >= set(words):
            least, *_, most = offered
            raise ValueError(
                f"give each player a number from {least} to {most}, with a comma between"
            )
        return tuple(offered[word] for word in words)

    def read(self, value: object) -> object:
        return super().read(tuple(value) if isinstance(value, list) else value)

    def offers(self, value: object) -> bool:
        if not isinstance(value, tuple) or len(value) != len(self.default):
            return False
        return all(type(each) is type(self.default[0]) and each in self.choices for each in value)


AnyOption = Option[Any]


def first_seat(label: str, note: str) -> Option[int]:
    """Who starts, which every game asks in its own words. Its choices are the players."""
    return Option(FIRST, label, note, default=0, choices={})


def rules_in(options: Iterable[AnyOption], values: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of the engine's `new_game`."""
    return {each.key: values.get(each.key, each.default) for each in options if each.for_engine}
