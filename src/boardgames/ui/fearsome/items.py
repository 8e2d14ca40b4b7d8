"""The small pictures in the dungeon's panel: tiles, players and waiting tokens."""

from functools import lru_cache

from rich.cells import cell_len

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import Token, box
from boardgames.games.players import lettered
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, WHITE
from boardgames.ui.fearsome import pieces
from boardgames.ui.fearsome.figures import figure, portrait
from boardgames.ui.fearsome.layout import Item, word
from boardgames.ui.fearsome.pieces import CARD, CARPET, DAY, MONSTER_GREEN
from boardgames.ui.fearsome.scene import Cast, Scene
from boardgames.ui.fearsome.squares import WIDTHS, Square
from boardgames.words import gettext, ngettext, pgettext

SOFT, _BITING = 250, 215


def _count_and_unit(tile: str) -> tuple[str, str]:
    hits = box.MONSTER_TILES[tile].hits
    return (str(hits), ngettext("hit", "hits", hits)) if hits else (tile, gettext("steps"))


@lru_cache(maxsize=64)
def card(tile: str, rows: int = 1, is_biting: bool = False) -> Item:
    """One of the monster's tiles, so many rows high. One that would catch you is orange."""
    (count, unit), is_hit = _count_and_unit(tile), box.MONSTER_TILES[tile].hits
    paper, edge = (_BITING, ORANGE) if is_biting else (CARD, MONSTER_GREEN)
    name = wording.drawn_name(tile) if is_hit else f"{tile:>2} "
    if rows == 1:
        return word(name, BLACK, paper)
    width = cell_len(name) if rows == 2 else max(cell_len(unit), 9 if rows > 3 and count[1:] else 5)

    def paint(canvas: Canvas, x: int, y: int) -> None:
        canvas.block(x, 2 * y + 1, width, 1, edge)
        canvas.fill(x, y + 1, width, rows - 1, paper)
        if rows > 3:
            lettering.headline(canvas, x, y + 1, width, count, CARPET)
        else:
            canvas.centre(x, y + 1, width, name if rows == 2 else count, BLACK)
        if rows > 2:
            canvas.text(x + (width - cell_len(unit)) // 2, y + rows - 1, unit, BLACK, bold=False)

    return Item(width, rows, paint)


def drawn_card(tile: str, face_up: float) -> Item:
    """The tile that was drawn. It narrows and widens again as it turns over."""
    (count, unit), width = _count_and_unit(tile), max(1, round(13 * abs(face_up)))

    def paint(canvas: Canvas, x: int, y: int) -> None:
        canvas.fill(x + 6 - width // 2, y, width, 5, CARD if face_up > 0 else CARPET)
        if abs(face_up) == 1:
            ink = BLACK if face_up > 0 else WHITE
            lettering.headline(canvas, x, y + 1, 13, count if face_up > 0 else "?", ink)
            canvas.centre(x, y + 4, 13, unit if face_up > 0 else "", ink)

    return Item(13, 5, paint)


@lru_cache(maxsize=1)
def monster(design: MonsterDesign) -> Item:
    whole = portrait(design)
    return Item(whole.width, whole.height // 2, lambda on, x, y: on.put(x, 2 * y, whole))


def named(token: Token, cast: Cast) -> Item:
    name = shortened(cast.names[token.seat], 8)
    text = pgettext("in a narrow list", "{name}'s {shows}", name=name, shows=token.shows)
    return word(text, cast.inks[token.seat], bold=True)._replace(gap=2)


def owner(seat: int, cast: Cast) -> Item:
    return word(shortened(cast.names[seat], 12), cast.inks[seat], bold=True)


def player(
    cast: Cast, seat: int, score: tuple[int, int], is_to_move: bool, size: tuple[int, int]
) -> Item:
    """A player, and how many tokens they have out and need. From three rows, with a portrait."""
    (out, needed), (room, rows) = score, size
    count = gettext("{number} of {count}", number=out, count=needed)
    picture = figure(cast.colours[seat], cast.skins[seat], "large" if rows > 4 else "small")
    indent = picture.width + 1 if rows > 1 else 0
    names = lettered(cast.names)
    widest = max(map(cell_len, names))
    # On one line a long name first makes the count brief, and then gives way to it.
    if rows == 1 and widest + cell_len(count) >= room:
        count = f"{out}/{needed}"
    longest = room - (indent + 1 if rows > 1 else cell_len(count) + 1)
    name = shortened(names[seat], longest)

    def paint(canvas: Canvas, x: int, y: int) -> None:
        if rows > 1:
            y += rows - picture.height // 2
            canvas.put(x, 2 * y, picture)
            x, y = x + indent, y + picture.height // 2 - 2
        if is_to_move:
            canvas.text(x, y, name, paper=cast.inks[seat])
        else:
            canvas.text(x, y, name, cast.inks[seat], bold=rows > 1)
        if rows == 1:
            # With no portrait, the letter shows which tokens are this player's.
            canvas.text(x, y, cast.letters[seat], paper=cast.inks[seat])
        x, y = (x, y + 1) if rows > 1 else (x + min(longest + 1, widest + 2), y)
        canvas.text(x, y, count, None if out else SOFT, DAY if out else None, bold=out > 0)

    return Item(room, rows, paint, gap=2)


def waiting(scene: Scene, token: Token, height: int, is_whole: bool, is_same_family: bool) -> Item:
    """Short of room, a small token goes without its hat, and a large one may be only its number.

    That number is the last four columns of its square.
    """
    width = WIDTHS[height] if is_whole or not is_same_family else 4
    headroom = int(is_whole and height == 2)
    light = WHITE if token in scene.pickable or token == scene.held else None

    def paint(canvas: Canvas, x: int, y: int) -> None:
        square = Square(canvas, x, y + headroom, width, height)
        pieces.token(square, token, scene.cast, "", light, bool(headroom))

    return Item(width, height + headroom, paint, token)


def pile(name: str, count: int, height: int, is_held: bool) -> Item:
    """A kind of floor tile, above the number that are left to lay."""

    def paint(canvas: Canvas, x: int, y: int) -> None:
        pieces.floor_tile(square := Square(canvas, x, y, WIDTHS[height], height), name)
        if is_held:
            square.mark("cursor")
        square.write(y + height, f" {count} ", paper=WHITE if is_held else None)

    return Item(WIDTHS[height], height + 1, paint, name, gap=2)
