"""What the dungeon and its panel show, as a pure function of an entry."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.games.entry import Entry
from boardgames.games.fearsome.entering.laying import Laying
from boardgames.games.fearsome.entering.looking import Looking, shows_forecast
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.options import MONSTER, MonsterDesign
from boardgames.games.fearsome.view import (
    FearsomeView,
    Floor,
    FloorForecast,
    Leg,
    Token,
    board,
    events,
    forecast_of,
    path_of,
)
from boardgames.games.fearsome.walk import Comparison, Walk, is_about_walls
from boardgames.games.players import FACES, letters
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine, Situation
from boardgames.ui.art.faces import Who, cast_of, skin
from boardgames.ui.fearsome.figures import EXTRAS

_TONES = FACES[:4]


def _skin(who: Who) -> int:
    """Tokens are people, so that no fur or metal is taken for a family's colour."""
    return skin(who._replace(is_computer=False, face=who.face if who.face in _TONES else FACES[0]))


class Cast(NamedTuple):
    """What the players and the monster are called, and how they look."""

    names: tuple[str, ...]
    letters: tuple[str, ...]
    inks: tuple[int, ...]
    colours: tuple[str, ...]
    skins: tuple[int, ...]
    monster: MonsterDesign

    @classmethod
    def of(cls, setup: Setup) -> "Cast":
        colours = tuple(player.colour for player in setup.players)
        inks = tuple(EXTRAS.table("families")[colour]["S"] for colour in colours)
        skins = tuple(map(_skin, cast_of(setup)))
        return cls(setup.names, letters(setup.names), inks, colours, skins, MONSTER.of(setup))

    def label(self, token: Token) -> str:
        """A token's number, and its owner's letter."""
        return f"{token.shows}{self.letters[token.seat]}"


class HuntMarks(NamedTuple):
    """What is drawn of the monster's move, or of as much of it as has been shown.

    While the move is being watched, `face_up` says how far its tile has turned over: from -1 for
    the back to 1 for the front. `sight` is the squares that the monster is looking at.
    """

    tile: str
    path: tuple[Leg, ...] = ()
    caught: tuple[Token, ...] = ()
    face_up: float | None = None
    sight: tuple[int, ...] = ()
    is_biting: bool = False


class HeldToken(NamedTuple):
    """The token that is being moved, and what its move would do.

    `reach` gives each place that it can go to, with the number of tiles that would catch it there.
    `biting` are the tiles that would catch it where it is. `saved` are the tokens that it protects.
    """

    token: Token
    reach: Mapping[int, int]
    biting: frozenset[str] = frozenset()
    saved: frozenset[Token] = frozenset()


class HeldTile(NamedTuple):
    """The floor tile that is being laid."""

    name: str
    squares: frozenset[int]
    fits: bool


class Scene(NamedTuple):
    """A floor, and everything that is marked on it or written beside it.

    `route` is a move made by the seat `mover`. A scene that `is_bare` leaves the round and the
    players out of the panel, to make room for words. The panel always shows the `note`, and
    shows the `task` above it if both fit.
    """

    floor: Floor
    cast: Cast
    goes_last: int | None = None
    cursor: int | None = None
    pickable: tuple[Token, ...] = ()
    hand: HeldToken | None = None
    tile: HeldTile | None = None
    mover: int = 0
    route: tuple[int, ...] = ()
    hunt: HuntMarks | None = None
    forecast: FloorForecast | None = None
    endangered: frozenset[Token] = frozenset()
    stars: frozenset[int] = frozenset()
    comparison: Comparison | None = None
    is_bare: bool = False
    all_walls: bool = False
    note: str = ""
    task: str = ""
    log: tuple[LogLine, ...] = ()
    step: int | None = None
    is_sound_on: bool = False

    @property
    def held(self) -> Token | None:
        return self.hand.token if self.hand else None


def scene(entry: Entry[FearsomeView]) -> Scene:
    situation = entry.situation
    shown = still(situation)._replace(cursor=entry.target if isinstance(entry, Looking) else None)
    marks = situation.finding and situation.finding.marks
    if isinstance(marks, Comparison) and not shows_forecast(situation):
        victims = (each for each in shown.floor.position.tokens if each.at == marks.reason.victim)
        return shown._replace(route=(), hunt=None, comparison=marks, endangered=frozenset(victims))
    if isinstance(entry, Laying):
        tile = HeldTile(entry.tile, entry.squares, not entry.fault)
        return shown._replace(floor=entry.preview, tile=tile)
    if isinstance(entry, Moving) and entry.walk:
        hinted = entry.hinted_walk
        stars = shown.stars | ({hinted.at} & board.NAMES.keys() if hinted else set())
        return _with_walk(shown._replace(stars=stars), entry.walk, situation)
    if isinstance(entry, Moving):
        shown = shown._replace(pickable=tuple(situation.view.movable))
    if shows_forecast(situation):
        forecast = forecast_of(situation.view.position)
        return shown._replace(forecast=forecast, endangered=frozenset(forecast.risks))
    return shown


def still(situation: Situation[FearsomeView]) -> Scene:
    """The floor when nothing is being entered. The monster's trail stays while it is recent."""
    view, hunt, challenge = situation.view, situation.fresh_chance, situation.challenge
    shown = Scene(
        view,
        Cast.of(situation.setup),
        view.last_to_move,
        stars=frozenset(map(board.parse_square, challenge.marks if challenge else ())),
        is_bare=challenge is not None,
        all_walls=challenge is not None and is_about_walls(challenge),
    )
    if hunt and hunt.drawn_tile:
        shown = shown._replace(
            hunt=HuntMarks(hunt.drawn_tile, path_of(hunt.events), tuple(hunt.caught))
        )
    deed = view.events[0].deed if view.events else None
    if isinstance(deed, events.Walked) and situation.looks_back:
        return shown._replace(mover=deed.token.seat, route=deed.trail)
    return shown


def _with_walk(shown: Scene, walk: Walk, situation: Situation[FearsomeView]) -> Scene:
    floor, token = walk.preview
    shown = shown._replace(floor=floor, mover=token.seat, route=walk.walked.trail)
    if not situation.allows_forecast:
        return shown._replace(hand=HeldToken(token, dict.fromkeys(walk.routes, 0)))
    if walk.on_another_token:
        return shown._replace(hand=HeldToken(token, walk.risks))
    changes, forecast = walk.risk_changes, walk.forecast
    biting = frozenset(stop.tile for stop in forecast.stops if token in stop.caught)
    saved = frozenset(each.token for each in changes if not each.endangers)
    shown = shown._replace(hand=HeldToken(token, walk.risks, biting, saved))
    if shows_forecast(situation):
        return shown._replace(forecast=forecast, endangered=frozenset(forecast.risks) - saved)
    return shown._replace(endangered=frozenset(each.token for each in changes if each.endangers))
