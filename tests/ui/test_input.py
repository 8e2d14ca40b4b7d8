"""From a terminal's bytes to keys, and the private names of Textual's that this rests on."""

import sys
from random import Random
from types import SimpleNamespace
from unittest import mock

import pytest
from textual import events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.drivers._writer_thread import WriterThread

from boardgames.ui import internals
from boardgames.ui.input_stream import InputStream
from tests.support.driver import Driver
from tests.support.games import save
from tests.support.noise import KEYS, REPORTS, noise


def keys_in(*chunks, gap=0.3):
    """Each chunk arrives `gap` seconds after the one before."""
    stream, pieces = InputStream(), []
    for index, chunk in enumerate(chunks):
        pieces += stream.feed(chunk, index * gap)
        pieces += stream.feed(b"", (index + 0.9) * gap)
    pieces += stream.feed(b"", len(chunks) * gap + 2)
    assert not stream.is_waiting
    found = (event for piece in pieces for event in internals.events_in(piece))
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


def test_a_latin_1_keyboard_is_understood():
    assert keys_in(b"\xe9a") == keys_in(b"\xe9", b"a") == ["é", "a"]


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
    driver.app.report_crash = reported.append
    driver.app.call_later(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.wait()
    assert ([type(error) for error in reported], driver.app.return_code) == ([ZeroDivisionError], 1)


def test_output_is_behind_while_frames_queue_up():
    app = internals.DiscreetApp()
    app._driver = SimpleNamespace(_writer_thread=WriterThread(sys.stdout))
    assert not app.output_is_behind
    app._driver._writer_thread.write("a frame")
    assert app.output_is_behind


def test_frames_that_a_slow_terminal_cannot_take_give_way_to_one_whole_one(home):
    driver, shown = Driver(home, save("fearsome")), []

    def display(_app, _screen, renderable):
        shown.extend([type(renderable).__name__] if renderable else [])

    with mock.patch.object(App, "_display", display):
        with mock.patch.object(internals.DiscreetApp, "output_is_behind", True):
            driver.press("5 left up")
        assert shown == []
        driver.wait()
    assert shown == ["LayoutUpdate"]


@pytest.mark.skipif(sys.platform == "win32", reason="the POSIX driver")
def test_the_driver_has_the_names_that_ours_replaces_and_reads():
    from textual.drivers.linux_driver import LinuxDriver

    assert {"_run_input_thread", "_sigcont_application"} <= set(vars(LinuxDriver))
    assert {"_must_signal_resume", "_writer_thread"} <= set(LinuxDriver.__init__.__code__.co_names)


def test_closed_widgets_are_forgotten(home):
    Driver(home)
    assert StylesCache.get_inner_outer.cache_info().currsize
    internals.forget_closed_widgets()
    assert not StylesCache.get_inner_outer.cache_info().currsize
