"""The README's pictures and its film, taken from the real program in a pseudo-terminal.

python -m tests.generators.pictures        (needs Pillow and the font DejaVu Sans Mono)
"""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from boardgames.ui.art.canvas import QUADRANTS
from tests.support.games import whole_game, write
from tests.support.terminal import COMMAND, Terminal

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
CELL, FILM_SIZE, SECONDS_A_FRAME = (10, 20), (80, 24), 0.15
FACES = ("cat", "brown", "frog", "light", "rabbit", "dark", "bear")
CURTAIN = "when only you can see"

STILLS = {
    "floaty": (whole_game("floaty", -9), (150, 40), CURTAIN, "tab"),
    "fearsome": (whole_game("seven", 90), (150, 40), "Round", "f"),
}


def last_floaty_turn():
    """A game just before the winner's last two calls, and the script that makes them."""
    *_, one, other = whole_game("floaty")["moves"]
    script = [("tab", 1.5), (one, 0.4), ("enter", 1.5), (other, 0.4), ("enter", 4)]
    return whole_game("floaty", -2), CURTAIN, [("", 1), *script]


def monsters_turn():
    """A game just before a tile is drawn, and the script that draws it."""
    moves = whole_game("experienced")["moves"]
    drawn = [number for number, move in enumerate(moves) if move.startswith("monster")]
    return whole_game("experienced", drawn[2]), "Draw a tile", [("", 1.2), ("enter", 5)]


def photograph(screen):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]
    width, height = CELL
    image = Image.new("RGB", (screen.columns * width, screen.lines * height))
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * width, row * height
            image.paste(f"#{cell.bg}", (x, y, x + width, y + height))
            if cell.data and cell.data in QUADRANTS:
                for corner in range(4):
                    if QUADRANTS.index(cell.data) >> corner & 1:
                        left, top = x + corner % 2 * width // 2, y + corner // 2 * height // 2
                        image.paste(
                            f"#{cell.fg}", (left, top, left + width // 2, top + height // 2)
                        )
            else:
                draw.text((x, y), cell.data, f"#{cell.fg}", fonts[cell.bold])
    return image


@contextmanager
def running(game, size, prompt):
    """The program at its menu, or with a saved game, once it shows the prompt."""
    with tempfile.TemporaryDirectory() as home:
        for player, face in zip(game["players"] if game else (), FACES, strict=False):
            player["face"] = face
        arguments = ["resume", write(Path(home) / "game.json", game)] if game else []
        with Terminal([COMMAND, *arguments], home, size) as terminal:
            while prompt.encode() not in terminal.output:
                assert terminal.read(30), f"{prompt!r} never came"
            terminal.settle()
            yield terminal


def scene(game, prompt, script):
    """Each step of the script is what to type, and for how many seconds to film afterwards."""
    lengths = []
    with running(game, FILM_SIZE, prompt) as terminal:
        for keys, seconds in script:
            terminal.send(keys)
            for _ in range(round(seconds / SECONDS_A_FRAME)):
                end = time.monotonic() + SECONDS_A_FRAME
                while (left := end - time.monotonic()) > 0:
                    terminal.read(left)
                terminal.settle(0.01)
                lengths.append(len(terminal.output))
        # Photographing is slow, so it is done afterwards, from what had been sent at each moment.
        terminal.hang_up()
        whole = terminal.output
        for start, end in zip([0, *lengths], lengths, strict=False):
            terminal.output = whole[start:end]
            yield photograph(terminal.follow(0))


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (game, size, prompt, key) in STILLS.items():
        with running(game, size, prompt) as terminal:
            terminal.send(key)
            terminal.settle(1.5)
            photograph(terminal.screen()).save(FOLDER / f"{name}.png", optimize=True)
    scenes = (None, "Play Floaty", [("", 1.5)]), last_floaty_turn(), monsters_turn()
    first, *rest = (frame for each in scenes for frame in scene(*each))
    milliseconds = round(1000 * SECONDS_A_FRAME)
    first.save(
        FOLDER / "film.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


if __name__ == "__main__":
    main()
