"""The list of a game's lessons, or of the puzzles."""

from boardgames import challenges
from boardgames.session.setup import TITLES
from boardgames.ui.coach import Coach
from boardgames.ui.form import Form, Row, button
from boardgames.ui.shell import Shell


class ChallengeList(Form):
    width = 50
    centres_buttons = False

    def __init__(self, shell: Shell, game: str | None) -> None:
        super().__init__(shell)
        self._series = challenges.lessons(game) if game else challenges.puzzles()
        self._solved = [shell.settings.is_solved(each.id) for each in self._series]
        name = f"Learn {TITLES[game]}" if game else "Monster puzzles"
        self.heading = f"{name}  {sum(self._solved)} of {len(self._series)} done"
        self.row = 0 if all(self._solved) else self._solved.index(False)

    def rows(self) -> list[Row]:
        return [
            button(
                f"{index + 1:3}  {each.title:24}{each.difficulty:10}"
                + "✓ done" * self._solved[index],
                Coach(self.shell, self._series, index).begin,
                each.text,
            )
            for index, each in enumerate(self._series)
        ]
