"""A review in lines."""

from collections.abc import Iterator, Sequence

from boardgames.games.review import Chart
from boardgames.plain.console import Console
from boardgames.session.session import Session
from boardgames.storage import summaries

_BAR = 20


def print_review(session: Session[object], console: Console) -> None:
    review = session.review_job().finish()
    console.say(summaries.who(session), *review.notes)
    for name, player in zip(session.names, review.players, strict=True):
        console.say("", f"{name}:", *(f"  {note}" for note in player.notes))
        console.say(*(f"  {each.kind} (move {each.move}). {each.text}" for each in player.findings))
    if review.chart.scores:
        console.say("", *_chart(review.chart, session.names))


def _chart(chart: Chart, names: Sequence[str]) -> Iterator[str]:
    yield f"{chart.title}, for {', '.join(names)}; the bar is the leader's:"
    for number, (row, leader) in enumerate(zip(chart.scores, chart.leaders, strict=True)):
        figures = "".join(f"{score:4}" for score in row)
        bar = "#" * (_BAR * max(row) // chart.top)
        who = "level" if leader is None else f"{names[leader]} leads"
        yield f"  {chart.period} {chart.first + number:2}{figures}  {bar:{_BAR}}  {who}"
