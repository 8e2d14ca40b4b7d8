"""The values that the dungeon's widgets show."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.games.fearsome.forecast import Forecast, Path, path_of
from boardgames.games.fearsome.monster import MonsterDesign, design_in
from boardgames.games.fearsome.view import Floor, Token, View, events
from boardgames.games.players import labels
from boardgames.games.setup import Setup
from boardgames.ui.art.palette import PLAYERS, Shades


class Cast(NamedTuple):
    """What the players and the monster are called, and how they look."""

    names: tuple[str, ...]
    labels: tuple[str, ...]
    shades: tuple[Shades, ...]
    monster: MonsterDesign

    @classmethod
    def of(cls, setup: Setup) -> "Cast":
        shades = tuple(PLAYERS[player.colour] for player in setup.players)
        return cls(setup.names, labels(setup.names), shades, design_in(setup))


class Scene(NamedTuple):
    """A floor, and everything that is marked on it.

    `hand` is the token in hand, at the end of its `route`. `reach` says for each place that it can
    get to how many tiles would catch it there, and `biting` which tiles would where it is. `trail`
    is the last move of the seat `mover`. `path` is the monster's, walked or foreseen; `stops` the
    tiles that would end it on each square; and `risks` how many tiles would catch each token.
    """

    floor: Floor
    cast: Cast
    look: events.Looked | None = None
    cursor: int | None = None
    hand: Token | None = None
    route: tuple[int, ...] = ()
    reach: Mapping[int, int] = {}
    biting: frozenset[str] = frozenset()
    mover: int = 0
    trail: tuple[int, ...] = ()
    path: Path = Path()
    stops: Mapping[int, list[str]] = {}
    risks: Mapping[Token, int] = {}
    caught: tuple[Token, ...] = ()
    drawn: str | None = None
    stars: frozenset[int] = frozenset()
    tile_in_hand: str = ""
    footprint: frozenset[int] = frozenset()
    fits: bool = True
    all_walls: bool = False

    def with_forecast(self, forecast: Forecast) -> "Scene":
        return self._replace(
            path=path_of(forecast.walk), stops=forecast.ends(), risks=dict(forecast.risks)
        )


def scene_after(view: View, cast: Cast) -> Scene:
    """The floor with the marks of the move that led to it."""
    scene = Scene(view, cast, None if view.building else view.look)
    deed = view.events[0].deed if view.events else None
    if isinstance(deed, events.Walked):
        return scene._replace(mover=deed.token.seat, trail=deed.trail)
    return scene._replace(path=path_of(view.events), caught=tuple(view.caught))
