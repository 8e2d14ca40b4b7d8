"""The monster that the players built. It changes no rule."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from boardgames.text import printable, shortened

PARTS = {
    "head": ("horned", "bolted", "cyclops", "bat", "skull", "snail"),
    "body": ("furry", "tubby", "bony", "suited", "spotted", "scaly"),
    "arms": ("claws", "wings", "tentacles", "fists", "pincers", "waving"),
    "legs": ("stompers", "stilts", "slime", "spider", "boots", "wheels"),
    "colour": ("green", "purple", "teal", "red", "blue", "brown"),
}
_NAME_STARTS = ("Grum", "Snag", "Blub", "Munch", "Krag", "Slob", "Wob", "Gnash")
_NAME_ENDS = ("bo", "gle", "ster", "kins", "zilla", "face", "chops", "ula")


class Looks(NamedTuple):
    name: str = "Grumbo"
    head: str = "horned"
    body: str = "furry"
    arms: str = "claws"
    legs: str = "stompers"
    colour: str = "green"

    @property
    def title(self) -> str:
        """The name, safe to show."""
        return shortened(printable(self.name).strip(), 16) or "The monster"


def random_looks(rng: Random) -> Looks:
    parts = {part: rng.choice(choices) for part, choices in PARTS.items()}
    return Looks(rng.choice(_NAME_STARTS) + rng.choice(_NAME_ENDS), **parts)


def read_looks(data: object) -> Looks:
    """Looks from stored data. An unknown part is no reason to refuse a game, so it is replaced."""
    given = data if isinstance(data, Mapping) else {}
    known = {part: given[part] for part, choices in PARTS.items() if given.get(part) in choices}
    if isinstance(given.get("name"), str):
        known["name"] = given["name"]
    return Looks(**known)
