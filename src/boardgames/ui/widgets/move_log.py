"""The list of what has happened."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual.widgets import OptionList

from boardgames.ui.art import palette
from boardgames.ui.art.canvas import style

_ROOM_FOR_SENTENCES = 24


class LogLine(NamedTuple):
    """`brief` is for a narrow log. A line that `stands_out` tells of a catch or the like."""

    text: str
    brief: str
    colour: int
    stands_out: bool = False

    def shown(self, in_full: bool) -> Text:
        if self.stands_out:
            ink = style(palette.WHITE, palette.RED, bold=True)
            return Text.assemble((self.text if in_full else self.brief, ink))
        return Text.assemble(("■", style(self.colour)), self.text if in_full else self.brief)


class MoveLog(OptionList, can_focus=False):
    """Oldest first. Unless a line is highlighted, it keeps the newest in view."""

    _logged: tuple[LogLine, ...] = ()
    _in_full = False

    def show(self, lines: Sequence[LogLine]) -> None:
        lines, known = tuple(lines), len(self._logged)
        if lines != self._logged:
            if lines[:known] != self._logged:
                self.clear_options()
                known = 0
            self._logged = lines
            self.add_options(line.shown(self._in_full) for line in lines[known:])
            self._scroll_along()

    def on_resize(self) -> None:
        if self._in_full != (in_full := self.size.width >= _ROOM_FOR_SENTENCES):
            self._in_full, highlighted = in_full, self.highlighted
            self.set_options(line.shown(in_full) for line in self._logged)
            self.highlighted = highlighted
        self._scroll_along()

    def _scroll_along(self) -> None:
        if self.highlighted is None:
            self.scroll_end(animate=False)
        else:
            self.call_after_refresh(self.scroll_to_highlight)
