"""The column beside the board: the tiles, the players, and what else there is room for."""

from collections.abc import Callable
from functools import partial

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import OUTSIDE
from boardgames.core.fearsome.forecasts import Prospects
from boardgames.core.fearsome.model import Position, Token
from boardgames.ui.drawing import lettering, monsters
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, GREEN, RED, WHITE, mix
from boardgames.ui.fearsome.outlook import short_tile
from boardgames.ui.fearsome.scene import Cast
from boardgames.wording import fearsome as wording

_CARD = 0xE9DCBF
_CHIP = 4


class Panel:
    """Sections are painted from the top down, and each takes only the rows that are left."""

    def __init__(self, canvas: Canvas, area: Area, cast: Cast) -> None:
        self.canvas, self.left, self._cast = canvas, area, cast
        self._airy = area.height >= 28
        self._two_rows = len(cast.names) <= (7 if area.height >= 36 else 4 if self._airy else 2)

    @property
    def marks_starter(self) -> bool:
        """Whether the starting player has a mere mark, which the legend must explain."""
        return self._cast.whole_game and not self._two_rows

    def take(self, rows: int) -> Area:
        rows = max(0, min(rows, self.left.height))
        taken = self.left._replace(height=rows)
        self.left = self.left._replace(row=taken.row + rows, height=self.left.height - rows)
        return taken

    def text(self, text: str, pen: Pen | None = None) -> None:
        self.take(self.canvas.paragraph(self.left, text, pen or Pen(self.canvas.theme.ink)))

    def gap(self, always: bool = False) -> None:
        self.take(int(self._airy or always))

    def tiles(self, position: Position) -> None:
        self.text("Tiles left (h is hits)", Pen(self.canvas.theme.faint))
        area = self.take(1)
        x, pad = area.x, " " * (area.width >= 37)
        for tile in position.tiles:
            text = pad + short_tile(tile) + pad
            x = self.canvas.write(x, area.row, text, Pen(BLACK, _CARD, bold=True)) + 1
        self.gap()

    def players(
        self, position: Position, chosen: Token | None, pick: Callable[[Token], None]
    ) -> None:
        canvas, cast = self.canvas, self._cast
        chips = len(box.starting_faces(len(cast.names)))
        two_rows = self._two_rows
        for seat, name in enumerate(cast.names):
            area = self.take(1 + two_rows)
            pen = Pen(BLACK, cast.colours[seat], bold=True)
            canvas.write(
                area.x,
                area.row,
                "▸" if position.turn == seat else " ",
                Pen(canvas.theme.accent, bold=True),
            )
            canvas.write(area.x + 1, area.row, cast.letters[seat], pen)
            room = area.width - 3 - (0 if two_rows else chips * _CHIP - 1)
            star = (" starts" if two_rows else "*") * (cast.whole_game and position.first == seat)
            name_pen = Pen(canvas.theme.ink, bold=position.turn == seat)
            end = canvas.write(area.x + 3, area.row, name, name_pen, room - len(star) - (not star))
            canvas.write(end, area.row, star, Pen(canvas.theme.faint))
            wide = two_rows and area.width >= chips * (_CHIP + 2)
            x = area.x + (
                min(3, area.width + 1 - chips * (_CHIP + 2 * wide)) if two_rows else 3 + room
            )
            self._chips(
                Area(x, area.row + two_rows, _CHIP + 2 * wide, 1), position, seat, chosen, pick
            )
        self.gap(always=len(cast.names) < 6)

    def _chips(
        self,
        cell: Area,
        position: Position,
        seat: int,
        chosen: Token | None,
        pick: Callable[[Token], None],
    ) -> None:
        canvas, colour = self.canvas, self._cast.colours[seat]
        for token in (each for each in position.tokens if each.seat == seat):
            faces = f"{token.shows}/{token.other_face}" if cell.width > _CHIP else token.shows
            text = f"{'⌂' if token.at == OUTSIDE else ' '}{faces}{'✓' if token.moved else ' '}"
            pen = Pen(colour, mix(colour, BLACK, 0.75)) if token.moved else Pen(BLACK, colour, True)
            if token == chosen:
                text, pen = text[:-1] + "◂", Pen(BLACK, WHITE, bold=True, stands_out=True)
            canvas.write(cell.x, cell.row, text, pen)
            canvas.on_click(cell, partial(pick, token))
            cell = cell._replace(x=cell.x + cell.width)
        gone = [("OUT", Pen(BLACK, GREEN, bold=True))] * position.escapes.count(seat)
        gone += [("lost" if cell.width > _CHIP else " x ", Pen(canvas.theme.alarm))] * (
            position.lost(seat) if self._cast.whole_game else 0
        )
        for index, (text, pen) in enumerate(gone):
            canvas.write(cell.x + index * cell.width, cell.row, text.center(cell.width - 1), pen)

    def forecast(self, outlook: Prospects, final: bool) -> None:
        """`final` means that every token has moved, so that nothing can change it any more."""
        theme, cast = self.canvas.theme, self._cast

        def named(tokens: list[Token]) -> str:
            if len(cast.names) <= 2 or self._airy:
                return ", ".join(wording.token_name(token, cast.names) for token in tokens)
            return " ".join(f"{cast.letters[token.seat]}{token.shows}" for token in tokens)

        self.text("If the monster moved now", Pen(theme.accent, bold=True))
        # Tiles with the same victims share a line, so that seven players' forecast still fits.
        groups: dict[str, list[str]] = {}
        for tile, caught in outlook.victims:
            groups.setdefault(named(caught), []).append(tile)
        for victims, tiles in groups.items():
            line = f"{', '.join(dict.fromkeys(tiles))}: {victims or 'nobody'}"
            self.text(line, Pen(theme.alarm if victims else theme.ink))
        self.gap()
        by_risk: dict[int, list[Token]] = {}
        for token, risk in outlook.risks.most_common():
            by_risk.setdefault(risk, []).append(token)
        for risk, tokens in by_risk.items():
            self.text(f"{named(tokens)}: {wording.odds(risk, len(outlook.victims))}")
        if not final:
            self.text(wording.FORECAST_CAVEAT, Pen(theme.faint))
        self.gap()

    def card(self, face: str, width_share: float = 1.0) -> None:
        """A monster tile; `width_share` narrows it while it turns over."""
        canvas = self.canvas
        scale = 2 if self.left.height >= 30 else 1
        area = self.take(3 * scale + 2)
        width = max(1, round((9 * scale + 4) * width_share))
        card = Area(area.x + (area.width - width) // 2, area.row, width, area.height)
        canvas.clear(card, mix(RED, BLACK, 0.5) if face == "?" else _CARD)
        number, _, unit = face.partition(" ")
        ink = WHITE if face == "?" else BLACK
        if width_share == 1 and canvas.look.art:
            x = card.x + (width - lettering.width(number) * scale) // 2
            canvas.blit(x, 2 * card.row + 2, lettering.lettering(number, ink, scale))
        elif width_share == 1:
            canvas.centre(
                card._replace(row=card.row + card.height // 2), f"[ {number} ]", Pen(ink, bold=True)
            )
        if width_share == 1 and face != "?":
            canvas.centre(
                card._replace(row=card.row + card.height - 1), unit or "steps", Pen(ink, bold=True)
            )
        self.gap()

    def portrait(self) -> None:
        rows = monsters.HEIGHT // 2
        if self.left.height > rows:
            scale = min((self.left.height - 1) // rows, self.left.width // monsters.WIDTH)
            monsters.paint_portrait(self.canvas, self.take(rows * scale), self._cast.monster)
            self.canvas.centre(
                self.take(1), self._cast.monster.title, Pen(self.canvas.theme.ink, bold=True)
            )
