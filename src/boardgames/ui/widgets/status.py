"""Saying whose turn it is, what has just happened, and which keys matter now."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events

from boardgames.games.situation import Status, Tone
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import GREEN, ORANGE, RED, WHITE, readable
from boardgames.ui.widgets.board import KeyPlace
from boardgames.ui.widgets.picture import Picture

TONES = {Tone.PLAIN: WHITE, Tone.GOOD: GREEN, Tone.DANGER: ORANGE, Tone.ERROR: RED}
HELP = "question_mark"
_FAINT = 250


class Key(NamedTuple):
    """A key on the status line: Textual's `name` for it, how it is `shown`, and what it does."""

    name: str
    shown: str
    meaning: str

    @property
    def width(self) -> int:
        return cell_len(f" {self.shown} {self.meaning} ")


class Caption(NamedTuple):
    """What the status line shows. `keys` come most important first, as not all may fit."""

    status: Status
    colour: int
    keys: Sequence[Key]


class _FittedCaption(NamedTuple):
    """A caption fitted to the line. Each of the `keys` comes with its first column."""

    prompt: str
    rows: list[str]
    keys: list[tuple[int, Key]]


class StatusLine(Picture[Caption]):
    """The bottom of a play area: a prompt, some news and the keys. A click on a key presses it."""

    def _rows(self, prompt: str, words: str) -> list[str] | None:
        """The words, broken into the rows that follow the prompt. None if they do not fit."""
        width, height = self.size
        rows = wrapped(words, [width - cell_len(prompt) - 3, *[width - 2] * (height - 1)])
        return rows if len(rows) <= height else None

    def has_room_for(self, status: Status) -> bool:
        prompt = status.short or status.prompt
        return not self.size or self._rows(prompt, status.detail) is not None

    def _laid_out(self, caption: Caption) -> _FittedCaption:
        """The fullest wording that leaves room for the keys that matter most."""
        status, (width, height) = caption.status, self.size
        # Each is a prompt, the words after it, and how many keys must still fit beside them.
        wordings = [
            (status.prompt, f"{status.detail} {status.extra}", 3),
            (status.prompt, status.detail, 2 if status.enter else 1),
            (status.short or status.prompt, status.detail, 0),
            (status.prompt, "", 0),
        ]
        for prompt, words, keys_wanted in wordings:
            if (rows := self._rows(prompt, words)) is None:
                continue
            before = cell_len(prompt) + 3 if height == 1 else 1
            room = width - (before + cell_len(rows[-1]) if len(rows) == height else 0)
            keys: list[Key] = []
            for key in caption.keys:
                keys += [key] if sum(each.width for each in keys) + key.width <= room else []
            if keys[:keys_wanted] == list(caption.keys[:keys_wanted]):
                break
        # Help comes last on the line, though it is the first to be given room.
        keys.sort(key=lambda key: key.name == HELP)
        starts = [width - sum(each.width for each in keys[index:]) for index in range(len(keys))]
        return _FittedCaption(prompt, rows or [], list(zip(starts, keys, strict=True)))

    def paint(self, canvas: Canvas, value: Caption) -> None:
        status, (prompt, rows, keys) = value.status, self._laid_out(value)
        x = canvas.text(0, 0, f" {prompt} ", paper=value.colour)
        ink = None if status.tone is Tone.PLAIN else readable(TONES[status.tone], canvas.paper)
        for y, row in enumerate(rows):
            if status.tone is Tone.ERROR and row:
                canvas.text(0 if y else x, y, f" {row} ", paper=RED)
            else:
                canvas.text(1 if y else x + 1, y, row, ink, bold=ink is not None)
        for x, key in keys:
            end = canvas.text(x + 1, canvas.height - 1, key.shown)
            faint = readable(_FAINT, canvas.paper)
            canvas.text(end + 1, canvas.height - 1, key.meaning, faint, bold=False)

    def place_at(self, x: int, y: int) -> KeyPlace | None:
        keys = self._laid_out(self.value).keys if self.value and y == self.size.height - 1 else ()
        return next((KeyPlace(key.name) for left, key in keys if 0 <= x - left < key.width), None)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (place := self.place_at(event.x, event.y)):
            self.app.simulate_key(place.key)
