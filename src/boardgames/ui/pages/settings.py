"""The settings, as a tile each."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid

from boardgames.storage.settings import CHOICES
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.sound import VOICE
from boardgames.ui.widgets.controls import Dial, Question
from boardgames.ui.widgets.frame import DoneButton, KeyBar, TopBar
from boardgames.words import SYSTEM, gettext, languages, name_of_language

# Each setting's name and icon.
_SETTINGS = {
    "sound": (gettext("Sound"), "speaker-on"),
    "voice": (gettext("Voice (needs sound)"), "voice"),
    "volume": (gettext("Volume"), "volume"),
    "bell": (gettext("Bell for a find or a catch"), "bell"),
    "speed": (gettext("Animation speed"), "speed"),
    "theme": (gettext("Theme"), "theme"),
    "ascii": (gettext("ASCII only"), "ascii"),
    "language": (gettext("Language (from the menu on)"), "language"),
}
if not VOICE.is_dir():
    del _SETTINGS["voice"]
_VALUES = {
    "off": gettext("Off"),
    "on": gettext("On"),
    "normal": gettext("Normal"),
    "fast": gettext("Fast"),
    "slow": gettext("Slow"),
    "dark": gettext("Dark"),
    "light": gettext("Light"),
    "quiet": gettext("Quiet"),
    "loud": gettext("Loud"),
    SYSTEM: gettext("Automatic"),
    **{code: name_of_language(code) for code in languages()},
}


class SettingsScreen(FramedPage[None]):
    DEFAULT_CSS = """
    SettingsScreen Grid { grid-size: 4; grid-gutter: 1 1; }
    SettingsScreen Grid > PaintedButton { width: 100%; height: 100%; }
    """
    AUTO_FOCUS = "Dial"

    def compose(self) -> ComposeResult:
        yield TopBar(gettext("Settings"), DoneButton())
        with Grid(classes="body"):
            for key in _SETTINGS:
                yield Dial(self._question(key), key)
        yield KeyBar()

    def on_mount(self) -> None:
        self.app.settings_changed.subscribe(self, self._show)

    def _question(self, key: str) -> Question[None]:
        words = {value: _VALUES[value] for value in CHOICES[key]}
        change = partial(self._change, key)
        return Question(words, self.app.settings.choice(key), change, *_SETTINGS[key])

    def _show(self, _: None) -> None:
        for key, dial in zip(_SETTINGS, self.query(Dial), strict=True):
            dial.value = self._question(key)

    def _change(self, key: str, value: str) -> None:
        self.app.settings.set(key, value)
        self.app.apply_settings()
