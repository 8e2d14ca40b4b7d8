"""The games' screens. No other shared module of `ui` names a game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.fearsome.portrait import paint_poster as paint_fearsome_poster
from boardgames.ui.floaty.pool import paint_poster as paint_floaty_poster

if TYPE_CHECKING:
    from boardgames.ui.game_ui import GameUI


class GameScreens(NamedTuple):
    """The menu needs only the poster, so the rest is loaded when it is first wanted."""

    paint_poster: Callable[[Canvas], None]
    load: Callable[[], "GameUI[Any]"]


def _floaty() -> "GameUI[Any]":
    from boardgames.ui.floaty.game_ui import FLOATY_UI

    return FLOATY_UI


def _fearsome() -> "GameUI[Any]":
    from boardgames.ui.fearsome.game_ui import FEARSOME_UI

    return FEARSOME_UI


SCREENS = {
    "floaty": GameScreens(paint_floaty_poster, _floaty),
    "fearsome": GameScreens(paint_fearsome_poster, _fearsome),
}
