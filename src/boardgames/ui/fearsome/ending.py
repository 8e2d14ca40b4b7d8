"""The picture at the end of a game of Fearsome Floors."""

from collections import Counter

from boardgames.games.fearsome.view import FearsomeView
from boardgames.games.wording import counted
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import skin_of
from boardgames.ui.art.palette import BLACK, WHITE, readable
from boardgames.ui.fearsome import pieces, portrait
from boardgames.ui.fearsome.portrait import DUNGEON_ART
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.game_ui import Results
from boardgames.ui.widgets.picture import Picture

_TABLE_WIDTH = 62


class EndingPicture(Picture[Results[FearsomeView]]):
    def paint(self, canvas: Canvas, value: Results[FearsomeView]) -> None:
        view, cast = value.views[-1], Cast.of(value.setup)
        sky = canvas.height - len(cast.names) - 3
        winner = view.state.result.winner if view.state.result else None
        if winner is None:
            canvas.fill(0, 0, canvas.width, sky, 234)
            x = (canvas.width - portrait.WIDTH) // 2
            portrait.paint_portrait(canvas, x, max(3, sky - portrait.HEIGHT - 1), cast.monster)
            lettering.headline(canvas, 0, 0, canvas.width, f"{cast.monster.title} wins!", WHITE)
        else:
            canvas.fill(
                0, 0, canvas.width, sky, DUNGEON_ART.inks["a"] if canvas.graphics.colours else 16
            )
            canvas.draw(0, 0, DUNGEON_ART["daylight"], DUNGEON_ART.inks, (canvas.width, sky))
            ink = 18 if canvas.graphics.colours else WHITE
            lettering.headline(canvas, 0, 1, canvas.width, f"{cast.names[winner]} wins!", ink)
            self._paint_people(canvas, value, winner, sky)
        self._paint_standings(canvas, value, winner, sky + 1)

    def _paint_people(
        self, canvas: Canvas, value: Results[FearsomeView], winner: int, ground: int
    ) -> None:
        count, cast = value.views[-1].position.escapes.count(winner), Cast.of(value.setup)
        height, skin = 6 if ground > 15 else 4, skin_of(cast.faces[winner], canvas)
        left = (canvas.width - count * (2 * height + 2) + 2) // 2
        for index in range(count):
            x = left + index * (2 * height + 2)
            square = pieces.Square(canvas, x, ground - height - 1, 2 * height, height)
            square.draw(DUNGEON_ART["waving"], {"P": cast.shades[winner].bright, "f": skin})
            square.write(square.upper, "^^", BLACK, skin)
            square.write(square.lower, cast.letters[winner], paper=cast.shades[winner].bright)

    def _paint_standings(
        self, canvas: Canvas, value: Results[FearsomeView], winner: int | None, top: int
    ) -> None:
        position, cast = value.views[-1].position, Cast.of(value.setup)
        caught = Counter(token.seat for view in value.views for token in view.caught)
        left = (canvas.width - _TABLE_WIDTH) // 2
        canvas.text(left + 26, top, f"{'Got out':12}{'Caught':12}Wins today")
        seats = sorted(
            range(len(cast.names)), key=lambda seat: (seat != winner, -position.escapes.count(seat))
        )
        for y, seat in enumerate(seats, top + 1):
            name = shortened(cast.names[seat], 24)
            canvas.text(left, y, name, readable(cast.shades[seat].bright, canvas.paper))
            out = f"{position.escapes.count(seat)} of {value.views[-1].escapes_needed}"
            times = counted(caught[seat], "time") if caught[seat] else "never"
            canvas.text(left + 26, y, f"{out:12}{times:12}{value.wins[seat]}")
