"""What stands beside the big pool: the card, the race, the shelf, the key and the rescue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from boardgames.games.floaty.view import LENGTHS, Floaty
from boardgames.games.floaty.wording import KEY
from boardgames.text import shortened
from boardgames.ui.art import lettering
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood, Who, head, in_colours_of, paint_head
from boardgames.ui.art.palette import BLACK, WHITE, YELLOW
from boardgames.ui.art.sheets import ICONS, Sprite
from boardgames.ui.floaty.pool import DARK_WATER, EXTRAS, NAVY, SHEETS, floaty_sprite, hedge
from boardgames.ui.widgets.buttons import paint_rounded
from boardgames.words import gettext

SKY, WATER, WOOD = 153, 39, 137
_STORY_COLUMNS = 34
_CREAM, _WAITING, _SHADOW = 230, 180, 243
# The ways to stand five floaties on planks, by their lengths.
_PLANKS = (
    ((1, 2, 2, 3, 3),),
    ((1, 2, 2), (3, 3)),
    ((2, 2), (1, 3), (3,)),
    ((1, 2), (2,), (3,), (3,)),
    ((1,), (2,), (2,), (3,), (3,)),
)


class Hearts(NamedTuple):
    """A caller's second chances. After one is spent, the rest `are_resting` until the next turn."""

    left: int = 0
    total: int = 0
    are_resting: bool = False


class Stock(NamedTuple):
    """The shelf. The `owner`'s floaties of these `lengths` are on it, and the rest are shadows."""

    lengths: tuple[int, ...]
    owner: int
    caption: str = ""


class Card(NamedTuple):
    """A player, with their hearts and their shelf."""

    who: Who
    stock: Stock
    hearts: Hearts = Hearts()
    goes_again: bool = False
    passes_to: Who | None = None


