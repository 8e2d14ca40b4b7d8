"""The real app under Textual's test runner, on a clock that jumps instead of waiting."""

import asyncio
import inspect
import json
import selectors
from pathlib import Path
from unittest import mock

from rich.cells import cell_len
from rich.console import Console
from textual import events
from textual._xterm_parser import XTermParser
from textual.cache import LRUCache
from textual.geometry import Size
from textual.keys import key_to_character

from boardgames.games.fearsome.view import board
from boardgames.games.floaty.view import parse_square
from boardgames.storage import games
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.app import BoardgamesApp
from boardgames.ui.fearsome.dungeon import Dungeon
from boardgames.ui.floaty.poolside import Poolside
from boardgames.ui.play.board import BoardScreen
from boardgames.ui.terminal.app import trimmed
from boardgames.ui.terminal.drivers import events_in
from tests.support.games import LAYOUT, save

PAUSE = 0.9
STEPS = {"N": "up", "E": "right", "S": "down", "W": "left", "I": "left", "X": "left", "-": "enter"}
_CONSOLE = Console(color_system="256", force_terminal=True)
_running, _parsed = [], {}


class JumpingSelector(selectors.DefaultSelector):
    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "the app waits for something that will never come"
        self.now += timeout
        return super().select(0)


class JumpingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = JumpingSelector()
        super().__init__(self.clock)

    def time(self):
        return self.clock.now


class RecordedApp(BoardgamesApp):
    """Keeps what it would send to a terminal, and runs its jobs without threads."""

    CSS_PATH = Path(inspect.getfile(BoardgamesApp)).with_name(BoardgamesApp.CSS_PATH)

    job_seconds = 0
    jobs = 0

    def __init__(self, *args):
        super().__init__(*args)
        self.frames = []
        # Parsing the same style sheets again would be a third of a short test.
        self.stylesheet._parse_cache = _parsed.setdefault(self.theme, LRUCache(200))

    @property
    def sent(self):
        return "".join(trimmed(frame).render_segments(_CONSOLE) for frame in self.frames)

    def in_thread(self, job, kind):
        async def work():
            await asyncio.sleep(self.job_seconds)
            return job()

        self.jobs += 1
        return asyncio.ensure_future(work())

    def _display(self, screen, renderable):
        if renderable is not None and not self._batch_count:
            self.frames.append(renderable)
        super()._display(screen, renderable)


def _skip_the_disk(_descriptor):
    """No test of a screen cuts the power, and a slow disk would be waited for at each move."""


def close_all():
    while _running:
        _running.pop().close()


