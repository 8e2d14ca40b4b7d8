"""The main menu."""

from functools import partial

from boardgames import summaries
from boardgames.session.looks import Looks
from boardgames.session.setup import TITLES
from boardgames.storage import games
from boardgames.ui import navigation
from boardgames.ui.drawing import lettering
from boardgames.ui.drawing.canvas import Area, Canvas, Pen
from boardgames.ui.drawing.palette import PLAYERS, mix
from boardgames.ui.form import Field, Form, Row
from boardgames.ui.menus import posters, saved
from boardgames.ui.menus.settings import SettingsForm
from boardgames.ui.page import Command
from boardgames.ui.reader import Reader, rulebook_lines
from boardgames.ui.shell import Shell

_BLURBS = {
    "floaty": "Hide-and-seek in the pool, for two",
    "fearsome": "Race past the monster, for 2 to 7",
}
_NEWEST_FILES = 3
_LOGO = "BOARDGAMES"


class MainMenu(Form):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unfinished: list[games.SavedGame] = []

    def shown(self) -> None:
        home, listed_before = self.shell.home, len(self._unfinished)
        newest = games.saved_games(home, most=_NEWEST_FILES)
        self._unfinished = [game for game in newest if not game.session.over]
        if len(self._unfinished) != listed_before:
            self.row = 0
        if not self._unfinished:
            # There may be a thousand finished games to look past, which must not delay the menu.
            search = partial(games.latest_unfinished, home)
            self.after(0.3, partial(self.shell.in_background, self, search, self._found))

    def _found(self, game: games.SavedGame | None) -> None:
        if game and not self._unfinished:
            self._unfinished = [game]
            self.row += 1

    def commands(self) -> list[Command]:
        return [Command("?", "Help", self._help)]

    def _help(self) -> None:
        keys = ["# Keys", "Arrows choose and Enter opens; or just click. Esc goes back.", ""]
        lines = keys + [line for game in TITLES for line in (*rulebook_lines(game), "")]
        self.shell.open(Reader(self.shell, "Help and rulebooks", lines))

    def rows(self) -> list[Row]:
        shell = self.shell
        rows = [
            [
                Field(
                    f"Continue  {summaries.line(game, 64)}",
                    partial(saved.open_saved, shell, game.path),
                )
            ]
            for game in self._unfinished
        ]
        rows += [
            [
                Field(f"Play {TITLES[game]}", partial(navigation.set_up, shell, game))
                for game in TITLES
            ],
            [
                Field("Learn to play", partial(navigation.challenges, shell, game))
                for game in TITLES
            ],
            [Field("Rulebook", partial(self._rulebook, game)) for game in TITLES],
            [
                Field("Puzzles", partial(navigation.challenges, shell, None)),
                Field("Saved games", lambda: shell.open(saved.SavedGames(shell))),
                Field("Scoreboard", lambda: shell.open(saved.scoreboard(shell))),
                Field("Settings", lambda: shell.open(SettingsForm(shell))),
                Field("Quit", shell.quit),
            ],
        ]
        return [Row("", fields) for fields in rows]

    def _rulebook(self, game: str) -> None:
        self.shell.open(Reader(self.shell, "Rulebook", rulebook_lines(game)))

    def paint(self, canvas: Canvas) -> None:
        self.focused()
        rows, resumable = self.rows(), len(self._unfinished)
        spacing = 2 if canvas.height >= 36 else 1
        width = min(canvas.width - 4, 4 * canvas.height)
        left = (canvas.width - width) // 2
        top = self._paint_logo(canvas)
        lists = (len(rows) - 1) * spacing + (resumable > 0 and spacing == 1)
        spare = canvas.height - top - lists - 4 - (spacing == 1)
        poster_height = min(spare, width // 4)
        row = top + (spare - poster_height) // 2
        for index, (_, fields) in enumerate(rows):
            each = (width + 2) // len(fields) - 2
            areas = [
                Area(left + column * (each + 2), row, each, 1) for column in range(len(fields))
            ]
            if index == resumable:
                row += resumable > 0 and spacing == 1
                for game, area in zip(TITLES, areas, strict=True):
                    poster = area._replace(row=row, height=poster_height)
                    posters.paint(canvas, game, poster, Looks())
                    canvas.on_click(poster, partial(navigation.set_up, self.shell, game))
                    blurb = poster._replace(row=row + poster_height, height=1)
                    canvas.centre(blurb, _BLURBS[game], Pen(canvas.theme.ink))
                row += poster_height + 1
            row += index == len(rows) - 1 and spacing == 1
            for column, (field, area) in enumerate(zip(fields, areas, strict=True)):
                self.paint_field(canvas, area._replace(row=row), field, (index, column))
            row += spacing
        advice = "Arrows choose, Enter opens. Or just click."
        canvas.centre(Area(0, canvas.height - 1, canvas.width, 1), advice, Pen(canvas.theme.faint))

    def _paint_logo(self, canvas: Canvas) -> int:
        """Says on which row the rest can start."""
        if not canvas.look.art:
            pen = Pen(canvas.theme.accent, bold=True)
            canvas.centre(Area(0, 1, canvas.width, 1), " ".join(_LOGO), pen)
            return 3
        scale = 2 if canvas.height >= 44 and canvas.width >= 110 else 1
        x = (canvas.width - lettering.width(_LOGO) * scale) // 2
        colours = list(PLAYERS.values())[:5]
        for index, letter in enumerate(_LOGO):
            colour = mix(colours[index % len(colours)], canvas.theme.accent, 0.25)
            canvas.blit(x, scale, lettering.lettering(letter, colour, scale))
            x += (lettering.width(letter) + 1) * scale
        return 3 * scale + 1
