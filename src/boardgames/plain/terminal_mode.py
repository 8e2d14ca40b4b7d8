"""Looking after a POSIX terminal while a prompt waits, whatever signal comes."""

import os
import signal
import sys
import termios
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import Any

assert sys.platform != "win32"

_Handler = Callable[[int, FrameType | None], None] | signal.Handlers


@contextmanager
def kept(show_prompt: Callable[[], None], unseen: bool = False) -> Iterator[None]:
    """Keep the terminal's mode right while a prompt waits, even if a signal interrupts it.

    When the program is suspended or ended, the shell gets its usual mode back. After `fg`, the
    prompt gets its own mode again: no echo for an `unseen` line, and otherwise readline's.
    """
    terminal = sys.stdin.fileno()
    try:
        usual = termios.tcgetattr(terminal)
    except termios.error:
        raise EOFError from None
    switched_off = termios.ECHO if unseen else termios.ECHO | termios.ICANON
    own = [*usual[:3], usual[3] & ~switched_off, *usual[4:]]

    def switch(mode: list[Any]) -> None:
        # Discard a secret that is half typed, or the next program to read would get it.
        with suppress(termios.error):
            termios.tcsetattr(terminal, termios.TCSAFLUSH if unseen else termios.TCSANOW, mode)

    def resume(*_: object) -> None:
        switch(own)
        show_prompt()

    def suspend(*_: object) -> None:
        switch(usual)
        with _handling(dict.fromkeys((signal.SIGTSTP, signal.SIGCONT), signal.SIG_DFL)):
            signal.raise_signal(signal.SIGTSTP)
        resume()

    def leave(number: int, _frame: FrameType | None) -> None:
        sys.exit(128 + number)

    handlers: dict[int, _Handler] = {signal.SIGCONT: resume, signal.SIGTSTP: suspend}
    handlers |= dict.fromkeys((signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT), leave)
    with ExitStack() as undo:
        undo.callback(switch, usual)
        undo.enter_context(_handling(handlers))
        if unseen:
            switch(own)
        else:
            answered = threading.Event()
            undo.callback(answered.set)
            threading.Thread(target=_end_if_gone, args=(terminal, answered), daemon=True).start()
        yield


@contextmanager
def _handling(handlers: dict[int, _Handler]) -> Iterator[None]:
    with ExitStack() as undo:
        for number, handler in handlers.items():
            undo.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _end_if_gone(terminal: int, answered: threading.Event) -> None:
    """Exit if the terminal closes. On macOS, readline would loop forever and ignore signals."""
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    while not answered.wait(1):
        if not os.isatty(terminal):
            os._exit(1)
