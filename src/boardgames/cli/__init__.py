"""The `boardgames` command: arguments in, exit status out."""

import io
import os
import sys
from collections.abc import Sequence

from boardgames.cli import arguments, commands
from boardgames.cli.terminal import complain
from boardgames.storage.files import cause_of


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            return commands.run(arguments.parse(argv))
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except arguments.UsageError as error:
        complain(f"{error} (see boardgames --help)")
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Without this, Python tries the same output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        complain(f"Can't read or write: {cause_of(error)}.")
        return 1
