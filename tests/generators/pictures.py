"""The README's pictures, taken from the real program in a pseudo-terminal.

python -m tests.generators.pictures        (needs Pillow and the font DejaVu Sans Mono)
"""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from boardgames.ui.art.canvas import QUADRANTS
from tests.support.games import whole_game, write
from tests.support.terminal import COMMAND, Terminal

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SIZE, CELL = (120, 30), (10, 20)
SHOTS = {
    "floaty": (whole_game("floaty", -5), "when only you can see", ["tab"]),
    "fearsome": (whole_game("experienced", 66), ": pick", ["f"]),
}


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


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, (game, prompt, keys) in SHOTS.items():
        with tempfile.TemporaryDirectory() as home:
            path = write(Path(home) / "game.json", game)
            with Terminal([COMMAND, "resume", path], home, SIZE) as terminal:
                while prompt.encode() not in terminal.output:
                    assert terminal.read(10), f"{prompt!r} never came"
                terminal.send(*keys)
                terminal.settle(1.5)
                photograph(terminal.screen()).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
