"""The games' screens. No other shared module of `ui` names a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.sheets import ICONS, Sheet

if TYPE_CHECKING:
    from boardgames.ui.game_ui import GameUI


class GameScreens(NamedTuple):
    """The menu needs only the poster, so the rest is loaded when it is first wanted."""

    paint_poster: Callable[[Canvas], None]
    load: Callable[[], "GameUI[Any]"]


def _paint_poster(game: str, sheet: Sheet, small: str, large: str, canvas: Canvas) -> None:
    """A low window trims the poster's foot. Without pictures, a drawing in letters stands in."""
    poster = sheet.sprite(large if sheet.sprite(large).width <= canvas.width else small)
    if canvas.graphics.pictures:
        canvas.put_centred(0, 0, canvas.width, poster)
    else:
        canvas.write(0, 0, canvas.width, canvas.height, "\n".join(ICONS.table("posters")[game]))


def _floaty() -> "GameUI[Any]":
    from boardgames.ui.floaty.game_ui import FLOATY_UI

    return FLOATY_UI


def _fearsome() -> "GameUI[Any]":
    from boardgames.ui.fearsome.game_ui import FEARSOME_UI

    return FEARSOME_UI


SCREENS = {
    "floaty": GameScreens(
        partial(_paint_poster, "floaty", Sheet("pool-extras"), "poster-36", "poster-56"), _floaty
    ),
    "fearsome": GameScreens(
        partial(_paint_poster, "fearsome", Sheet("dungeon-extras"), "poster-small", "poster-large"),
        _fearsome,
    ),
}
