"""Games on which advice is easy to get wrong. Each sentence is checked against the engine."""

import re
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from boardgames.analysis.fearsome.chances import ROUGHLY, advised_move, prospects
from boardgames.core import fearsome
from boardgames.core.fearsome.model import TokenMove
from boardgames.games.fearsome.teaching.reasons import why_unlucky, why_worse
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.view import board
from boardgames.games.players import Player
from boardgames.games.review import Kind, percent
from boardgames.games.setup import Handover
from boardgames.plain.review import as_data
from boardgames.session.flow import Flow, Judged
from boardgames.session.lesson import Lesson, Onward
from tests.core.fearsome.diagrams import position, token
from tests.core.fearsome.scenes import into_the_monsters_path, scene
from tests.support.fearsome_games import play as play_out
from tests.support.fearsome_games import wins
from tests.support.games import (
    advice_case,
    from_move,
    hint_of,
    review_of,
    run_on,
    save,
    session_of,
    views_of,
    whole_game,
)

# Only the part from a little before the moment in question, for the sake of time.
FIRST_MOVES = {
    "winning-sacrifice": 73,
    "could-have-known": 58,
    "refuses-the-exit": 40,
    "never-moves": 40,
    "chart-names-the-loser": 50,
    "expert-dithers": 103,
}


@cache
def reviewed(name):
    data = from_move(advice_case(name), FIRST_MOVES[name]) if name else into_the_monsters_path()
    session = session_of(data)
    return session, [view.state for view in views_of(session)], review_of(session)


def blame(name, move):
    """The finding that finds fault with a move of the whole game, and the state before that."""
    _, states, review = reviewed(name)
    number = move - FIRST_MOVES[name]
    found = (each for each in review.findings if each.move == number and each.better)
    return next(found, None), states[number - 1]


def findings(kind):
    found = [
        (session, states, review, each)
        for session, states, review in map(reviewed, (*FIRST_MOVES, ""))
        for each in review.findings
        if each.kind is kind
    ]
    assert found
    return found


def after(state, text):
    return fearsome.move(state, fearsome.parse_move(text))


def test_a_sacrifice_that_wins_is_not_blamed():
    finding, before = blame("winning-sacrifice", 91)
    assert wins(after(before, "4 NNNW"), before.turn, 5) == 1
    assert finding is None


def test_a_loss_that_could_have_been_known_gets_a_move_that_wins():
    finding, before = blame("could-have-known", 84)
    assert wins(after(before, finding.better), before.turn, 10) == 1
    assert wins(after(before, "6 WWWWWW"), before.turn, 10) <= 0.4


def test_refusing_the_exit_is_pointed_out():
    finding, before = blame("refuses-the-exit", 63)
    assert finding.text.startswith("Your 4 could have got out")
    # `normal` recovers too often for a few games to tell the moves apart, and `easy` is quick.
    moves = finding.better, "4 EE"
    advised, played = (wins(after(before, move), 0, 100, level="easy") for move in moves)
    assert advised > played


def test_the_expert_takes_the_exit_where_it_could_dither():
    _, before = blame("expert-dithers", 112)
    assert advised_move(before.position).path.endswith("X")


def test_somebody_who_never_comes_in_is_told_so():
    said = [each for each in reviewed("never-moves")[2].findings if each.seat == 0]
    assert said[-1].text.startswith("None of your tokens came in.")
    assert Kind.BEST not in [each.kind for each in said]


@pytest.mark.parametrize("name", FIRST_MOVES)
def test_the_chart_has_every_move_and_ends_on_the_winner(name):
    session, _, review = reviewed(name)
    scores = review.chart.scores
    assert len(scores) == session.move_count + 1
    assert all(min(row) >= 0 and sum(row) <= 1.0001 for row in scores)
    assert scores[-1] == tuple(float(seat == session.winner) for seat in (0, 1))
    assert review.chart.leader(-1) == session.winner


