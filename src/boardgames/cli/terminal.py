"""What the terminal at the other end can do."""

import codecs
import io
import locale
import os
import sys
from contextlib import suppress

from boardgames.plain.keyboard import is_terminal
from boardgames.text import printable

_HAVE_256_COLOURS = ("256", "direct", "alacritty", "ghostty", "kitty", "wezterm", "foot", "contour")


def can_show_screens() -> bool:
    # Textual draws on stderr, and spins if its input is not a terminal.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    # Windows sets no TERM, so there a missing one is not a dumb one.
    term = os.environ.get("TERM", "windows" if sys.platform == "win32" else "")
    return all(map(is_terminal, streams)) and term not in ("", "dumb")


def needs_ascii() -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    # Python switches to UTF-8 in the C locale of its own accord, but the terminal may not follow.
    name = _locale()
    return (
        not _is_utf8(encoding)
        or name in ("C", "POSIX")
        or not _is_utf8(_charset(name))
        or os.environ.get("TERM") == "linux"
    )


def prepare_streams() -> None:
    """A character that cannot be read or written is replaced, and a terminal gets its charset."""
    charset = _charset(name := _locale())
    is_foreign = name not in ("C", "POSIX") and not _is_utf8(charset)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if is_foreign and is_terminal(stream) and "PYTHONIOENCODING" not in os.environ:
                with suppress(LookupError):
                    stream.reconfigure(encoding=codecs.lookup(charset).name, errors="replace")


def _locale() -> str:
    everything, characters, language = map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))
    # Python exports this one itself when it leaves the C locale.
    if characters in ("C.UTF-8", "C.utf8") and language in ("C", "POSIX"):
        characters = None
    return everything or characters or language or ""


def _charset(name: str) -> str:
    """A locale's encoding. In UTF-8 mode, the default from Python 3.15, the streams hide it."""
    _, dot, charset = name.partition("@")[0].partition(".")
    if dot:
        return charset
    # Windows would give its old code page, which the console does not use.
    if not name or _is_utf8(name) or sys.platform == "win32":
        return "UTF-8"
    return locale.getencoding()


def _is_utf8(encoding: str) -> bool:
    return encoding.lower().replace("-", "") == "utf8"


def complain(message: str) -> None:
    # With no stream, `print` would fall back on the output, where a program may be reading.
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"boardgames: {printable(message)}", file=sys.stderr)


def prepare_for_screens() -> None:
    """Put right what Textual reads from the environment as it is imported."""
    environment = os.environ
    # An exported size is that of some earlier window.
    for name in ("COLUMNS", "LINES"):
        environment.pop(name, None)
    if not environment.get("NO_COLOR"):
        environment.pop("NO_COLOR", None)
    # Neither the kitty keyboard protocol nor mouse reports in pixels is of use here.
    environment.update(TEXTUAL_DISABLE_KITTY_KEY="1", TEXTUAL_SMOOTH_SCROLL="0")
    term = environment.get("TERM", "")
    if any(word in term for word in _HAVE_256_COLOURS):
        environment.setdefault("TEXTUAL_COLOR_SYSTEM", "256")
