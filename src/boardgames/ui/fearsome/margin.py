"""What stands beside the dungeon, in the room that its cut corner and its right wall leave."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from textual.geometry import Region

from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import FloorForecast, Teleporter, Token, board, box
from boardgames.games.players import lettered
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, WHITE, ink_on, readable
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.pieces import CARD, CARPET, MONSTER_GREEN, FloorGeometry, Square
from boardgames.ui.fearsome.scene import HuntMarks, Scene
from boardgames.ui.widgets.board import KeyPlace
from boardgames.ui.widgets.buttons import paint_button

WALL = 60
_NARROWEST = 13
_SOFT, _PORCH, _OLD_CARD = 250, 236, 187


class Word(NamedTuple):
    text: str
    ink: int | None = None
    paper: int | None = None


def _prose(text: str, ink: int | None = None) -> list[Word]:
    """Only what no line could hold, such as a long path, is broken in mid-word."""
    return [Word(part, ink) for word in text.split() for part in chop_cells(word, _NARROWEST)]


def _card(tile: str, paper: int = CARD) -> Word:
    return Word(tile if "hit" in tile else f" {tile} ", BLACK, paper)


class Margin:
    """Lines flow down from the top, and the START tray stands at the foot."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
        self._canvas, self._geometry, self._scene = canvas, geometry, scene
        self._places: dict[tuple[int, int], object] = {}
        self._y, self._bottom = 0, min(canvas.height, geometry.bottom)
        self._left = geometry.margin_at(geometry.bottom)

    def paint(self) -> dict[tuple[int, int], object]:
        """Gives the token or floor tile that each cell shows."""
        scene, hunt = self._scene, self._scene.hunt
        if scene.speaker:
            # In the other corner that the floor leaves free.
            corner = Square(self._canvas, 0, self._geometry.bottom - 3, 7, 3)
            paint_button(
                self._canvas, scene.speaker._replace(paper=self._canvas.paper), Region(*corner[1:])
            )
            self._mark(corner, KeyPlace(scene.speaker.key))
        if scene.floor.building:
            self._paint_floor_tiles()
            return self._places
        self._paint_start()
        if hunt and hunt.face_up is not None:
            self._paint_big_tile(hunt, hunt.face_up)
        elif scene.floor.position.turn is not None:
            self._paint_round()
        if hunt:
            self._paint_hunt(hunt)
        if scene.note:
            self._y += self._y > 0
            self._paint_note(_prose(scene.note), _prose(scene.task, _SOFT))
        elif scene.forecast:
            self._paint_forecast(scene.forecast)
        elif not scene.is_bare:
            self._paint_players()
        return self._places

    def _paint_note(self, note: list[Word], task: list[Word]) -> None:
        """Under the task, if there is room for both."""
        below = self._y + len(self._rows_for(task, self._y)) + 1
        if task and below + len(self._rows_for(note, below)) <= self._bottom:
            self._line(task, left=0)
            self._y = below
        self._line(note, left=0)

    def _rows_for(self, words: Iterable[Word], y: int, left: int = 0) -> list[list[Word]]:
        rows: list[list[Word]] = [[]]
        for word in words:
            start = left or self._geometry.margin_at(y + len(rows) - 1) + 1
            if rows[-1] and start + _width([*rows[-1], word]) > self._canvas.width:
                rows.append([])
            rows[-1].append(word)
        return rows

    def _line(self, words: Iterable[Word], left: int | None = None) -> None:
        """From the column `left`, or with 0 along the wall. By default, up to the right edge."""
        canvas = self._canvas
        for row in self._rows_for(words, self._y, left or 0):
            x = canvas.width if left is None else left or self._geometry.margin_at(self._y) + 1
            x = min(x, canvas.width - _width(row))
            for text, ink, paper in row if self._y < self._bottom else ():
                pen = ink if paper or ink is None else readable(ink, canvas.paper)
                x = canvas.text(x, self._y, text, pen, paper, bold=paper is not None) + 1
            self._y += 1

    def _name(self, seat: int) -> Word:
        cast = self._scene.cast
        return Word(shortened(cast.names[seat], 12), cast.shades[seat].bright)

    def _label(self, token: Token) -> Word:
        shirt = self._scene.cast.shades[token.seat].bright
        return Word(f"{token.shows}{self._scene.cast.letters[token.seat]}", ink_on(shirt), shirt)

    def _paint_round(self) -> None:
        scene, floor, position = self._scene, self._scene.floor, self._scene.floor.position
        is_roomy = not (scene.is_bare or scene.note)
        if is_roomy:
            self._line(_prose(f"Round {position.round} of {box.LAST_ROUND}"))
            self._line(_prose(wording.stakes(floor), _SOFT if position.stage == 1 else ORANGE))
        if (scene.note or not scene.forecast) and not (scene.is_bare and scene.hunt):
            self._paint_tiles()
        if is_roomy:
            self._line([self._name(position.first), Word("began", _SOFT)])
        if is_roomy and scene.goes_last is not None:
            self._line([self._name(scene.goes_last), Word("goes last", _SOFT)])

    def _paint_hunt(self, hunt: HuntMarks) -> None:
        if hunt.face_up is None:
            self._line([Word("Drew", _SOFT), _card(hunt.tile, _OLD_CARD)])
        if hunt.caught:
            self._line([Word("Caught", ORANGE), *map(self._label, hunt.caught)])

    def _paint_tiles(self) -> None:
        scene = self._scene
        tiles, biting = scene.floor.tiles, scene.hand.biting if scene.hand else ()
        cards = [_card(tile, ORANGE if tile in biting else CARD) for tile in tiles]
        draws = _prose(f"{scene.cast.monster.title} draws", MONSTER_GREEN)
        self._line([*draws, *(_prose("one of", MONSTER_GREEN) if cards[1:] else cards)])
        # Cards that touch would read as one, so every other row is a shade darker.
        for index, row in enumerate(self._rows_for(cards, self._y) if cards[1:] else ()):
            shades = {CARD: _OLD_CARD, ORANGE: 215} if index % 2 else {}
            self._line(card._replace(paper=shades.get(card.paper or 0, card.paper)) for card in row)

    def _paint_forecast(self, forecast: FloorForecast) -> None:
        self._line(_prose(f"If {self._scene.cast.monster.title} draws now", MONSTER_GREEN))
        for wording_of in (self._stops_in_full, self._stops_in_brief):
            lines, y = list(wording_of(forecast)), self._y
            for line in lines:
                y += len(self._rows_for(line, y, self._left))
            if y <= self._bottom:
                break
        for line in lines:
            self._line(line, self._left)

    def _stops_in_full(self, forecast: FloorForecast) -> Iterator[list[Word]]:
        for tile, (at, caught) in {stop.tile: stop[1:] for stop in forecast.stops}.items():
            yield [_card(tile), Word("to", _SOFT), Word(wording.NAMES[at])]
            if caught:
                yield [Word("gets", ORANGE), *map(self._label, caught)]

    def _stops_in_brief(self, forecast: FloorForecast) -> Iterator[list[Word]]:
        """Each names only the victims that the one before does not."""
        known = 0
        for tile, (at, caught) in {stop.tile: stop[1:] for stop in forecast.stops}.items():
            more = [Word("+" if known else "gets", ORANGE)] if caught[known:] else []
            yield [_card(tile), Word(wording.NAMES[at]), *more, *map(self._label, caught[known:])]
            known = len(caught)

    def _paint_players(self) -> None:
        canvas, scene, position = self._canvas, self._scene, self._scene.floor.position
        cast, needed = scene.cast, scene.floor.escapes_needed
        room = canvas.width - self._left
        # A long name gives way to the count, which needs a space and a digit.
        names = [shortened(name, room - 2) for name in lettered(cast.names)]
        longest = max(map(cell_len, names))
        of = f" of {needed}" if longest + 7 <= room else ""
        self._y = max(
            self._y, min(max(self._y, 4 * self._geometry.height) + 1, self._bottom - len(names) - 1)
        )
        if self._y + len(names) < self._bottom:
            self._line(
                _prose("Escaped" if of else f"Escaped, of {needed}", _SOFT),
                None if of else canvas.width - _NARROWEST,
            )
        x = max(self._left, canvas.width - longest - len(of) - 3)
        for seat, y in zip(range(len(names)), range(self._y, self._bottom), strict=False):
            bright, out = cast.shades[seat].bright, position.escapes.count(seat)
            name = names[seat]
            if seat == position.turn:
                canvas.text(x, y, name, paper=bright)
            else:
                canvas.text(x, y, name, readable(bright, canvas.paper), bold=False)
            count, paper = f"{out}{of}", pieces.DAY if out else None
            canvas.text(canvas.width - len(count), y, count, paper=paper, bold=bool(out))

    def _paint_big_tile(self, hunt: HuntMarks, face_up: float) -> None:
        canvas, (count, _, word) = self._canvas, hunt.tile.partition(" ")
        width, middle = max(1, round(15 * abs(face_up))), canvas.width - 9
        canvas.fill(middle - width // 2, 0, width, 6, CARD if face_up > 0 else CARPET)
        if abs(face_up) == 1:
            ink = BLACK if face_up > 0 else WHITE
            lettering.headline(canvas, middle - 7, 1, 15, count if face_up > 0 else "?", ink)
            canvas.centre(middle - 7, 4, 15, (word or "steps") * (face_up > 0), ink)
        self._y = 7

    def _mark(self, square: Square, place: object) -> None:
        columns = range(square.x, square.x + square.width)
        self._places |= {(x, square.y + y): place for x in columns for y in range(square.height)}

    def _paint_start(self) -> None:
        """Only the tokens of the seat to move are drawn. The others are counted."""
        canvas, scene, position = self._canvas, self._scene, self._scene.floor.position
        waiting = [token for token in position.tokens if token.at == board.OUTSIDE]
        own = [token for token in waiting if token.seat == position.turn and not token.moved]
        if scene.is_bare and not own:
            return
        across = (canvas.width - self._left) // 4
        rows = max(1, -(-len(own) // across))
        self._bottom = top = self._bottom - 2 * rows - 1
        canvas.fill(self._left, top, canvas.width, 1, WALL)
        canvas.fill(self._left, top + 1, canvas.width, 2 * rows, _PORCH)
        canvas.fill(self._left - 1, top + 2 * rows - 1, 1, 2, _PORCH)
        canvas.text(self._left - 1, top + 2 * rows, "◄", WHITE)
        canvas.text(self._left, top, "START", WHITE)
        if others := len(waiting) - len(own):
            words, y = (f"{others} more", top) if own else (f"{others} waiting", top + 2)
            canvas.text(canvas.width - len(words), y, words, _SOFT, bold=False)
        for index, token in enumerate(sorted(own)):
            x, y = self._left + 4 * (index % across), top + 1 + 2 * (index // across)
            square, is_held = (
                Square(canvas, x, y, 4, 2),
                bool(scene.hand and token == scene.hand.token),
            )
            if token in scene.pickable:
                pieces.pickable(square, token, scene.cast)
            else:
                pieces.token(square, token, scene.cast, is_held)
            if is_held:
                pieces.brackets(square, WHITE)
            self._mark(square, token)

    def _paint_floor_tiles(self) -> None:
        canvas, scene, tile = self._canvas, self._scene, self._scene.tile
        self._line(_prose(scene.note), left=0)
        self._y = max(self._y, 4 * self._geometry.height - 1)
        self._line(_prose("Tiles to lay"))
        counts = Counter(scene.floor.position.setting.unplaced)
        counts.update([tile.name] if tile and tile.fits else [])
        for index, name in enumerate(wording.TILE_NAMES):
            x, y = canvas.width - 12 + 6 * (index % 2), self._y + 1 + 3 * (index // 2)
            if counts[name]:
                square = Square(canvas, x, y, 4, 2)
                square.fill(_PORCH)
                floor_tile(square, name)
                canvas.text(x + 4, y + 1, str(counts[name]), bold=False)
                if tile and name == tile.name:
                    pieces.brackets(square, WHITE)
                self._mark(square._replace(width=5), name)


def floor_tile(square: Square, name: str) -> None:
    if name in box.STONE_KINDS:
        pieces.stone(square, name)
    elif name in box.TELEPORTER_TILES:
        pieces.teleporter(square, Teleporter(0, int(name[-1]), board.NORTH))
    else:
        pieces.puddle(
            square if name == "pool-square" else square._replace(y=square.lower, height=1)
        )


def _width(words: list[Word]) -> int:
    return sum(cell_len(word.text) + 1 for word in words) - 1
