"""Opening the screens. It is apart from `commands`, which the menu starts sooner without."""

import gc
from argparse import Namespace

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

    return BoardgamesApp(data_folder(), place, args.ascii or terminal.needs_ascii()).launch()
