import re
from functools import cache
from random import Random

import pytest

from boardgames.core import floaty
from boardgames.games.review import Kind
from boardgames.session.lesson import Lesson
from tests.afterwards.layouts import fitting_layouts
from tests.support.games import LAYOUT, TWIN_LAYOUT, play, save, session_of, whole_game

# None of these tells the twin layouts apart.
SHARED_CALLS = ("Red 1", "Orange 1", "Red 1", "Orange 2", "Yellow 1", "Blue 2", "Red 4", "Red 6")


@cache
def finished():
    session = session_of(whole_game("floaty"))
    return session, session.review_job().finish()


@cache
def chances_before(move):
    """Each square's chance for the caller of a move, from a list of the layouts that fit."""
    position = session_of(whole_game("floaty", move - 1)).dump()
    layouts = fitting_layouts(position, position["turn"])
    squares = set().union(*layouts)
    return {square: sum(square in each for each in layouts) / len(layouts) for square in squares}


def test_the_calls_that_could_not_have_hit_are_those_that_no_layout_covers():
    session, review = finished()
    named = re.search(r"could not have hit: (.*)\.", review.players[1].notes[0])[1]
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
    for finding in (each for player in finished()[1].players for each in player.findings):
        pattern = r"(\w+ \d) (?:had a chance of (\d+)%|(was sure) to hit|could not hit)"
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
    for seat, player in enumerate(review.players):
        misses = []
        for seed in range(3):
            data, rng = session.dump() | {"turn": seat, "result": None}, Random(seed)
            data["guesses"] = [[], []]
            while (state := floaty.load(data)).result is None:
                state = floaty.move(state, floaty.bot_move(floaty.view(state, seat), "hard", rng))
                data = floaty.dump(state) | ({} if state.result else {"turn": seat})
            misses.append(len(data["guesses"][seat]) - 11)
        assert f"needs {min(misses)} to {max(misses)} misses" in player.notes[1]


def test_trying_it_again_is_judged_by_the_chance_and_from_either_seat():
    session, review = finished()
    for player in review.players:
        poor = [each for each in player.turning_points if each.kind is Kind.BETTER_MOVE]
        assert poor
        for finding in poor:
            lesson = Lesson.single(session.game, finding.challenge)
            tries = session.moves()[finding.move - 1], finding.challenge.solution[0]
            for move, solves in zip(tries, (False, True), strict=True):
                play(attempt := lesson.new_session({}), move)
                assert lesson.verdict(attempt) is solves


@pytest.mark.parametrize("calls", range(len(SHARED_CALLS) + 1))
def test_an_unfinished_games_review_is_the_same_for_twin_layouts(calls):
    one, twin = (
        session_of(save("floaty", [layout, layout, *SHARED_CALLS[:calls]])).review_job().finish()
        for layout in (LAYOUT, TWIN_LAYOUT)
    )
    assert one == twin


def test_an_unfinished_games_review_names_no_square_that_is_still_to_call():
    session = session_of(whole_game("floaty", 40))
    for seat, player in enumerate(session.review_job().finish().players):
        said = " ".join([*player.notes, *(each.text for each in player.findings)])
        named = set(re.findall(r"(?:Red|Orange|Yellow|Green|Blue|Purple) \d", said))
        assert named
        assert named <= set(session.dump()["guesses"][seat])
        assert "computer" not in said
        assert not any(each.challenge for each in player.findings)


def test_the_chart_counts_hits_by_turn_and_a_second_chance_does_not_end_one():
    moves = [LAYOUT, LAYOUT, "Red 1", "Red 6", "Red 3", "Blue 6", "Blue 6", "Red 4"]
    session = session_of(save("floaty", moves, options={"second_chances": [1, 0]}))
    chart = session.review_job().finish().chart
    assert (chart.scores, chart.leaders) == (((2, 0), (3, 0)), [0, 0])
