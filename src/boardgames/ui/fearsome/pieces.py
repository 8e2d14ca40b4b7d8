"""The pieces that stand on the dungeon's squares."""

from collections.abc import Sequence

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.fearsome.view import Teleporter, Token, board, box
from boardgames.text import shortened
from boardgames.ui.art.palette import BLACK, PLAYERS, WHITE, Graphics
from boardgames.ui.art.sheets import Sprite
from boardgames.ui.fearsome.figures import EXTRAS
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.fearsome.squares import WAYS, Square

MONSTER_GREEN, CARPET, CARD, DAY, WALL, FLOOR = 76, 22, 157, 153, 60, 235
TRIANGLES = "▲►▼◄"


def floor(square: Square, is_odd: bool = False, is_lit: bool = False) -> None:
    shade = square.sheet.inks[("AB" if is_lit else "ab")[is_odd]]
    chips = {"e": shade} if is_lit or not is_odd else {}
    square.stand(square.sheet.sprite("floor", a=shade, **chips), ground=shade)
    if square.canvas.graphics.colours < 256:
        square.write(square.upper, ".", 244)


def token(
    square: Square,
    piece: Token,
    cast: Cast,
    badge: str = "",
    light: int | None = None,
    has_headroom: bool = False,
) -> None:
    """`badge` is the name of a sprite. A token stands out if it has a `light` behind it.

    With headroom it may use the row above: a small token for its hat, a large one for a pointer.
    """
    canvas, sheet, is_small = square.canvas, square.sheet, square.height == 2
    family, colour = cast.colours[piece.seat], cast.inks[piece.seat]
    if canvas.graphics.colours < 256:
        # The players' own colours are the ones that stay apart in sixteen.
        colour = PLAYERS[family].bright
    inks = EXTRAS.table("families")[family]
    shade = colour if light is None else inks["s"]
    # Neighbours touch, so a ground of the family's own shows which number is whose.
    plate = inks["D"] if canvas.graphics == Graphics() else BLACK
    is_asleep = piece.moved and light != WHITE
    mood = "asleep" if is_asleep else "frightened" if badge == "alarm" else "awake"
    # A dark digit is harder to read from afar, so it is used only where it has a rim or no figure.
    is_dark = light is not None and (square.height == 4 or square.left < square.x - 1)
    number = {"c": BLACK, "o": colour} if is_dark else {"c": colour, "o": plate}
    layers = [
        sheet.sprite(mood, c=colour, f=cast.skins[piece.seat]),
        sheet.sprite(f"number-{piece.shows}", **number),
        *([sheet.sprite("pickable")] if light == WHITE else []),
        *([sheet.sprite(badge)] if badge else []),
    ]
    if is_small and has_headroom:
        if light:
            canvas.fill(square.x, square.y - 1, square.width, 1, light)
        canvas.put(square.left, 2 * square.y - 2, EXTRAS.sprite(f"hat-{family}", S=shade))
    else:
        layers.insert(0, sheet.sprite(f"hat-{family}", c=shade))
    if light == WHITE and has_headroom:
        square._replace(y=square.y - square.height).mark("pointer")
    square.stand(*layers, ground=light or (None if is_small or plate == BLACK else plate))
    _write_label(square, piece, cast, colour)


def _write_label(square: Square, piece: Token, cast: Cast, colour: int) -> None:
    canvas, cells = square.canvas, square.sheet.table("cells")
    column, row = cells["initial" if canvas.graphics.pictures else "label"]
    x, y = square.left + column, square.y + row
    if x < square.x:
        return
    if not canvas.graphics.pictures:
        canvas.text(x, y, cast.label(piece), paper=colour)
    elif canvas.paper_at(x, y) == colour:
        # Otherwise a badge or a sleeper's blanket covers the shirt.
        canvas.text(x, y, cast.letters[piece.seat], BLACK, bold=False)


def catch(square: Square, piece: Token, cast: Cast) -> None:
    """Where a token was caught."""
    square.mark("caught")
    owner = shortened(cast.names[piece.seat], square.width - 1)
    label = cast.label(piece) if square.height == 2 else owner
    square.write(square.y + square.height - 1, label, WHITE, square.sheet.inks["r"])


def monster(square: Square, design: MonsterDesign, pose: str, stride: int = 0) -> None:
    """`pose` is a direction, or "chomp". In its `stride` it lifts each foot in turn."""
    inks = EXTRAS.table("skins")[design.colour] | ({"LR"[stride % 2]: None} if stride else {})
    square.stand(square.sheet.sprite(f"monster-{pose}", **inks))
    square._replace(y=square.y - 1).mark(f"crest-{design.head}", **inks)


def stone(square: Square, kind: str, is_risky: bool = False) -> None:
    square.stand(*map(square.sheet.sprite, (kind, "danger-stone") if is_risky else (kind,)))


def teleporter(square: Square, tile: Teleporter) -> None:
    """Its number says which pair it is of, and its arrow the way that the monster comes out."""
    names = f"teleporter-{tile.pair}", f"arrow-{WAYS[tile.arrow]}"
    square.stand(*map(square.sheet.sprite, names))


def puddle(square: Square, dry_sides: Sequence[bool] = (True,) * 4) -> None:
    """A square of a pool of blood. `dry_sides` run north, east, south, west."""
    whole, rounded = square.sheet.sprite("pool"), square.sheet.sprite("pool-corners")

    def pixel(x: int, y: int) -> int | None:
        beside = dry_sides[board.WEST if 2 * x < whole.width else board.EAST]
        beyond = dry_sides[board.NORTH if 2 * y < whole.height else board.SOUTH]
        return None if beside and beyond and not rounded.rows[y][x] else whole.rows[y][x]

    rows = tuple(tuple(pixel(x, y) for x in range(whole.width)) for y in range(whole.height))
    square.stand(Sprite(rows, (), whole.letters, whole.tint))


def floor_tile(square: Square, name: str) -> None:
    if name in box.STONE_KINDS:
        stone(square, name)
    elif name in box.TELEPORTER_TILES:
        teleporter(square, Teleporter(0, int(name[-1]), board.NORTH))
    elif name == "pool-long":
        square.stand(square.sheet.sprite(name))
    else:
        puddle(square)
