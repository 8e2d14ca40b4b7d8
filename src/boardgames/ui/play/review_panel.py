"""What stands beside the board in a review: the chart, and the words for this move."""

from collections.abc import Sequence
from itertools import accumulate, product
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events

from boardgames.games.players import lettered, letters
from boardgames.games.review import HEADINGS, STORY, Chart, Finding, Kind, Review
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Mood, Who, head
from boardgames.ui.art.lettering import wrapped
from boardgames.ui.art.palette import readable
from boardgames.ui.widgets.buttons import GOLD
from boardgames.ui.widgets.picture import Picture
from boardgames.ui.widgets.play_area import LineChosen
from boardgames.words import gettext

_SOFT, _FEWEST_CHART_ROWS, _LONGEST_NAME = 250, 4, 12
# The colours of the parts of the chart that are no seat's. Neighbouring lanes take turns.
_GAPS = 237, 239
_MOODS = {Kind.BETTER_MOVE: Mood.THINKING, Kind.BAD_LUCK: Mood.SORRY, Kind.SUMMARY: Mood.CALM}


class Remarks(NamedTuple):
    """What the review panel shows at one `step` of a game.

    `review` is None while it is being worked out. If the `words` are those of a `finding`, `place`
    is its number among the review's findings, from 1.
    """

    cast: Sequence[Who]
    step: int
    words: str
    review: Review | None = None
    finding: Finding | None = None
    place: int = 0

    @property
    def names(self) -> list[str]:
        return [who.name for who in self.cast]

    @property
    def colours(self) -> list[int]:
        return [who.colour.bright for who in self.cast]


class ReviewPanel(Picture[Remarks]):
    """The chart of a review, and the words for one move. A click on the chart goes to a move."""

    _chart_rows = 0

    def paint(self, canvas: Canvas, value: Remarks) -> None:
        rows, y = wrapped(value.words, [canvas.width]), 0
        if review := value.review:
            legend = _legend(value, review.chart, canvas.width)
            # The head's size in pixels, two to a row.
            size = 16 if canvas.height >= 36 else 10 if canvas.height >= 26 else 6
            # Most words get the same room, so that the chart keeps its height.
            below = size // 2 + max(len(rows), 200 // max(1, canvas.width)) + 1
            self._chart_rows = y = max(len(legend) + _FEWEST_CHART_ROWS, canvas.height - below)
            for row, chips in enumerate(legend, 1):
                x = 0
                for seat, words in chips:
                    x = canvas.text(x, row, words, paper=value.colours[seat]) + 1
            _paint_chart(canvas, value, review, range(len(legend) + 2, y))
            y += y + below <= canvas.height
            if value.finding:
                _paint_heading(canvas, value, review, value.finding, y, size)
                y += size // 2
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


