"""The picture at the end of a game: the players in a row, under a ribbon that says who won.

Each game paints the place where they stand. Every `y` and height here counts pixels.
"""

from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

from rich.cells import cell_len

from boardgames.games.protocol import Sticker
from boardgames.games.setup import Setup
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood, Who, cast_of, head, skin
from boardgames.ui.art.lettering import big_letters
from boardgames.ui.art.palette import PLAYERS, WHITE, ink_on
from boardgames.ui.art.sheets import Sheet, Sprite
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.sticker import paint_sticker
from boardgames.words import gettext

View = TypeVar("View")
PROPS, _WINNERS, _STICKERS = Sheet("ending"), Sheet("winners"), Sheet("stickers-10")
_CONFETTI = 220, 212, 87, 231, 203


class Results(NamedTuple, Generic[View]):
    """A game that has ended: its last position, and each seat's place from 1.

    `sticker` is a new one that is being shown.
    """

    view: View
    setup: Setup
    winner: int | None
    places: Sequence[int]
    sticker: Sticker | None = None


class Scale(NamedTuple):
    """The sizes of the art: of the winner's head, the other heads, the letters and a sticker."""

    winner: int
    others: int
    letters: int
    sticker: int

    @classmethod
    def of(cls, canvas: Canvas) -> Self:
        is_large = canvas.width >= 150 and canvas.height >= 33
        return cls(32, 16, 10, 16) if is_large else cls(16, 10, 5, 10)


class Spot(NamedTuple):
    """The columns in which somebody stands, and the `size` of their head.

    A champion who is no player, such as a monster, has no `seat`.
    """

    seat: int | None
    who: Who
    x: int
    width: int
    size: int


