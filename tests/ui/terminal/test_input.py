"""From a terminal's bytes to keys, and the private names of Textual's that this rests on."""

import ast
import ctypes
import gc
import sys
import weakref
from importlib import import_module
from pathlib import Path
from random import Random
from threading import Event
from types import SimpleNamespace
from unittest import mock

import pytest
import textual.drivers
from textual import events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.drivers._writer_thread import WriterThread

import boardgames
from boardgames.ui import places
from boardgames.ui.pages.base import Go
from boardgames.ui.terminal import drivers
from boardgames.ui.terminal.app import TerminalApp
from boardgames.ui.terminal.drivers import ByteStream
from tests.support.driver import Driver
from tests.support.games import save
from tests.support.noise import KEYS, REPORTS, noise

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
NOT_TEXTUALS = ("_replace", "__init__", "__getitem__")


def keys_in(*chunks, gap=0.3):
    """Each chunk arrives `gap` seconds after the one before."""
    stream, pieces = ByteStream(), []
    for index, chunk in enumerate(chunks):
        pieces += stream.feed(chunk, index * gap)
        pieces += stream.feed(b"", (index + 0.9) * gap)
    pieces += stream.feed(b"", len(chunks) * gap + 2)
    assert not stream.is_waiting
    found = (event for piece in pieces for event in drivers.events_in(piece))
    return [each.character or each.key for each in found if isinstance(each, events.Key)]


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_is_no_key_wherever_it_is_cut(report):
    for cut in range(2, len(report) + 1):
        assert keys_in(b"a" + report[:cut], report[cut:] + b"b") == ["a", "b"]


@pytest.mark.parametrize("key", KEYS)
def test_a_key_that_arrives_in_two_parts_is_the_same_key(key):
    for cut in range(2, len(key)):
        assert keys_in(key[:cut], key[cut:]) == keys_in(key)


def test_an_arrow_cut_after_its_escape_types_no_letter():
    assert keys_in(b"\x1b", b"[C") == ["\x1b", "right"]
    assert keys_in(b"\x1b", b"[C", gap=0.03) == ["right"]


def test_a_byte_that_is_not_utf_8_is_replaced_and_takes_no_other_key_with_it():
    assert keys_in(b"\xe9a") == keys_in(b"\xe9", b"a") == ["\ufffd", "a"]
    assert keys_in(b"\xe9\x1b[C") == ["\ufffd", "right"]


def test_a_paste_holds_no_keys():
    assert keys_in(b"\x1b[200~Red 1\r", b"\x03\x1b[201~x") == ["x"]


@pytest.mark.parametrize("seed", range(20))
def test_after_any_noise_and_a_pause_a_key_is_read(seed):
    rng = Random(seed)
    chunks = [noise(rng, 10) for _ in range(10)]
    assert keys_in(*chunks, b"z", gap=2)[-1] == "z"


def test_a_crash_is_reported_by_us_and_not_by_textual(home):
    assert "_handle_exception" in vars(App)
    driver, reported = Driver(home), []
    driver.app.panic = reported.append
    driver.app.call_later(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.wait()
    assert "something broke (ZeroDivisionError at" in reported[0].plain
    assert driver.app.return_code == 1


def test_output_is_behind_while_frames_queue_up():
    app = TerminalApp()
    app._driver = SimpleNamespace(_writer_thread=WriterThread(sys.stdout))
    assert not app.output_is_behind
    app._driver._writer_thread.write("a frame")
    assert app.output_is_behind


def test_frames_that_a_slow_terminal_cannot_take_give_way_to_one_whole_one(home):
    driver, shown = Driver(home, save("fearsome")).press("5 left pause"), []

    def display(_app, _screen, renderable):
        shown.extend([type(renderable).__name__] if renderable else [])

    with mock.patch.object(App, "_display", display):
        with mock.patch.object(TerminalApp, "_has_unsent_output", True):
            driver.app._oldest_frame_time = 0
            driver.press("up up pause")
        assert shown == []
        driver.wait()
        assert shown == ["LayoutUpdate"]
        driver.press("down")
    assert set(shown[1:]) == {"ExactUpdate"}


@pytest.mark.parametrize("keys", ["escape", ".", "?"])
def test_a_new_screen_is_sent_whole_only_once(home, keys):
    driver = Driver(home, save("floaty")).press("tab pause")
    driver.app.frames = []
    frames = driver.press(keys).wait().app.frames
    assert [type(each).__name__ for each in frames].count("LayoutUpdate") == 1


def test_the_command_palette_with_its_screenshots_is_off(home):
    driver = Driver(home, save("fearsome"))
    before = driver.text
    driver.app.call_later(driver.app.action_command_palette)
    assert driver.wait().text == before
    assert "does nothing" in driver.press("ctrl+p").text


@pytest.fixture
def win32(monkeypatch):
    """Textual's own modules for Windows, on a mock of that system's libraries."""
    with mock.patch.dict(sys.modules, msvcrt=mock.Mock()), mock.patch.dict(vars(textual.drivers)):
        monkeypatch.setattr(ctypes, "WinDLL", lambda *_, **__: mock.Mock(), raising=False)
        for name in ("win32", "windows_driver"):
            sys.modules.pop(f"textual.drivers.{name}", None)
        yield import_module("textual.drivers.win32")


def test_windows_is_not_asked_for_kittys_keys(win32):
    source = Path(textual.drivers.__file__).with_name("windows_driver.py").read_text("utf-8")
    literals = (
        node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)
    )
    sequences = [each for each in literals if isinstance(each, str) and each.startswith("\x1b")]
    driver, written = object.__new__(drivers.windows_driver()), []
    driver._writer_thread = SimpleNamespace(write=written.append)
    for sequence in sequences:
        driver.write(sequence)
    assert written == [each for each in sequences if not each.endswith("u")] != sequences


