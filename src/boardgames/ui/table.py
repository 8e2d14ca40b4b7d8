"""One game on the screen: which page comes next, and what all of its pages share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from boardgames.session import AnySession, new_session
from boardgames.session.setup import TITLES
from boardgames.ui import chrome, navigation
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.palette import PLAYERS, WHITE
from boardgames.ui.menus.pause import PauseMenu, SeatsForm
from boardgames.ui.page import Command, Page
from boardgames.ui.reader import Reader, rulebook_lines
from boardgames.ui.shell import Shell

if TYPE_CHECKING:
    from boardgames.ui.coach import Coach

S = TypeVar("S", bound=AnySession)
_SECONDS_TO_ADMIRE = 1.0


class Table(ABC, Generic[S]):
    """`news` tells what last happened. In a lesson or a puzzle there is a `coach`."""

    KEYS: tuple[str, ...]

    def __init__(self, shell: Shell, session: S) -> None:
        self.shell, self.session = shell, session
        self.news = ""
        self.coach: Coach | None = None

    @abstractmethod
    def next_page(self) -> Page:
        """The page for the game as it stands."""

    @abstractmethod
    def still_page(self, said: chrome.Talk, commands: list[Command]) -> Page:
        """The board, with nothing to do on it but these commands."""

    @abstractmethod
    def replay_page(self) -> Page: ...

    @abstractmethod
    def perform(self, move: Any) -> None:
        """Make a move, and show it at a pace that people can follow."""

    def advance(self) -> None:
        page = self.coach.interrupt(self) if self.coach else None
        self.shell.show(page or self.next_page())

    def colour(self, seat: int | None) -> int:
        return WHITE if seat is None else PLAYERS[self.session.players[seat].colour]

    @property
    def title(self) -> str:
        return self.coach.title if self.coach else TITLES[self.session.setup.game]

    def undo(self) -> None:
        self._went_back(self.session.undo(), "Taken back.", "Nothing can be taken back now.")

    def redo(self) -> None:
        self._went_back(self.session.redo(), "Made again.", "There is nothing to make again.")

    def _went_back(self, worked: bool, news: str, refusal: str) -> None:
        if worked:
            self.news = news
            self.advance()
        else:
            self.shell.warn(refusal)

    def waiting_page(self) -> Page:
        """A computer thinks. Its move is made no sooner than people can read what came before."""
        session, shell = self.session, self.shell
        said = chrome.Talk(
            f"{session.names[session.seat or 0]} is thinking...",
            self.colour(session.seat),
            self.news,
        )
        page = self.still_page(said, history_commands(self.undo, self.redo))
        ready = shell.clock() + max(0.05, self.pause_before_bot() * shell.pace)

        def thought(move: object) -> None:
            page.after(ready - shell.clock(), partial(self.perform, move))

        shell.in_background(page, session.thinker(), thought)
        return page

    def pause_before_bot(self) -> float:
        return 0.5

    def ending_commands(self) -> list[Command]:
        # Someone who is still typing their next move must not wipe the ending away.
        opens = self.shell.clock() + _SECONDS_TO_ADMIRE

        def rematch() -> None:
            if self.shell.clock() >= opens:
                navigation.play(self.shell, new_session(self.session.rematch()))

        return [
            Command("enter", "Play again", rematch, spends=True),
            Command("v", "View replay", lambda: self.shell.open(self.replay_page())),
        ]

    def menu_commands(self) -> list[Command]:
        """What the Esc menu offers on every page of the game."""
        if self.coach:
            return self.coach.menu_commands()
        if self.session.over:
            return []
        seats = partial(self.shell.open, SeatsForm(self.shell, self.session, self.advance))
        return [Command("@", "Change who plays", seats, in_menu=True)]


def history_commands(
    undo: Callable[[], object], redo: Callable[[], object], undo_in_bar: bool = False
) -> list[Command]:
    return [
        Command("<", "Undo", undo, in_menu=not undo_in_bar, alias="ctrl+z"),
        Command(">", "Redo", redo, in_menu=True, alias="ctrl+y"),
    ]


T = TypeVar("T", bound=Table[Any])


class GamePage(Page, Generic[T]):
    """`trouble` says why the last thing tried did not work, until the next input."""

    def __init__(self, table: T) -> None:
        super().__init__(table.shell)
        self.table = table
        self.trouble = ""

    @abstractmethod
    def paint_board(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def talk(self) -> chrome.Talk: ...

    def own_commands(self) -> list[Command]:
        return []

    def aside(self) -> str:
        return ""

    def paint(self, canvas: Canvas) -> None:
        self.paint_board(canvas)
        chrome.title(canvas, self.table.title, self.aside())
        chrome.talk(canvas, self.talk()._replace(trouble=self.trouble))
        chrome.buttons(canvas, self)

    def commands(self) -> list[Command]:
        own = self.own_commands()
        shared = [
            *self.table.menu_commands(),
            Command("?", "Help", self._help, alias="f1"),
            Command("escape", "Menu", self._pause),
        ]
        taken = {command.key for command in own}
        return own + [command for command in shared if command.key not in taken]

    def press(self, key: str) -> None:
        self.trouble = ""
        if not self.steer(key):
            super().press(key)

    def steer(self, key: str) -> bool:
        """Take a key that has no button, such as an arrow. Says whether it did."""
        return False

    def click(self, action: Callable[[], None] | None) -> None:
        self.trouble = ""
        super().click(action)

    def _pause(self) -> None:
        self.shell.open(PauseMenu(self.shell, [each for each in self.commands() if each.in_menu]))

    def _help(self) -> None:
        now = [f"{chrome.key_name(each.key):12}{each.label}" for each in self.commands()]
        lines = ["# Keys now", *now, "Ctrl+Q      Quit (Ctrl+C too). Every move is saved.", ""]
        lines += ["# How to play here", *self.table.KEYS, ""]
        game = self.table.session.setup.game
        self.shell.open(Reader(self.shell, "Help and rulebook", lines + rulebook_lines(game)))
