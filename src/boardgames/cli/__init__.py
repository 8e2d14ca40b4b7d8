"""The `boardgames` command: arguments in, exit status out."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.cli import language
from boardgames.cli.terminal import can_show_screens, launch, prepare_streams
from boardgames.storage.files import cause_of, warn_on_stderr
from boardgames.words import gettext


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    argv = sys.argv[1:] if argv is None else argv
    language.choose(argv)
    # Not before, since these word their constants as they are imported.
    from boardgames.cli import arguments
    from boardgames.ui import places

    try:
        try:
            args = arguments.parse(argv)
            args.plain |= not can_show_screens()
            if args.command is None and not args.plain:
                return launch(args, places.Menu())
            from boardgames.cli import commands

            return commands.run(args)
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except arguments.UsageError as error:
        warn_on_stderr(gettext("{cause} (see boardgames --help)", cause=error.args[0]))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        _drop_output()
        if _is_closed_pipe(error):
            return 0
        warn_on_stderr(gettext("Can't read or write: {cause}.", cause=cause_of(error)))
        return 1
    except Exception as error:
        warn_on_stderr(gettext("Sorry, something broke ({place}).", place=_place_of(error)))
        return 1


def _drop_output() -> None:
    """Without this, Python tries the same output again as it exits."""
    if sys.stdout is not None:
        with suppress(OSError):
            output = sys.stdout.fileno()
            os.dup2(os.open(os.devnull, os.O_WRONLY), output)


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def _place_of(error: Exception) -> str:
    """The kind and the place of a crash. Its text could hold a secret, so that is left out."""
    import traceback

    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    return f"{type(error).__name__} in {Path(frame.f_code.co_filename).name}, line {line}"