def test_on_windows_keys_are_still_read_after_an_emoji_that_was_split_between_two_reads(win32):
    unread, keys, is_done = ["a", "\ud83e", "\udd86", "b"], [], Event()

    def read_console(_handle, records, _most, count):
        record = records._obj[0]
        record.EventType = record.Event.KeyEvent.bKeyDown = count._obj.value = 1
        record.Event.KeyEvent.uChar.UnicodeChar = unread.pop(0)
        if not unread:
            is_done.set()

    win32.KERNEL32.ReadConsoleInputW = read_console
    win32.wait_for_handles = lambda handles, _timeout: handles[0]
    drivers.windows_driver()
    win32.EventMonitor(None, mock.Mock(), is_done, lambda event: keys.append(event.key)).run()
    assert keys == ["a", "b"]


def test_only_the_terminal_package_uses_textuals_private_names_and_nothing_sleeps():
    def is_private(node):
        if isinstance(node, ast.ImportFrom):
            return "._" in (node.module or "")
        is_foreign = isinstance(node, ast.Attribute) and node.attr not in ours
        return is_foreign and node.attr.startswith("_") and node.attr not in NOT_TEXTUALS

    folder = Path(boardgames.__file__).parent / "ui"
    trees = {path: ast.parse(path.read_text("utf-8")) for path in folder.rglob("*.py")}
    nodes = [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]
    ours = {
        getattr(node, "attr", None) or getattr(node, "id", None) or node.name
        for path, node in nodes
        if path.parent.name != "terminal"
        and (isinstance(node, FUNCTIONS) or isinstance(getattr(node, "ctx", None), ast.Store))
        and not isinstance(node, ast.Tuple | ast.List | ast.Subscript | ast.Starred)
    }
    assert {path.parent.name for path, node in nodes if is_private(node)} == {"terminal"}
    assert [path for path in trees if "time.sleep" in path.read_text("utf-8")] == []


@pytest.mark.skipif(sys.platform == "win32", reason="the POSIX driver")
def test_the_driver_has_the_names_that_ours_replaces_and_reads():
    from textual.drivers.linux_driver import LinuxDriver

    assert {"_run_input_thread", "_sigcont_application"} <= set(vars(LinuxDriver))
    assert {"_must_signal_resume", "_writer_thread", "_file"} <= set(
        LinuxDriver.__init__.__code__.co_names
    )


@pytest.mark.parametrize("game", ["fearsome", "floaty"])
def test_the_boards_of_a_closed_game_are_freed(home, game):
    driver = Driver(home, save(game))
    driver.app.frames = []
    area = weakref.ref(driver.area)
    # The command holds the session that it started with until the program ends.
    session = driver.session
    driver.app.post_message(Go(places.Menu()))
    driver.wait(10)
    gc.collect()
    assert area() is None
    assert not session.over


def test_closed_widgets_are_forgotten(home):
    driver = Driver(home)
    driver.press("right")
    assert StylesCache.get_inner_outer.cache_info().currsize
    driver.app.forget_closed_widgets()
    assert not StylesCache.get_inner_outer.cache_info().currsize
