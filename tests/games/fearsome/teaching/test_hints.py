"""A hint's words are read back, and checked against the forecast."""

import re
from functools import cache
from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.teaching.hints import hint
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.view import FearsomeView
from tests.core.fearsome.scenes import game, scene
from tests.support.games import NAMES, advice_case, hint_of, save, session_of


def said(state):
    return hint(FearsomeView(state), NAMES[: state.position.setting.players])


def risks(state, seat):
    """For the square of each of a seat's tokens that can be caught, by how many tiles."""
    outlooks = fearsome.forecast(state).outlooks
    own = (each["at"] for each in fearsome.dump(state)["tokens"] if each["seat"] == seat)
    return {at: count for at in own if (count := sum(at in each.victims for each in outlooks))}


@cache
def hints_of_a_game():
    states = [each for each in game("easy", 5) if each.turn in (0, 1) and each.position.round > 3]
    return [(state, said(state)) for state in states[:24]]


def test_the_hint_is_the_experts_move_whoever_asks():
    session = session_of(advice_case("hint-dooms-another"))
    move = fearsome.bot_move(session.view().state, "expert", Random(0))
    assert hint_of(session).move == hint_of(session, session.move_count).move == move


def test_a_hint_that_dooms_another_token_names_it_and_the_plan():
    given = hint_of(session_of(advice_case("hint-dooms-another")))
    assert given.text.partition(". ")[2] == (
        "Very risky: 6 of 6 tiles catch your 5 on L11. You give up your 5 to catch 1 of Bo's."
    )


def test_a_sacrifice_is_called_one():
    given = hint_of(session_of(advice_case("hint-certain-gamble")))
    assert "7 of 7 tiles catch your 3 there." in given.text
    assert given.text.endswith("You give up your 3 to catch 1 of Bo's.")


def test_every_token_that_a_hint_endangers_is_named_with_its_count():
    named = 0
    for state, given in hints_of_a_game():
        before, after = (
            risks(state, state.turn),
            risks(fearsome.move(state, given.move), state.turn),
        )
        there = re.match(r"Try [^.]*? (on \w+|out|outside)\.", given.text)[1]
        text = given.text.replace(" there.", f" {there}.")
        claims = re.findall(r"(\d) of \d tiles catch(?:es)? your \d on (\w+)", text)
        claimed = {square.lower(): int(count) for count, square in claims}
        assert claimed.items() <= after.items()
        assert claimed.keys() >= {at for at, count in after.items() if count > before.get(at, 0)}
        named += len(claimed)
    assert named >= 3


def test_a_hint_says_for_now_until_the_rounds_last_move():
    seen = set()
    for state, given in hints_of_a_game():
        if verdict := re.match(
            r"Try [^.]*\. (?:Safe|Risky|Very risky)(?! outside)( for now)?", given.text
        ):
            is_last = fearsome.move(state, given.move).turn == "monster"
            assert bool(verdict[1]) != is_last
            seen.add(is_last)
    assert seen == {True, False}


def test_a_later_go_is_promised_only_to_somebody_who_has_one():
    promises = [pair for pair in hints_of_a_game() if "Your next go" in pair[1].text]
    assert promises
    for state, given in promises:
        tokens = fearsome.move(state, given.move).position.tokens
        assert any(each.seat == state.turn and not each.moved for each in tokens)


def test_a_hint_says_where_the_token_goes_once_on_the_screen_and_once_in_a_line():
    for state, given in hints_of_a_game():
        situation = session_of(save("fearsome", start=fearsome.dump(state))).situation()
        status = Moving(situation).hinted(given).status()
        assert given.in_a_line.count(str(given.move)) == 1
        end = re.match(r"Try [^.]* (\w+)\.", given.text)[1]
        for words in (
            f"{status.detail} {status.extra}",
            f"{given.text} {given.detail}",
            given.in_a_line,
        ):
            assert len(re.findall(rf"\b{end}\b", words, re.IGNORECASE)) == 1, words
            sentences = re.split(r"(?<=[.!]) ", words.strip())
            assert len(set(sentences)) == len(sentences), words


def test_a_winning_move_has_no_tiles_to_fear():
    given = said(scene("0:3:b1 1:3:i6", monster="h6 E", escapes=[0, 0], round=9))
    assert (str(given.move), given.text) == ("3 WX", "Try taking your 3 out. That wins the game!")


def test_ground_can_be_lost_and_a_slide_is_one_step():
    state = scene("0:3:g1 1:3:outside", monster="m9 E", pools=["c1", "d1", "e1", "f1"])
    moves = map(fearsome.parse_move, ("3 W", "3 -", "3 EE"))
    assert [WeighedMove.of(state.position, move, NAMES).gained for move in moves] == [1, 0, -2]


def test_a_floor_tile_is_suggested_too():
    state = fearsome.new_game(experienced=True)
    given = said(state)
    assert given.move in fearsome.legal_moves(state)
    assert given.in_a_line.lower() == f"try {given.move}.".lower()
    assert len(re.findall(r"\b[a-pL]\d+\b", f"{given.text} {given.detail}")) == 1


def test_there_is_no_hint_for_the_monster():
    with pytest.raises(ValueError, match="monster"):
        said(next(state for state in game("easy", 0) if state.turn == "monster"))


def test_the_ground_gained_names_the_token_since_a_rivals_may_have_been_named_before_it():
    gaining = [given for _, given in hints_of_a_game() if "nearer the exit" in given.text]
    assert gaining
    for given in gaining:
        assert re.search(rf"Your {given.move.shows} (gets|can get) [\w ]+ the exit", given.text)
