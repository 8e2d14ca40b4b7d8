"""Lines in and lines out."""

import getpass
import signal
import sys

from boardgames.text import in_ascii, printable

_LONGEST_LINE = 10_000


class Leave(Exception):
    """The player typed quit, or the input ended."""


def _read_unseen() -> str:
    # Dying at once would leave the echo off; an exception lets getpass switch it back on.
    usual = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        return getpass.getpass("")
    finally:
        signal.signal(signal.SIGTERM, usual)


class Console:
    def __init__(self, ascii_only: bool) -> None:
        self._ascii_only = ascii_only
        self.interactive = sys.stdin is not None and sys.stdin.isatty()

    def say(self, *lines: str, end: str = "\n") -> None:
        for line in map(printable, lines):
            print(in_ascii(line) if self._ascii_only else line, end=end, flush=True)

    def ask(self, prompt: str, secret: bool = False) -> str:
        """One line, trimmed. A secret one is not echoed."""
        self.say(prompt, end=" " if self.interactive else "\n")
        try:
            line = _read_unseen() if secret and self.interactive else self._read()
        except EOFError:
            self.say("")
            raise Leave from None
        answer = line.lstrip("\ufeff").strip()
        if answer.lower() in ("quit", "exit", "q"):
            raise Leave
        return answer

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} (yes or no)").lower() in ("y", "yes")

    def _read(self) -> str:
        if sys.stdin is None or not (line := sys.stdin.readline(_LONGEST_LINE)):
            raise EOFError
        return line
