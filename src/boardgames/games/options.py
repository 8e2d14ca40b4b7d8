"""The choices that are made before a game."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from boardgames.games.setup import Setup
from boardgames.words import gettext, one_of

T = TypeVar("T")
FIRST, FORECAST = "first", "forecast"
YES_OR_NO = {False: gettext("No"), True: gettext("Yes")}


@dataclass(frozen=True)
class Option(Generic[T]):
    """One choice, which is at once a command-line flag, a row at set-up and a key in a save."""

    key: str
    # An option with no label is not asked at set-up.
    label: str
    note: str
    default: T
    # The words for each value.
    choices: Mapping[Any, str] = field(default_factory=lambda: YES_OR_NO)
    # The flag of a yes-or-no option sets the opposite of the default. Any other takes a value.
    flag: str = ""
    # Whether it is an argument of the engine's `new_game`. If not, it is a top-level key of a save.
    for_engine: bool = True
    saved_at_default: bool = True
    # Whether it changes no rule, and so goes from set-up into every game on the screens.
    cosmetic: bool = False
    # If there are any, set-up offers only these of the choices.
    few: tuple[object, ...] = ()
    # Whether set-up hides it from a person who is alone with computers.
    needs_company: bool = False
    # The value that choosing "Little child" gives it, if any.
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
        raise ValueError(gettext("choose {choices}", choices=one_of(map(str, self.choices))))

    def read(self, value: object) -> object:
        """The value for stored data. An engine's option is left for the engine to check."""
        return value if self.for_engine or self.offers(value) else self.default

    def stored(self, value: T) -> object:
        return value

    def offers(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.choices


class PerSeatOption(Option[tuple[T, ...]]):
    """A help: it has one of the `choices` for each seat, and follows the person who sits there."""

    @property
    def placeholder(self) -> str:
        return ",".join("N" * len(self.default))

    def parse(self, text: str) -> tuple[T, ...]:
        offered = {str(value): value for value in self.choices}
        words = [word.strip() for word in text.split(",")]
        if len(words) != len(self.default) or not offered.keys() >= set(words):
            least, *_, most = offered
            raise ValueError(
                gettext(
                    "give each player a number from {least} to {most}, with a comma between",
                    least=least,
                    most=most,
                )
            )
        return tuple(offered[word] for word in words)

    def read(self, value: object) -> object:
        return super().read(tuple(value) if isinstance(value, list) else value)

    def offers(self, value: object) -> bool:
        if not isinstance(value, tuple) or len(value) != len(self.default):
            return False
        return all(type(each) is type(self.default[0]) and each in self.choices for each in value)


AnyOption = Option[Any]


def first_seat(label: str, note: str, little_child_starts: bool = False) -> Option[int]:
    """Who starts, which every game asks in its own words. Its choices are the players."""
    return Option(FIRST, label, note, 0, choices={}, for_little_child=little_child_starts or None)


def little_children(options: Iterable[AnyOption], setup: Setup) -> list[int]:
    """The seats of people who have some of every help that "Little child" gives in this game."""
    helps = [
        (setup.options.get(each.key, each.default), each.default)
        for each in options
        if isinstance(each, PerSeatOption) and each.for_little_child is not None
    ]
    return [
        seat
        for seat in setup.humans
        if helps and all(given[seat] != usual[seat] for given, usual in helps)
    ]


def rules_in(options: Iterable[AnyOption], values: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of the engine's `new_game`."""
    return {each.key: values.get(each.key, each.default) for each in options if each.for_engine}
