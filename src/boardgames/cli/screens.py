"""Opening the screens. It is apart from `commands`, which the menu starts sooner without."""

import gc
import os
import sys
from argparse import Namespace
from typing import NoReturn

from boardgames.cli import terminal
from boardgames.storage.files import data_folder
from boardgames.ui import places


def is_plain(args: Namespace) -> bool:
    return args.plain or not terminal.can_show_screens()


def launch(args: Namespace, place: places.Place) -> int:
    # Collecting garbage would only slow the start. The app switches it on after its first frame.
    gc.disable()
    terminal.prepare_for_screens()
    from boardgames.ui.app import BoardgamesApp

    app = BoardgamesApp(data_folder(), place, args.ascii or terminal.needs_ascii())
    status = app.launch()
    if app.next_language:
        _start_again(["--language", app.next_language, *["--ascii"] * args.ascii])
    return status


def _start_again(flags: list[str]) -> NoReturn:
    """Every module has worded its constants by now, so another language takes another process."""
    command = [sys.executable, "-P", "-m", "boardgames", *flags]
    if sys.platform == "win32":
        # There `execv` would hand the console back to the shell while the game goes on.
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)
