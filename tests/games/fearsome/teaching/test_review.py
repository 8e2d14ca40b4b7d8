"""Games on which advice is easy to get wrong. Each sentence is checked against the engine."""

import re
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from boardgames.analysis.fearsome.causes import all_catches, cover, decisive_token
from boardgames.analysis.fearsome.chances import ROUGHLY, advised_move, prospects
from boardgames.core import fearsome
from boardgames.core.fearsome.model import TokenMove
from boardgames.games.fearsome.teaching.reasons import why_worse
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.view import board
from boardgames.games.players import Player
from boardgames.games.review import STORY, Kind, percent
from boardgames.games.setup import Handover
from boardgames.plain.console import Console
from boardgames.plain.review import as_data, print_review
from boardgames.session.flow import Flow, Judged
from boardgames.session.lesson import Lesson, Onward
from boardgames.session.replay import ReplayStep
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
    "one-finding-in-89-moves": 81,
}
# A move that gets six tokens caught, and the rest of its round.
SIX_CAUGHT = "luck-names-wrong-token"


@cache
def reviewed(name):
    if name == SIX_CAUGHT:
        data = from_move(advice_case(name), 73)
        data |= {"moves": data["moves"][:3]}
    else:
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
        for session, states, review in map(reviewed, (*FIRST_MOVES, SIX_CAUGHT, ""))
        for each in review.findings
        if each.kind is kind
    ]
    assert found
    return found


def first_mistake(review):
    return next(each for each in review.findings if each.kind is Kind.BETTER_MOVE)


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


def test_the_json_has_the_promised_shape():
    # This reviews the game again. Straight after the test above, its playouts are still cached.
    session, _, review = reviewed("could-have-known")
    data = as_data(session)
    assert data["chances"][-1] == [1, 0]
    assert len(data["chances"]) == session.move_count + 1
    point = next(each for each in data["turning_points"] if each["played"] == "6 WWWWWW")
    assert list(point) == ["move", "seat", "played", "better", "text"]
    assert (point["move"], point["seat"]) == (84 - FIRST_MOVES["could-have-known"], 1)
    texts = {each["text"] for key in data.keys() - {"chances"} for each in data[key]}
    assert texts == {each.text for each in review.findings}
    assert [each["move"] for each in data["story"]] == [each.move for each in review.story]
    assert {each["cause"] for each in data["story"]} <= {"choice", "rival", "tile"}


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
        assert before.turn == finding.seat
        assert finding.better == str(hint.move) or finding.better.endswith("X")
        assert fearsome.move(before, hint.move) != states[finding.move]
        assert after(before, finding.better) != states[finding.move]
        played, better = re.search(r"was (\S+)%, and could have been (\S+)%", finding.text).groups()
        assert f"{played}%" == review.chart.figure(finding.move, finding.seat)
        assert int(better.lstrip(">")) - int(played.lstrip("<")) >= (
            4 if "got out" in finding.text else 20
        )


def test_following_every_hint_is_never_blamed(monkeypatch):
    # The story takes time, and blames nobody.
    monkeypatch.setattr("boardgames.analysis.fearsome.review._MOMENTS", 0)
    start = reviewed("could-have-known")[1][0]
    _, moves = play_out([lambda state, _: advised_move(state.position), "easy"], 1, start)
    session = session_of(save("fearsome", map(str, moves), start=fearsome.dump(start)))
    blamed = [each.seat for each in review_of(session).findings if each.better]
    assert set(blamed) == {1}


def test_a_best_move_gained():
    for _, states, review, finding in findings(Kind.BEST):
        old, new = (review.chart.scores[finding.move - n][finding.seat] for n in (1, 0))
        assert new - old > 0.05
        assert finding.text.endswith(f"rises from {percent(old)} to {percent(new)}.")
        assert (states[finding.move - 1].turn, finding.better) == (finding.seat, None)


