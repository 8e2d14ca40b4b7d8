"""Prints a sheet's sprites with their names: `python -m boardgames.ui.art.show pool-6`."""

import argparse
from pathlib import Path

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from boardgames.ui.art.canvas import Canvas, segments
from boardgames.ui.art.palette import Graphics
from boardgames.ui.art.sheets import FOLDER, Sheet

_GROUND = 24


def _labelled(sheet: Sheet, name: str) -> Text:
    sprite = sheet.sprite(name)
    canvas = Canvas(sprite.width, (sprite.height + 1) // 2, _GROUND, Graphics())
    canvas.put(0, 0, sprite)
    rows = ([Text(text, style or "") for text, style, _ in segments(row)] for row in canvas.rows)
    return Text("\n").join([Text(name), *(Text.assemble(*row) for row in rows), Text()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", choices=sorted(Path(each.name).stem for each in FOLDER.iterdir()))
    shown = Sheet(parser.parse_args().sheet)
    Console().print(Columns(_labelled(shown, name) for name in shown.table("sprites")))
