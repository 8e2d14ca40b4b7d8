"""What the terminal at the other end can do, and opening the screens on it."""

import codecs
import gc
import io
import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from boardgames.plain.console import is_terminal
from boardgames.storage.files import data_folder
from boardgames.text import in_ascii

if TYPE_CHECKING:
    from boardgames.ui.places import Place

_HAVE_256_COLOURS = ("256", "direct", "alacritty", "ghostty", "kitty", "wezterm", "foot", "contour")


def can_show_screens() -> bool:
    """Whether the full-screen front end can run. If not, the game is played line by line."""
    # Textual draws on standard error, and spins if its input is not a terminal.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    # Windows sets no TERM, so there a missing one does not mean a dumb terminal.
    term = os.environ.get("TERM", "windows" if sys.platform == "win32" else "")
    return all(map(is_terminal, streams)) and term not in ("", "dumb")


def needs_ascii() -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    # The Linux console reads UTF-8, but its fonts lack the blocks that the pictures are made of.
    return codecs.lookup(encoding).name != "utf-8" or os.environ.get("TERM") == "linux"


def prepare_streams() -> None:
    """Read UTF-8 with any line ending, and write the nearest ASCII for what the output lacks."""
    codecs.register_error("nearest", _nearest_ascii)
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Windows programs often begin piped text with a byte-order mark, which utf-8-sig skips.
        encoding = "utf-8" if is_terminal(sys.stdin) else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]), error.end


def prepare_for_screens() -> None:
    """Correct the environment variables that Textual reads. Call this before importing it."""
    environment = os.environ
    # Textual prefers these to the real size, but they describe some earlier window.
    for name in ("COLUMNS", "LINES"):
        environment.pop(name, None)
    # By convention an empty NO_COLOR counts as unset, but Textual would obey it.
    if not environment.get("NO_COLOR"):
        environment.pop("NO_COLOR", None)
    # Neither the kitty keyboard protocol nor mouse reports in pixels is of use here.
    environment.update(TEXTUAL_DISABLE_KITTY_KEY="1", TEXTUAL_SMOOTH_SCROLL="0")
    term = environment.get("TERM", "")
    if any(word in term for word in _HAVE_256_COLOURS):
        environment.setdefault("TEXTUAL_COLOR_SYSTEM", "256")


def launch(args: Namespace, place: "Place") -> int:
    # Collecting garbage would only slow the start. The app switches it on after its first frame.
    gc.disable()
    prepare_for_screens()
    from boardgames.ui.app import BoardgamesApp

    app = BoardgamesApp(data_folder(), place, args.ascii or needs_ascii())
    status = app.launch()
    if app.next_language:
        # Every module has worded its constants by now, so another language takes another process.
        command = [sys.executable, "-P", "-m", "boardgames", "--language", app.next_language]
        command += ["--ascii"] * args.ascii
        if sys.platform == "win32":
            # There `execv` would hand the console back to the shell while the game goes on.
            import subprocess

            return subprocess.call(command)
        os.execv(sys.executable, command)
    return status
