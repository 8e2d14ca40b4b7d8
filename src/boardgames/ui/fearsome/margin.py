"""What stands to the right of the dungeon: the round, the tiles, the players and any words."""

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
from boardgames.ui.fearsome.paths import START_SIGN
from boardgames.ui.fearsome.pieces import CARD, CARPET, MONSTER_GREEN, FloorGeometry, Square
from boardgames.ui.fearsome.scene import HuntMarks, Scene
from boardgames.ui.widgets.board import KeyPlace
from boardgames.ui.widgets.buttons import paint_button
from boardgames.words import gettext, ngettext

WALL = 60
_NARROWEST = 13
_HERE = "\N{OBJECT REPLACEMENT CHARACTER}"
_GETS = gettext("gets {tokens}", tokens=_HERE)
_SOFT, _PORCH, _OLD_CARD = 250, 236, 187


class Word(NamedTuple):
    """One word in the margin. It has paper of its own if it is a card or a token's label."""

    text: str
    ink: int | None = None
    paper: int | None = None


def _prose(text: str, ink: int | None = None) -> list[Word]:
    """Text as words. One that is too long for any line, such as a file's path, is broken up."""
    return [Word(part, ink) for word in text.split() for part in chop_cells(word, _NARROWEST)]


def _around(words: Iterable[Word], sentence: str, ink: int | None = None) -> list[Word]:
    """A sentence, with words in colours of their own at the place where it has `_HERE`."""
    before, _, after = sentence.partition(_HERE)
    return [*_prose(before, ink), *words, *_prose(after, ink)]


def _card(tile: str, paper: int = CARD) -> Word:
    hits = box.MONSTER_TILES[tile].hits
    return Word(
        ngettext("{count} hit", "{count} hits", hits) if hits else f" {tile} ", BLACK, paper
    )


