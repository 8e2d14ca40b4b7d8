"""What the app does for every screen. It is apart from `app` so that no screen imports that."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.binding import Binding
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen
from textual.signal import Signal
from textual.theme import Theme

from boardgames.storage.settings import Settings
from boardgames.ui.art.filters import FitToTerminal
from boardgames.ui.art.palette import Graphics
from boardgames.ui.sound import Sound, Speaker, Voice
from boardgames.ui.terminal.app import TerminalApp
from boardgames.words import gettext, pgettext, spell_in_ascii

if TYPE_CHECKING:
    from boardgames.storage.autosave import Autosave

T = TypeVar("T")
_SECONDS_TO_OBJECT, _SECONDS_FOR_AN_ANSWER = 1.5, 0.2
_PACES = {"normal": 1.0, "fast": 0.4, "off": 0.0, "slow": 1.8}
_VOLUMES = {"quiet": 0.35, "normal": 1.0, "loud": 1.8}
# Points towards knowing a task, after which the hand stops pointing at it. Doing the task without
# the hand earns more, and doing it by keyboard earns them all.
_WITH_THE_HAND, _UNAIDED, _TO_KNOW = 1, 2, 6
_KEY_NAMES = {
    "escape": gettext("Esc"),
    "enter": gettext("Enter"),
    "tab": gettext("Tab"),
    "space": gettext("Space"),
    "backspace": gettext("Backspace"),
    "delete": gettext("Delete"),
    "home": pgettext("a key", "Home"),
    "end": gettext("End"),
    "pageup": gettext("PgUp"),
    "pagedown": gettext("PgDn"),
    "ctrl+q": gettext("Ctrl+Q"),
    "ctrl+l": gettext("Ctrl+L"),
}
# In ASCII these would become < and >, which are the keys for undo and redo.
_ARROWS_IN_WORDS = dict.fromkeys(("←→", "↑↓", "←↑→↓"), gettext("Arrows")) | {
    "←": gettext("Left"),
    "→": gettext("Right"),
    "↑": gettext("Up"),
    "↓": gettext("Down"),
}


def _theme(name: str, paper: str, raised: str, ink: str, faint: str, accent: str) -> Theme:
    chosen = {"block-cursor-background": "#ffd700", "block-cursor-foreground": "#000000"}
    return Theme(
        name,
        primary="#0087d7",
        success="#00d700",
        error="#d70000",
        accent=accent,
        foreground=ink,
        background=paper,
        surface=raised,
        panel=raised,
        dark=name != "light",
        variables=chosen
        | {
            "faint": faint,
            # Without colours a bright ground would be sent as reversed text.
            "sand": paper if name == "plain" else "#ffd7af",
            "input-selection-background": "#87d7ff",
            "input-cursor-background": "#000000",
            "input-cursor-foreground": "#ffffff",
        },
    )


# Each ground is one of xterm's 256 colours that Rich rounds to itself.
THEMES = (
    _theme("dark", "#121212", "#3a3a3a", "#eeeeee", "#a8a8a8", "#ffd75f"),
    _theme("light", "#ffffd7", "#d7d7af", "#121212", "#585858", "#005faf"),
    _theme("plain", "#000000", "#121212", "#ffffff", "#ffffff", "#ffffff"),
)


class KnowHow:
    """How well each task is known in this sitting. A task is any value, and names its person."""

    def __init__(self) -> None:
        # Whether the hand has come since the last task was done, and how the last input was made.
        self.was_shown = self.was_typed = False
        self._points: Counter[object] = Counter()

    def note_done(self, task: object) -> None:
        points = _WITH_THE_HAND if self.was_shown else _UNAIDED
        self._points[task] += _TO_KNOW if self.was_typed else points
        self.was_shown = False

    def knows(self, task: object) -> bool:
        return self._points[task] >= _TO_KNOW


def start_work(node: DOMNode, work: Callable[[], Awaitable[None]], group: str = "default") -> None:
    """Run `work` in a worker, which ends with the node and replaces any other of its group."""
    node.run_worker(work, group=group, exclusive=True)


class Services(TerminalApp, inherit_bindings=False):
    """The app as its screens know it: settings, sound, guidance and background jobs.

    `autosaves` are those of the open game, and of closed games that could not be saved. A
    screen may have an attribute `spoken`: the clips to say whenever it comes to the top.
    """

    # A notice takes the whole of the last row, where it covers no board and cuts no word in two.
    CSS = """
    ToastRack { margin-bottom: 0; overflow-y: hidden; }
    Toast { width: 100%; max-width: 100%; margin-top: 0; padding: 0 1; }
    """

    def __init__(self, home: Path, force_ascii: bool = False, colours: int | None = None) -> None:
        super().__init__()
        self.home, self.settings = home, Settings(home, self.warn)
        self.parting_words: list[str] = []
        self.settings_changed: Signal[None] = Signal(self, "settings")
        self.speaker = Speaker(self._say_there_is_no_sound)
        self.voice, self.know_how = Voice(self.speaker), KnowHow()
        # Leaving a screen is a task to be known too. Each person's curtain counts separately.
        self.screens_task: object = None
        # The hand goes away when the app is `stirred`: by input, or by a change in what is asked.
        self.screen_changed, self.stirred = asyncio.Event(), asyncio.Event()
        self._turns: defaultdict[str, Lock] = defaultdict(Lock)
        self.autosaves: list[Autosave] = []
        if colours is None:
            basic = self.console.color_system in ("standard", "windows")
            colours = 0 if self.no_color else 16 if basic else 256
        self._terminal = Graphics(colours, force_ascii)
        for theme in THEMES:
            self.register_theme(theme)
        # Assigning the theme would have every style sheet parsed a second time.
        self.set_reactive(Services.theme, self._read_settings())
        self.stylesheet.set_variables(self.get_css_variables())

    async def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, self._greet)
        self._greet(self.screen)

    def _greet(self, screen: Screen[Any]) -> None:
        if screen.is_active:
            self.guard.screen_replaced()
            speech = getattr(screen, "spoken", ())
            self.know_how.note_done(self.screens_task)
            self.screens_task = type(screen), speech
            self.voice.go_on(speech)
        self.stirred.set()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded:
            self.voice.is_overtaken, self.know_how.was_typed = True, isinstance(event, events.Key)
        if isinstance(event, events.Key | events.MouseDown | events.Paste | events.Resize):
            self.stirred.set()
        await super().on_event(event)

    def warn(self, sentence: str) -> None:
        """Tell of trouble with a file, now and again on standard error after quitting.

        The second telling is needed because a curtain clears the first, and quitting hides it.
        """
        self.notify(sentence, severity="warning", markup=False, timeout=10)
        if sentence not in self.parting_words:
            self.parting_words.append(sentence)

    def apply_settings(self) -> None:
        mixer, voice = self.speaker.mixer, self.voice
        volume_before, was_speaking = mixer.volume, voice.is_on
        self.theme = self._read_settings()
        self.settings_changed.publish(None)
        if mixer.volume != volume_before:
            mixer.stop_all()
            self.play(Sound.HIT)  # A sample of the new volume, unless that is none.
        if voice.is_on != was_speaking:
            voice.say(getattr(self.screen, "spoken", ()))
            # A screen that is only now opening must not have its line said twice.
            voice.is_overtaken = True
        self.repaint()

    def _read_settings(self) -> str:
        """Gives the theme's name."""
        volume = _VOLUMES[self.settings.choice("volume")]
        self.speaker.mixer.volume = volume if self.is_sound_on else 0
        self.voice.is_on = self.is_sound_on and self.settings.choice("voice") == "on"
        wants_ascii = self._terminal.ascii or self.settings.choice("ascii") == "on"
        self.graphics = self._terminal._replace(ascii=wants_ascii)
        spell_in_ascii(wants_ascii)
        self._fitting = [] if self.graphics == Graphics() else [FitToTerminal(self.graphics)]
        return self.settings.choice("theme") if self.graphics.colours else "plain"

    def get_key_display(self, binding: Binding) -> str:
        """What is printed on the key, unless the binding has a `key_display` of its own."""
        usual = _KEY_NAMES.get(binding.key) or super().get_key_display(binding).upper()
        shown = binding.key_display or usual
        return _ARROWS_IN_WORDS.get(shown, shown) if self.graphics.ascii else shown

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._fitting

    def repaint(self) -> None:
        for screen in self.screen_stack:
            for widget in (screen, *screen.query("*")):
                widget.refresh()

    @property
    def pace(self) -> float:
        """What to multiply an animation's seconds by."""
        return _PACES[self.settings.choice("speed")]

    @property
    def is_sound_on(self) -> bool:
        return self.settings.choice("sound") == "on"

    def play(self, sound: Sound | None) -> None:
        if sound and self.is_sound_on:
            self.speaker.play(sound)

    def action_switch_sound(self) -> None:
        self.settings.set("sound", "off" if self.is_sound_on else "on")
        self.apply_settings()
        self.speak_to_a_newcomer()

    def speak_to_a_newcomer(self) -> None:
        """Until somebody is remembered, the player may be a child who cannot read.

        So turn the voice on, unless it or the sound has been switched off.
        """
        # The menu starts sooner without it.
        from boardgames.storage.people import members

        chosen = map(self.settings.choice, filter(self.settings.was_chosen, ("sound", "voice")))
        if "off" not in chosen and not members(self.settings):
            self.turn_on_voice()

    def turn_on_voice(self) -> None:
        """For a child who cannot read. The voice is heard only while the sound is on too."""
        self.settings.set("sound", "on")
        self.settings.set("voice", "on")
        self.apply_settings()

    def is_meant(self, object_with: Callable[[str], object]) -> bool:
        """Whether the Enter or click in hand is deliberate.

        If not, `object_with` is given the reason, and a moment later no words, to take it down.
        """
        if not self.guard.deliberate:
            if self.guard.needs_a_new_gesture:
                object_with(gettext("It is somebody else's turn now. First point at your choice."))
            else:
                object_with(gettext("Not so fast! Wait a moment, then try again."))
            inputs = self.guard.inputs
            self.set_timer(
                _SECONDS_TO_OBJECT, lambda: inputs == self.guard.inputs and object_with("")
            )
        return self.guard.deliberate

    def _say_there_is_no_sound(self) -> None:
        self.notify(gettext("No sound can be played: no speaker was found."), timeout=3)

    def on_unmount(self) -> None:
        self.speaker.close()

    def chime(self) -> None:
        if self.settings.choice("bell") == "on":
            self.bell()

    async def until_shown(self, screen: Screen[Any]) -> None:
        while not screen.is_active:
            self.screen_changed.clear()
            await self.screen_changed.wait()
            # The answer of a dialog that has just closed, such as giving up, must arrive first.
            await asyncio.sleep(_SECONDS_FOR_AN_ANSWER)

    def in_thread(self, job: Callable[[], T], kind: str) -> asyncio.Future[T]:
        """Jobs of one kind take turns, and one that is cancelled while it waits never starts.

        Quitting would wait for one of Textual's thread workers, but not for this.
        """
        future: Future[T] = Future()
        turn = self._turns[kind]

        def work() -> None:
            with turn:
                if future.set_running_or_notify_cancel():
                    try:
                        future.set_result(job())
                    except Exception as error:
                        future.set_exception(error)

        Thread(target=work, daemon=True).start()
        return asyncio.wrap_future(future)
