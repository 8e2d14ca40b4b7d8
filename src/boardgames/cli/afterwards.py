"""The `review` and `puzzle` commands."""

from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from boardgames.games.numbering import LAST_NUMBER, todays_number
from boardgames.games.protocol import AnyGame
from boardgames.games.review import Chart
from boardgames.plain.console import Console, Leave
from boardgames.plain.puzzle import PlainPuzzle
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage import summaries
from boardgames.storage.settings import Settings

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


def puzzle_number(text: str) -> int:
    """The type of the NUMBER argument."""
    with suppress(ValueError):
        if 1 <= (number := int(text)) <= LAST_NUMBER:
            return number
    raise ArgumentTypeError(f"a puzzle's number runs from 1 to {LAST_NUMBER}")


def chosen_puzzle(game: AnyGame, number: int | None) -> Lesson:
    """Without a number, today's."""
    return Lesson.numbered(game, todays_number(date.today()) if number is None else number)


def play_puzzle(home: Path, lesson: Lesson, console: Console) -> None:
    with suppress(Leave):
        if PlainPuzzle(lesson, console).run() and lesson.earns_tick:
            Settings(home).mark_solved(lesson.challenge.id)