def _paint_heading(
    canvas: Canvas, value: Remarks, review: Review, finding: Finding, y: int, size: int
) -> None:
    """Whom a finding is about, with a face that says how it went for them, and what kind it is."""
    who, moments = value.cast[finding.seat], len(review.story)
    before, after = (review.chart.scores[max(0, finding.move - n)][finding.seat] for n in (1, 0))
    mood = _MOODS.get(finding.kind, Mood.GLAD if after >= before else Mood.SORRY)
    canvas.put(0, 2 * y, head(who._replace(mood=mood), size))
    x, y = size + 1, y + (size // 2 - 3) // 2
    if value.place <= moments:
        title = gettext("Big moment {number} of {count}", number=value.place, count=moments)
    else:
        tips = len(review.findings) - moments
        title = gettext("Tip {number} of {count}", number=value.place - moments, count=tips)
    canvas.text(x, y, title, readable(_SOFT, canvas.paper), bold=False)
    canvas.text(x, y + 1, f" {shortened(who.name, canvas.width - x - 2)} ", paper=who.colour.bright)
    canvas.text(x, y + 2, HEADINGS[finding.kind], readable(GOLD, canvas.paper))


def _step_at(x: int, chart: Chart, width: int) -> int:
    return round(x * (len(chart.scores) - 1) / max(1, width - 1))


def _column_of(step: int, chart: Chart, width: int) -> int:
    return round(step * (width - 1) / max(1, len(chart.scores) - 1))


def _legend(value: Remarks, chart: Chart, width: int) -> list[list[tuple[int, str]]]:
    """Rows of labels, each a seat and its figure.

    More than two rows would crowd out the words below, so names are cut or give way to letters.
    """
    names, room = lettered(value.names), (width + 1) // ceil(len(value.names) / 2)
    columns = min(_LONGEST_NAME, room - len("  100%  "))
    # In so few columns, a letter and the dots would leave next to nothing of the name.
    cut = (shortened(e, columns) if columns > 6 else set_cell_size(e, columns) for e in names)
    labels = [f" {e.rstrip()}" for e in cut] if columns > 4 else letters(value.names)
    chips = [(seat, f"{e} {chart.figure(value.step, seat):>4} ") for seat, e in enumerate(labels)]
    across = max(1, (width + 1) // (max(cell_len(words) for _, words in chips) + 1))
    return [chips[first : first + across] for first in range(0, len(chips), across)]


def _paint_chart(canvas: Canvas, value: Remarks, review: Review, rows: range) -> None:
    """A title, and in these rows a band for each seat from the foot up, with marks above."""
    chart, width = review.chart, canvas.width
    canvas.text(0, 0, chart.title)
    period = next((name for name, last in chart.periods.items() if last >= value.step), "")
    canvas.text(width - cell_len(period), 0, period, readable(_SOFT, canvas.paper), bold=False)
    _paint_bands(canvas, value, chart, rows)
    for finding in reversed(review.findings):
        if finding.kind is not Kind.SUMMARY:
            mark, ink = "●" if finding.kind in STORY else "•", value.colours[finding.seat]
            x = _column_of(finding.move, chart, width)
            canvas.text(x, rows.start - 1, mark, readable(ink, canvas.paper))
    now = _column_of(value.step, chart, width)
    canvas.text(now, rows.start - 1, "▼")
    for y in rows:
        canvas.text(now, y, "┃")


def _paint_bands(canvas: Canvas, value: Remarks, chart: Chart, rows: range) -> None:
    """In pixels, or where there are no pictures in cells that bear the players' letters."""
    fine, initials = 1 + canvas.graphics.pictures, letters(value.names)
    band_at, colours = _stacked if chart.is_of_chances else _in_lanes, [*value.colours, *_GAPS]
    for x, y in product(range(canvas.width), range(fine * len(rows))):
        level = chart.total * (1 - (y + 0.5) / (fine * len(rows)))
        band = band_at(level, chart.scores[_step_at(x, chart, canvas.width)], chart.total)
        if canvas.graphics.pictures:
            canvas.block(x, 2 * rows.start + y, 1, 1, colours[band])
        else:
            letter = initials[band] if band >= 0 else " "
            canvas.text(x, rows.start + y, letter, paper=colours[band], bold=False)


def _stacked(level: float, scores: Sequence[float], total: int) -> int:
    """The seat at a height in a chart of chances, whose bands lie one on another.

    The last seat's band hangs from the top. The gap below it, -1, is the chance that nobody wins.
    """
    *lower, last = scores
    # The judge rounds its chances down, and the sliver that is left over must not show as a gap.
    if level > total - last - 0.005:
        return len(lower)
    return next((seat for seat, top in enumerate(accumulate(lower)) if level <= top), -1)


def _in_lanes(level: float, scores: Sequence[float], total: int) -> int:
    """The seat at a height in a chart of a race, or -1 or -2 for the empty part of a lane."""
    lane, part = divmod(level, total / len(scores))
    return int(lane) if part < scores[int(lane)] else -1 - int(lane) % 2
