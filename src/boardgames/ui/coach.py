"""A lesson or a puzzle, played at an ordinary table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from boardgames.challenges import Challenge, verdict
from boardgames.session import new_session
from boardgames.session.players import Player
from boardgames.session.setup import Setup
from boardgames.storage import setups
from boardgames.ui import navigation
from boardgames.ui.chrome import Talk
from boardgames.ui.drawing.palette import GREEN, PLAYERS, WHITE
from boardgames.ui.page import Command, Page
from boardgames.ui.shell import Shell
from boardgames.ui.table import Table


class Coach:
    """`showing` means that the coach plays the solution, which earns no tick."""

    def __init__(
        self, shell: Shell, series: Sequence[Challenge], index: int, showing: bool = False
    ) -> None:
        self._shell, self._series, self._index, self.showing = shell, series, index, showing
        self.challenge = series[index]
        kind = "Puzzle" if self.challenge.difficulty else "Lesson"
        self.title = f"{kind} {index + 1} of {len(series)}: {self.challenge.title}"

    def begin(self) -> None:
        challenge = self.challenge
        seats = challenge.start.get("players", 2)
        names = ["You", "Rival", *(f"Rival {number}" for number in range(2, seats))]
        setup = Setup(
            challenge.game,
            tuple(map(Player, names)),
            start=challenge.start,
            # With one tile in the pile, the forecast would be the answer.
            forecast=not challenge.difficulty,
            monster=setups.remembered(self._shell.settings, "fearsome").monster,
        )
        table = navigation.table_for(self._shell, new_session(setup))
        table.coach = self
        table.advance()

    def _again(self, step: int = 0, showing: bool = False) -> None:
        if self._index + step == len(self._series):
            self._to_list()
        else:
            Coach(self._shell, self._series, self._index + step, showing).begin()

    def _to_list(self) -> None:
        navigation.main_menu(self._shell)
        navigation.challenges(
            self._shell, None if self.challenge.difficulty else self.challenge.game
        )

    def menu_commands(self) -> list[Command]:
        return [
            Command("+", "Show me", partial(self._again, showing=True), in_menu=True),
            Command("home", "Start again", self._again, in_menu=True),
            Command("end", "Back to the list", self._to_list, in_menu=True),
        ]

    def interrupt(self, table: Table[Any]) -> Page | None:
        """The coach's own page, if it has something to say or to show."""
        moves = table.session.moves()
        solved = verdict(self.challenge, moves)
        if solved is None:
            return self._demonstration(table, len(moves)) if self.showing else None
        again = Command("enter", "Try again", self._again, spends=True)
        if self.showing:
            said = Talk(
                "That is how. Press Enter to try it yourself.", WHITE, self.challenge.success
            )
            return table.still_page(said, [again._replace(label="My turn")])
        if solved:
            self._shell.settings.mark_solved(self.challenge.id)
            last = self._index + 1 == len(self._series)
            prompt = (
                "That was the last one. Press Enter." if last else "Press Enter for the next one."
            )
            onward = Command("enter", "Next", partial(self._again, 1), spends=True)
            return table.still_page(
                Talk(f"Well done! {prompt}", GREEN, self.challenge.success), [onward]
            )
        said = Talk(
            "Not quite. Press Enter to try again.",
            PLAYERS["orange"],
            self.challenge.retry,
            table.news,
        )
        hint = Command("!", "Hint", partial(self._shell.warn, self.challenge.hint))
        return table.still_page(
            said, [again, hint, self.menu_commands()[0]._replace(in_menu=False)]
        )

    def _demonstration(self, table: Table[Any], done: int) -> Page | None:
        if done >= len(self.challenge.solution):
            return None
        page = table.still_page(Talk("Watch how it is done...", WHITE, table.news), [])
        page.after(1.0, partial(table.perform, table.session.parse(self.challenge.solution[done])))
        return page
