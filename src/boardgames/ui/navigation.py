"""The ways from one part of the program to another. Each part is imported on its first use."""

from __future__ import annotations

import gc
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.session import AnySession
from boardgames.storage.games import SavedGame
from boardgames.ui.shell import Shell

if TYPE_CHECKING:
    from boardgames.ui.table import Table


def main_menu(shell: Shell) -> None:
    from boardgames.ui.menus.main import MainMenu

    shell.show(MainMenu(shell))


def set_up(shell: Shell, game: str) -> None:
    from boardgames.ui.menus.setup import FearsomeSetup, FloatySetup

    shell.open(FloatySetup(shell) if game == "floaty" else FearsomeSetup(shell))


def challenges(shell: Shell, game: str | None) -> None:
    """A game's lessons, or with None the puzzles."""
    from boardgames.ui.menus.challenges import ChallengeList

    shell.open(ChallengeList(shell, game))


def table_for(shell: Shell, session: AnySession) -> Table[Any]:
    from boardgames.session.fearsome import FearsomeSession
    from boardgames.session.floaty import FloatySession
    from boardgames.ui.fearsome.table import FearsomeTable
    from boardgames.ui.floaty.table import FloatyTable

    if isinstance(session, FloatySession):
        return FloatyTable(shell, session)
    assert isinstance(session, FearsomeSession)
    return FearsomeTable(shell, session)


def play(shell: Shell, session: AnySession, opened: SavedGame | None = None) -> None:
    from boardgames.storage.autosave import Autosave

    autosave = Autosave(shell.home, session, partial(shell.warn, seconds=5), opened)
    if autosave.path is None and session.begun:
        autosave.save()
    table_for(shell, session).advance()
    # Pages and their timers form cycles, so old games would pile up until a rare full collection.
    gc.collect()


def replay(shell: Shell, session: AnySession) -> None:
    shell.open(table_for(shell, session).replay_page())


def back(shell: Shell) -> None:
    """Close the top page; if it is the only one, go to the menu."""
    if len(shell.pages) > 1:
        shell.close()
    else:
        main_menu(shell)