class Margin:
    """Paints the margin once. Lines flow down from the top, and the START tray is at the foot."""

    def __init__(self, canvas: Canvas, geometry: FloorGeometry, scene: Scene) -> None:
        self._canvas, self._geometry, self._scene = canvas, geometry, scene
        self._places: dict[tuple[int, int], object] = {}
        self._y, self._bottom = 0, min(canvas.height, geometry.bottom)
        self._left = geometry.margin_at(geometry.bottom)

    def paint(self) -> dict[tuple[int, int], object]:
        """Paint it, and give the cells that can be clicked, each with what it shows."""
        scene, hunt = self._scene, self._scene.hunt
        if scene.speaker:
            # The speaker button goes in the floor's other cut corner, at the bottom left.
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
        """The note goes under the task, or in its place if there is no room for both."""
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
        """Write words on as many rows as they need, and move down past them.

        They start at the column `left`, or next to the wall if that is 0. Without it, they end at
        the right edge.
        """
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
            title = gettext("Round {number} of {last}", number=position.round, last=box.LAST_ROUND)
            self._line(_prose(title))
            self._line(_prose(wording.stakes(floor), _SOFT if position.stage == 1 else ORANGE))
        if (scene.note or not scene.forecast) and not (scene.is_bare and scene.hunt):
            self._paint_tiles()
        if is_roomy:
            began = gettext("{name} began", name=_HERE)
            self._line(_around([self._name(position.first)], began, _SOFT))
        if is_roomy and scene.goes_last is not None:
            goes_last = gettext("{name} goes last", name=_HERE)
            self._line(_around([self._name(scene.goes_last)], goes_last, _SOFT))

    def _paint_hunt(self, hunt: HuntMarks) -> None:
        if hunt.face_up is None:
            drew = gettext("Drew {tile}", tile=_HERE)
            self._line(_around([_card(hunt.tile, _OLD_CARD)], drew, _SOFT))
        if hunt.caught:
            caught = gettext("Caught {tokens}", tokens=_HERE)
            self._line(_around(map(self._label, hunt.caught), caught, ORANGE))

    def _paint_tiles(self) -> None:
        scene = self._scene
        tiles, biting = scene.floor.tiles, scene.hand.biting if scene.hand else ()
        cards = [_card(tile, ORANGE if tile in biting else CARD) for tile in tiles]
        name = scene.cast.monster.title
        if len(cards) <= 1:
            draws = gettext("{monster} draws {tile}", monster=name, tile=_HERE)
            self._line(_around(cards, draws, MONSTER_GREEN))
            return
        self._line(_prose(gettext("{monster} draws one of", monster=name), MONSTER_GREEN))
        # Cards that touch would read as one, so every other row is a shade darker.
        for index, row in enumerate(self._rows_for(cards, self._y)):
            shades = {CARD: _OLD_CARD, ORANGE: 215} if index % 2 else {}
            self._line(card._replace(paper=shades.get(card.paper or 0, card.paper)) for card in row)

    def _paint_forecast(self, forecast: FloorForecast) -> None:
        """Where each tile would stop the monster: in full, or in brief if that does not fit."""
        heading = gettext("If {monster} draws now", monster=self._scene.cast.monster.title)
        self._line(_prose(heading, MONSTER_GREEN))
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
            goes = gettext("{tile} to {square}", tile=_HERE, square=wording.NAMES[at])
            yield _around([_card(tile)], goes)
            if caught:
                yield _around(map(self._label, caught), _GETS, ORANGE)

    def _stops_in_brief(self, forecast: FloorForecast) -> Iterator[list[Word]]:
        """One line for each tile, which names only the victims that the tile before it misses."""
        known = 0
        for tile, (at, caught) in {stop.tile: stop[1:] for stop in forecast.stops}.items():
            labels = [self._label(token) for token in caught[known:]]
            victims = _around(labels, f"+ {_HERE}" if known else _GETS, ORANGE) if labels else []
            yield [_card(tile), Word(wording.NAMES[at]), *victims]
            known = len(caught)

    def _paint_players(self) -> None:
        """Each player's name, and how many of their tokens have escaped."""
        canvas, scene, position = self._canvas, self._scene, self._scene.floor.position
        room, needed = canvas.width - self._left, scene.floor.escapes_needed
        # A long name gives way to the count, which needs at least a space and a digit.
        names = [shortened(name, room - 2) for name in lettered(scene.cast.names)]
        longest = max(map(cell_len, names))
        escaped = [position.escapes.count(seat) for seat in range(len(names))]
        counts = [gettext("{number} of {count}", number=each, count=needed) for each in escaped]
        heading, heading_left = gettext("Escaped"), None
        if longest + 1 + cell_len(counts[0]) > room:
            counts = [str(each) for each in escaped]
            heading = gettext("Escaped, of {count}", count=needed)
            heading_left = canvas.width - _NARROWEST
        # Below the cut corner and after a blank row, as far as the room allows.
        wanted = max(self._y, 4 * self._geometry.height) + 1
        self._y = max(self._y, min(wanted, self._bottom - len(names) - 1))
        if self._y + len(names) < self._bottom:
            self._line(_prose(heading, _SOFT), heading_left)
        count_left = canvas.width - cell_len(counts[0])
        x = max(self._left, count_left - longest - 2)
        for seat, y in zip(range(len(names)), range(self._y, self._bottom), strict=False):
            bright, has_any = scene.cast.shades[seat].bright, escaped[seat] > 0
            if seat == position.turn:
                canvas.text(x, y, names[seat], paper=bright)
            else:
                canvas.text(x, y, names[seat], readable(bright, canvas.paper), bold=False)
            canvas.text(count_left, y, counts[seat], None, pieces.DAY if has_any else None, has_any)

    def _paint_big_tile(self, hunt: HuntMarks, face_up: float) -> None:
        """The tile that was drawn. It narrows and widens again as it turns over."""
        canvas, hits = self._canvas, box.MONSTER_TILES[hunt.tile].hits
        count, word = (
            str(hits or hunt.tile),
            ngettext("hit", "hits", hits) if hits else gettext("steps"),
        )
        width, middle = max(1, round(15 * abs(face_up))), canvas.width - 9
        canvas.fill(middle - width // 2, 0, width, 6, CARD if face_up > 0 else CARPET)
        if abs(face_up) == 1:
            ink = BLACK if face_up > 0 else WHITE
            lettering.headline(canvas, middle - 7, 1, 15, count if face_up > 0 else "?", ink)
            canvas.centre(middle - 7, 4, 15, word if face_up > 0 else "", ink)
        self._y = 7

    def _mark(self, square: Square, place: object) -> None:
        columns = range(square.x, square.x + square.width)
        self._places |= {(x, square.y + y): place for x in columns for y in range(square.height)}

    def _paint_start(self) -> None:
        """The tray of tokens outside. Those of the seat to move are drawn, and the rest counted."""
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
        canvas.text(self._left, top, START_SIGN, WHITE)
        if others := len(waiting) - len(own):
            more = ngettext("{count} more", "{count} more", others)
            waits = ngettext("{count} waiting", "{count} waiting", others)
            words, y = (more, top) if own else (waits, top + 2)
            canvas.text(canvas.width - cell_len(words), y, words, _SOFT, bold=False)
        for index, token in enumerate(sorted(own)):
            x, y = self._left + 4 * (index % across), top + 1 + 2 * (index // across)
            square = Square(canvas, x, y, 4, 2)
            is_held = bool(scene.hand and token == scene.hand.token)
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
        self._line(_prose(gettext("Tiles to lay")))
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
