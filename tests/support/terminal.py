"""The installed command, or any other, in a real pseudo-terminal. POSIX only."""

import errno
import os
import re
import select
import shutil
import signal
import subprocess
import sys
import sysconfig
import time

import pyte

COMMAND = shutil.which("boardgames", path=sysconfig.get_path("scripts"))
KEYS = {"enter": "\r", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
KEYS |= {"backspace": "\x7f", "tab": "\t", "ctrl+c": "\x03", "ctrl+q": "\x11"}
# Keyboard-protocol requests and mode queries, which pyte would print as text.
_QUERIES = re.compile(rb"\x1b\[[<>=?][\d;]*(?:u|\$p)")


def _take_the_terminal():
    import fcntl
    import termios

    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # A test run that was started in the background passes on an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, command, home, size=(80, 24), **environment):
        import termios

        self.size, self.output, self.ended = size, b"", False
        self._stream = None
        self._master, self._slave = os.openpty()
        termios.tcsetwinsize(self._master, size[::-1])
        unwanted = ("COLUMNS", "LINES", "NO_COLOR", "LC_ALL")
        inherited = {key: value for key, value in os.environ.items() if key not in unwanted}
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "en_US.UTF-8"}
        usual |= {"PYTHONUTF8": "1", "BOARDGAMES_HOME": str(home)}
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=inherited | usual | environment,
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.hang_up()
        self.process.wait()
        os.close(self._slave)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def send(self, *keys):
        self.send_bytes("".join(KEYS.get(key, key) for key in keys).encode())

    def send_bytes(self, data):
        os.write(self._master, data)

    def read(self, seconds, most=1 << 16):
        """Take what arrives within this time. Says whether anything did."""
        if self.ended or self._master is None:
            time.sleep(min(seconds, 0.05))
            return False
        if not select.select([self._master], [], [], seconds)[0]:
            return False
        # Once the program has gone, macOS gives end of file and Linux may give EIO.
        try:
            data = os.read(self._master, most)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            data = b""
        self.output += data
        self.ended = not data
        return bool(data)

    def settle(self, quiet=0.3, seconds=60):
        """Read until the output pauses. Returns the time of its last byte."""
        began = last = time.perf_counter()
        while self.read(quiet):
            last = time.perf_counter()
            assert last < began + seconds, f"the output never paused: {self.output[-300:]!r}"
        return last

    def expect(self, text, seconds=60):
        """Read until this text is sent, and forget the output up to it."""
        deadline = time.monotonic() + seconds
        while text.encode() not in self.output:
            may_come = time.monotonic() < deadline and not self.ended
            assert may_come, f"{text!r} never came: {self.output[-1500:]!r}"
            self.read(0.05)
        self.output = self.output.partition(text.encode())[2]

    def finish(self):
        """Wait for the end, and give the exit status."""
        deadline = time.monotonic() + 60
        while self.process.poll() is None:
            assert time.monotonic() < deadline, "the program did not end"
            self.read(0.05)
        self.settle(0.05)
        return self.process.returncode

    def echoes(self):
        import termios

        return bool(termios.tcgetattr(self._slave)[3] & termios.ECHO)

    def screen(self):
        """What the output that has not been forgotten puts on a screen."""
        screen = pyte.Screen(*self.size)
        pyte.ByteStream(screen).feed(_QUERIES.sub(b"", self.output))
        return screen

    def follow(self, seconds):
        """Read, and give one screen that is kept up to date. The output is forgotten."""
        self._stream = self._stream or pyte.ByteStream(pyte.Screen(*self.size))
        self.read(seconds)
        self._stream.feed(_QUERIES.sub(b"", self.output))
        self.output = b""
        return self._stream.listener


def run(*arguments, stdin="", **environment):
    """The command through pipes."""
    return subprocess.run(
        [sys.executable, "-m", "boardgames", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        timeout=120,
        check=False,
    )