def test_a_blamed_move_lost_what_is_said_and_is_not_the_hints():
    for session, states, review, finding in findings(Kind.BETTER_MOVE):
        before = states[finding.move - 1]
        hint = hint_of(session, finding.move - 1)
        assert (before.turn, str(hint.move)) == (finding.seat, finding.better)
        assert after(before, finding.better) != states[finding.move]
        played, better = re.search(r"Played: (\S+)% to win. Better: (\S+)%", finding.text).groups()
        assert f"{played}%" == review.chart.figure(finding.move, finding.seat)
        assert int(better.lstrip(">")) - int(played.lstrip("<")) >= (
            4 if "got out" in finding.text else 12
        )


def test_following_every_hint_is_never_blamed():
    start = reviewed("could-have-known")[1][0]
    _, moves = play_out([lambda state, _: advised_move(state.position), "easy"], 1, start)
    session = session_of(save("fearsome", map(str, moves), start=fearsome.dump(start)))
    blamed = [each.seat for each in review_of(session).findings if each.better]
    assert set(blamed) == {1}


def test_a_best_move_gained_and_a_bad_draw_lost_as_the_chart_shows():
    for kind, way, verb in (Kind.BEST, 1, "rose"), (Kind.BAD_LUCK, -1, "fell"):
        for _, states, review, finding in findings(kind):
            old, new = (review.chart.scores[finding.move - n][finding.seat] for n in (1, 0))
            assert way * (new - old) > 0.05
            assert finding.text.endswith(f"{verb} from {percent(old)} to {percent(new)}.")
            mover = states[finding.move - 1].turn
            assert (mover, finding.better) == (finding.seat if way > 0 else "monster", None)


def count_on(state, square):
    outlooks = fearsome.forecast(state).outlooks
    return str(sum(square.lower() in each.victims for each in outlooks)), str(len(outlooks))


def test_every_exact_count_of_tiles_is_the_forecasts():
    pattern = r"(\d) of (\d) tiles (?:catch|caught|would)[^.]*? on (\w+)"
    checked = 0
    for kind in Kind.BETTER_MOVE, Kind.BEST, Kind.BAD_LUCK:
        for _, states, _, finding in findings(kind):
            if not (said := re.search(pattern, finding.text)):
                continue
            before, state = states[finding.move - 1 : finding.move + 1]
            if finding.text.startswith("After the later moves"):
                state = next(each for each in states[finding.move :] if each.turn == "monster")
            elif finding.text.startswith("It was better to"):
                state = after(before, finding.better)
            elif kind is Kind.BAD_LUCK or (kind is Kind.BEST and ". With " in finding.text):
                state = before
            assert count_on(state, said[3]) == (said[1], said[2]), finding.text
            checked += 1
    assert checked >= 6


def test_bad_luck_names_a_token_whose_fate_the_tile_decided():
    for session, states, _, finding in findings(Kind.BAD_LUCK):
        square = re.search(r"token on (\w+)", finding.text)[1].lower()
        tile = session.moves()[finding.move - 1].removeprefix("monster ")
        outlooks = fearsome.forecast(states[finding.move - 1]).outlooks
        victims = next(each.victims for each in outlooks if each.tile == tile)
        assert (square in victims) == ("your token" in finding.text)


def test_bad_luck_names_the_winners_token_and_not_the_one_that_most_tiles_catch():
    review = review_of(session_of(from_move(advice_case("luck-names-wrong-token"), 149)))
    (finding,) = (each for each in review.findings if each.kind is Kind.BAD_LUCK)
    assert (finding.seat, finding.move) == (1, 1)
    assert finding.text.startswith("5 of 7 tiles would have caught Computer's token on b1, but ")


def test_the_token_that_bad_luck_names_had_a_better_fate_in_store():
    session, named = session_of(advice_case("luck-names-wrong-token")), 0
    for before in [view.state for view in views_of(session) if view.monster_to_move][-3:]:
        outlooks = fearsome.forecast(before).outlooks
        ends = [after(before, f"monster {each.tile}").position for each in outlooks]
        for drawn, end in zip(outlooks, ends, strict=True):
            for seat in range(5):
                if not (said := why_unlucky(before.position, drawn.tile, seat, "ABCDE")):
                    continue
                square = re.search(r"token on (\w+)", said)[1].lower()
                otherwise = [
                    prospects(other, ROUGHLY).chances[seat]
                    for each, other in zip(outlooks, ends, strict=True)
                    if (square in each.victims) != (square in drawn.victims)
                ]
                assert 3 * len(otherwise) >= len(outlooks)
                assert fmean(otherwise) > prospects(end, ROUGHLY).chances[seat]
                named += 1
    assert named >= 10


