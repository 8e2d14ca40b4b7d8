"""Who sits at the table, and what to call them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from boardgames.core import fields
from boardgames.text import folded, in_ascii, shortened, tidy
from boardgames.words import gettext, pgettext, spelled

COLOURS = ("gold", "pink", "sky", "violet", "silver", "blue", "red")
# Colours that only older saves name, and what each has become.
FORMER_COLOURS = {"lime": "silver", "mint": "blue", "orange": "red"}
# Skin tones, then animals. The first is the face of a player who has chosen none.
FACES = ("light", "tan", "brown", "dark", "cat", "bear", "rabbit", "frog")
# The stored name of a computer that nobody has named. Like `default_name`, it is never translated.
COMPUTER = "Computer"
_NAME_COLUMNS = 20
# Beside a token's number, these letters would be read as digits.
_LIKE_DIGITS = "OI"
_LEVEL_NAMES = {
    "gentle": gettext("gentle"),
    "easy": gettext("easy"),
    "normal": gettext("normal"),
    "hard": gettext("hard"),
    "expert": gettext("expert"),
}


class Player(NamedTuple):
    """Whoever has a seat. `name` is as it was typed, and `bot` is the level of a computer."""

    name: str
    bot: str | None = None
    colour: str = ""
    hints: bool = True
    face: str | None = None


def default_name(seat: int) -> str:
    """The stored name of a person whom nobody has named."""
    return f"Player {seat + 1}"


# The stored names that nobody chose, and how each is shown.
_STAND_INS = {COMPUTER: pgettext("as a player's name", "Computer")} | {
    default_name(seat): gettext("Player {number}", number=seat + 1) for seat in range(9)
}


def shown_name(name: str) -> str:
    return _STAND_INS.get(name, name)


def is_chosen(name: str) -> bool:
    """Whether somebody gave this stored name. A blank or a stand-in was not given."""
    return tidy(name) not in ("", *_STAND_INS)


def level_name(level: str) -> str:
    return _LEVEL_NAMES.get(level, level)


def with_colours(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, each in a colour of their own. If two want one colour, the first gets it."""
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
    name = tidy(player.name) or (COMPUTER if player.bot else default_name(seat))
    shown = shortened(spelled(shown_name(name)), columns)
    return gettext("{name} (bot)", name=shown) if player.bot and name != COMPUTER else shown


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


def numbered(player: Player, others: Iterable[Player]) -> Player:
    """The player, with a number after their name if another person at the table has that name."""
    names = [each.name for each in others if person_key(each)]
    name = told_apart([*names, player.name])[-1]
    return player._replace(name=name) if person_key(player) else player


def check_unseated(name: str, table: Iterable[Player]) -> None:
    """Raises ValueError, with a sentence, if a person of this name has a seat."""
    if (key := person_key(Player(name))) and key in map(person_key, table):
        raise ValueError(gettext("{name} is playing already.", name=tidy(name)))


def spare_face(others: Iterable[Player]) -> str:
    """The face that the fewest have. The animals go first, so that no skin tone is assumed."""
    worn = [each.face or FACES[0] for each in others if not each.bot]
    return min((*FACES[4:], *FACES[:4]), key=worn.count)


def letters(names: Sequence[str]) -> tuple[str, ...]:
    """A different letter from A to Z for each seat's tokens, taken from its name if possible.

    Of names with one initial, the shortest keeps it: Maria is M, and Martin is T. Names with the
    very same letters, such as Player 1 and Player 2, get the first letters that are free.
    Nobody gets an O or an I: Oma is M.
    """
    return _letters(tuple(map(in_ascii, names)))


@lru_cache(maxsize=16)
def _letters(names: tuple[str, ...]) -> tuple[str, ...]:
    spellings = ["".join(filter(str.isalpha, name)).upper() for name in names]
    seats = [seat for seat, each in enumerate(spellings) if each and spellings.count(each) == 1]
    holders: dict[str, int] = {}
    for seat in sorted(seats, key=lambda seat: len(spellings[seat])):
        if spellings[seat][0] not in _LIKE_DIGITS:
            holders.setdefault(spellings[seat][0], seat)
    for seat in [each for each in seats if each not in holders.values()]:
        rival = spellings[holders.get(spellings[seat][0], seat)]
        for letter in _telling_letters(names[seat], rival):
            if holders.setdefault(letter, seat) == seat:
                break
    letter_of = {seat: letter for letter, seat in holders.items()}
    spare = (letter for letter in ascii_uppercase if letter not in holders)
    return tuple(letter_of.get(seat) or next(spare) for seat in range(len(names)))


def _telling_letters(name: str, rival: str) -> Iterator[str]:
    """A name's letters, the best first: its capitals, then those that the rival's name lacks."""
    own = [each for each in name if each.isalpha() and each.upper() not in _LIKE_DIGITS]
    return map(str.upper, sorted(own, key=lambda each: (each.islower(), each.upper() in rival)))


def lettered(names: Sequence[str]) -> list[str]:
    """Each name, after its tokens' letter unless it begins with that letter."""
    pairs = zip(letters(names), names, strict=True)
    return [name if name.startswith(letter) else f"{letter} {name}" for letter, name in pairs]


def handed_over(player: Player, seat: int, bot: str | None) -> Player:
    """The player after a computer (or with None, a person) takes the seat. A chosen name stays."""
    unnamed = player.name in (default_name(seat), COMPUTER)
    name = (COMPUTER if bot else default_name(seat)) if unnamed else player.name
    return player._replace(name=name, bot=bot)


def parse_player(text: str, levels: Sequence[str]) -> Player:
    """A name, or a computer written as `bot:LEVEL`. Raises ValueError if it is neither."""
    name = text.strip()
    if name.lower().startswith("bot:"):
        return Player(COMPUTER, fields.choice(name[4:], "a bot's level", levels))
    if not tidy(name):
        raise ValueError(gettext("every player needs a name"))
    return Player(name)


class Person(NamedTuple):
    """Somebody who is remembered between games.

    A help is an option that is chosen seat by seat. `helps` has this person's value, by its key.
    Their games and ticks are stored under their `ids`: their own comes first, and then any that
    came with a later name or a merge. Set-up goes by names, so a person there may have none.
    """

    player: Player
    helps: Mapping[str, object] = {}
    ids: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def name(self) -> str:
        return name_of(self.player, 0)

    @property
    def key(self) -> str:
        return person_key(self.player)


# Set-up asks for everybody's key at each change, and a family may have hundreds.
@lru_cache(maxsize=4096)
def person_key(player: Player) -> str:
    """The same however a person's name is spelled. A computer or an unnamed seat has none."""
    return folded(player.name) if is_chosen(player.name) and not player.bot else ""


def merged(people: Iterable[Person]) -> tuple[Person, ...]:
    """Each person once, from a list with the newest first. An older entry only fills in helps."""
    found: dict[str, Person] = {}
    for person in people:
        if key := person.key:
            newest = found.get(key, person)
            found[key] = newest._replace(helps={**person.helps, **newest.helps})
    return tuple(found.values())
