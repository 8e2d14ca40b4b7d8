"""A save that somebody typed: letter case does not matter, and the rest is mentioned."""

import json

import pytest

from boardgames.storage import record
from tests.support.games import save, session_of, whole_game


def read(data):
    found = record.read(json.dumps(data).encode())
    return found.session, found.remarks


def bo(**keys):
    return {"players": [{"name": "Ada"}, {"name": "Bo", **keys}]}


def options(**keys):
    return {"options": keys}


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("floaty", bo(Hints=False), bo(hints=False)),
        ("floaty", bo(Bot="hard"), bo(bot="hard")),
        ("floaty", bo(bot="HARD"), bo(bot="hard")),
        ("floaty", bo(Colour="Sky"), bo(colour="sky")),
        ("floaty", {"Options": {"SIZE": 8}}, options(size=8)),
        ("floaty", {"Side_By_Side": True}, {"side_by_side": True}),
        ("floaty", {"Given_Up": True}, {"given_up": True}),
        ("floaty", {"Tally": {"Hints": [1, 0]}}, {"tally": {"hints": [1, 0]}}),
        ("fearsome", options(Experienced=True), options(experienced=True)),
        ("fearsome", {"Monster": {"Head": " Bat"}}, {"monster": {"head": "bat"}}),
    ],
)
def test_another_letter_case_is_obeyed_and_kept(game, typed, meant):
    base = save(game, id="x")
    session, remarks = read(base | typed)
    assert record.encode(session) == record.encode(session_of(base | meant))
    assert record.encode(session) != record.encode(session_of(base))
    assert remarks == ()


@pytest.mark.parametrize(
    ("game", "typed", "mentioned"),
    [
        ("floaty", bo(hints="no"), "'hints' can't be 'no'"),
        ("floaty", bo(colour="beige"), "'colour' can't be 'beige'"),
        ("floaty", bo(color="sky"), "Not understood, and so not obeyed: 'color'"),
        ("floaty", options(experienced=True), "'experienced'"),
        ("floaty", options(side_by_side=True), "'side_by_side'"),
        ("floaty", {"size": 8}, "'size'"),
        ("floaty", {"given_up": "yes"}, "'given_up' can't be 'yes'"),
        ("floaty", {"played_at": "Friday"}, "'played_at' can't be 'Friday'"),
        ("fearsome", options(**{"three-hits": True}), "'three-hits'"),
        ("fearsome", {"forecast": "false"}, "'forecast' can't be 'false'"),
        ("fearsome", {"monster": {"head": "two"}}, "'head' can't be 'two'"),
        ("fearsome", {"\x1b[2J": 1}, "[2J"),
    ],
)
def test_anything_else_is_mentioned_and_the_game_opens(game, typed, mentioned):
    (session, (remark,)), usual = read(save(game) | typed), session_of(save(game))
    assert mentioned in remark
    assert remark.isprintable()
    assert (session.setup.players, session.setup.options) == (
        usual.setup.players,
        usual.setup.options,
    )


def test_a_key_that_is_given_twice_is_mentioned():
    session, _, remarks, _ = record.read(json.dumps(save("floaty")).encode()[:-1] + b', "seed": 5}')
    assert session.setup.seed == 5
    assert remarks == ("'seed' is given twice, and only the last is obeyed.",)


def test_the_keys_of_a_start_may_be_in_any_letter_case_and_an_unknown_one_is_mentioned():
    start = session_of(whole_game("basic", 12)).dump()
    shouted = {key.upper(): value for key, value in start.items()}
    session, remarks = read(save("fearsome", Start=shouted | {"tide": 3}))
    assert (session.dump(), remarks) == (start, ("Not understood, and so not obeyed: 'tide'.",))
