"""The picture at the end of a game of Fearsome Floors."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boardgames.games.fearsome.view import View
from boardgames.games.wording import counted
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, WHITE, readable
from boardgames.ui.fearsome import pieces, portrait, sprites
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.widgets.picture import Picture

_TABLE_WIDTH = 62


class Outcome(NamedTuple):
    """`caught` and `wins`, the evening's, go by seat."""

    view: View
    cast: Cast
    caught: Mapping[int, int]
    wins: Sequence[int]


class Daylight(Picture[Outcome]):
    def paint(self, canvas: Canvas, value: Outcome) -> None:
        view, cast = value.view, value.cast
        sky = canvas.height - len(cast.names) - 3
        winner = view.state.result.winner if view.state.result else None
        if winner is None:
            canvas.fill(0, 0, canvas.width, sky, 234)
            x = (canvas.width - portrait.WIDTH) // 2
            portrait.paint_portrait(canvas, x, max(3, sky - portrait.HEIGHT - 1), cast.monster)
            lettering.headline(canvas, 0, 0, canvas.width, f"{cast.monster.title} wins!", WHITE)
        else:
            canvas.fill(
                0, 0, canvas.width, sky, sprites.INKS["a"] if canvas.graphics.colours else 16
            )
            canvas.draw(0, 0, sprites.DAYLIGHT, sprites.INKS, (canvas.width, sky))
            ink = 18 if canvas.graphics.colours else WHITE
            lettering.headline(canvas, 0, 1, canvas.width, f"{cast.names[winner]} wins!", ink)
            self._paint_people(canvas, value, winner, sky)
        self._paint_standings(canvas, value, winner, sky + 1)

    def _paint_people(self, canvas: Canvas, value: Outcome, winner: int, ground: int) -> None:
        count = value.view.position.escapes.count(winner)
        width, height = (14, 6) if ground > 15 else (9, 4)
        left = (canvas.width - count * (width + 2) + 2) // 2
        for index in range(count):
            square = pieces.Square(
                canvas, left + index * (width + 2), ground - height - 1, width, height
            )
            bright, dark = value.cast.shades[winner]
            square.draw(sprites.READY, {"P": bright, "D": dark, "f": bright})
            square.write(0, "^o^" if canvas.graphics.pictures else "\\o/", BLACK, bright)
            square.write(1, f"{value.cast.labels[winner]:^3}", BLACK, bright)

    def _paint_standings(
        self, canvas: Canvas, value: Outcome, winner: int | None, top: int
    ) -> None:
        position, cast, left = value.view.position, value.cast, (canvas.width - _TABLE_WIDTH) // 2
        canvas.text(left + 26, top, f"{'Got out':12}{'Caught':12}Wins today")
        seats = sorted(
            range(len(cast.names)), key=lambda seat: (seat != winner, -position.escapes.count(seat))
        )
        for y, seat in enumerate(seats, top + 1):
            name = shortened(cast.names[seat], 24)
            canvas.text(left, y, name, readable(cast.shades[seat].bright, canvas.paper))
            out = f"{position.escapes.count(seat)} of {value.view.escapes_needed}"
            times = counted(value.caught[seat], "time") if value.caught[seat] else "never"
            canvas.text(left + 26, y, f"{out:12}{times:12}{value.wins[seat]}")
