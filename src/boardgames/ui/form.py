"""A page of things to choose, change or type, for the keyboard and the mouse alike."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from boardgames.text import printable
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, YELLOW
from boardgames.ui.page import Page
from boardgames.ui.shell import Shell

T = TypeVar("T")
_LONGEST_TEXT = 40
_JUMPS = {"up": -1, "down": 1, "wheel_up": -1, "wheel_down": 1, "pageup": -10, "pagedown": 10}
_JUMPS |= {"home": -9999, "end": 9999}


class Field(NamedTuple):
    """A button has `run`, a choice has `cycle`, and a text box has `edit`."""

    text: str
    run: Callable[[], object] | None = None
    cycle: Callable[[int], object] | None = None
    edit: Callable[[str], object] | None = None
    note: str = ""
    width: int = 0
    colour: int | None = None


class Row(NamedTuple):
    label: str
    fields: Sequence[Field]


def button(text: str, run: Callable[[], object], note: str = "") -> Row:
    return Row("", [Field(text, run=run, note=note)])


def choice(
    value: T, options: dict[T, str], choose: Callable[[T], object], note: str = "", width: int = 0
) -> Field:
    def cycle(step: int) -> None:
        values = list(options)
        choose(values[(values.index(value) + step) % len(values)])

    return Field(options[value], cycle=cycle, note=note, width=width)


YES_NO = {True: "Yes", False: "No"}


class Form(Page):
    """Rows are asked for afresh each time, so a form shows its model and keeps only the focus."""

    heading = ""
    width = 60
    label_width = 31
    centres_buttons = True
    nothing_to_show = ""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.row = self.column = self._top = 0
        self._typing = False

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def focus(self, row: int, column: int) -> None:
        if rows := self.rows():
            row = max(0, min(row, len(rows) - 1))
            column = max(0, min(column, len(rows[row].fields) - 1))
            self._typing &= (row, column) == (self.row, self.column)
            self.row, self.column = row, column

    def focused(self) -> Field:
        self.focus(self.row, self.column)
        rows = self.rows()
        return rows[self.row].fields[self.column] if rows else Field("")

    @property
    def takes_text(self) -> bool:
        return self.focused().edit is not None

    def press(self, key: str) -> None:
        field, rows = self.focused(), self.rows()
        if field.edit and (len(key) == 1 or key == "backspace"):
            self._type(field, key)
        elif key in _JUMPS and rows:
            target = self.row + _JUMPS[key]
            self.focus(target % len(rows) if key in ("up", "down") else target, self.column)
        elif key in ("left", "right") and field.cycle and len(rows[self.row].fields) == 1:
            field.cycle(1 if key == "right" else -1)
        elif key in ("left", "right"):
            self.focus(self.row, self.column + (1 if key == "right" else -1))
        elif key in ("tab", "shift+tab") and rows:
            places = [(y, x) for y, row in enumerate(rows) for x in range(len(row.fields))]
            index = places.index((self.row, self.column)) + (1 if key == "tab" else -1)
            self.focus(*places[index % len(places)])
        elif key in ("enter", " "):
            self._activate(field)
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        if (field := self.focused()).edit:
            self._type(field, printable(text).strip(), pasted=True)

    def _type(self, field: Field, key: str, pasted: bool = False) -> None:
        # The first letter replaces the old text, as if it had been selected.
        text = (field.text if self._typing else "") + key
        if key == "backspace" and not pasted:
            text = field.text[:-1]
        self._typing = True
        if field.edit:
            field.edit(text[:_LONGEST_TEXT])

    def _activate(self, field: Field) -> None:
        if field.run:
            field.run()
        elif field.cycle:
            field.cycle(1)
        else:
            self.focus(self.row + 1, self.column)

    def _clicked(self, row: int, column: int, step: int = 1) -> None:
        self.focus(row, column)
        if (field := self.focused()).cycle:
            field.cycle(step)
        elif field.run:
            field.run()

    def paint(self, canvas: Canvas) -> None:
        chrome.title(canvas, self.heading)
        body = self.decorate(
            canvas, Area((canvas.width - self.width) // 2, 2, self.width, canvas.height - 6)
        )
        rows, note = self.rows(), self.focused().note
        spacing = 2 if 2 * len(rows) <= body.height + 2 else 1
        visible = min(len(rows), body.height)
        self._top = max(0, min(self._top, self.row, len(rows) - visible), self.row - visible + 1)
        top = body.row + max(0, body.height - visible * spacing + spacing - 1) // 2
        for index in range(self._top, self._top + visible):
            line = top + (index - self._top) * spacing
            self._paint_row(canvas, Area(body.x, line, body.width, 1), index, rows[index])
        for more, arrow, line, key in (
            (self._top > 0, "▴", top - 1, "pageup"),
            (self._top + visible < len(rows), "▾", top + visible, "pagedown"),
        ):
            if more:
                edge = Area(body.x, line, body.width, 1)
                canvas.centre(edge, f"{arrow} more {arrow}", Pen(canvas.theme.accent))
                canvas.on_click(edge, partial(self.press, key))
        if not rows:
            canvas.centre(body._replace(row=top), self.nothing_to_show, Pen(canvas.theme.ink))
        notes = Area(1, canvas.height - 3, canvas.width - 2, 2)
        canvas.paragraph(notes, note, Pen(canvas.theme.faint), centred=True)
        chrome.buttons(canvas, self)

    def decorate(self, canvas: Canvas, body: Area) -> Area:
        """Draw any picture, and say what is left for the rows."""
        return body

    def _paint_row(self, canvas: Canvas, area: Area, index: int, row: Row) -> None:
        x, right = area.x, area.x + area.width
        if row.label:
            canvas.write(x, area.row, row.label, Pen(canvas.theme.ink))
            span = sum(field.width + 1 for field in row.fields) - 1
            x = right - span if span else x + self.label_width
        for column, field in enumerate(row.fields):
            width = field.width or right - x
            self.paint_field(canvas, Area(x, area.row, width, 1), field, (index, column))
            x += width + 1

    def paint_field(self, canvas: Canvas, area: Area, field: Field, at: tuple[int, int]) -> None:
        theme, focused = canvas.theme, at == (self.row, self.column)
        pen = Pen(BLACK, bold=True, stands_out=True) if focused else Pen(theme.ink)
        canvas.clear(area, YELLOW if focused else theme.raised)
        canvas.write(area.x, area.row, " " * area.width, pen)
        canvas.on_click(area, partial(self._clicked, *at))
        inner = Area(area.x + 1, area.row, area.width - 2, 1)
        if field.edit:
            canvas.write(inner.x, inner.row, field.text + "_" * focused, pen, inner.width)
        elif field.cycle:
            canvas.write(area.x, area.row, "◂" + " " * (area.width - 2) + "▸", pen)
            canvas.on_click(area._replace(width=2), partial(self._clicked, *at, -1))
            swatch = pen if field.colour is None else pen._replace(ink=BLACK, paper=field.colour)
            canvas.centre(inner, field.text if field.colour is None else f"{field.text:^8}", swatch)
        else:
            if self.centres_buttons:
                canvas.centre(inner, field.text, pen)
            else:
                canvas.write(inner.x, inner.row, field.text, pen, inner.width)
            if focused:
                canvas.write(area.x, area.row, "▸", pen)
