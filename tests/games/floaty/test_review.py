import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from boardgames.analysis.floaty.chances import weigh
from boardgames.analysis.floaty.deductions import why_empty
from boardgames.core import floaty
from boardgames.core.floaty.bot.clues import no_clues
from boardgames.games.floaty.hints import why_it_could_not_hit
from boardgames.games.floaty.view import CallMarks, parse_square, square_name
from boardgames.games.players import Player
from boardgames.games.review import Kind
from boardgames.games.setup import Handover
from boardgames.session.lesson import Lesson
from tests.support.games import (
    LAYOUT,
    TWIN_LAYOUT,
    advice_case,
    play,
    review_of,
    save,
    session_of,
    verdict_on,
    whole_game,
)
from tests.support.layouts import fitting_layouts

# None of these tells the twin layouts apart.
SHARED_CALLS = ("Red 1", "Orange 1", "Red 1", "Orange 2", "Yellow 1", "Blue 2", "Red 4", "Red 6")


@cache
def finished():
    session = session_of(whole_game("floaty"))
    return session, review_of(session)


def summary(review, seat):
    return next(e.text for e in review.findings if (e.seat, e.kind) == (seat, Kind.SUMMARY))


@cache
def chances_before(move):
    """Each square's chance for the caller of a move, from a list of the layouts that fit."""
    position = session_of(whole_game("floaty", move - 1)).dump()
    layouts = fitting_layouts(position, position["turn"])
    squares = set().union(*layouts)
    return {square: sum(square in each for each in layouts) / len(layouts) for square in squares}


def test_the_calls_that_could_not_have_hit_are_those_that_no_layout_covers():
    session, review = finished()
    named = re.search(r"could not have hit: (.*?)\.", summary(review, 1))[1]
    wasted = re.split(", | and ", named)
    # Before its first few calls a seat has too many layouts to list.
    calls = dict(enumerate(session.moves()[12:], 13))
    own = [number for number, line in enumerate(session.log()[12:], 13) if line.seat == 1]
    assert len(wasted) > 5
    assert [calls[move] for move in own if calls[move] not in chances_before(move)] == [
        square for square in wasted if square in map(calls.get, own)
    ]


def test_the_chances_in_the_findings_are_true():
    checked = 0
    for finding in finished()[1].findings:
        pattern = r"(\w+ \d) (?:was (\d+)% likely to hit|(was sure) to hit|could not hit)"
        for square, percent, sure in re.findall(pattern, finding.text) if finding.move > 12 else ():
            chance = chances_before(finding.move).get(square, 0)
            if percent:
                assert round(100 * chance) == int(percent)
            else:
                assert chance == bool(sure)
            checked += 1
    assert checked > 8


def test_hards_misses_are_those_of_the_hard_player_on_that_pool():
    session, review = finished()
    for seat in 0, 1:
        misses = []
        for seed in range(3):
            data, rng = session.dump() | {"turn": seat, "result": None}, Random(seed)
            data["guesses"] = [[], []]
            while (state := floaty.load(data)).result is None:
                state = floaty.move(state, floaty.bot_move(floaty.view(state, seat), "hard", rng))
                data = floaty.dump(state) | ({} if state.result else {"turn": seat})
            misses.append(len(data["guesses"][seat]) - 11)
        assert f"needs {min(misses)} to {max(misses)} misses" in summary(review, seat)


def test_trying_it_again_is_judged_by_the_chance_and_from_either_seat():
    session, review = finished()
    for seat in 0, 1:
        poor = [
            each for each in review.findings if (each.seat, each.kind) == (seat, Kind.BETTER_MOVE)
        ]
        assert poor
        for finding in poor:
            lesson = Lesson.trying_again(session, finding)
            tries = session.moves()[finding.move - 1], finding.challenge.solution[0]
            for move, solves in zip(tries, (False, True), strict=True):
                play(attempt := lesson.new_session({}), move)
                assert verdict_on(lesson, attempt) is solves


@pytest.mark.parametrize("calls", range(len(SHARED_CALLS) + 1))
def test_an_unfinished_games_review_is_the_same_for_twin_layouts(calls):
    one, twin = (
        review_of(session_of(save("floaty", [layout, layout, *SHARED_CALLS[:calls]])))
        for layout in (LAYOUT, TWIN_LAYOUT)
    )
    assert one == twin


def test_an_unfinished_games_review_names_no_square_that_is_still_to_call():
    session = session_of(whole_game("floaty", 40))
    for seat in 0, 1:
        own = [each for each in review_of(session).findings if each.seat == seat]
        said = " ".join(each.text for each in own)
        named = set(re.findall(r"(?:Red|Orange|Yellow|Green|Blue|Purple) \d", said))
        assert named
        assert named <= set(session.dump()["guesses"][seat])
        assert "computer" not in said
        assert not any(each.challenge for each in own)
        assert not any(
            each.marks.empty or each.marks.room or each.marks.better for each in own if each.marks
        )


