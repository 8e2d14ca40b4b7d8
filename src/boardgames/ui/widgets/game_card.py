"""Painting a saved game, on the menu's Continue button and in the list of games."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from boardgames.games.players import Player
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import head, who_is
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.widgets.buttons import Icon, sized

# Words that are longer than this are shortened to make room for faces.
_WORD_COLUMNS = 40


def emblem_of(game: str) -> str:
    """The icon that stands for a game."""
    return game if game in ICONS else "die"


def paint_game(
    canvas: Canvas, card: Region, icon: Icon, lines: Sequence[str], seats: Sequence[Player]
) -> None:
    """An icon, then the lines, and at the right as many of the players' faces as fit."""
    size = 10 if card.height > 4 and card.width > 50 else 6
    left, right, y = 2, card.width - 2, 2 * card.y + card.height - size // 2
    if sprite := sized(icon, size):
        canvas.put_centred(left, y, size + 2, sprite)
        left += size + 3
    if canvas.graphics.pictures:
        room = right - left - min(_WORD_COLUMNS, max(map(cell_len, lines)))
        for player in reversed(seats[: max(0, room) // (size + 1)]):
            right -= size + 1
            canvas.put(right + 1, y, head(who_is(player), size))
    top = card.y + (card.height - len(lines)) // 2
    for row, line in enumerate(lines, top):
        canvas.text(left, row, shortened(line, right - left), bold=row == top)
