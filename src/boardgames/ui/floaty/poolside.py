"""The pools and all that stands beside them, on one canvas, so that things can fly between them."""

from textual.geometry import Region

from boardgames.games.floaty.hiding import OnShelf
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.floaty import layout, panels
from boardgames.ui.floaty.effects import paint_effect
from boardgames.ui.floaty.layout import Boxes
from boardgames.ui.floaty.panels import Perch
from boardgames.ui.floaty.pool import EXTRAS, NAVY, SHEETS, PoolGeometry, PoolPainter, PoolScene
from boardgames.ui.floaty.scene import News, PoolsScene
from boardgames.ui.widgets.board import DEAD_PLACE, Board, KeyPlace
from boardgames.ui.widgets.buttons import SLATE, paint_button
from boardgames.words import gettext

_STORY_ROWS = 16
_SPEAKERS = {
    True: ("speaker-on", gettext("Sound\nis on")),
    False: ("speaker-off", gettext("Sound\nis off")),
}


class Poolside(Board[PoolsScene]):
    """Its places are the big pool's squares, the shelf's floaties and the buttons' keys."""

    _places: list[tuple[Region, object]] = []
    # What was last painted beneath the cursor and the effect, and all that it depends on.
    _backdrop: tuple[object, Canvas] | None = None
    # The places on the seeker's shelf that are empty.
    _vacant: list[Perch] = []
    _geometry = PoolGeometry(min(SHEETS), 0, 0)
    _small_geometry: PoolGeometry | None = None

    def layout_for(self, scene: PoolsScene) -> tuple[Boxes, Boxes | None]:
        """The seeker's boxes, and the rival's if there is room to give each a half."""
        (width, height), size = self.size, scene.big.pool.size
        if scene.is_shared and (half := layout.half_of_two(width, height, size)):
            halves = half, half.moved(width // 2)
            return halves[scene.seeker], halves[1 - scene.seeker]
        if scene.small:
            boxes = layout.with_small_pool(width, height, size)
        else:
            boxes = layout.with_buttons(width, height, size, scene.is_lesson)
        return boxes if scene.big_is_right else boxes.mirrored(width), None

    def geometry_of(self, scene: PoolsScene) -> PoolGeometry:
        return PoolGeometry.fitting(scene.big.pool.size, self.layout_for(scene)[0].big)

    def place_at(self, x: int, y: int) -> object:
        assert self.value
        square = self._geometry.square_at(x, y, self.value.big.pool.size)
        return next((place for region, place in self._places if region.contains(x, y)), square)

    def paint(self, canvas: Canvas, value: PoolsScene) -> None:
        """Most keys move only the cursor, and most frames only the effect, so the rest is kept."""
        effect, big = value.effect, value.big
        still = value._replace(big=big._replace(cursor=None, is_selected=False), effect=None)
        wanted = still, self.size, canvas.paper, canvas.graphics
        if not self._backdrop or self._backdrop[0] != wanted:
            self._backdrop = wanted, Canvas(*self.size, canvas.paper, canvas.graphics)
            self._paint_backdrop(self._backdrop[1], still)
        canvas.paste(0, 0, self._backdrop[1])
        PoolPainter(canvas, big, self._geometry).paint_cursor()
        if effect and 1 - effect.answer.caller == big.owner:
            length = effect.answer.found and effect.answer.found.length
            slot = next((slot for slot in self._vacant if slot.length == length), None)
            paint_effect(canvas, effect, self._geometry, slot)
        elif effect and self._small_geometry:
            paint_effect(canvas, effect, self._small_geometry, None)

    def _paint_backdrop(self, canvas: Canvas, scene: PoolsScene) -> None:
        boxes, rivals = self.layout_for(scene)
        self._places, self._vacant = [], []
        self._small_geometry = None
        self._geometry = self.geometry_of(scene)
        PoolPainter(canvas, scene.big, self._geometry).paint()
        if not boxes.card:
            return
        if scene.small:
            # The curtain's button lies here, so a click that is repeated must do nothing.
            is_left = scene.big_is_right
            self._places.append((layout.curtain_button(*self.size, is_left), DEAD_PLACE))
            water = self._geometry.top + scene.big.pool.size * self._geometry.side // 2
            panels.paint_key(canvas, boxes.big.shrink((water + 1 - boxes.big.y, 0, 0, 0)))
        self._paint_card(canvas, scene, boxes.card)
        stock = scene.cards[scene.seeker].stock
        self._vacant = panels.paint_shelf(canvas, stock, boxes.shelf)
        for length, x, y, sprite in panels.slots(stock.owner, boxes.shelf):
            slot = Region(x, y // 2, sprite.width, (sprite.height + 1) // 2)
            self._places.append((slot, OnShelf(length)))
        if boxes.race:
            panels.paint_race(canvas, scene.cards, boxes.race)
        if scene.small:
            self._paint_small(canvas, scene, scene.small, boxes, rivals)
        else:
            self._paint_words_and_buttons(canvas, scene, boxes.aside)

    def _paint_small(
        self, canvas: Canvas, scene: PoolsScene, pool: PoolScene, boxes: Boxes, rivals: Boxes | None
    ) -> None:
        """The pool that is not being called on. News that needs room takes its place."""
        card, rival = scene.card, scene.cards[1 - scene.actor]
        if rivals:
            asleep = rival._replace(who=rival.who._replace(mood=Mood.ASLEEP))
            panels.paint_card(canvas, asleep, rivals.card, rivals.card)
            panels.paint_shelf(canvas, rival.stock, rivals.shelf)
        box = rivals.big._replace(height=rivals.shelf.height) if rivals else boxes.aside
        # A story needs the race's room too, unless the window is tall.
        wide = box if rivals else boxes.race.union(box)
        if not rivals and box.height > _STORY_ROWS:
            wide = box.union(boxes.shelf or box)
        if scene.note:
            canvas.fill(*wide, canvas.paper)
            panels.paint_note(canvas, scene.note, wide)
        elif scene.news is News.RESCUE:
            panels.paint_rescue(canvas, card.who, wide)
        elif scene.news is News.SECOND_MISS:
            panels.paint_second_miss(canvas, card.who, rival.who, wide)
        else:
            place = PoolGeometry.fitting if rivals else PoolGeometry.bare
            self._small_geometry = place(pool.pool.size, box)
            PoolPainter(canvas, pool, self._small_geometry).paint()

    def _paint_card(self, canvas: Canvas, scene: PoolsScene, box: Region) -> None:
        """The speaker and the hint are at the card's inner end, away from the curtain's button."""
        is_roomy = box.height > 5 and box.width > 40
        columns, card = 10 if is_roomy else 8, scene.card
        if card.passes_to:
            panels.paint_card(canvas, card, box, box)
            return
        if scene.big_is_right:
            inside, end = box.split_vertical(-columns)
        else:
            end, inside = box.split_vertical(columns)
        # While hiding there is only a name, which passes beneath the speaker.
        panels.paint_card(canvas, card, box, inside if scene.small or scene.is_lesson else box)
        speaker, bulb = end.split_horizontal(3 if is_roomy else 2)
        name, words = _SPEAKERS[scene.is_sound_on]
        icon = (ICONS if is_roomy else EXTRAS).sprite(name, X=NAVY, y=SLATE)
        canvas.put_centred(speaker.x, 2 * speaker.y, columns, icon._replace(letters=words))
        self._places.append((speaker, KeyPlace("asterisk")))
        if scene.may_hint:
            sheet = SHEETS[8 if is_roomy else 6]
            icon = sheet.sprite("hint", T=None)._replace(letters=gettext("Hint"))
            canvas.fill(*bulb, sheet.inks["T"])
            canvas.put_centred(bulb.x, 2 * bulb.y + is_roomy, columns, icon)
            self._places.append((bulb, KeyPlace("exclamation_mark")))

    def _paint_words_and_buttons(self, canvas: Canvas, scene: PoolsScene, box: Region) -> None:
        if scene.note:
            box = panels.paint_note(canvas, scene.note, box)
        box = box.shrink((box.height > 8, 0, 0, 0))
        rows = (0, 6, 14)[min(len(scene.buttons), 2)]
        box, rest = box.split_horizontal(min(box.height, rows))
        for index, face in enumerate(scene.buttons if box else ()):
            left, right = (
                end * (box.width + 1) // len(scene.buttons) for end in (index, index + 1)
            )
            region = Region(box.x + left, box.y, right - left - 1, box.height)
            is_large = region.width > 17 and region.height > 10
            size = 16 if is_large else 9 if region.height > 6 else 7
            icon = EXTRAS.sprite(f"{face.icon}-{size}")
            paint_button(canvas, face._replace(icon=icon), region)
            self._places.append((region, KeyPlace(face.key)))
        if len(scene.buttons) < 2:
            panels.paint_key(canvas, rest.shrink((bool(box), 0, 0, 0)))
