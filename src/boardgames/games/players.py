"""Who sits at the table, and what to call them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from boardgames.core import fields
from boardgames.text import folded, in_ascii, shortened, tidy

COLOURS = ("gold", "pink", "sky", "violet", "silver", "blue", "red")
# What the colours that older saves name have become.
FORMER_COLOURS = {"lime": "silver", "mint": "blue", "orange": "red"}
# Skin tones, then animals. The first is the face of a player who has chosen none.
FACES = ("light", "tan", "brown", "dark", "cat", "bear", "rabbit", "frog")
COMPUTER = "Computer"
_NAME_COLUMNS = 20


class Player(NamedTuple):
    name: str
    bot: str | None = None
    colour: str = ""
    hints: bool = True
    face: str | None = None


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def with_colours(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, each in a colour of their own; a wish is granted to the first who makes it."""
    wishes = [player.colour for player in players]
    spare = iter([colour for colour in COLOURS if colour not in wishes])
    return tuple(
        player
        if player.colour in COLOURS and wishes.index(player.colour) == seat
        else player._replace(colour=next(spare))
        for seat, player in enumerate(players)
    )


def display_names(players: Sequence[Player]) -> tuple[str, ...]:
    """Names that are safe to show, short enough to lay out, and all different."""
    return told_apart(name_of(player, seat) for seat, player in enumerate(players))


def name_of(player: Player, seat: int, columns: int = _NAME_COLUMNS) -> str:
    name = shortened(tidy(player.name), columns)
    if player.bot:
        return COMPUTER if name in ("", COMPUTER) else f"{name} (bot)"
    return name or default_name(seat)


def told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """The names, with a number after each that reads like an earlier one."""
    chosen: dict[str, str] = {}
    for name in names:
        unique, copies = name, 1
        while folded(unique) in chosen:
            copies += 1
            unique = f"{name} {copies}"
        chosen[folded(unique)] = unique
    return tuple(chosen.values())


def letters(names: Sequence[str]) -> tuple[str, ...]:
    """A different letter for each seat's tokens: the initial, where no other name shares it."""
    initials = [in_ascii(name)[:1].upper() for name in names]
    own = [each if each.isalpha() and initials.count(each) == 1 else "" for each in initials]
    spare = iter([letter for letter in ascii_uppercase if letter not in own])
    return tuple(letter or next(spare) for letter in own)


def lettered(names: Sequence[str]) -> list[str]:
    """Each name, after its tokens' letter unless it begins with that."""
    pairs = zip(letters(names), names, strict=True)
    return [name if name.startswith(letter) else f"{letter} {name}" for letter, name in pairs]


def handed_over(player: Player, seat: int, bot: str | None) -> Player:
    """The seat in other hands. A name that somebody chose stays with it."""
    unnamed = player.name in (default_name(seat), COMPUTER)
    name = (COMPUTER if bot else default_name(seat)) if unnamed else player.name
    return player._replace(name=name, bot=bot)


def parse_player(text: str, levels: Sequence[str]) -> Player:
    """A name, or a computer written as `bot:LEVEL`. Raises ValueError if it is neither."""
    name = text.strip()
    if name.lower().startswith("bot:"):
        return Player(COMPUTER, fields.choice(name[4:], "a bot's level", levels))
    if not tidy(name):
        raise ValueError("every player needs a name")
    return Player(name)


class Person(NamedTuple):
    """`helps` has their own value of each option that is chosen seat by seat, by its key."""

    player: Player
    helps: Mapping[str, object] = {}

    @property
    def key(self) -> str:
        return person_key(self.player)


def is_chosen(name: str) -> bool:
    """Whether somebody gave the name, which a seat's own name or a blank is not."""
    return not re.fullmatch(rf"|{COMPUTER}|Player \d", tidy(name))


def person_key(player: Player) -> str:
    """The same however a person's name is spelled; empty for a computer, or a seat with no name."""
    return folded(player.name) if is_chosen(player.name) and not player.bot else ""


def merged(people: Iterable[Person]) -> tuple[Person, ...]:
    """Each person once, as first listed. A later entry adds only the helps that were missing."""
    found: dict[str, Person] = {}
    for person in people:
        if key := person.key:
            first = found.get(key, person)
            found[key] = first._replace(helps={**person.helps, **first.helps})
    return tuple(found.values())