@pytest.mark.parametrize("kind", STORY)
def test_a_moment_has_its_true_cause_and_the_charts_figures(kind):
    for _, states, review, finding in findings(kind):
        mover = states[finding.move - 1].turn
        causes = {"monster": Kind.TILE, finding.seat: Kind.CHOICE}
        assert kind is causes.get(mover, Kind.RIVAL)
        old, new = (percent(review.chart.scores[finding.move - n][finding.seat]) for n in (1, 0))
        assert old == new or finding.text.endswith(f" from {old} to {new}.")


def test_a_review_opens_with_three_to_five_moments_in_the_order_of_play():
    review = reviewed("could-have-known")[2]
    moves = [each.move for each in review.story]
    assert 3 <= len(moves) <= 5
    assert (moves, review.findings[: len(moves)]) == (sorted(moves), tuple(review.story))


def test_a_move_that_gets_six_tokens_caught_is_in_the_story():
    session, _, review = reviewed(SIX_CAUGHT)
    assert len(session.view().caught) == 6
    (moment,) = (each for each in review.story if each.move == 1)
    assert moment.text.startswith("Computer puts the 6 on k10. That gets 6 tokens caught: ")


def test_every_catch_is_traced_to_the_move_since_which_its_tile_would_make_it():
    session = session_of(advice_case("one-finding-in-89-moves"))
    states, moves = [e.state for e in session.history], [e.move for e in session.history[1:]]
    caught = list(all_catches([state.position for state in states], moves))
    assert [each.token for each in caught] == [t for view in views_of(session) for t in view.caught]
    for victim, draw, lure, is_luck in caught:
        square, tile = board.NAMES[victim.at], moves[draw - 1].tile
        fates = [
            victim in state.position.tokens
            and any(
                e.tile == tile and square in e.victims for e in fearsome.forecast(state).outlooks
            )
            for state in states[lure - 1 : draw]
        ]
        assert fates == [False] + [True] * (draw - lure)
        assert is_luck == (fearsome.forecast(states[draw - 1]).chance(square) <= 0.5)


def test_plain_mode_tells_the_story_first_and_accounts_for_every_catch(capsys):
    data = advice_case("one-finding-in-89-moves")
    print_review(session_of(data | {"moves": data["moves"][:23]}), Console(ascii_only=False))
    said = " ".join(capsys.readouterr().out.split())
    assert said.index("What decided the game: ") < said.index("(move 22). ") < said.index("Martin:")
    assert "You were caught 2 times: 1 by an unlucky tile and 1 by a " in said


def test_a_better_route_is_explained_by_the_stone_that_it_leaves_as_cover():
    finding, before = blame("one-finding-in-89-moves", 86)
    assert "a route that leaves a stone on b2. Then no tile would." in finding.text
    assert "The stone on b2 is your cover on c2." in finding.text
    ends = [after(after(before, way), "2 N") for way in (finding.better, "6 WNWX")]
    assert [count_on(end, "c2") for end in ends] == [("0", "4"), ("2", "4")]


def test_a_stone_that_hides_nobody_is_not_called_cover():
    _, before = blame("one-finding-in-89-moves", 86)
    assert cover(after(before, "6 WNWX").position, 0) is None


def count_on(state, square):
    outlooks = fearsome.forecast(state).outlooks
    return str(sum(square.lower() in each.victims for each in outlooks)), str(len(outlooks))


def test_every_exact_count_of_tiles_is_the_forecasts():
    checked = 0
    for kind in Kind.BETTER_MOVE, Kind.BEST, *STORY:
        for _, states, _, finding in findings(kind):
            if not (said := re.search(r"(\d) of (\d) tiles catch[^.]*? on (\w+)", finding.text)):
                continue
            before, state = states[finding.move - 1 : finding.move + 1]
            if finding.better and said.start():
                state = after(before, finding.better)
            elif not (finding.better or said.start()):
                state = before
            assert count_on(state, said[3]) == (said[1], said[2]), finding.text
            checked += 1
    assert checked >= 10


def test_a_tile_is_said_to_catch_a_token_only_if_it_does():
    for session, states, _, finding in findings(Kind.TILE):
        square = re.search(r" on (\w+)", finding.text)[1].lower()
        tile = session.moves()[finding.move - 1].removeprefix("monster ")
        outlooks = fearsome.forecast(states[finding.move - 1]).outlooks
        victims = next(each.victims for each in outlooks if each.tile == tile)
        assert (square in victims) == (", does. " in finding.text)