class Driver:
    """`start` is a save to resume or a place. Every input goes in where a terminal's would."""

    def __init__(self, home, start=None, size=(80, 24), ascii=False, colours=256, **settings):
        for key, value in settings.items():
            Settings(home).set(key, value)
        if isinstance(start, dict):
            path = (home if not home.is_file() else home.parent) / "game.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(start), encoding="utf-8")
            saved = games.open_game(path)
            start = places.Play(saved.session, saved)
        self.size, self._loop = size, JumpingLoop()
        self.app = RecordedApp(home, places.Menu() if start is None else start, ascii, colours)
        self._ending = asyncio.Event()
        self._task = self._loop.create_task(self._live())
        _running.append(self)
        self.wait(0.2)

    async def _live(self):
        async with self.app.run_test(size=self.size, notifications=True):
            await self._ending.wait()

    def _run(self, awaitable):
        clock = self._loop.time
        with (
            mock.patch("textual._time.get_time", clock),
            mock.patch("textual.timer.sleep", asyncio.sleep),
            mock.patch("os.fsync", _skip_the_disk),
            self.app._context(),
        ):
            result = self._loop.run_until_complete(awaitable)
        if self.app._exception:
            error, self.app._exception = self.app._exception, None
            raise getattr(error, "error", error)
        return result

    def _post(self, make_event, gap):
        async def post():
            self.app.post_message(make_event())
            await asyncio.sleep(gap)

        self._run(post())
        return self

    def close(self):
        self._ending.set()
        try:
            self._run(self._task)
        finally:
            # As `asyncio.run` does for the real app, let the workers end before their loop does.
            workers = asyncio.all_tasks(self._loop)
            for worker in workers:
                worker.cancel()
            if workers:
                self._loop.run_until_complete(asyncio.wait(workers))
            self._loop.close()
            # These caches would keep the closed app, and all its frames, in memory.
            self.app.forget_closed_widgets()
            XTermParser._parse_extended_key.cache_clear()

    @property
    def now(self):
        return self._loop.time()

    def wait(self, seconds=PAUSE):
        self._run(asyncio.sleep(seconds))
        return self

    def press(self, keys, gap=0.05):
        """Keys by Textual's names or as characters, and `pause`, with spaces between."""
        for key in keys.split():
            if key == "pause":
                self.wait()
            elif len(key) == 1:
                self.type(key, gap)
            else:
                self._post(lambda key=key: events.Key(key, key_to_character(key)), gap)
        return self

    def type(self, text, gap=0.05):
        for char in text:
            self._post(lambda char=char: next(events_in(char)), gap)
        return self

    def paste(self, text):
        return self._post(lambda: events.Paste(text), 0.05)

    def blur(self):
        return self._post(events.AppBlur, 0.05)

    def refocus(self):
        return self._post(events.AppFocus, 0.05)

    def mouse(self, kind, x, y, button=1):
        return self._post(lambda: kind(None, x, y, 0, 0, button, False, False, False), 0.03)

    def hover(self, x, y):
        return self.mouse(events.MouseMove, x, y, 0)

    def click_at(self, x, y, times=1):
        self.hover(x, y)
        for _ in range(times):
            self.mouse(events.MouseDown, x, y).mouse(events.MouseUp, x, y)
        return self

    def find(self, words):
        """The cell where these words last begin."""
        spots = [
            (cell_len(line[: line.index(words)]), y)
            for y, line in enumerate(self.lines)
            if words in line
        ]
        assert spots, f"{words!r} is not on the screen:\n{self.text}"
        return spots[-1]

    def click(self, words, times=1):
        return self.click_at(*self.find(words), times)

    def cell_of(self, name):
        """The middle of a square of the dungeon, or of the big pool."""
        screen = self.game_screen
        if dungeons := screen.query(Dungeon):
            with self.app._context():
                square = dungeons.first().geometry.square(None, board.parse_square(name))
            return square.middle + 1, square.upper
        pool = screen.query_one(Poolside)
        x, y, width, height = pool.geometry_of(pool.value).box(parse_square(name))
        return pool.region.x + x + width // 2, pool.region.y + y + height // 2

    def click_square(self, name, times=1):
        return self.click_at(*self.cell_of(name), times)

    def cell_of_place(self, place):
        """A token, a floor tile, a floaty on the shelf, or the picture that stands for a key."""
        drawn = self.game_screen.query("Dungeon, Poolside").first()
        cells = ((x, y) for x in range(drawn.size.width) for y in range(drawn.size.height))
        with self.app._context():
            return next(cell for cell in cells if drawn.place_at(*cell) == place)

    def click_place(self, place):
        return self.click_at(*self.cell_of_place(place))

    def drag(self, start, end):
        self.hover(*start).mouse(events.MouseDown, *start).mouse(events.MouseMove, *end)
        return self.mouse(events.MouseUp, *end)

    def choose(self, shown, wanted):
        """Open the list that shows some words, and click others in it."""
        return self.click(shown).click(wanted)

    def press_play(self):
        """Click the set-up screen's Play button."""
        return self.click_on("#play")

    def click_on(self, selector, index=0, times=1):
        x, y = self.app.screen.query(selector)[index].region.center
        return self.click_at(int(x), int(y), times)

    def resize(self, *size):
        self.size = self.app._driver._size = size
        return self._post(lambda: events.Resize(Size(*size), Size(*size)), 0.3)

    @property
    def strips(self):
        with self.app._context():
            return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text, and that of each widget with words in it, unwrapped."""
        boards = self.app.screen.query("Dungeon, Poolside")
        notes = [each.value.note for each in boards if each.value]
        labels = [str(label.content) for label in self.app.screen.query("Label")]
        return " ".join(" ".join([self.text, *notes, *labels]).split())

    @property
    def picture(self):
        return [
            [(each.text, each.style and (each.style.color, each.style.bgcolor)) for each in strip]
            for strip in self.strips
        ]

    def svg(self):
        with self.app._context():
            return self.app.export_screenshot(title="boardgames", simplify=True)

    @property
    def game_screen(self):
        return [each for each in self.app.screen_stack if isinstance(each, BoardScreen)][-1]

    @property
    def flow(self):
        return self.game_screen.live.flow

    @property
    def session(self):
        screen = self.game_screen
        return screen.session if hasattr(screen, "session") else self.flow._session

    @property
    def area(self):
        return self.game_screen.area

    @property
    def pools(self):
        return self.area.query_one(Poolside).value

    @property
    def entry(self):
        return self.area.entry

    def press_key_in_help(self, meaning):
        return self.click("? Help").click(meaning)


def calling(home, layout=LAYOUT, **more):
    """Floaty at Ada's first call, with Bo's floaties hidden as `layout`."""
    driver = Driver(home, save("floaty", [LAYOUT, layout], **more))
    return driver if more.get("side_by_side") else driver.press("tab pause")
