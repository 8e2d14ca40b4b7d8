"""Each sentence of a review is read back, and checked by playing every tile in the engine."""

import re
from functools import cache
from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.games.review import Kind
from boardgames.session.lesson import Lesson, Onward
from tests.core.fearsome.diagrams import floor, position, token
from tests.support.games import NAMES, play, save, session_of, whole_game

RECORDED = ("basic", "experienced", "seven", "monster-wins")


@cache
def reviewed(name):
    """A recorded game, or a seeded one between careless players: its states and its review."""
    if name in RECORDED:
        session = session_of(whole_game(name))
    else:
        session, rng = session_of(save("fearsome", players=NAMES[: 2 + name % 2])), Random(name)
        while not session.over:
            state = session.view().state
            session.play(session.chance_move() or fearsome.bot_move(state, "easy", rng))
    return session, [view.state for view in session.replay()], session.review_job().finish()


def findings(*kinds):
    found = [
        (session, states, finding)
        for session, states, review in map(reviewed, (*RECORDED, *range(12)))
        for player in review.players
        for finding in player.findings
        if finding.kind in kinds
    ]
    assert len(found) >= 5
    return found


def risk(state, square):
    outlooks = fearsome.forecast(state).outlooks
    return sum(square.lower() in each.victims for each in outlooks), len(outlooks)


def places(state, seat):
    """As a sentence must write them."""
    tokens = fearsome.dump(state)["tokens"]
    return {each["at"].replace("l", "L") for each in tokens if each["seat"] == seat}


def draw_after(states, move):
    """The number of the monster's next move."""
    return next(number for number in range(move, len(states)) if states[number].turn == "monster")


def claim(finding):
    pattern = r"Round (\d+): on (\w+) your (\d) was caught by (?:only )?(\w+) of (\d) tiles?(.*)"
    round_, square, shows, count, tiles, rest = re.fullmatch(pattern, finding.text).groups()
    return int(round_), square, int(shows), (number(count), int(tiles)), rest


def number(word):
    return 0 if word == "none" else int(word)


def test_each_turning_point_is_a_catch_that_happened():
    for session, states, finding in findings(*set(Kind) - {Kind.BEST}):
        if "would have won" not in finding.text:
            round_, square, *_ = claim(finding)
            before = states[draw := draw_after(states, finding.move)]
            tile = session.moves()[draw].removeprefix("monster ")
            victims = {each.tile: each.victims for each in fearsome.forecast(before).outlooks}
            assert square.lower() in victims[tile]
            assert square in places(before, finding.seat)
            assert states[finding.move - 1].turn == finding.seat
            assert fearsome.dump(before)["round"] == round_


def test_bad_luck_is_a_third_of_the_tiles_at_most():
    for _, states, finding in findings(Kind.BAD_LUCK):
        _, square, _, (count, tiles), _ = claim(finding)
        assert risk(states[draw_after(states, finding.move)], square) == (count, tiles)
        assert 0 < 3 * count <= tiles


def test_a_rivals_move_came_later_and_raised_the_risk_as_said():
    for session, states, finding in findings(Kind.RIVAL):
        _, square, _, (before, tiles), rest = claim(finding)
        name, after = re.match(r" until (\w+) .*; then by (\d)", rest).groups()
        rival = session.names.index(name)
        assert rival != finding.seat
        assert int(after) > before
        assert any(
            (states[at].turn, risk(states[at], square), risk(states[at + 1], square))
            == (rival, (before, tiles), (int(after), tiles))
            for at in range(finding.move, draw_after(states, finding.move))
        )
        assert finding.challenge is None


def test_the_better_move_is_legal_and_as_safe_as_said():
    for session, states, finding in findings(Kind.BETTER_MOVE):
        if "would have won" in finding.text:
            continue
        _, square, _, share, rest = claim(finding)
        before, after = states[finding.move - 1 : finding.move + 1]
        better = fearsome.move(before, session.parse(finding.challenge.solution[0]))
        other, count = re.search(
            r"[Oo](?:n ([a-kLm-p]\d+)|utside|ut through).*, by (\w+)\.$", rest
        ).groups()
        if rest.startswith(" until you"):
            assert risk(before, square) == share
            assert risk(after, square)[0] == int(re.search(r"then by (\d)", rest)[1])
            assert risk(better, square)[0] == number(count) < risk(after, square)[0]
        else:
            assert risk(after, square) == share
            assert risk(better, other or "outside")[0] == number(count) < share[0]
        assert other is None or other in places(better, finding.seat)


