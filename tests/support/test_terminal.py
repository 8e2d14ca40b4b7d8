"""The tests' own pseudo-terminal must never wait for ever."""

import errno
import os
import sys

import pytest

from tests.support.terminal import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def as_on_macos(_descriptor, _count):
    return b""


def as_on_linux(_descriptor, _count):
    raise OSError(errno.EIO, "Input/output error")


@pytest.mark.parametrize("read", [as_on_macos, as_on_linux])
def test_the_end_of_the_output_is_not_taken_for_output(home, monkeypatch, read):
    with Terminal(["echo", "unread"], home) as terminal, monkeypatch.context() as patch:
        patch.setattr(os, "read", read)
        assert not terminal.read(60)
        assert terminal.finish() == 0
        with pytest.raises(AssertionError, match="never came"):
            terminal.expect("more", seconds=10**6)


def test_output_that_never_pauses_fails_the_test(home):
    with Terminal(["yes"], home) as terminal, pytest.raises(AssertionError, match="never paused"):
        terminal.settle(quiet=30, seconds=0.05)
