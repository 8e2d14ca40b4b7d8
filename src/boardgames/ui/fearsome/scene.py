"""What the dungeon and its panels show, as a pure function of an entry."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.games.entry import Entry
from boardgames.games.fearsome.forecast import Forecast, Path, path_of
from boardgames.games.fearsome.laying import Laying
from boardgames.games.fearsome.looking import Looking, shows_forecast
from boardgames.games.fearsome.monster import MonsterDesign
from boardgames.games.fearsome.moving import Moving
from boardgames.games.fearsome.options import MONSTER
from boardgames.games.fearsome.view import Floor, Token, View, board, events
from boardgames.games.fearsome.walk import Walk
from boardgames.games.players import labels
from boardgames.games.setup import Setup
from boardgames.games.situation import Situation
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
        return cls(setup.names, labels(setup.names), shades, MONSTER.of(setup))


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


def scene(entry: Entry[View]) -> Scene:
    situation = entry.situation
    still = _still(situation)._replace(cursor=entry.target if isinstance(entry, Looking) else None)
    if isinstance(entry, Laying):
        return still._replace(
            floor=entry.preview,
            tile_in_hand=entry.tile,
            footprint=entry.squares,
            fits=not entry.fault,
        )
    if isinstance(entry, Moving) and entry.walk:
        hinted = entry.hinted_walk
        stars = still.stars | ({hinted.at} & board.NAMES.keys() if hinted else set())
        return _with_walk(still._replace(stars=stars), entry.walk, situation)
    return still.with_forecast(Forecast(situation.view)) if shows_forecast(situation) else still


def _still(situation: Situation[View]) -> Scene:
    """The floor with the marks of the move that led to it, and of the last catches."""
    view, hunt, challenge = situation.view, situation.last_chance, situation.challenge
    still = Scene(
        view,
        Cast.of(situation.setup),
        None if view.building else view.look,
        caught=tuple(hunt.caught) if hunt else (),
        stars=frozenset(map(board.parse_square, challenge.marks if challenge else ())),
    )
    deed = view.events[0].deed if view.events else None
    if isinstance(deed, events.Walked):
        return still._replace(mover=deed.token.seat, trail=deed.trail)
    return still._replace(path=path_of(view.events))


def _with_walk(still: Scene, walk: Walk, situation: Situation[View]) -> Scene:
    floor, token = walk.preview
    walking = still._replace(
        floor=floor,
        look=floor.look,
        hand=token,
        route=walk.walked.trail,
        reach=walk.risks if situation.allows_forecast else dict.fromkeys(walk.routes, 0),
        path=Path(),
        caught=(),
    )
    if not situation.allows_forecast or walk.on_another_token:
        return walking
    forecast = walk.forecast
    biting = frozenset(stop.tile for stop in forecast.stops if token in stop.caught)
    walking = walking._replace(biting=biting, path=path_of(forecast.walk_to(token)))
    return walking.with_forecast(forecast) if shows_forecast(situation) else walking
