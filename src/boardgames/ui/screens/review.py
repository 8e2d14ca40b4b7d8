"""A game's turning points, and who led when."""

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Label, OptionList, ProgressBar
from textual.widgets.option_list import Option

from boardgames.games.players import labels
from boardgames.games.review import Chart, Finding, Review
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import PLAYERS, readable
from boardgames.ui.screens.base import Page, back_key
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.status import chip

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


class ReviewScreen(Page[None], inherit_bindings=False):
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        Binding("t,T", "try_again", "Try it again", key_display="T"),
        Binding("v,V", "see", "See the move", key_display="V"),
        back_key(),
    ]
    findings = getters.query_one(OptionList)
    note = getters.query_one(".note", Label)

    def __init__(self, session: Session[object]) -> None:
        super().__init__()
        self.session = session
        self._colours = [PLAYERS[player.colour].bright for player in session.setup.players]
        self._rows: list[Finding | None] = []

    def compose(self) -> ComposeResult:
        yield Label(f"{self.session.game.title}  Review", classes="heading")
        yield ProgressBar(total=1, show_eta=False)
        yield LeadChart()
        yield OptionList(compact=True)
        yield Label("Looking through the game...", classes="note")
        yield KeyBar()

    def on_mount(self) -> None:
        self.start_work(self._work)

    async def _work(self) -> None:
        job, bar = self.session.review_job(), self.query_one(ProgressBar)

        def work_a_while() -> Review | None:
            until = monotonic() + _SECONDS_BETWEEN_REPORTS
            while job.step() is None and monotonic() < until:
                pass
            return job.review

        while (review := await self.app.in_thread(work_a_while)) is None:
            bar.update(progress=job.progress)
        await bar.remove()
        self._show(review)

    def _show(self, review: Review) -> None:
        names = self.session.names
        self.query_one(LeadChart).value = Race(review.chart, labels(names), self._colours)
        for name, colour, player in zip(names, self._colours, review.players, strict=True):
            self._add(Text.assemble(chip(name, colour), " ", " ".join(player.notes)))
            for finding in player.findings:
                offer = " (T: try it again)" if finding.challenge else ""
                self._add(
                    Text.assemble((f"{finding.kind}. ", "bold"), finding.text, offer), finding
                )
        self.findings.highlighted = next((n for n, row in enumerate(self._rows) if row), 0)
        self.note.update(Text(" ".join(review.notes) or "Enter shows the move in the replay."))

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
        self.go(places.Replay(self.session, self._chosen.move if self._chosen else 0))

    def action_try_again(self) -> None:
        if self._chosen and self._chosen.challenge:
            self.go(places.Learn(Lesson.single(self.session.game, self._chosen.challenge)))
        else:
            self.note.update("Only a moment with a better move to find can be tried again.")