def test_nothing_shown_before_a_try_gives_the_better_move_away():
    for _, _, _, finding in findings(Kind.BETTER_MOVE):
        asked, played, better = finding.without_answer(), *finding.marks[:2]
        words = f"{asked.text} {asked.challenge.title} {asked.challenge.text}"
        squares = set(re.findall(r"\b[a-pL]\d+\b", words))
        assert squares <= {board.NAMES_IN_WORDS.get(played.at)}
        assert set(re.findall(r"your (\d)", words, re.IGNORECASE)) == {str(played.shows)}
        assert played.at == board.ESCAPED or not re.search(r"\bout\b", words)
        assert (asked.marks.played, asked.marks.better, asked.marks.reason[1:]) == (
            played,
            None,
            (None, ()),
        )
        assert (asked.challenge.marks, str(better.move)) == ((), finding.better)


@pytest.mark.parametrize(("seat_on_b1", "worst"), [(0, "monster 10"), (1, "monster 5")])
def test_after_a_wrong_answer_the_worst_tile_for_the_learner_is_drawn(seat_on_b1, worst):
    # Only the 10 reaches b1. Whoever keeps a token there wins in the next round.
    tokens = [token(seat_on_b1, 3, "b1", moved=True), token(1 - seat_on_b1, 3, "p11", moved=True)]
    escapes = [1 - seat_on_b1] * 2 + [seat_on_b1] * 2
    start = position(tokens=tokens, turn="monster", round=13, escapes=escapes, tiles=["5", "10"])
    start |= {"players": 2, "monster": {"at": "l1", "facing": "W"}}
    (finding,) = reviewed("")[2].findings
    challenge = replace(finding.challenge, start=start)
    assert challenge.coach.reply(challenge, []) == worst


def tried(session, finding, move):
    lesson = Lesson.trying_again(session, finding)
    return run_on(Flow.of_lesson(lesson), move)


def test_trying_it_again_runs_the_monster_after_a_wrong_answer():
    seats = set()
    for session, _, _, finding in findings(Kind.BETTER_MOVE)[:4]:
        wrong = tried(session, finding, session.moves()[finding.move - 1])
        assert wrong.phase == Judged(is_solved=False)
        assert wrong._session.history[-1].mover == "monster" or wrong._session.over
        right = tried(session, finding, finding.better)
        assert (right.phase, len(right.situation().log)) == (Judged(is_solved=True), 1)
        assert right.setup.names[0] == session.names[finding.seat]
        lesson = Lesson.trying_again(session, finding)
        assert (lesson.earns_tick, lesson.onward(True)) == (False, Onward.LEAVE)
        seats.add(finding.seat)
    assert seats == {0, 1}


def played_from(start, *moves, **more):
    return session_of(save("fearsome", moves, start=start | {"players": 2}, **more))


def passed_over_win(**more):
    tokens = [token(0, 3, "b1"), token(0, 4, "b2"), token(1, 3, "a2")]
    return played_from(position(tokens=tokens, escapes=[0, 0, 1, 1]), "3 -", "3 NX", **more)


def test_a_refusal_of_the_exit_is_looked_into_however_little_the_chart_drops(monkeypatch):
    monkeypatch.setattr("boardgames.analysis.fearsome.review._DROPS", 0)
    point, *_ = review_of(passed_over_win()).findings
    assert (point.move, point.kind) == (1, Kind.BETTER_MOVE)


def test_any_move_that_is_about_as_good_is_right():
    point, *_ = review_of(passed_over_win()).findings
    assert " could have got out, and won the game. Played: " in point.text
    verdicts = [point.challenge.verdict([move]) for move in ("3 WX", "4 NWX", "3 -")]
    assert verdicts == [True, True, None]


