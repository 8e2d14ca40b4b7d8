"""What happens for a second after a call. It shows only what everybody has heard."""

from typing import NamedTuple

from textual.geometry import Region

from boardgames.games.floaty.view import Answer, Floaty
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import YELLOW, Shades
from boardgames.ui.art.stretched import Sprite
from boardgames.ui.floaty.pool import POOL_ART, PoolGeometry, inks_of, paint_floaty

FRAMES = 10
_TAKE_OFF = 5


class Effect(NamedTuple):
    """One of the `FRAMES` of an answer, on the pool of an owner of this `colour`."""

    answer: Answer
    frame: int
    colour: Shades
    is_on_small: bool = False


def paint_effect(
    canvas: Canvas, effect: Effect, geometry: PoolGeometry, slot: Region, shelf: Region
) -> None:
    answer, frame = effect.answer, effect.frame
    square = Region(*geometry.box(answer.square))
    if not answer.hit:
        # It leaps, and sinks back.
        rise = min(frame, FRAMES - 1 - frame, 2)
        _draw(canvas, POOL_ART["splash"], square.grow((rise * square.height // 3, rise, 0, rise)))
    elif not answer.found:
        _sparkle(canvas, square, 1 + frame % 3)
    elif frame < _TAKE_OFF or effect.is_on_small:
        _cheer(canvas, effect, answer.found, geometry)
    else:
        x, y, _, _ = geometry.box(answer.found.head)
        share, length = (frame - _TAKE_OFF + 1) / (FRAMES - _TAKE_OFF), answer.found.length
        x, y = round(x + (slot.x - x) * share), round(y + (slot.y - y) * share)
        size = slot.width // length, slot.height
        paint_floaty(canvas, x, y, size, Floaty(0, length), inks_of(effect.colour))
    if answer.spared and not effect.is_on_small:
        # It beats, breaks, and shrinks away.
        height = min(6, FRAMES - frame)
        x = shelf.x + shelf.width // 2 - 3 * height // 2
        heart = POOL_ART["heart"] if frame < 3 else POOL_ART["broken-heart"]
        canvas.fill(*shelf, canvas.paper)
        _draw(canvas, heart, Region(x, shelf.y, 3 * height, min(height, shelf.height)))


def _draw(canvas: Canvas, sprite: Sprite, region: Region) -> None:
    canvas.draw(region.x, region.y, sprite, POOL_ART.inks, region.size)


def _sparkle(canvas: Canvas, region: Region, gap: int) -> None:
    across = region.x - gap - 1, region.x + region.width // 2, region.right + gap
    down = region.y - (gap + 1) // 2, region.y + region.height // 2, region.bottom + (gap - 1) // 2
    for x, y in ((x, y) for x in across for y in down if not region.contains(x, y)):
        canvas.text(x, y, "*", YELLOW)


def _cheer(canvas: Canvas, effect: Effect, floaty: Floaty, geometry: PoolGeometry) -> None:
    """A crocodile shuts its jaws, and the others bob up."""
    first, last = (Region(*geometry.box(at)) for at in (floaty.squares[0], floaty.squares[-1]))
    region, is_beat = first.union(last), not effect.frame % 2
    inks = inks_of(effect.colour)
    if is_beat and floaty.length == 3:
        inks |= {"r": POOL_ART.inks["g"], "w": POOL_ART.inks["d"]}
    canvas.fill(*region, POOL_ART.inks["s"])
    lift = is_beat and (floaty.length < 3 or floaty.down)
    paint_floaty(canvas, region.x, region.y - lift, first.size, floaty, inks)
    _sparkle(canvas, region, 1 + is_beat)
