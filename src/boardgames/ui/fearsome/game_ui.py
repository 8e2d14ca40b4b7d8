"""Fearsome Floors for the shared screens."""

from boardgames.games.fearsome.options import FLOOR_KIND, MONSTER
from boardgames.games.fearsome.telling.wording import HOW_TO_PLAY
from boardgames.ui.fearsome import animation, guide
from boardgames.ui.fearsome.area import DungeonArea
from boardgames.ui.fearsome.ending import EndingPicture
from boardgames.ui.fearsome.fields import MonsterField
from boardgames.ui.fearsome.preview import paint_preview
from boardgames.ui.game_ui import GameUI

FEARSOME_UI = GameUI(
    DungeonArea,
    HOW_TO_PLAY,
    ending=EndingPicture,
    steps=animation.steps,
    legend=guide.legend,
    diagram=guide.diagram,
    preview=paint_preview,
    previewed=FLOOR_KIND,
    fields={MONSTER.key: MonsterField},
)
