"""The top and the bottom of a page: Back, its title, the speaker, and a few keys."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup
from textual.widget import Widget

from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import ink_on, readable
from boardgames.ui.art.sheets import ICONS
from boardgames.ui.widgets.buttons import GOLD, IconButton, PaintedButton
from boardgames.ui.widgets.picture import Picture
from boardgames.words import gettext

_FAINT = 250


class BackButton(PaintedButton[str], can_focus=False):
    """A signpost. A click on it presses Esc."""

    def __init__(self) -> None:
        super().__init__(gettext("Back"), lambda: self.app.simulate_key("escape"))

    def paint(self, canvas: Canvas, value: str) -> None:
        canvas.put(0, 0, ICONS.sprite("signpost"))
        if canvas.graphics.pictures:
            canvas.write(3, 1, canvas.width - 3, 1, value)
        else:
            canvas.text(0, 1, f" ◄ {value} ", paper=GOLD)


class SpeakerButton(PaintedButton[bool], can_focus=False):
    """Shows whether sound is on, and switches it."""

    IS_REPEATABLE = True

    def __init__(self) -> None:
        super().__init__(self.app.is_sound_on, "app.switch_sound")

    def on_mount(self) -> None:
        self.app.settings_changed.subscribe(self, self._show_setting)

    def _show_setting(self, _: None) -> None:
        self.value = self.app.is_sound_on

    def paint(self, canvas: Canvas, value: bool) -> None:
        icon = ICONS.sprite("speaker-on" if value else "speaker-off", X=ink_on(canvas.paper))
        words = gettext("Sound\nis on") if value else gettext("Sound\nis off")
        canvas.put(0, 0, icon._replace(letters=words))


class ButtonRow(HorizontalGroup):
    """Buttons side by side, all of one width."""

    DEFAULT_CSS = """
    ButtonRow > PaintedButton { width: 1fr; margin-right: 1; }
    ButtonRow > PaintedButton:last-child { margin-right: 0; }
    """


class DoneButton(IconButton):
    """Leaves a page whose changes have all been kept already."""

    def __init__(self) -> None:
        super().__init__(gettext("Done"), "done", "app.go_back", classes="-next")


class Title(Picture[str]):
    """A page's name or question. Any further line is advice, and is written more quietly."""

    def paint(self, canvas: Canvas, value: str) -> None:
        rows = [
            (row, number == 0)
            for number, line in enumerate(value.splitlines())
            for row in wrapped(line, [canvas.width])
        ]
        for y, (row, is_name) in enumerate(rows, max(0, canvas.height - len(rows) + 1) // 2):
            ink = readable(GOLD, canvas.paper) if is_name else None
            canvas.text((canvas.width - cell_len(row)) // 2, y, row, ink, bold=is_name)


class TopBar(Horizontal):
    """The first three rows of a page. Between Back and the speaker is a title, or any widgets."""

    def __init__(self, *middle: str | Widget) -> None:
        widgets = (Title(each) if isinstance(each, str) else each for each in middle)
        super().__init__(BackButton(), *widgets, SpeakerButton())


class KeyBar(Picture[dict[str, Binding]]):
    """The last row of a page. It lists the bindings that are shown, and a click presses one."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._list_keys)
        self._list_keys()

    def _list_keys(self, _: object = None) -> None:
        """Keys that are shown alike, or that mean the same, are listed once. Esc comes last."""
        keys: dict[str, Binding] = {}
        bindings = (each.binding for each in self.screen.active_bindings.values())
        for each in sorted(bindings, key=lambda each: each.key == "escape"):
            if each.show and all(each.description != old.description for old in keys.values()):
                keys.setdefault(self.app.get_key_display(each), each)
        self.value = keys

    def _placed(self) -> Iterator[tuple[range, str, Binding]]:
        """Each key that fits, with its columns and with how it is shown."""
        x = 0
        for shown, key in (self.value or {}).items():
            columns = range(x, x + cell_len(f" {shown} {key.description} "))
            if columns.stop <= self.size.width + 1:
                yield columns, shown, key
            x = columns.stop + 1

    def paint(self, canvas: Canvas, value: dict[str, Binding]) -> None:
        for columns, shown, key in self._placed():
            end = canvas.text(columns.start + 1, 0, shown, GOLD)
            canvas.text(end + 1, 0, key.description, _FAINT, bold=False)

    def on_click(self, event: events.Click) -> None:
        for columns, _, key in self._placed():
            if event.button == 1 and event.x in columns:
                self.app.simulate_key(key.key)