def test_a_tiles_moment_counts_every_catch_that_the_board_shows():
    for session, _, _, finding in findings(Kind.TILE):
        others = len(session.view_after(finding.move).caught) - (", does. " in finding.text)
        assert bool(others) == ("It catches " in finding.text)


def test_a_tiles_moment_gives_the_chance_that_its_words_explain():
    # Bob's chance rises most, but not because Maria's token is spared.
    (moment,) = review_of(session_of(advice_case("caught-twice-and-better-off"))).story
    assert moment.text == (
        "1 of 7 tiles catches Maria's 6 on n10. The tile drawn, 8 steps, does not. "
        "It catches 2 of Bob's tokens. Computer's chance falls from 35% to 24%."
    )


def test_the_screen_offers_a_better_move_at_just_those_moves_where_the_review_names_one():
    for session, _, review, moment in (each for kind in STORY for each in findings(kind)):
        step = ReplayStep(session, review=review).at(moment.move)
        tips = [each for each in review.findings if each.move == moment.move and each.better]
        assert (step.finding.text, step.can_be_tried) == (moment.text, bool(tips))
        for tip in tips:
            assert (step.finding.seat, step.next_finding().finding.text) == (tip.seat, tip.text)


def test_a_move_is_explained_by_the_leaders_peril_and_not_by_a_stragglers():
    # Samr, who cannot win, walks into the monster's sight. That leads it on to the leader's token.
    review = review_of(session_of(from_move(advice_case("luck-names-wrong-token"), 148)))
    (moment,) = (each for each in review.story if each.move == 1)
    assert moment.text.startswith("Samr puts the 5 on o10. 5 of 7 tiles catch Computer's 3 on b1. ")


def test_bad_luck_names_the_winners_token_and_not_the_one_that_most_tiles_catch():
    review = review_of(session_of(from_move(advice_case("luck-names-wrong-token"), 149)))
    (finding,) = (each for each in review.findings if each.kind is Kind.TILE)
    assert (finding.seat, finding.move) == (1, 1)
    assert finding.text.startswith("5 of 7 tiles catch Computer's 3 on b1. The tile drawn, 1 hit, ")


def test_the_token_that_bad_luck_names_had_a_better_fate_in_store():
    session, named = session_of(advice_case("luck-names-wrong-token")), 0
    for before in [view.state for view in views_of(session) if view.monster_to_move][-3:]:
        outlooks = fearsome.forecast(before).outlooks
        ends = [after(before, f"monster {each.tile}").position for each in outlooks]
        for drawn, end in zip(outlooks, ends, strict=True):
            for seat in range(5):
                if not (victim := decisive_token(before.position, drawn.tile, seat)):
                    continue
                square = board.NAMES[victim.at]
                otherwise = [
                    prospects(other, ROUGHLY).chances[seat]
                    for each, other in zip(outlooks, ends, strict=True)
                    if (square in each.victims) != (square in drawn.victims)
                ]
                assert fmean(otherwise) > prospects(end, ROUGHLY).chances[seat]
                named += 1
    assert named >= 10


def test_nothing_shown_before_a_try_gives_the_better_move_away():
    for _, _, _, finding in findings(Kind.BETTER_MOVE):
        asked, played, better = finding.without_answer(), *finding.marks[:2]
        words = f"{asked.text} {asked.challenge.title} {asked.challenge.text}"
        squares = set(re.findall(r"\b[a-pL]\d+\b", words))
        assert squares <= {board.NAMES_IN_WORDS.get(played.at)}
        assert set(re.findall(r"(?:your|the) (\d)", words, re.IGNORECASE)) == {str(played.shows)}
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
    finding = first_mistake(reviewed("")[2])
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
    point = first_mistake(review_of(passed_over_win()))
    assert (point.move, point.kind) == (1, Kind.BETTER_MOVE)


