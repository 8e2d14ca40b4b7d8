"""What Floaty Fight! gives the shared screens, with the pictures for its help and lessons."""

from collections.abc import Iterator
from functools import partial

from textual.widget import Widget
from textual.widgets import Label

from boardgames.games.challenge import Challenge
from boardgames.games.floaty import diagrams
from boardgames.games.floaty.view import column_and_row, parse_square
from boardgames.games.floaty.wording import HOW_TO_PLAY, LEGEND
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.floaty.area import PoolArea
from boardgames.ui.floaty.curtain import CurtainPicture
from boardgames.ui.floaty.ending import Podium
from boardgames.ui.floaty.fields import FIELDS
from boardgames.ui.floaty.panels import paint_on_water
from boardgames.ui.floaty.pool import EXTRAS, NAVY, SHEETS, PoolGeometry, PoolPainter, PoolScene
from boardgames.ui.game_ui import GameUI
from boardgames.ui.widgets.picture import LegendRow


def legend() -> Iterator[Widget]:
    for name, words in LEGEND.items():
        sprite = (SHEETS[6] if name in SHEETS[6] else EXTRAS).sprite(name)
        row = LegendRow(partial(paint_on_water, sprite), (sprite.width, 3), words)
        row.styles.margin = (0, 0, 1, 0)
        yield row


def _paint_grid(grid: diagrams.Grid, canvas: Canvas) -> None:
    scene = PoolScene(grid.pool, cursor=grid.asked)
    if grid.is_whole:
        # It has no title, so the title's row lies above the canvas.
        geometry = PoolGeometry(4, 6, 5, -1, has_blocks=True)
        PoolPainter(canvas, scene, geometry).paint()
        if grid.asked is not None:
            canvas.fill(*geometry.box(grid.asked), NAVY)
            canvas.write(*geometry.box(grid.asked), "?")
    else:
        PoolPainter(canvas, scene, PoolGeometry(4, 0, 0)).paint_squares()


def diagram(text: str) -> Iterator[Widget]:
    grids = diagrams.grids_in(text)
    for grid in grids:
        size = (31, 18) if grid.is_whole else (4 * grid.pool.size, 2 * grid.rows)
        yield LegendRow(partial(_paint_grid, grid), size, grid.caption)
    if not grids:
        yield Label(text, markup=False)


def paint_lesson(canvas: Canvas, lesson: Challenge) -> None:
    """Three rows of the lesson's pool, round its star or the hit that is still to be finished."""
    pool, stars = diagrams.first_sight(lesson), [parse_square(mark) for mark in lesson.marks]
    found = {at for floaty in pool.found for at in floaty.squares}
    hits = [each.square for each in pool.answers if each.hit and each.square not in found]
    column, row = column_and_row([*stars, *hits, 0][0])
    side = next((side for side in (12, 8, 6) if 3 * side <= 2 * canvas.height), 4)

    def start(index: int, room: int) -> int:
        spare, centred = room - pool.size * side, (room - side) // 2 - index * side
        return spare // 2 if spare > 0 else max(spare, min(0, centred))

    geometry = PoolGeometry(side, start(column, canvas.width), start(row, 2 * canvas.height) // 2)
    scene = PoolScene(pool, 0 if pool.layout else 1, stars=frozenset(stars))
    PoolPainter(canvas, scene, geometry).paint_squares()


FLOATY_UI = GameUI(
    PoolArea,
    HOW_TO_PLAY,
    ending=Podium,
    curtain=CurtainPicture,
    legend=legend,
    diagram=diagram,
    paint_lesson=paint_lesson,
    fields=FIELDS,
)
