"""Lines in and lines out."""

import sys

from boardgames.plain import keyboard
from boardgames.text import in_ascii, printable

_MOST_REMEMBERED = 200


class Leave(Exception):
    """The player typed quit, or the input ended."""


class Console:
    def __init__(self, ascii_only: bool) -> None:
        self._ascii_only = ascii_only
        self.interactive = keyboard.is_terminal(sys.stdin)
        self._history: list[str] = []
        self._may_have_echoed_secret = False

    def say(self, *lines: str, end: str = "\n") -> None:
        for line in lines:
            print(self._shown(line), end=end, flush=True)

    def ask(self, prompt: str, secret: bool = False) -> str:
        """One line, trimmed. A secret one is not echoed."""
        if self._may_have_echoed_secret:
            keyboard.forget_typed_lines()
        try:
            line = self._read(prompt, secret)
        except EOFError:
            self.say("")
            raise Leave from None
        answer = line.strip()
        # Any line may be a secret typed at the wrong prompt, unless it is then remembered.
        self._may_have_echoed_secret = self.interactive and not secret and bool(answer)
        if answer.lower() in ("quit", "exit", "q"):
            raise Leave
        return answer

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} (yes or no)").lower() in ("y", "yes")

    def remember(self, line: str) -> None:
        """Let the Up key recall a line, which whoever sits down next may see."""
        self._may_have_echoed_secret = False
        if (line := self._shown(line)) and [line] != self._history[-1:]:
            self._history = [*self._history, line][-_MOST_REMEMBERED:]

    def _shown(self, line: str) -> str:
        return in_ascii(printable(line)) if self._ascii_only else printable(line)

    def _read(self, prompt: str, secret: bool) -> str:
        if self.interactive and secret:
            return keyboard.read_unseen(lambda: self.say(prompt, end=" "))
        if self.interactive and keyboard.is_terminal(sys.stdout):
            return keyboard.read_edited(f"{self._shown(prompt)} ", self._history)
        self.say(prompt, end=" " if self.interactive else "\n")
        return keyboard.read_line()