class Stage(Picture[Results[View]]):
    """Everybody is cheered: the winner has a crown, and the others have balloons."""

    # The columns that the scenery would like on the left of the players, at the smaller scale.
    SCENERY_WIDTH = 0

    def paint_scenery(self, canvas: Canvas, value: Results[View], spots: Sequence[Spot]) -> None:
        """Whatever lies behind the players."""

    def paint_spot(self, canvas: Canvas, value: Results[View], spot: Spot) -> None:
        """A player, and whatever they stand on."""
        paint_player(canvas, spot, 2 * canvas.height - 2)
        paint_name(canvas, spot)

    def words(self, value: Results[View], ending: str) -> str:
        """What to say beneath the picture. `ending` is the game's own account of who won."""
        return ending

    def champion(self, value: Results[View]) -> Who | None:
        return None if value.winner is None else cast_of(value.setup)[value.winner]

    def paint(self, canvas: Canvas, value: Results[View]) -> None:
        spots = self._spots(canvas, value)
        self.paint_scenery(canvas, value, spots)
        # From the outside in, so that the winner's arms are in front.
        for spot in reversed(spots):
            self.paint_spot(canvas, value, spot)
        right = canvas.width
        if value.sticker:
            right = _paint_prize(canvas, value.sticker, max(each.x + each.width for each in spots))
        _paint_ribbon(canvas, self.champion(value), right)

    def _spots(self, canvas: Canvas, value: Results[View]) -> list[Spot]:
        """The champion's is first. The rest are left and right of it by turns, best first."""
        scale, cast, champion = Scale.of(canvas), cast_of(value.setup), self.champion(value)
        seats = sorted(set(range(len(cast))) - {value.winner}, key=value.places.__getitem__)
        middle = scale.winner * 3 // 2 if champion else 0
        # The scenery gets its room only while the players can spare it.
        scenery = self.SCENERY_WIDTH * scale.others // 10
        snug = max(scale.others + 2, (canvas.width - middle - scenery) // len(seats))
        width = min(scale.others * 8 // 5, snug, (canvas.width - middle + 4) // len(seats))
        middle = min(middle, canvas.width - width * len(seats))
        on_the_left, on_the_right = width * len(seats[::2]), width * len(seats[1::2])
        x = max((canvas.width - middle) // 2, scenery + on_the_left)
        x = min(x, canvas.width - middle - on_the_right)
        spots = []
        if champion:
            glad = champion._replace(mood=Mood.GLAD)
            spots.append(Spot(value.winner, glad, x, middle, scale.winner))
        for number, seat in enumerate(seats):
            further = number // 2 * width
            left = x + middle + further if number % 2 else x - width - further
            size = head(cast[seat], min(scale.others, width)).width
            spots.append(Spot(seat, cast[seat], left, width, size))
        return spots


def paint_player(canvas: Canvas, spot: Spot, shoulders: int) -> None:
    """A head that ends just above `shoulders`, with a crown or a balloon."""
    who, size, is_winner = spot.who, spot.size, spot.who.mood is Mood.GLAD
    x, y, face = spot.x + (spot.width - size) // 2, shoulders - size, head(who, size)
    if not canvas.graphics.pictures:
        crown = PROPS.sprite(f"crown-{size}").letters if is_winner else ""
        canvas.write(spot.x, shoulders // 2 - 4, spot.width, 4, f"{crown}\n{face.letters}")
    elif is_winner:
        if size > face.width:
            face = prop_of(who, "robot" if who.is_computer else who.face, _WINNERS)
        canvas.put_centred(x, y + size // 2, size, prop_of(who, f"arms-{size}"))
        canvas.put(x, y, face)
        canvas.put_centred(x, y - size // 8, size, PROPS.sprite(f"crown-{size}"))
    else:
        balloon = prop_of(who, f"balloon-{size}")
        across = x + size - 1
        if x < canvas.width // 2:
            across, balloon = x + 1 - balloon.width, balloon.mirrored()
        across = max(0, min(across, canvas.width - balloon.width))
        canvas.put(across, y + size * 2 // 3 - balloon.height, balloon)
        canvas.put(x, y, face)


def paint_name(canvas: Canvas, spot: Spot) -> None:
    name = shortened(spot.who.name, spot.width - 1)
    canvas.fill(spot.x, canvas.height - 1, spot.width, 1, spot.who.colour.bright)
    canvas.centre(spot.x, canvas.height - 1, spot.width, name)


def prop_of(who: Who, name: str, sheet: Sheet = PROPS) -> Sprite:
    return sheet.sprite(name, P=who.colour.bright, p=who.colour.dark, Q=skin(who))


def scatter_confetti(canvas: Canvas) -> None:
    rng = Random(1)
    for number in range(canvas.width * canvas.height // 40 if canvas.graphics.pictures else 0):
        scrap = PROPS.sprite("scrap" if number % 6 else "sparkle", c=rng.choice(_CONFETTI))
        canvas.put(rng.randrange(canvas.width), rng.randrange(canvas.height + 1), scrap)


def _paint_ribbon(canvas: Canvas, champion: Who | None, right: int) -> None:
    """Paint the ribbon left of the column `right`. If its sentence is too wide, show the name."""
    name, shades = (champion.name, champion.colour) if champion else ("", PLAYERS["silver"])
    words = gettext("{name} wins!", name=name) if champion else gettext("Nobody wins")
    size, ink = Scale.of(canvas).letters, ink_on(shades.bright)
    drawn = (big_letters(text, ink, size) for text in (words, name) if canvas.graphics.pictures)
    letters = next((each for each in drawn if each and each.width + 2 <= right), None)
    edge, end = size // 5, PROPS.sprite(f"ribbon-end-{size}", p=shades.dark)
    width = min(right, (letters.width if letters else cell_len(words)) + 6 * edge)
    x = max(0, min((canvas.width - width) // 2, right - width - end.width))
    y = 2 * (canvas.height > 20)
    canvas.put(x + 1 - end.width, y + edge, end)
    if x + width + end.width <= right:
        canvas.put(x + width - 1, y + edge, end.mirrored())
    canvas.block(x, y, width, (letters.height if letters else size) + 2 * edge, shades.bright)
    if letters:
        canvas.put_centred(x, y + edge, width, letters)
    else:
        canvas.centre(x, (y + size // 2 + edge) // 2, width, words)


def _paint_prize(canvas: Canvas, sticker: Sticker, left: int) -> int:
    """On a rosette right of the column `left`, or else in the corner. Gives the ribbon's limit."""
    size, label = Scale.of(canvas).sticker, gettext("New sticker!")
    rosette = PROPS.sprite(f"rosette-{size}", b=_STICKERS.table("grounds")[sticker.name])
    width = max(size, cell_len(label))
    x, y, row, right = canvas.width - width - 1, 0, size // 2, canvas.width - width - 2
    if canvas.width - left >= rosette.width:
        x, top = (left + canvas.width - width) // 2, max(9, canvas.height - rosette.height // 2)
        canvas.put_centred(x, top, width, rosette)
        y, row, right = top + (rosette.width - size) // 2, (top + rosette.height) // 2, canvas.width
    paint_sticker(canvas, x + (width - size) // 2, y, sticker, size=size)
    canvas.text(x - 1, min(row, canvas.height - 1), f" {label} ", paper=WHITE)
    return right
