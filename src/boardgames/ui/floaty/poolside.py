"""The big pool and the column beside it, on one canvas, so that things can fly between them."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Region

from boardgames.games.floaty.hiding import OnShelf
from boardgames.games.floaty.view import LENGTHS, Floaty
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import FACE_HEIGHT, FACE_WIDTH, paint_face
from boardgames.ui.art.palette import BLACK, WHITE, ink_on
from boardgames.ui.art.stretched import ICONS
from boardgames.ui.floaty.effects import paint_effect
from boardgames.ui.floaty.pool import (
    POOL_ART,
    PoolGeometry,
    inks_of,
    paint_floaty,
    paint_pool,
    silhouette,
)
from boardgames.ui.floaty.scene import PoolsScene
from boardgames.ui.widgets.board import DEAD_PLACE, Board, KeyPlace
from boardgames.ui.widgets.buttons import GO_GREEN, ButtonFace, paint_button

_SHADOW, _NOTE, _SMALL_BUTTON = 180, 230, 7
# Beside a review there may be room for the big pool alone.
_BOTH_POOLS = 76


class PoolsideBoxes(NamedTuple):
    """Where things lie. `rest` is below the shelf: for the small pool, or words and buttons."""

    big: Region
    card: Region
    shelf: Region
    rest: Region


def layout_of(width: int, height: int, big_is_right: bool, has_small_pool: bool) -> PoolsideBoxes:
    if width < _BOTH_POOLS:
        return PoolsideBoxes(Region(0, 0, width, height), Region(), Region(), Region())
    side = width * 2 // 5 - 1
    x = 0 if big_is_right else width - side
    shelf = 8 if side >= 45 and height > 25 else 5 if height < 23 and has_small_pool else 6
    rest = FACE_HEIGHT + shelf
    return PoolsideBoxes(
        Region((side + 1) * big_is_right, 0, width - side - 1, height),
        Region(x, 0, side, FACE_HEIGHT),
        Region(x, FACE_HEIGHT, side, shelf),
        Region(x, rest, side, height - rest),
    )


class Poolside(Board[PoolsScene]):
    """Its places are the big pool's squares, the shelf's floaties and the buttons' keys."""

    _places: list[tuple[Region, object]] = []

    def layout_for(self, scene: PoolsScene) -> PoolsideBoxes:
        return layout_of(*self.size, scene.big_is_right, scene.small is not None)

    def geometry_of(self, scene: PoolsScene) -> PoolGeometry:
        return PoolGeometry.fitting(scene.big.pool.size, *self.layout_for(scene).big)

    def place_at(self, x: int, y: int) -> object:
        assert self.value
        square = self.geometry_of(self.value).square_at(x, y, self.value.big.pool.size)
        return next((place for region, place in self._places if region.contains(x, y)), square)

    def paint(self, canvas: Canvas, value: PoolsScene) -> None:
        layout, self._places = self.layout_for(value), []
        paint_pool(canvas, value.big, *layout.big)
        if not layout.card:
            return
        self._paint_card(canvas, value, layout.card)
        if value.small:
            # The curtain's button lies here, so a click that is repeated must do nothing.
            self._places.append((layout.shelf, DEAD_PLACE))
        slot = self._paint_shelf(canvas, value, layout.shelf)
        if value.small and not value.note:
            paint_pool(canvas, value.small, *layout.rest)
        else:
            self._paint_words_and_buttons(canvas, value, layout.rest)
        if effect := value.effect:
            box = layout.rest if effect.is_on_small else layout.big
            if not (effect.is_on_small and value.note):
                geometry = PoolGeometry.fitting(value.big.pool.size, *box)
                paint_effect(canvas, effect, geometry, slot, layout.shelf)

    def _button(self, canvas: Canvas, face: ButtonFace, region: Region) -> None:
        paint_button(canvas, face, region)
        self._places.append((region, KeyPlace(face.key)))

    def _paint_card(self, canvas: Canvas, scene: PoolsScene, card: Region) -> None:
        """Whose turn it is, and the buttons that are always there."""
        who, room = scene.who, card.width - FACE_WIDTH - 1 - len(scene.corner) * (_SMALL_BUTTON + 1)
        canvas.fill(card.x, card.y, FACE_WIDTH + 1 + room, card.height, who.colour.bright)
        paint_face(canvas, card.x, card.y, who)
        x, ink = card.x + FACE_WIDTH, ink_on(who.colour.bright)
        if scene.goes_again:
            # One more call. Nothing that only tells is green, which would ask to be clicked.
            lettering.headline(canvas, x, card.y, room + 1, "+1", ink)
        elif rival := scene.passes_to:
            canvas.draw(x + 1, card.y, ICONS["small-arrow"], {"w": ink})
            canvas.fill(x + 8, card.y, room - 7, card.height, rival.colour.bright)
            paint_face(canvas, x + 8, card.y, rival)
        elif room > 10 or len(who.name) <= room:
            lettering.headline(canvas, x, card.y, room + 1, shortened(who.name, room + 1), ink)
        for index, face in enumerate(scene.corner):
            x = card.right - _SMALL_BUTTON - index * (_SMALL_BUTTON + 1)
            self._button(canvas, face, Region(x, card.y, _SMALL_BUTTON, card.height))

    def _paint_shelf(self, canvas: Canvas, scene: PoolsScene, shelf: Region) -> Region:
        """Gives the place of the floaty that is on its way there, if one is."""
        stock, effect, awaited = scene.stock, scene.effect, shelf
        there = list(stock.lengths)
        found = effect.answer.found if effect and not effect.is_on_small else None
        if found and found.length in there:
            there.remove(found.length)
        if shelf.height > 5:
            canvas.text(shelf.x + 1, shelf.y, stock.caption)
        for length, slot in _slots(shelf):
            inks = silhouette(_SHADOW if canvas.graphics.colours else BLACK, canvas.paper)
            if length in there:
                there.remove(length)
                inks = inks_of(stock.colour)
            elif found and length == found.length:
                awaited, found = slot, None
            square = slot.width // length, slot.height
            paint_floaty(canvas, slot.x, slot.y, square, Floaty(0, length), inks)
            self._places.append((slot, OnShelf(length)))
        return awaited

    def _paint_words_and_buttons(self, canvas: Canvas, scene: PoolsScene, rest: Region) -> None:
        lines = lettering.wrapped(scene.note, [rest.width - 2]) if scene.note else []
        canvas.fill(rest.x, rest.y, rest.width, len(lines), _NOTE)
        for y, line in enumerate(lines, rest.y):
            canvas.text(rest.x + 1, y, line, BLACK, bold=False)
        y = rest.y + len(lines) + 1
        if scene.clicks_made is not None:
            # A call is two clicks.
            for number, x in enumerate(
                (rest.x + rest.width // 2 - 8, rest.x + rest.width // 2 + 2)
            ):
                inks = POOL_ART.inks | {"P": GO_GREEN if number < scene.clicks_made else WHITE}
                canvas.draw(x, y, POOL_ART["mouse"], inks)
                canvas.text(x + 6, y + 1, str(number + 1), BLACK)
            y += 4
        for index, face in enumerate(scene.tools):
            width = (rest.width + 1) // len(scene.tools)
            self._button(canvas, face, Region(rest.x + index * width, y, width - 1, 4))
        y += 5 * bool(scene.tools)
        if scene.onward:
            self._button(
                canvas, scene.onward, Region(rest.x, y, rest.width, min(11, rest.bottom - y))
            )


def _slots(shelf: Region) -> Iterator[tuple[int, Region]]:
    width, height = (7, 3) if shelf.height > 7 else (4, 2)
    ordered, gap = sorted(LENGTHS), int(shelf.height > 2 * height)
    y = shelf.bottom - 2 * height - gap
    for lengths in (ordered[:3], ordered[3:]):
        x = shelf.x + (shelf.width - sum(lengths) * width - 2 * len(lengths) + 2) // 2
        for length in lengths:
            yield length, Region(x, y, length * width, height)
            x += length * width + 2
        y += height + gap * (shelf.height > 5)
