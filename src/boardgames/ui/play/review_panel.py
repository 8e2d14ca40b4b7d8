"""What stands beside the board in a review: the chart, and the words for this move."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual import events

from boardgames.games.players import lettered, letters
from boardgames.games.review import HEADINGS, Chart, Finding, Kind, Review
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import readable
from boardgames.ui.art.stretched import Sprite
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.play_area import LineChosen
from boardgames.words import gettext

_ROWS_FOR_WORDS, _SOFT = 8, 250
# The inks for the parts of the chart that are no seat's. Neighbouring lanes take turns.
_GAPS = {"-": 237, "=": 239}


class Remarks(NamedTuple):
    """What the review panel shows at one `step` of a game.

    `review` is None while it is being worked out. If the `words` are those of a `finding`, `place`
    is its number among the review's findings, from 1.
    """

    names: Sequence[str]
    colours: Sequence[int]
    step: int
    words: str
    review: Review | None = None
    finding: Finding | None = None
    place: int = 0


class ReviewPanel(Picture[Remarks]):
    """The chart of a review, and the words for one move. A click on the chart goes to a move."""

    _chart_rows = 0

    def paint(self, canvas: Canvas, value: Remarks) -> None:
        rows = wrapped(value.words, [canvas.width])
        y = 0
        if value.review:
            legend = _legend(value, value.review.chart, canvas.width)
            below = max(_ROWS_FOR_WORDS, len(rows) + 2) + len(legend) + 1
            self._chart_rows = max(5, canvas.height - below)
            _paint_chart(canvas, value, value.review, self._chart_rows)
            for row, chips in enumerate(legend, self._chart_rows):
                x = 0
                for seat, words in chips:
                    x = canvas.text(x, row, words, paper=value.colours[seat]) + 1
            y = self._chart_rows + len(legend) + 1
        if value.review and (finding := value.finding):
            count = gettext(
                "{number} of {count}", number=value.place, count=len(value.review.findings)
            )
            heading = gettext("For {name}", name=value.names[finding.seat])
            heading = shortened(heading, canvas.width - cell_len(count) - 3)
            canvas.text(0, y, f" {heading} ", paper=value.colours[finding.seat])
            canvas.text(
                canvas.width - cell_len(count), y, count, readable(_SOFT, canvas.paper), bold=False
            )
            canvas.text(0, y + 1, HEADINGS[finding.kind])
            y += 2
        for row, line in enumerate(rows, y):
            canvas.text(0, row, line, bold=False)

    def on_mouse_down(self, event: events.MouseEvent) -> None:
        review, offset = self.value and self.value.review, event.get_content_offset(self)
        if review and offset is not None and event.button == 1 and offset.y < self._chart_rows:
            marked = {
                _column_of(each.move, review.chart, self.size.width): each.move
                for each in review.findings
            }
            step = marked.get(offset.x, _step_at(offset.x, review.chart, self.size.width))
            self.post_message(LineChosen(step))

    on_mouse_move = on_mouse_down


def _step_at(x: int, chart: Chart, width: int) -> int:
    return round(x * (len(chart.scores) - 1) / (width - 1))


def _column_of(step: int, chart: Chart, width: int) -> int:
    return round(step * (width - 1) / max(1, len(chart.scores) - 1))


def _legend(value: Remarks, chart: Chart, width: int) -> list[list[tuple[int, str]]]:
    """Rows of labels, each a seat and its figure. Among many players, letters stand for names."""
    is_crowded = len(value.names) > 4
    # Three or four players must fit two to a row, or they would crowd out the words below.
    columns = 8 if len(value.names) <= 2 else min(8, (width - 1) // 2 - 7)
    names = [shortened(each, columns) for each in lettered(value.names)]
    labels = letters(value.names) if is_crowded else names
    room = max(map(cell_len, labels)) + 6 + (not is_crowded)
    figures = (chart.figure(value.step, seat) for seat in range(len(labels)))
    chips = [
        (seat, f"{' ' * (not is_crowded)}{label} {figure:>4} ")
        for seat, (label, figure) in enumerate(zip(labels, figures, strict=True))
    ]
    across = max(1, (width + 1) // (room + 1))
    return [chips[first : first + across] for first in range(0, len(chips), across)]


def _paint_chart(canvas: Canvas, value: Remarks, review: Review, height: int) -> None:
    """A title, a row of marks, a band for each seat from the foot up, and the periods."""
    chart, width, soft = review.chart, canvas.width, readable(_SOFT, canvas.paper)
    canvas.text(0, 0, chart.title)
    _paint_bands(canvas, value, chart, height - 3)
    for finding in review.findings:
        if finding.kind is not Kind.SUMMARY:
            ink = readable(value.colours[finding.seat], canvas.paper)
            canvas.text(_column_of(finding.move, chart, width), 1, "•", ink)
    now = _column_of(value.step, chart, width)
    canvas.text(now, 1, "▼")
    for y in range(2, height - 1):
        canvas.text(now, y, "┃")
    if periods := list(chart.periods):
        canvas.text(0, height - 1, periods[0], soft, bold=False)
        canvas.text(width - cell_len(periods[-1]), height - 1, periods[-1], soft, bold=False)
        current = next((name for name, last in chart.periods.items() if last >= value.step), "")
        canvas.text(width - cell_len(current), 0, current, soft, bold=False)


def _paint_bands(canvas: Canvas, value: Remarks, chart: Chart, height: int) -> None:
    fine, initials = 2 if canvas.graphics.pictures else 1, letters(value.names)
    band_at = _stacked if chart.is_of_chances else _in_lanes
    levels = [(y + 0.5) * chart.total / (fine * height) for y in reversed(range(fine * height))]
    width = fine * canvas.width
    columns = [chart.scores[_step_at(x, chart, width)] for x in range(width)]
    rows = ["".join(band_at(level, scores, chart.total) for scores in columns) for level in levels]
    inks = {str(seat): colour for seat, colour in enumerate(value.colours)} | _GAPS
    if canvas.graphics.pictures and canvas.graphics.colours:
        canvas.draw(0, 2, Sprite(" ".join(rows)), inks)
        return
    for y, row in enumerate(rows[::fine], 2):
        for x, band in enumerate(row[::fine]):
            letter = " " if band in _GAPS else initials[int(band)]
            canvas.text(x, y, letter, paper=inks[band], bold=False)


def _stacked(level: float, scores: Sequence[float], total: int) -> str:
    """The ink at a height in a chart of chances, whose bands lie one on another.

    The last seat's band hangs from the top. The gap below it is the chance that nobody wins.
    """
    *lower, last = scores
    if level > total - last:
        return str(len(lower))
    return next((str(seat) for seat, top in enumerate(accumulate(lower)) if level <= top), "-")


def _in_lanes(level: float, scores: Sequence[float], total: int) -> str:
    """The ink at a height in a chart of a race, where each seat's score fills a lane of its own."""
    lane, part = divmod(level, total / len(scores))
    return str(int(lane)) if part < scores[int(lane)] else "-="[int(lane) % 2]
