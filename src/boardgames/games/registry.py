"""The games on the shelf. No other shared module names one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from boardgames.core import fields
from boardgames.games import fearsome, floaty

if TYPE_CHECKING:
    from boardgames.games.protocol import Game


class Lid(NamedTuple):
    """What the menu says of a game. It starts sooner because only `open` imports the game."""

    title: str
    blurb: str
    open: Callable[[], "Game"]


def _floaty() -> "Game":
    from boardgames.games.floaty.game import FLOATY

    return FLOATY


def _fearsome() -> "Game":
    from boardgames.games.fearsome.game import FEARSOME

    return FEARSOME


LIDS = {
    "floaty": Lid(floaty.TITLE, floaty.BLURB, _floaty),
    "fearsome": Lid(fearsome.TITLE, fearsome.BLURB, _fearsome),
}


def all_games() -> list["Game"]:
    return [lid.open() for lid in LIDS.values()]


def game_named(name: object) -> "Game":
    """Raises ValueError if there is no such game."""
    return LIDS[fields.choice(name, "game", LIDS)].open()