def test_one_tile_in_four_that_decides_the_game_is_bad_luck():
    tokens = [token(0, 3, "b1", moved=True), token(1, 3, "p11", moved=True)]
    last_chance = {"round": 13, "escapes": [1, 1, 0, 0], "tiles": ["5", "7", "8", "10"]}
    start = position(tokens=tokens, turn="monster", **last_chance)
    session = played_from(start | {"monster": {"at": "l1", "facing": "W"}}, "monster 10")
    finding, *_ = review_of(session).findings
    assert (finding.seat, finding.kind) == (0, Kind.BAD_LUCK)
    assert finding.text == (
        "Only 1 of 4 tiles caught your token on b1, and that one was drawn. "
        "Your chance fell from 75% to <1%."
    )


def test_stepping_into_the_monsters_sight_is_a_mistake():
    (finding,) = reviewed("")[2].findings
    assert finding.text == (
        "8 of 8 tiles catch your 6 on L1. With your 6 on a1, 2 do. Played: <1% to win. Better: 75%."
    )


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("WWW", "It was better to put your 4 on c2. That helps in the rounds to come."),
        ("W", "It was better to put your 4 on c2. That is 3 steps nearer the exit."),
    ],
)
def test_only_a_good_many_steps_are_given_as_a_reason(path, reason):
    start = scene("0:4:g2 1:3:p11:moved", monster="m11 W", round=4).position
    played, better = (WeighedMove.of(start, TokenMove(4, way), "AB") for way in (path, "WWWW"))
    assert why_worse(played, better, None).text == reason


def test_a_computer_gets_no_advice():
    players = [{"name": "Ada", "bot": "easy"}, "Bo"]
    review = review_of(passed_over_win(players=players))
    assert {each.seat for each in review.findings} == {1}


@pytest.mark.parametrize(
    ("was", "now", "is_advised"), [(None, "easy", True), ("easy", None, False), (None, None, True)]
)
def test_a_move_is_judged_by_who_made_it_and_not_by_who_sits_there_now(was, now, is_advised):
    session = passed_over_win(players=[{"name": "Cleo", "bot": now}, "Bo"])
    handover = Handover(0, 1, Player("Ada", was))
    session.setup = replace(session.setup, handovers=(handover,))
    said = [each for each in review_of(session).findings if each.seat == 0]
    assert [(each.move, each.kind) for each in said] == [(1, Kind.BETTER_MOVE)] * is_advised
    assert [Lesson.trying_again(session, each).players[0].name for each in said] == [
        "Ada"
    ] * is_advised


def test_bad_luck_names_a_rival_as_they_were_then():
    session = session_of(from_move(advice_case("luck-names-wrong-token"), 149))
    session.setup = replace(session.setup, handovers=(Handover(3, 2, Player("Dev")),))
    assert "Dev's token on b1" in review_of(session).findings[0].text


def test_a_winner_is_not_told_of_a_win_that_they_put_off():
    tokens = [token(0, 3, "b1"), token(0, 2, "a2"), token(1, 3, "p11")]
    session = played_from(position(tokens=tokens, escapes=[0, 0]), "3 -", "3 -", "2 NX")
    assert not any(each.better for each in review_of(session).findings)


def test_the_json_has_the_promised_shape():
    session, _, review = reviewed("could-have-known")
    data = as_data(session)
    assert data["chances"][-1] == [1, 0]
    assert len(data["chances"]) == session.move_count + 1
    point = next(each for each in data["turning_points"] if each["played"] == "6 WWWWWW")
    assert list(point) == ["move", "seat", "played", "better", "text"]
    assert (point["move"], point["seat"]) == (84 - FIRST_MOVES["could-have-known"], 1)
    assert sum(map(len, data.values())) - len(data["chances"]) == len(review.findings)


@pytest.mark.parametrize(("name", "first"), [("seven", -12), ("monster-wins", -6)])
def test_any_table_and_any_ending_is_reviewed(name, first):
    session = session_of(from_move(whole_game(name), first))
    last = review_of(session).chart.scores[-1]
    assert last == tuple(float(seat == session.winner) for seat in range(len(session.names)))
