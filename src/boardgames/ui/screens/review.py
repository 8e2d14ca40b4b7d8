"""A game's turning points, and who led when."""

from collections.abc import Sequence
from time import monotonic
from typing import Any, NamedTuple

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Label, OptionList
from textual.widgets.option_list import Option

from boardgames.games.players import labels
from boardgames.games.review import Chart, Finding, Review
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas, style
from boardgames.ui.art.palette import PLAYERS, ink_on, readable
from boardgames.ui.game_ui import GameUI
from boardgames.ui.screens.base import back_key
from boardgames.ui.screens.board import HELP_KEY, BoardScreen
from boardgames.ui.screens.replay import ReplayedGame
from boardgames.ui.services import start_work
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.picture import Picture

_SECONDS_BETWEEN_REPORTS = 0.1


class Race(NamedTuple):
    chart: Chart
    labels: Sequence[str]
    colours: Sequence[int]


class LeadChart(Picture[Race]):
    """A bar for each period, as high as its leader's score and wearing their label."""

    def paint(self, canvas: Canvas, value: Race) -> None:
        chart, left = value.chart, 7
        canvas.text(0, 0, chart.title)
        canvas.text(0, canvas.height - 2, "Ahead")
        canvas.text(0, canvas.height - 1, chart.period.capitalize())
        every = 1 + 4 * len(chart.scores) // max(1, canvas.width - left)
        shown = list(enumerate(chart.leaders))[::-every][::-1]
        foot, room = canvas.height - 3, canvas.height - 4
        for place, (index, leader) in enumerate(shown):
            x, score = left + 4 * place, max(chart.scores[index])
            colour = readable(244 if leader is None else value.colours[leader], canvas.paper)
            halves = max(1, round(2 * room * score / chart.top))
            for row in range((halves + 1) // 2):
                block = "▄" if 2 * row + 1 == halves else "█"
                canvas.text(x, foot - row, 3 * (block if canvas.graphics.pictures else "#"), colour)
            canvas.centre(x, foot - (halves + 1) // 2, 3, str(score), colour)
            canvas.centre(x, foot + 1, 3, "=" if leader is None else value.labels[leader], colour)
            canvas.centre(x, foot + 2, 3, str(chart.first + index))


class Findings(Vertical):
    DEFAULT_CSS = """
    Findings LeadChart { height: 8; margin: 0 1; }
    Findings #findings { height: 1fr; max-height: 100%; margin: 1 1 0 1; }
    """
    BINDINGS = [
        Binding("t,T", "screen.try_again", "Try it again", key_display="T"),
        Binding("v,V", "screen.see", "See the move", key_display="V"),
    ]


class ReviewScreen(BoardScreen, inherit_bindings=False):
    """It shows the list of findings, or the board at one of them."""

    AUTO_FOCUS = "#findings, EntryWidget"
    BINDINGS = [HELP_KEY, back_key(action="back"), Binding("a,A", "back", show=False)]
    findings = getters.query_one("#findings", OptionList)
    note = getters.query_one(".note", Label)
    replayed = getters.query_one(ReplayedGame)

    def __init__(self, session: Session[Any], ui: GameUI[Any]) -> None:
        super().__init__(session, ui)
        self._colours = [PLAYERS[player.colour].bright for player in session.setup.players]
        self._rows: list[Finding | None] = []

    def compose(self) -> ComposeResult:
        with Findings():
            yield Label(f"{self.session.game.title}  Review", classes="heading")
            yield from (LeadChart(), OptionList(compact=True, id="findings"))
            yield from (Label(classes="note"), KeyBar())
        yield ReplayedGame(self.session, self.ui)

    def on_mount(self) -> None:
        self._show_board(False)
        start_work(self, self._work)

    def _show_board(self, is_shown: bool) -> None:
        self.query_one(Findings).display, self.replayed.display = not is_shown, is_shown
        if not is_shown:
            self.replayed.jump(self.replayed.step.number)
            self.set_focus(self.findings)

    def action_back(self) -> None:
        if self.replayed.display:
            self._show_board(False)
        else:
            self.go_back()

    async def _work(self) -> None:
        job = self.session.review_job()

        def work_a_while() -> Review | None:
            until = monotonic() + _SECONDS_BETWEEN_REPORTS
            while job.step() is None and monotonic() < until:
                pass
            return job.review

        while (review := await self.app.in_thread(work_a_while, "review")) is None:
            self.note.update(f"Looking through the game: {job.progress:.0%}")
        self._show(review)

    def _show(self, review: Review) -> None:
        names = self.session.names
        self.query_one(LeadChart).value = Race(review.chart, labels(names), self._colours)
        seats = zip(names, labels(names), self._colours, review.players, strict=True)
        for own_name, label, colour, player in seats:
            name = own_name if own_name.startswith(label) else f"{own_name} ({label})"
            self._add(
                Text.assemble(
                    (f" {name} ", style(ink_on(colour), colour, bold=True)),
                    " ",
                    " ".join(player.notes),
                )
            )
            for finding in player.findings:
                offer = " (T: try it again)" if finding.challenge else ""
                self._add(
                    Text.assemble((f"{finding.kind}. ", "bold"), finding.text, offer), finding
                )
        self.findings.highlighted = next((n for n, row in enumerate(self._rows) if row), 0)
        self.note.update(Text(" ".join(review.notes) or "Enter shows the move on the board."))

    def _add(self, words: Text, finding: Finding | None = None) -> None:
        self._rows.append(finding)
        self.findings.add_options([Option(words), None])

    @property
    def _chosen(self) -> Finding | None:
        index = self.findings.highlighted
        return None if index is None else self._rows[index]

    def on_option_list_option_selected(self) -> None:
        self.action_see()

    def action_see(self) -> None:
        self._show_board(True)
        self.replayed.jump(self._chosen.move if self._chosen else 0)

    def action_try_again(self) -> None:
        if self._chosen and self._chosen.challenge:
            self.go(places.Learn(Lesson.single(self.session.game, self._chosen.challenge)))
        else:
            self.note.update("Only a moment with a better move to find can be tried again.")
