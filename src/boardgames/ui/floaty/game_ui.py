"""Floaty Fight! for the shared screens."""

from boardgames.games.floaty.options import SIDE_BY_SIDE, SIZE
from boardgames.games.floaty.wording import HOW_TO_PLAY
from boardgames.ui.floaty import guide
from boardgames.ui.floaty.area import PoolArea
from boardgames.ui.floaty.curtain import CurtainPicture
from boardgames.ui.floaty.ending import Podium
from boardgames.ui.floaty.fields import SeatingField, paint_preview
from boardgames.ui.floaty.lesson_pictures import paint_lesson
from boardgames.ui.game_ui import GameUI

FLOATY_UI = GameUI(
    PoolArea,
    HOW_TO_PLAY,
    ending=Podium,
    curtain=CurtainPicture,
    legend=guide.legend,
    diagram=guide.diagram,
    paint_lesson=paint_lesson,
    preview=paint_preview,
    previewed=SIZE,
    fields={SIDE_BY_SIDE.key: SeatingField},
)
