"""What can be chosen before a game of Fearsome Floors, the monster's looks included."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from boardgames.core.fearsome.box import MOST_PLAYERS
from boardgames.games.options import FORECAST, Option, PerSeatOption, first_seat
from boardgames.text import shortened, tidy
from boardgames.words import gettext

PARTS = {
    "head": ("horned", "bolted", "cyclops", "bat", "skull", "snail"),
    "body": ("furry", "tubby", "bony", "suited", "spotted", "scaly"),
    "arms": ("claws", "wings", "tentacles", "fists", "pincers", "waving"),
    "legs": ("stompers", "stilts", "slime", "spider", "boots", "wheels"),
    "colour": ("green", "purple", "teal", "red", "blue", "brown"),
}
_NAME_STARTS = ("Grum", "Snag", "Blub", "Munch", "Krag", "Slob", "Wob", "Gnash")
_NAME_ENDS = ("bo", "gle", "ster", "kins", "zilla", "face", "chops", "ula")


class MonsterDesign(NamedTuple):
    """The monster that the players built from the kit. It changes no rule."""

    name: str = "Grumbo"
    head: str = "horned"
    body: str = "furry"
    arms: str = "claws"
    legs: str = "stompers"
    colour: str = "green"

    @property
    def title(self) -> str:
        """The name, safe to show."""
        return shortened(tidy(self.name), 16) or gettext("The monster")


def random_design(rng: Random) -> MonsterDesign:
    parts = {part: rng.choice(choices) for part, choices in PARTS.items()}
    return MonsterDesign(rng.choice(_NAME_STARTS) + rng.choice(_NAME_ENDS), **parts)


class MonsterOption(Option[MonsterDesign]):
    """The design, as a key of the save."""

    def read(self, value: object) -> object:
        """An unknown part is no reason to refuse a game, so the usual one takes its place."""
        given = value if isinstance(value, Mapping) else {}
        known = {part: given[part] for part, choices in PARTS.items() if given.get(part) in choices}
        if isinstance(given.get("name"), str):
            known["name"] = given["name"]
        return MonsterDesign(**known)

    def stored(self, value: MonsterDesign) -> object:
        return value._asdict()


MONSTER = MonsterOption(
    "monster",
    gettext("Monster"),
    gettext("Build your own from the kit. It changes no rule."),
    default=MonsterDesign(),
    for_engine=False,
    cosmetic=True,
)
# Switched in mid-game, and saved so that a resumed game looks as it did.
FORECAST_ON = Option(
    "forecast_on", "", "", False, for_engine=False, saved_at_default=False, for_little_child=True
)
LITTLE_CHILD: PerSeatOption[bool] = PerSeatOption(
    "little_child",
    "",
    "",
    default=(False,) * MOST_PLAYERS,
    for_engine=False,
    saved_at_default=False,
    for_little_child=True,
)
FLOOR_KIND = Option(
    "experienced",
    gettext("Floor"),
    gettext("Build the floor yourselves, with crystals, turning stones and teleporters."),
    default=False,
    choices={False: gettext("Basic floor"), True: gettext("Build it ourselves")},
    flag="--experienced",
)
OPTIONS = (
    first_seat(gettext("Who starts"), gettext("After each round the next seat starts.")),
    FLOOR_KIND,
    Option(
        "three_hits",
        gettext("Three hits"),
        gettext("Swap the monster's 5 for a 3 hits tile."),
        default=False,
        flag="--three-hits",
    ),
    Option(
        "deadly_stones",
        gettext("Deadly stones"),
        gettext(
            "A stone that the monster pushes crushes a token. In the printed rules it shoves it."
        ),
        default=True,
        flag="--no-deadly-stones",
    ),
    Option(
        FORECAST,
        gettext("Show danger"),
        gettext("Mark dangerous squares, and forecast the monster's move. Off, you work it out."),
        default=True,
        for_engine=False,
        for_little_child=True,
    ),
    FORECAST_ON,
    LITTLE_CHILD,
    MONSTER,
)
