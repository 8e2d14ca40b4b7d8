"""The log of a game of Fearsome Floors."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Label

from boardgames.games.fearsome import narration
from boardgames.games.fearsome.view import Token, View
from boardgames.session.session import Session
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.scene import Cast
from boardgames.ui.screens.base import Page, back_key
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.move_log import LogLine, MoveLog


class _Entry(NamedTuple):
    """`caught` is None for a player's move."""

    lines: list[LogLine]
    caught: list[Token] | None


def lines_for(view: View, cast: Cast) -> list[LogLine]:
    monster = COLOURS[cast.monster.colour][0]
    return [
        LogLine(text, brief, monster if seat is None else cast.shades[seat].bright, is_catch)
        for seat, text, brief, is_catch in narration.notes(
            view, cast.names, cast.labels, cast.monster.title
        )
    ]


class Journal:
    """Keeps up with a session, going through only the moves that are new."""

    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self._cast: Cast | None = None

    def follow(self, session: Session[View], cast: Cast) -> None:
        del self._entries[session.move_count if cast == self._cast else 0 :]
        self._cast = cast
        for view in session.replay(len(self._entries) + 1):
            self._entries.append(
                _Entry(lines_for(view, cast), view.caught if view.drawn_tile else None)
            )

    @property
    def lines(self) -> list[LogLine]:
        return [line for entry in self._entries for line in entry.lines]

    @property
    def caught(self) -> list[Token]:
        return [token for entry in self._entries for token in entry.caught or ()]

    @property
    def last_hunt(self) -> int:
        """The number of the monster's latest move, or 0."""
        hunts = (n for n, entry in enumerate(self._entries, 1) if entry.caught is not None)
        return max(hunts, default=0)

    @property
    def caught_last(self) -> tuple[Token, ...]:
        return tuple(self._entries[self.last_hunt - 1].caught or ()) if self.last_hunt else ()


class FullLog(MoveLog, can_focus=True):
    pass


class LogScreen(Page[None], inherit_bindings=False):
    BINDINGS = [Binding("l,L", "app.go_back", show=False), back_key(action="dismiss")]

    def __init__(self, lines: Sequence[LogLine]) -> None:
        super().__init__()
        self._lines = lines

    def compose(self) -> ComposeResult:
        yield Label("Every move so far", classes="heading")
        yield FullLog(compact=True)
        yield KeyBar()

    def on_mount(self) -> None:
        log = self.query_one(FullLog)
        log.show(self._lines)
        log.action_last()
