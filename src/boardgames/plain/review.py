"""A review in lines, or as data."""

from collections.abc import Iterator

from boardgames.games.review import HEADINGS, STORY, Chart, Finding, Kind
from boardgames.plain.console import Console
from boardgames.session.replay import ReviewJob
from boardgames.session.session import Session
from boardgames.storage import summaries
from boardgames.words import gettext

_BAR = 20


def print_review(session: Session, console: Console) -> None:
    review = ReviewJob(session).finish()
    console.say(summaries.heading(session.game.title, session.names), *review.notes)
    if story := review.story:
        console.say("", gettext("What decided the game:"), *map(_line, story))
    by_person: dict[str, list[Finding]] = {}
    for each in sorted(review.findings[len(story) :], key=lambda finding: finding.seat):
        by_person.setdefault(session.setup.at_move(each.move).names[each.seat], []).append(each)
    for name, own in by_person.items():
        console.say("", f"{name}:", *map(_line, own))
    if review.chart.periods:
        console.say("", *_chart(review.chart, session))


def _line(finding: Finding) -> str:
    if finding.kind is Kind.SUMMARY:
        return f"  {finding.text}"
    facts = {"heading": HEADINGS[finding.kind], "number": finding.move, "text": finding.text}
    return "  " + gettext("{heading} (move {number}). {text}", **facts)


def _chart(chart: Chart, session: Session) -> Iterator[str]:
    names, most = session.names, max(map(max, chart.scores)) or 1
    yield gettext(
        "{title}, for {names}; the bar is the leader's:", title=chart.title, names=", ".join(names)
    )
    for period, step in chart.periods.items():
        figures = "".join(f"{chart.figure(step, seat):>5}" for seat in range(len(names)))
        bar, leader = "#" * round(_BAR * max(chart.scores[step]) / most), chart.leader(step)
        who = gettext("level") if leader is None else gettext("{name} leads", name=names[leader])
        if session.over and step == session.move_count:
            winner = session.game.nobody if session.winner is None else names[session.winner]
            who = gettext("{name} wins", name=winner)
        yield f"  {period:8}{figures}  {bar:{_BAR}}  {who}"


def as_data(session: Session) -> dict[str, object]:
    review, moves = ReviewJob(session).finish(), session.moves()
    rows = review.chart.scores if review.chart.is_of_chances else ()

    def listed(*kinds: Kind) -> list[dict[str, object]]:
        return [
            {
                "move": each.move,
                "seat": each.seat,
                "played": moves[each.move - 1],
                "better": each.better,
                "text": each.text,
            }
            for each in sorted(review.findings, key=lambda each: each.move)
            if each.kind in kinds
        ]

    return {
        "chances": [[round(chance, 4) for chance in row] for row in rows],
        "story": [
            moment | {"cause": each.kind.name.lower()}
            for moment, each in zip(listed(*STORY), review.story, strict=True)
        ],
        "turning_points": listed(Kind.BETTER_MOVE, Kind.BAD_LUCK, Kind.TILE),
        "best_moves": listed(Kind.BEST),
        "notes": [
            {"seat": each.seat, "text": each.text}
            for each in review.findings
            if each.kind is Kind.SUMMARY
        ],
    }