def test_the_chart_counts_hits_by_turn_and_a_second_chance_does_not_end_one():
    moves = [LAYOUT, LAYOUT, "Red 1", "Red 6", "Red 3", "Blue 6", "Blue 6", "Red 4"]
    session = session_of(save("floaty", moves, options={"second_chances": [1, 0]}))
    chart = review_of(session).chart
    by_turn = {turn: chart.scores[step] for turn, step in chart.periods.items()}
    assert by_turn == {"Turn 1": (2, 0), "Turn 2": (3, 0)}


def test_a_call_that_could_not_hit_is_explained_and_shown():
    review = review_of(session_of(advice_case("floaty-no-reason")))
    (finding,) = (each for each in review.findings if each.move == 19)
    assert "leaves no room for both crocodiles." in finding.text
    assert {"Green 1", "Yellow 2", "Red 3"} <= set(map(square_name, finding.marks.room))
    assert finding.marks.played in finding.marks.empty


def test_every_reason_for_an_empty_square_is_true():
    reasons = Counter()
    for move in range(13, 50, 3):
        view = floaty.view(floaty.load(session_of(whole_game("floaty", move)).dump()), None)
        for call in (weigh(view, seat) for seat in (0, 1)):
            for square in call.empty:
                obstacle = why_empty(square, call.clues, call.found)
                text, cause = (
                    why_it_could_not_hit(square, obstacle, call.clues, 1),
                    obstacle.squares,
                )
                fitting = [each for each in call.clues.all_spots() if each >> square & 1]
                assert bool(fitting) == ("leaves" in text)
                if "that you had found" in text:
                    assert sum(1 << at for at in cause) in call.found
                    assert any(abs(at - square) in (1, 7, 8, 9) for at in cause)
                reasons[" ".join(text.split()[:2])] += 1
    assert reasons.keys() == {"It touches", "A floaty"}


def test_a_gap_that_is_too_small_is_shown_by_the_misses_round_it():
    clues = no_clues(6, False)._replace(lengths=(2, 3))
    for miss in "Orange 1", "Red 2":
        clues = clues.after(parse_square(miss), False, 0)
    obstacle = why_empty(parse_square("Red 1"), clues, ())
    text, cause = why_it_could_not_hit(parse_square("Red 1"), obstacle, clues, 1), obstacle.squares
    assert text == "The gap is too small for a duck, the shortest floaty left."
    assert set(map(square_name, cause)) == {"Orange 1", "Red 2"}


def test_a_sure_hit_is_not_praised():
    reviews = finished()[1], review_of(session_of(advice_case("floaty-no-reason")))
    praised = [each for review in reviews for each in review.findings if each.kind is Kind.BEST]
    assert len(praised) >= 3
    assert all("% likely to hit" in each.text for each in praised)


def test_nothing_shown_before_a_try_gives_the_better_call_away():
    session, review = finished()
    retried = [each for each in review.findings if each.challenge]
    assert len(retried) >= 3
    for finding in retried:
        asked, played = finding.without_answer(), session.moves()[finding.move - 1]
        words = f"{asked.text} {asked.challenge.text}"
        assert re.findall(r"(?:Red|Orange|Yellow|Green|Blue|Purple) \d", words) == [played]
        assert (asked.marks, asked.challenge.marks) == (CallMarks(parse_square(played)), ())
        assert finding.better in finding.text


@pytest.mark.parametrize(("was", "now"), [(None, "easy"), ("easy", None), (None, None)])
def test_each_person_hears_of_their_own_calls_alone_when_a_seat_changes_hands(was, now):
    session = session_of(
        whole_game("floaty", 40) | {"players": [{"name": "Cleo", "bot": now}, {"name": "Bo"}]}
    )
    session.setup = replace(session.setup, handovers=(Handover(0, 20, Player("Ada", was)),))
    calls = [number for number, line in enumerate(session.log(), 1) if line.seat == 0][1:]
    counts = {20: sum(number <= 20 for number in calls), 40: sum(number > 20 for number in calls)}
    said = [each for each in review_of(session).findings if each.seat == 0]
    tallies = {
        e.move: int(re.search(r"in (\d+) calls", e.text)[1]) for e in said if e.kind is Kind.SUMMARY
    }
    assert tallies == {last: counts[last] for last, bot in [(20, was), (40, now)] if not bot}
    assert not any(was if each.move <= 20 else now for each in said)


def test_a_computer_gets_no_advice():
    players = [{"name": "Ada"}, {"name": "Bo", "bot": "easy"}]
    review = review_of(session_of(whole_game("floaty", 20) | {"players": players}))
    assert {each.seat for each in review.findings} == {0}