def test_any_move_that_is_about_as_good_is_right():
    point = first_mistake(review_of(passed_over_win()))
    assert " could have got out, and won the game. Your chance was " in point.text
    verdicts = [point.challenge.verdict([move]) for move in ("3 WX", "4 NWX", "3 -")]
    assert verdicts == [True, True, None]


def test_one_tile_in_four_that_decides_the_game_is_bad_luck():
    tokens = [token(0, 3, "b1", moved=True), token(1, 3, "p11", moved=True)]
    last_chance = {"round": 13, "escapes": [1, 1, 0, 0], "tiles": ["5", "7", "8", "10"]}
    start = position(tokens=tokens, turn="monster", **last_chance)
    session = played_from(start | {"monster": {"at": "l1", "facing": "W"}}, "monster 10")
    finding, *_ = review_of(session).findings
    assert (finding.seat, finding.kind) == (0, Kind.TILE)
    assert finding.text == (
        "1 of 4 tiles catches Ada's 3 on b1. The tile drawn, 10 steps, does. "
        "Ada's chance falls from 75% to <1%."
    )


def test_stepping_into_the_monsters_sight_is_a_mistake():
    finding = first_mistake(reviewed("")[2])
    assert finding.text == (
        "8 of 8 tiles catch your 6 on L1. It was better to put your 6 on a1. "
        "Then only 2 tiles would. Your chance was <1%, and could have been 75%."
    )


@pytest.mark.parametrize(
    ("square", "path", "reason"),
    [
        ("g2", "WWW", "no one thing on the board shows why."),
        ("f2", "WW", "At full speed, a token then gets out sooner: in round 5."),
        ("g2", "W", "You should end the round 3 steps nearer the exit."),
    ],
)
def test_a_quiet_move_is_explained_by_the_race_only_where_that_tells(square, path, reason):
    start = scene(f"0:4:{square} 1:3:p11:moved", monster="m11 W", round=4).position
    played, better = (WeighedMove.of(start, TokenMove(4, way), "AB") for way in (path, "WWWW"))
    assert why_worse(played, better)[0].text.endswith(reason)


def test_a_computer_gets_no_advice():
    players = [{"name": "Ada", "bot": "easy"}, "Bo"]
    review = review_of(passed_over_win(players=players))
    assert {each.seat for each in review.findings if each.kind not in STORY} == {1}


@pytest.mark.parametrize(
    ("was", "now", "is_advised"), [(None, "easy", True), ("easy", None, False), (None, None, True)]
)
def test_a_move_is_judged_by_who_made_it_and_not_by_who_sits_there_now(was, now, is_advised):
    session = passed_over_win(players=[{"name": "Cleo", "bot": now}, "Bo"])
    handover = Handover(0, 1, Player("Ada", was))
    session.setup = replace(session.setup, handovers=(handover,))
    said = [each for each in review_of(session).findings if each.seat == 0 and each.better]
    assert [(each.move, each.kind) for each in said] == [(1, Kind.BETTER_MOVE)] * is_advised
    assert [Lesson.trying_again(session, each).players[0].name for each in said] == [
        "Ada"
    ] * is_advised


def test_bad_luck_names_a_rival_as_they_were_then():
    session = session_of(from_move(advice_case("luck-names-wrong-token"), 149))
    session.setup = replace(session.setup, handovers=(Handover(3, 2, Player("Dev")),))
    assert "Dev's 3 on b1" in review_of(session).findings[0].text


def test_a_winner_is_not_told_of_a_win_that_they_put_off():
    tokens = [token(0, 3, "b1"), token(0, 2, "a2"), token(1, 3, "p11")]
    session = played_from(position(tokens=tokens, escapes=[0, 0]), "3 -", "3 -", "2 NX")
    assert not any(each.better for each in review_of(session).findings)


@pytest.mark.parametrize(("name", "first"), [("seven", -12), ("monster-wins", -6)])
def test_any_table_and_any_ending_is_reviewed(name, first):
    session = session_of(from_move(whole_game(name), first))
    last = review_of(session).chart.scores[-1]
    assert last == tuple(float(seat == session.winner) for seat in range(len(session.names)))
