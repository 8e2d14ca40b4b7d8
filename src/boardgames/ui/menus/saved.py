"""The list of saved games, and the scoreboard."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from boardgames import summaries
from boardgames.session import AnySession
from boardgames.session.setup import TITLES
from boardgames.storage import games, scores
from boardgames.storage.files import cause_of
from boardgames.ui import navigation
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.form import Field, Form, Row, button
from boardgames.ui.reader import Reader
from boardgames.ui.shell import Shell

_FIRST_BATCH = 40


def open_saved(shell: Shell, path: Path) -> None:
    """Carry on a game, or replay a finished one. It is read again, since it may have moved on."""
    try:
        saved = games.open_game(path)
    except games.BadFile as error:
        if (salvaged := error.salvaged) is None:
            shell.warn(str(error))
        else:
            carry_on = partial(navigation.play, shell, salvaged)
            shell.open(
                Question(shell, str(error), "Carry on from before that move, in a copy", carry_on)
            )
        return
    if saved.session.over:
        navigation.replay(shell, saved.session)
    else:
        navigation.play(shell, saved.session, saved)


class Question(Form):
    """The focus starts on No, so a doubled Enter agrees to nothing."""

    heading = "Are you sure?"

    def __init__(self, shell: Shell, text: str, yes: str, agreed: Callable[[], None]) -> None:
        super().__init__(shell)
        self._text, self._yes, self._agreed = text, yes, agreed

    def rows(self) -> list[Row]:
        return [button("No, leave it", self.shell.close), button(self._yes, self._agree)]

    def decorate(self, canvas: Canvas, body: Area) -> Area:
        middle = body.row + body.height // 2
        canvas.paragraph(
            body._replace(row=middle - 6, height=6), self._text, Pen(canvas.theme.ink), centred=True
        )
        return body._replace(row=middle, height=4)

    def _agree(self) -> None:
        self.shell.close()
        self._agreed()


class SavedGames(Form):
    """Files are opened a batch at a time as the list scrolls, so a long list costs nothing."""

    heading = "Saved games"
    width = 78
    centres_buttons = False
    nothing_to_show = "No saved games yet. Every game saves itself as you play."

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unread = iter(games.game_files(shell.home))
        self._rows: dict[Path, Row] = {}

    def rows(self) -> list[Row]:
        wanted = max(0, self.row + _FIRST_BATCH - len(self._rows))
        self._rows |= {path: self._row_for(path) for path in islice(self._unread, wanted)}
        return list(self._rows.values())

    def _row_for(self, path: Path) -> Row:
        opening = partial(open_saved, self.shell, path)
        try:
            saved = games.open_game(path)
        except games.BadFile as error:
            return Row("", [Field(f"Can't open {path.name}", run=opening, note=error.cause)])
        session = saved.session
        verb = "Enter replays it" if session.over else "Enter carries it on"
        note = f"{summaries.who(session)}: {summaries.how_far(session)}. {verb}."
        removal = partial(self._ask_to_remove, path, session)
        return Row(
            "",
            [
                Field(summaries.line(saved, 67), run=opening, note=note, width=69),
                Field("Remove", run=removal, note="Take it off this list."),
            ],
        )

    def press(self, key: str) -> None:
        if key == "delete" and self.rows():
            self.focus(self.row, 1)
            key = "enter" if self.column == 1 else key
        super().press(key)

    def _ask_to_remove(self, path: Path, session: AnySession) -> None:
        fate = (
            "Its score stays on the scoreboard."
            if session.over
            else "It is not finished, and will be gone for good."
        )
        text = f"Remove {summaries.who(session)}? {fate}"
        self.shell.open(Question(self.shell, text, "Yes, remove it", partial(self._remove, path)))

    def _remove(self, path: Path) -> None:
        try:
            games.remove(self.shell.home, games.open_game(path))
        except games.BadFile as error:
            self.shell.warn(str(error))
        except OSError as error:
            self.shell.warn(f"It can't be removed: {cause_of(error)}.")
        else:
            del self._rows[path]
            self.column = 0


def scoreboard(shell: Shell) -> Reader:
    page = Reader(shell, "Family scoreboard", ["Counting..."])

    def fill(tables: dict[str, scores.Table]) -> None:
        # The indent keeps a name that starts with "# " from reading as a heading.
        page.lines = [
            line
            for game, table in tables.items()
            for line in (
                f"# {TITLES[game]}",
                *(f"  {each}" for each in summaries.scores(table)),
                "",
            )
        ]

    shell.in_background(page, partial(scores.scoreboard, shell.home), fill)
    return page
