"""The picture at the end of a game of Fearsome Floors."""

from collections import Counter

from boardgames.games.fearsome.view import FearsomeView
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
from boardgames.words import gettext, ngettext

_TABLE_WIDTH = 62


class EndingPicture(Picture[Results[FearsomeView]]):
    """The winner's people in the daylight, or else the monster, above a table of the players."""

    def paint(self, canvas: Canvas, value: Results[FearsomeView]) -> None:
        view, cast = value.views[-1], Cast.of(value.setup)
        sky = canvas.height - len(cast.names) - 3
        winner = view.state.result.winner if view.state.result else None
        if winner is None:
            canvas.fill(0, 0, canvas.width, sky, 234)
            x = (canvas.width - portrait.WIDTH) // 2
            portrait.paint_portrait(canvas, x, max(3, sky - portrait.HEIGHT - 1), cast.monster)
            lettering.headline(
                canvas, 0, 0, canvas.width, gettext("{name} wins!", name=cast.monster.title), WHITE
            )
        else:
            canvas.fill(
                0, 0, canvas.width, sky, DUNGEON_ART.inks["a"] if canvas.graphics.colours else 16
            )
            canvas.draw(0, 0, DUNGEON_ART["daylight"], DUNGEON_ART.inks, (canvas.width, sky))
            ink = 18 if canvas.graphics.colours else WHITE
            lettering.headline(
                canvas, 0, 1, canvas.width, gettext("{name} wins!", name=cast.names[winner]), ink
            )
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
        needed = value.views[-1].escapes_needed
        caught = Counter(token.seat for view in value.views for token in view.caught)
        left = (canvas.width - _TABLE_WIDTH) // 2

        def write_row(y: int, *cells: str) -> None:
            for column, cell in enumerate(cells):
                canvas.text(left + 26 + 12 * column, y, cell)

        write_row(top, gettext("Got out"), gettext("Caught"), gettext("Wins today"))
        seats = sorted(
            range(len(cast.names)), key=lambda seat: (seat != winner, -position.escapes.count(seat))
        )
        for y, seat in enumerate(seats, top + 1):
            name = shortened(cast.names[seat], 24)
            canvas.text(left, y, name, readable(cast.shades[seat].bright, canvas.paper))
            out = gettext("{number} of {count}", number=position.escapes.count(seat), count=needed)
            times = ngettext("{count} time", "{count} times", caught[seat])
            write_row(y, out, times if caught[seat] else gettext("never"), str(value.wins[seat]))