def test_no_way_out_means_that_no_move_of_the_token_was_safer():
    checked = 0
    for _, states, finding in findings(Kind.NO_WAY_OUT):
        _, square, shows, (count, _), rest = claim(finding)
        if rest.startswith(". No move"):
            before = states[finding.move - 1]
            others = places(states[finding.move], finding.seat) - {square}
            for move in fearsome.legal_moves(before):
                if move.shows == shows:
                    after = fearsome.move(before, move)
                    (end,) = places(after, finding.seat) - others
                    assert risk(after, end)[0] >= count
                    checked += 1
    assert checked


def test_the_best_move_did_what_is_said_of_it():
    lures = dodges = 0
    for session, states, finding in findings(Kind.BEST):
        before, after = states[finding.move - 1 : finding.move + 1]
        shows, end = re.search(r"your (\d) (?:to (\w+)|out)", finding.text).groups()
        assert session.moves()[finding.move - 1].startswith(shows)
        assert before.turn == finding.seat
        assert end is None or end in places(after, finding.seat)
        if said := re.search(r"On (\w+) it would have been caught by (\d) of (\d)", finding.text):
            stayed = fearsome.move(before, session.parse(f"{shows} -"))
            assert risk(stayed, said[1]) == (int(said[2]), int(said[3]))
            assert risk(after, end or "outside")[0] == 0
            dodges += 1
        if said := re.search(r"token on (\w+) from (\w+) of \d tiles? to (\d)", finding.text):
            assert risk(before, said[1])[0] == number(said[2])
            assert risk(after, said[1])[0] == int(said[3])
            assert said[1] not in places(after, finding.seat)
            lures += 1
    assert lures
    assert dodges


def test_trying_it_again_fails_with_the_move_played_and_succeeds_with_the_better_one():
    seats = set()
    for session, states, finding in findings(Kind.BETTER_MOVE, Kind.BAD_LUCK):
        if finding.challenge:
            lesson = Lesson.single(session.game, finding.challenge)
            tries = session.moves()[finding.move - 1], finding.challenge.solution[0]
            for move, solves in zip(tries, (False, True), strict=True):
                attempt = lesson.new_session({})
                assert places(attempt.view().state, 0) == places(
                    states[finding.move - 1], finding.seat
                )
                assert lesson.verdict(attempt) is None
                play(attempt, move)
                assert lesson.verdict(attempt) is solves
            assert (lesson.earns_tick, lesson.onward(is_solved=True)) == (False, Onward.LEAVE)
            seats.add(finding.seat)
    assert len(seats) > 2


def review_of(start, *moves):
    session = session_of(save("fearsome", moves, start=start | {"players": 2}))
    return session.review_job().finish()


def test_stepping_into_the_monsters_sight_is_a_bad_move():
    cells = floor("""
        . >
        1 .
    """)
    start = position(cells)
    start["tokens"].append(token(1, 4, moved=True))
    (point,) = review_of(start, "1 E", "monster 5").players[0].turning_points
    assert (point.kind, point.move) == (Kind.BETTER_MOVE, 1)
    assert point.text.startswith("Round 2: on f5 your 1 was caught by 8 of 8 tiles. On ")


def test_a_win_that_was_passed_over_is_a_turning_point():
    tokens = [token(0, 3, "b1"), token(1, 3, "a2")]
    start = position(tokens=tokens, escapes=[0, 0, 1, 1])
    review = review_of(start, "3 -", "3 NX")
    (point,) = review.players[0].turning_points
    assert point.text == "Round 2: your 3 could have got out, and that would have won the game."
    assert [point.challenge.verdict([move]) for move in ("3 W", "3 WX")] == [False, True]
    assert review.players[1].turning_points == ()
    assert (review.chart.first, review.chart.leaders, review.chart.scores[-1][1]) == (2, [1], 100)


def test_a_winner_is_not_told_of_a_win_that_they_passed_over():
    tokens = [token(0, 3, "b1"), token(0, 2, "a2"), token(1, 3, "p11")]
    review = review_of(position(tokens=tokens, escapes=[0, 0]), "3 -", "3 -", "2 NX")
    assert review.chart.scores[-1][0] == 100
    assert review.players[0].turning_points == ()


@pytest.mark.parametrize("name", RECORDED)
def test_the_review_is_short_and_charts_every_round(name):
    session, states, review = reviewed(name)
    assert len(review.chart.scores) == fearsome.dump(states[-1])["round"]
    assert {len(row) for row in review.chart.scores} == {len(session.names)}
    for seat, player in enumerate(review.players):
        moves = [each.move for each in player.turning_points]
        assert moves == sorted(set(moves))[:3]
        caught = sum(each.seat == seat for view in session.replay() for each in view.caught)
        assert f" {caught or 'none'} " in player.notes[0]
