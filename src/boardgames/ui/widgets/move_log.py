"""The list of what has happened."""

from collections.abc import Callable

from rich.text import Text

from boardgames.games.situation import LogLine, Situation
from boardgames.ui.art.canvas import style
from boardgames.ui.art.palette import ink_on
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.words import gettext

_ROOM_FOR_SENTENCES = 30
_START = LogLine(None, gettext("The start"), gettext("The start"))


class MoveLog(ChoiceList, can_focus=False):
    """The list of a game's moves. It scrolls to a replay's step, or else to the newest move.

    In a replay it begins with a line for the start, so that line n is move n.
    """

    DEFAULT_CSS = "MoveLog { height: 1fr; max-height: 100%; }"
    _listed: list[tuple[LogLine, int]] = []
    _step: int | None = None

    def show(self, situation: Situation[object], colour_of: Callable[[int | None], int]) -> None:
        start = () if situation.step is None else (_START,)
        lines = [(line, colour_of(line.seat)) for line in (*start, *situation.log)]
        self._step = self.highlighted = situation.step
        if lines != self._listed:
            self._listed = lines
            self.on_resize()

    def on_resize(self) -> None:
        if self.size:
            self.set_options(map(self._shown, range(len(self._listed))))
            self.highlighted = self._step
            if self._step is None:
                self.scroll_end(animate=False)
            else:
                self.call_after_refresh(self.scroll_to_highlight)

    def _shown(self, number: int) -> Text:
        line, colour = self._listed[number]
        words = line.text if self.size.width >= _ROOM_FOR_SENTENCES else line.brief
        words = f"{number} {words}" if number and self._step is not None else words
        is_new = line.period and (not number or line.period != self._listed[number - 1][0].period)
        heading = (f"{line.period}\n" if is_new else "", "bold")
        mark = (" ", (f" {line.mark} ", "bold reverse")) if line.mark else ()
        if line.stands_out:
            return Text.assemble(heading, (words, style(ink_on(colour), colour, bold=True)), *mark)
        return Text.assemble(heading, ("■", style(colour)), words, *mark)
