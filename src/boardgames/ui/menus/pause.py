"""The Esc menu of a game, and handing a seat to somebody else."""

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.session import AnySession
from boardgames.ui import chrome, navigation
from boardgames.ui.form import Form, Row, button
from boardgames.ui.menus.seats import seat_rows
from boardgames.ui.menus.settings import SettingsForm
from boardgames.ui.page import Command
from boardgames.ui.shell import Shell


class PauseMenu(Form):
    heading = "Paused"
    width = 44

    def __init__(self, shell: Shell, extras: Sequence[Command]) -> None:
        super().__init__(shell)
        self._extras = extras

    def rows(self) -> list[Row]:
        shell, saved = self.shell, "Every move of a game is saved as it is made."
        return [
            button("Back to the game", shell.close),
            *(
                button(
                    each.label, partial(self._run, each), f"Its key is {chrome.key_name(each.key)}"
                )
                for each in self._extras
            ),
            button("Settings", lambda: shell.open(SettingsForm(shell))),
            button("Main menu", partial(navigation.main_menu, shell), saved),
            button("Quit", shell.quit, saved),
        ]

    def _run(self, command: Command) -> None:
        self.shell.close()
        command.run()


class SeatsForm(Form):
    heading = "Who plays"
    width = 72

    def __init__(self, shell: Shell, session: AnySession, carry_on: Callable[[], None]) -> None:
        super().__init__(shell)
        self._session, self._carry_on = session, carry_on
        self._players = list(session.players)

    def rows(self) -> list[Row]:
        note = "A seat's result goes to whoever holds it at the end."
        return [button("Carry on", self._apply, note), *seat_rows(self._players)]

    def _apply(self) -> None:
        self._session.change(players=tuple(self._players))
        self._carry_on()
