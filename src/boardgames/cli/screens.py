"""Opening the screens. It is apart from `commands`, which the menu starts sooner without."""

import gc
import os
import sys
from argparse import Namespace

from boardgames.cli import terminal
from boardgames.storage.files import data_folder
from boardgames.ui import places


def launch(args: Namespace, place: places.Place) -> int:
    # Collecting garbage would only slow the start. The app switches it on after its first frame.
    gc.disable()
    terminal.prepare_for_screens()
    from boardgames.ui.app import BoardgamesApp

    app = BoardgamesApp(data_folder(), place, args.ascii or terminal.needs_ascii())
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
