"""Saying whose turn it is, what to do, and what has just happened."""

from enum import Enum
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.reactive import reactive
from textual.widget import Widget

from boardgames.ui.art import palette
from boardgames.ui.art.canvas import style
from boardgames.ui.art.palette import ink_on


class Tone(Enum):
    """Each value is the paper that such words are written on."""

    PLAIN = None
    SAFE = 60
    DANGER = palette.ORANGE
    ERROR = palette.RED


class Status(NamedTuple):
    """The `detail` is always shown somewhere, and the `extra` only where there is room."""

    prompt: str = ""
    colour: int = palette.WHITE
    detail: str = ""
    tone: Tone = Tone.PLAIN
    extra: str = ""


def chip(words: str, paper: int | None) -> Text:
    return Text(f" {words} ", "" if paper is None else style(ink_on(paper), paper, bold=True))


class StatusLine(Widget):
    status = reactive(Status())

    def has_room_for(self, status: Status) -> bool:
        return not status.detail or self._laid_out(status, status.detail, "") is not None

    def _laid_out(self, status: Status, detail: str, extra: str) -> Text | None:
        width, height = self.size
        prompt = chip(status.prompt, status.colour)
        words = chip(detail, status.tone.value) if detail else Text()
        words = Text.assemble(words, f" {extra}" if extra else "")
        if prompt.cell_len + cell_len(words.plain.rstrip()) <= width:
            return Text.assemble(prompt, words, no_wrap=True, overflow="crop")
        if width and len(words.wrap(self.app.console, width)) < height:
            return Text.assemble(prompt, "\n", words)
        return None

    def render(self) -> Text:
        status = self.status
        whole = self._laid_out(status, status.detail, status.extra)
        return whole or self._laid_out(status, status.detail, "") or chip(*status[:2])


class Note(Widget):
    """A card over a corner of the screen, for words that the status line has no room for."""

    words = reactive("", layout=True)

    def watch_words(self, words: str) -> None:
        self.display = bool(words)
        self.set_class(cell_len(words) > 84, "-long")

    def render(self) -> Text:
        return Text(self.words)
