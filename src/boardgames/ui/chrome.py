"""The frame round every page: a title, a few lines of talk, and a bar of buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK
from boardgames.ui.page import Command, Page

TALK_ROWS = 3
_KEY_NAMES = {
    " ": "Space",
    "escape": "Esc",
    "backspace": "Bksp",
    "pagedown": "PgDn",
    "pageup": "PgUp",
    "left": "◂",
    "right": "▸",
}


class Talk(NamedTuple):
    """`prompt` says whose turn it is and what to do, on a band of `colour`."""

    prompt: str
    colour: int
    news: str = ""
    detail: str = ""
    trouble: str = ""


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key.capitalize())


def stage(canvas: Canvas) -> Area:
    """What is left for the board."""
    return Area(0, 1, canvas.width, canvas.height - TALK_ROWS - 2)


def title(canvas: Canvas, text: str, aside: str = "") -> None:
    theme = canvas.theme
    canvas.clear(Area(0, 0, canvas.width, 1), theme.raised)
    end = canvas.write(1, 0, text, Pen(theme.accent, bold=True), canvas.width - 2)
    if len(aside) < canvas.width - end - 2:
        canvas.write(canvas.width - len(aside) - 1, 0, aside, Pen(theme.ink))


def talk(canvas: Canvas, said: Talk) -> None:
    theme, width = canvas.theme, canvas.width - 2
    top = canvas.height - 1 - TALK_ROWS
    canvas.clear(Area(0, top, canvas.width, TALK_ROWS), theme.paper)
    rows = min(2, len(canvas.wrapped(said.prompt, width)))
    band = Area(0, top + TALK_ROWS - rows, canvas.width, rows)
    canvas.clear(band, said.colour)
    pen = Pen(BLACK, bold=True, stands_out=True)
    canvas.paragraph(band._replace(x=1, width=width), said.prompt, pen, centred=True)
    news = (
        (said.trouble, Pen(theme.alarm, bold=True)) if said.trouble else (said.news, Pen(theme.ink))
    )
    for text, pen in (news, (said.detail, Pen(theme.faint))):
        top += canvas.paragraph(Area(1, top, width, band.row - top), text, pen, centred=True)


def buttons(canvas: Canvas, page: Page) -> None:
    theme, row = canvas.theme, canvas.height - 1
    commands = [command for command in page.commands() if not command.in_menu]
    canvas.clear(Area(0, row, canvas.width, 1), theme.paper)
    # The roomiest spacing that fits.
    pad, gap = next(
        (style for style in ((" ", 1), ("", 2)) if _span(commands, *style) <= canvas.width), ("", 1)
    )
    x = max(0, (canvas.width - _span(commands, pad, gap)) // 2)
    for command in commands:
        key_pen = Pen(theme.accent, theme.raised, bold=True, stands_out=True)
        end = canvas.write(x, row, pad + key_name(command.key), key_pen)
        end = canvas.write(end, row, f" {command.label}{pad}", Pen(theme.ink, theme.raised))
        canvas.on_click(Area(x, row, end - x, 1), partial(_click, page, command))
        x = end + gap


def _span(commands: Sequence[Command], pad: str, gap: int) -> int:
    return sum(len(f"{pad}{key_name(each.key)} {each.label}{pad}") + gap for each in commands) - gap


def _click(page: Page, command: Command) -> None:
    gate = page.shell.gate
    if command.spends and not gate.has_selection:
        gate.second_click(command.label)
        page.shell.warn(f"Click {command.label} again to be sure.")
    else:
        gate.deselect()
        command.run()
