"""The hand that points at what to click next, after a few seconds without input."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from rich.color import Color
from textual.filter import LineFilter
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget

from boardgames.games.guide import Cue
from boardgames.ui.art.canvas import QUADRANTS, Canvas, Cell
from boardgames.ui.art.palette import BLACK, WHITE, in_sixteen, nearest
from boardgames.ui.art.sheets import Sheet
from boardgames.ui.services import Services
from boardgames.ui.widgets.board import Board, KeyPlace
from boardgames.ui.widgets.picture import Picture, TooSmall
from boardgames.ui.widgets.status import StatusLine

SECONDS_IDLE, TRIES = 4.0, 3
_SECONDS_A_BEAT, _BEATS = 0.4, ("hand", "hand-press") * 5
_ART, _ARROW_WIDTH = Sheet("hand"), 6
_PRESS_THE_BUTTON = Cue(("follow-the-hand",))
_GREEN_BUTTONS = KeyPlace("enter"), KeyPlace("tab")


class Guided(Widget):
    """A widget that knows better than the green button what is to be clicked next."""

    def cues(self) -> Sequence[Cue] | None:
        """What to point at in each try. None leaves it to the green button."""
        raise NotImplementedError


class Hand(Picture[str]):
    """Lies over the screen with its fingertip inside a target. Its value names its sprite."""

    DEFAULT_CSS = "Hand { layer: cover; dock: top; }"

    def __init__(self, target: Region) -> None:
        super().__init__()
        shape, tip = _shape(self.app.graphics.pictures)
        width, height = max(at.x for at in shape) + 1, max(at.y for at in shape) + 1
        tips = {"left": tip, "right": Offset(width - 1 - tip.x, tip.y)}
        words = self.app.cells_with_words()

        def harm(pose: tuple[str, Offset]) -> tuple[bool, int]:
            """Whether the hand would stick out at a side, and how many letters it would cover."""
            way, corner = pose[0], pose[1] - tips[pose[0]]
            covered = {corner + Offset(x if way == "left" else width - 1 - x, y) for x, y in shape}
            return not 0 <= corner.x <= self.app.size.width - width, len(covered & words)

        self._way, self.fingertip = min(_poses(target), key=harm)
        self._corner = self.fingertip - tips[self._way]
        # These outrank whatever a screen's style sheet says of its children.
        self.styles.width, self.styles.height, self.styles.padding = width, height, 0
        self.styles.offset = self._corner

    @property  # type: ignore[misc]
    def visible(self) -> bool:
        """Textual asks this when it looks for the widget under the pointer, but not to draw."""
        return False

    def get_line_filters(self) -> Sequence[LineFilter]:
        # What is copied from beneath has been fitted to the terminal already.
        return () if self.app.graphics.pictures else super().get_line_filters()

    def paint(self, canvas: Canvas, value: str) -> None:
        if not canvas.graphics.pictures:
            canvas.text(0, 0, _ART.table("arrows")[self._way][value], BLACK, WHITE)
            return
        # A widget is opaque, so what should show around the hand is copied.
        for x, y in product(range(canvas.width), range(canvas.height)):
            if self.screen.region.contains_point(at := self._corner + Offset(x, y)):
                canvas.rows[y][x] = _cell_at(self.screen, at)
        beneath = [[cell[0] for cell in row] for row in canvas.rows]
        few_inks = {letter: in_sixteen(ink) for letter, ink in _ART.inks.items()}
        sprite = _ART.sprite(value, **few_inks if canvas.graphics.colours == 16 else {})
        canvas.put(0, 0, sprite if self._way == "left" else sprite.mirrored())
        # In a line of text there is no pose that misses every word, so those are written on it.
        for y, line in enumerate(beneath):
            for x, char in enumerate(line):
                if char not in QUADRANTS and canvas.rows[y][x][0] != char:
                    canvas.text(x, y, char)


def _shape(has_pictures: bool) -> tuple[set[Offset], Offset]:
    """The cells that the hand covers in either beat while it points left, and its fingertip's."""
    if not has_pictures:
        return {Offset(x, 0) for x in range(_ARROW_WIDTH)}, Offset(0, 0)
    rows = (each for beat in set(_BEATS) for each in enumerate(_ART.sprite(beat).rows))
    cells = {Offset(x, y // 2) for y, row in rows for x, ink in enumerate(row) if ink is not None}
    return cells, Offset(*_ART.table("finger")["tip"])


def _poses(target: Region) -> Iterator[tuple[str, Offset]]:
    """The ways in which the hand can point, each with a cell for its fingertip, the best first.

    A child clicks on the fingertip. Near the target's edge, it hides little of the target.
    """
    middle, leeway = target.y + target.height // 2, target.height // 4
    insets = min(target.width // 4, 3), min(target.width // 4, 1)
    for y, inset in product((middle, middle - leeway, middle + leeway), insets):
        yield "left", Offset(target.right - 1 - inset, y)
        yield "right", Offset(target.x + inset, y)


def _cell_at(screen: Screen[Any], at: Offset) -> Cell:
    def number(colour: Color | None) -> int:
        if colour is None:
            return BLACK
        return nearest(colour.get_truecolor()) if colour.number is None else colour.number

    widget, region = screen.get_widget_at(*at)
    [strip] = widget.render_lines(Region(*(at - region.offset), 1, 1))
    style = next((each.style for each in strip if each.text), None) or widget.rich_style
    return strip.text or " ", number(style.color), number(style.bgcolor), bool(style.bold)


async def point_when_idle(app: Services) -> None:
    """Runs for as long as the app does. Whatever stirs the app starts the tries afresh."""
    while True:
        app.stirred.clear()
        async with asyncio.TaskGroup() as group:
            tries = group.create_task(_try_a_few_times(app))
            await app.stirred.wait()
            tries.cancel()


async def _try_a_few_times(app: Services) -> None:
    for number in range(TRIES):
        await asyncio.sleep(SECONDS_IDLE + app.voice.seconds_left)
        # A click's words begin only when the button comes up, which is after the stir.
        while app.voice.seconds_left:
            await asyncio.sleep(SECONDS_IDLE + app.voice.seconds_left)
        screen = app.screen
        cues = _cues_on(app)
        cue = cues[min(number, len(cues) - 1)] if cues else None
        if not (cue and TooSmall.allows(app.size) and (target := _region_of(cue, screen))):
            return
        hand = Hand(target)
        app.know_how.was_shown = True
        app.voice.say(cue.speech)
        try:
            screen.mount(hand)
            for hand.value in _BEATS:
                await asyncio.sleep(_SECONDS_A_BEAT)
                # Moving the pointer does not send the hand away, unless it changes what to do.
                if _cues_on(app) != cues:
                    break
        finally:
            hand.remove()


def _cues_on(app: Services) -> Sequence[Cue]:
    for widget in app.screen.query(Guided):
        if (cues := widget.cues()) is not None:
            return cues
    return () if app.know_how.knows(app.screens_task) else [_PRESS_THE_BUTTON]


def _region_of(cue: Cue, screen: Screen[Any]) -> Region | None:
    place = KeyPlace(cue.place) if isinstance(cue.place, str) else cue.place
    places = _GREEN_BUTTONS if place is None else [place]
    buttons = screen.query(".-next") if place is None else ()
    drawn = (button.region for button in buttons if button.region)
    return next(drawn, None) or next(_painted(places, screen), None)


def _painted(places: Sequence[object], screen: Screen[Any]) -> Iterator[Region]:
    """Where any board has one of these places."""
    for board in (*screen.query(Board), *screen.query(StatusLine)):
        cells = product(*map(range, board.size)) if board.value is not None else ()
        if found := [Region(x, y, 1, 1) for x, y in cells if board.place_at(x, y) in places]:
            yield Region.from_union(found).translate(board.content_region.offset)
