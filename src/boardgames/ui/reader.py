"""A page of text that scrolls: the help, a rulebook, the scores."""

from collections.abc import Sequence
from functools import partial

from boardgames.rulebook import rulebook
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.page import Command, Page
from boardgames.ui.shell import Shell

_COLUMNS = 74
_LINE_STEPS = {"up": -1, "down": 1, "wheel_up": -3, "wheel_down": 3, "home": -9999, "end": 9999}


def rulebook_lines(game: str) -> list[str]:
    """The Markdown with its marks taken out, but for the `# ` that starts a heading."""
    lines, in_diagram = [], False
    for line in rulebook(game).splitlines():
        if line.startswith("```"):
            in_diagram = not in_diagram
        elif in_diagram:
            lines.append(" " + line)
        else:
            text = line.replace("**", "").replace("`", "")
            lines.append("#" + text.lstrip("#") if text.startswith("#") else text)
    return lines


class Reader(Page):
    """A line that starts with `# ` is a heading."""

    def __init__(self, shell: Shell, heading: str, lines: Sequence[str]) -> None:
        super().__init__(shell)
        self.heading, self.lines = heading, lines
        self._top, self._height = 0, 1

    def commands(self) -> list[Command]:
        paging = [
            Command("pagedown", "More", partial(self._scroll, self._height - 1), alias=" "),
            Command("pageup", "Earlier", partial(self._scroll, 1 - self._height)),
        ]
        back = Command("escape", "Back", self.shell.close, alias="?")
        return [*paging, back] if len(self.lines) > self._height else [back]

    def press(self, key: str) -> None:
        if key in _LINE_STEPS:
            self._scroll(_LINE_STEPS[key])
        else:
            super().press(key)

    def _scroll(self, lines: int) -> None:
        self._top = max(0, min(self._top + lines, len(self.lines) - self._height))

    def paint(self, canvas: Canvas) -> None:
        theme, self._height = canvas.theme, canvas.height - 4
        self._scroll(0)
        x = (canvas.width - _COLUMNS) // 2
        for row, line in enumerate(self.lines[self._top : self._top + self._height], 2):
            pen = Pen(theme.accent, bold=True) if line.startswith("# ") else Pen(theme.ink)
            canvas.write(x, row, line.removeprefix("# "), pen, canvas.width - x)
        if self._top + self._height < len(self.lines):
            edge = Area(0, canvas.height - 2, canvas.width, 1)
            canvas.centre(edge, "▾ more ▾", Pen(theme.accent))
            canvas.on_click(edge, partial(self._scroll, self._height - 1))
        chrome.title(canvas, self.heading)
        chrome.buttons(canvas, self)