def paint_card(canvas: Canvas, card: Card, box: Region, inside: Region) -> None:
    """Whose turn it is. `inside` is the part of the box that no button takes."""
    who, face = card.who, head(card.who, 2 * box.height)
    paper = _WAITING if who.mood is Mood.ASLEEP else _CREAM
    paint_rounded(canvas, box.x, 2 * box.y, box.width, 2 * box.height, paper)
    canvas.put(inside.x + 1, 2 * box.bottom - face.height, face)
    x, y, width, rows = inside.shrink((0, 0, 0, face.width + 1))
    if card.passes_to:
        canvas.put(x, 2 * y + rows - 4, EXTRAS.sprite("arrow"))
        room = min(2 * rows, width - 8)
        paint_head(canvas, x + 8, 2 * y + rows - room // 2, card.passes_to, room)
        return
    name = shortened(who.name, width - 1)
    if card.hearts.total and rows < 8:
        canvas.centre(x, y, width, name, NAVY)
    else:
        row = y if card.hearts.total else y + (rows - 2) // 2
        lettering.headline(canvas, x, row, width, name, NAVY)
    if card.hearts.total:
        _paint_hearts(canvas, card.hearts, x, y + rows - 4, width)
    if card.goes_again:
        canvas.write(x, y + rows - 1, width, 1, f" {gettext('Go again!')} ", YELLOW)


def _paint_hearts(canvas: Canvas, hearts: Hearts, x: int, row: int, width: int) -> None:
    """Every heart if they fit, and else one heart and their number."""
    heart, used = EXTRAS.sprite("heart-7" + "-asleep" * hearts.are_resting), "heart-7-used"
    pitch = heart.width + 1
    if hearts.left * pitch > width:
        x += (width - pitch - 5) // 2
        canvas.put(x, 2 * row, heart)
        lettering.headline(canvas, x + pitch - 1, row, 7, str(hearts.left), NAVY)
        return
    count = min(hearts.total, width // pitch)
    for index in range(count):
        left = x + (width - count * pitch + 1) // 2 + index * pitch
        canvas.put(left, 2 * row, heart if index < hearts.left else EXTRAS.sprite(used))


def paint_race(canvas: Canvas, cards: Sequence[Card], box: Region) -> None:
    """Who is ahead. Each player swims one stop towards the finish for each floaty found."""
    lane, has_faces = box.height // 2, box.height > 5
    prize = ICONS.sprite("trophy") if has_faces else EXTRAS.sprite("finish")
    goal = box.right - prize.width - 2 * has_faces
    step = (goal - box.x - 7) // len(LENGTHS)
    canvas.fill(*box, DARK_WATER)
    canvas.put(goal + has_faces, 2 * box.y + 3 * has_faces, prize)
    for x in range(box.x, goal - 3, 4) if has_faces else ():
        canvas.put(x, 2 * (box.y + lane), EXTRAS.sprite("rope"))
    for index, card in enumerate(cards):
        row, score = box.y + index * (box.height - lane), len(card.stock.lengths)
        front, middle = goal - (len(LENGTHS) - score) * step, row + has_faces
        wake = front - box.x - 6 * has_faces
        canvas.block(box.x, 2 * row + has_faces, wake, min(lane + 1, 4), card.who.colour.bright)
        if has_faces:
            paint_head(canvas, front - 6, 2 * row, card.who, 6)
        words = gettext("{name}: {count} of 5", name=shortened(card.who.name, 16), count=score)
        # The words may run on over the water. If a face would cover them, they go ahead of it.
        start, room = box.x, wake if has_faces else goal - box.x
        if cell_len(words) >= room < goal - front:
            start, room = front, goal - front
        if cell_len(words) >= room:
            words = f"{shortened(card.who.name, room - 3)} {score}"
        end = canvas.text(start + 1, middle, words)
        for x in range(front + step // 2, goal, step):
            canvas.text(x, middle, "○" * (x > end))


class Perch(NamedTuple):
    """A floaty's place on the shelf, in pixels."""

    length: int
    x: int
    y: int
    sprite: Sprite


def slots(owner: int, box: Region) -> Iterator[Perch]:
    """The largest floaties that fit below a caption, if any do."""
    fits = (
        (side, planks)
        for side in (12, 8, 6, 4)
        for planks in _PLANKS
        if len(planks) * (side + 1) <= 2 * box.height - 2
        and all(side * sum(row) + len(row) - 1 <= box.width for row in planks)
    )
    side, planks = next(fits, (0, ()))
    for number, row in enumerate(reversed(planks)):
        plank = 2 * box.bottom - 1 - number * ((2 * box.height - 2) // len(planks))
        sprites = [floaty_sprite(side, owner, Floaty(0, length), is_found=True) for length in row]
        spare = box.width - sum(sprite.width for sprite in sprites)
        gap = max(1, spare // (len(row) + 1))
        x = box.x + (spare - gap * (len(row) - 1)) // 2
        for length, sprite in zip(row, sprites, strict=True):
            yield Perch(length, x, plank - side, sprite)
            x += sprite.width + gap


def paint_shelf(canvas: Canvas, stock: Stock, box: Region) -> list[Perch]:
    """Gives the places that are still empty."""
    there, vacant = list(stock.lengths), []
    canvas.fill(*box, hedge(canvas))
    if cell_len(stock.caption) <= box.width:
        canvas.centre(box.x, box.y, box.width, stock.caption)
    for slot in slots(stock.owner, box):
        sprite = slot.sprite
        if slot.length in there:
            there.remove(slot.length)
        else:
            vacant.append(slot)
            sprite = sprite.silhouette(_SHADOW)._replace(letters="?" * slot.length)
        canvas.block(box.x, slot.y + sprite.height, box.width, 1, WOOD)
        canvas.put(slot.x, slot.y, sprite)
    return vacant


def paint_on_water(sprite: Sprite, canvas: Canvas, x: int = 0, row: int = 0) -> None:
    canvas.fill(x, row, sprite.width, sprite.height // 2, DARK_WATER)
    canvas.put(x, 2 * row, sprite)


def paint_key(canvas: Canvas, box: Region) -> None:
    """What the marks on the water mean: as many of them as there is room for."""
    side = 6 if box.width > 50 else 4
    across = max(1, min(len(KEY), box.width // (side + 11)))
    width, pitch = box.width // across, side // 2 + 1
    for index, (name, words) in enumerate(KEY.items()):
        x, row = box.x + index % across * width + 1, box.y + index // across * pitch
        if row + side // 2 <= box.bottom:
            paint_on_water(SHEETS[side].sprite(name), canvas, x, row)
            for y, line in enumerate(lettering.wrapped(words, [width - side - 3]), row + side // 6):
                canvas.text(x + side + 1, y, line)


def paint_note(canvas: Canvas, note: str, box: Region) -> Region:
    """Words in a frame at the top of a box. Gives what is left of the box."""
    lines = lettering.wrapped(note, [box.width - 4])
    if len(lines) + 2 > box.height:
        lines = lettering.wrapped(note, [box.width - 2])
    frame, rest = box.split_horizontal(min(box.height, len(lines) + 2))
    line, inside = "─" * (box.width - 2), " " * (box.width - 2)
    canvas.fill(*frame, WHITE)
    canvas.write(*frame, "\n".join([f"╭{line}╮", *[f"│{inside}│"] * len(lines), f"╰{line}╯"]))
    margin = 1 + (max(map(cell_len, lines)) <= box.width - 4)
    for y, words in enumerate(lines, box.y + (len(lines) < box.height)):
        canvas.text(box.x + margin, y, words, BLACK, WHITE)
    return rest


def paint_rescue(canvas: Canvas, who: Who, box: Region) -> None:
    """A second chance: the caller fell in, and a heart comes down from the card with a ring."""
    x, top = box.x + (box.width - _STORY_COLUMNS) // 2, 2 * box.y + max(0, box.height - 16) // 2
    canvas.fill(*box, SKY)
    canvas.block(box.x, top + 27, box.width, 2 * box.bottom - top - 27, WATER)
    canvas.put(x + 5, top + 17, in_colours_of(who, "arms-up-16"))
    canvas.put(x + 9, top + 10, head(who._replace(mood=Mood.CALM), 16))
    canvas.put(x, top, EXTRAS.sprite("rescue"))


def paint_second_miss(canvas: Canvas, who: Who, rival: Who, box: Region) -> None:
    """Explain why the turn ended with hearts left: only one can be spent in a turn."""
    x, row = box.x + (box.width - _STORY_COLUMNS) // 2, box.y + (box.height - 14) // 2
    canvas.fill(*box, SKY)
    canvas.put(x + 1, 2 * row, EXTRAS.sprite("second-miss"))
    paint_head(canvas, x + 24, 2 * row + 1, who._replace(mood=Mood.GLAD), 10)
    paint_head(canvas, x + 24, 2 * row + 13, rival, 10)
    lines = lettering.wrapped(gettext("Only one rescue a turn."), [box.width])
    canvas.write(box.x, row + 12, box.width, 2, "\n".join(lines))
