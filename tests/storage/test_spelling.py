"""A save that somebody typed: what is plain is obeyed, and the rest is mentioned."""

import json

import pytest

from boardgames.storage import record
from tests.support.games import save, session_of, whole_game


def read(data):
    return record.read(json.dumps(data).encode())


def bo(**keys):
    return {"players": [{"name": "Ada"}, {"name": "Bo", **keys}]}


def options(**keys):
    return {"options": keys}


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        *(("floaty", bo(hints=no), bo(hints=False)) for no in ("false", "No", " off", 0)),
        ("floaty", bo(Hints=False), bo(hints=False)),
        ("floaty", bo(Bot="hard"), bo(bot="hard")),
        ("floaty", bo(bot="HARD"), bo(bot="hard")),
        ("floaty", bo(color="Sky"), bo(colour="sky")),
        ("floaty", options(size="8"), options(size=8)),
        ("floaty", options(Size=8.0), options(size=8)),
        ("floaty", {"size": 8}, options(size=8)),
        ("floaty", {"Options": {"first": "1"}}, options(first=1)),
        ("floaty", options(**{"second-chances": "6, 0"}), options(second_chances=[6, 0])),
        ("floaty", {"side by side": "yes"}, {"side_by_side": True}),
        ("floaty", options(side_by_side=True), {"side_by_side": True}),
        ("floaty", {"seed": "7"}, {"seed": 7}),
        ("fearsome", {"forecast": "false"}, {"forecast": False}),
        ("fearsome", options(**{"three-hits": True}), options(three_hits=True)),
        ("fearsome", options(Experienced=True), options(experienced=True)),
        ("fearsome", options(deadlyStones="no"), options(deadly_stones=False)),
        ("fearsome", {"Monster": {"Head": " Bat"}}, {"monster": {"head": "bat"}}),
    ],
)
def test_what_is_plain_is_obeyed_and_kept(game, typed, meant):
    base = save(game, id="x")
    session, remarks = read(base | typed)
    assert record.encode(session) == record.encode(session_of(base | meant))
    assert record.encode(session) != record.encode(session_of(base))
    assert remarks == ()


@pytest.mark.parametrize(
    ("game", "typed", "mentioned"),
    [
        ("floaty", bo(hints="sometimes"), "hints can't be 'sometimes'"),
        ("floaty", bo(Bot="mean"), "bot can't be 'mean'"),
        ("floaty", bo(colour="beige"), "colour can't be 'beige'"),
        ("floaty", bo(age=5), "Not understood in a player, and so not obeyed: 'age'"),
        ("floaty", options(experienced=True), "'experienced'"),
        ("floaty", options(second_chances="lots"), "second_chances can't be 'lots'"),
        ("floaty", {"Size": "huge"}, "'Size'"),
        ("fearsome", {"forecast": "perhaps"}, "forecast can't be 'perhaps'"),
        (
            "fearsome",
            {"forcast": False},
            "Not understood in the file, and so not obeyed: 'forcast'",
        ),
        ("fearsome", {"monster": {"head": "two"}}, "monster's head can't be 'two'"),
        ("fearsome", {"\x1b[2J": 1}, "[2J"),
    ],
)
def test_what_is_not_plain_is_mentioned_and_the_game_opens(game, typed, mentioned):
    (session, (remark,)), usual = read(save(game) | typed), session_of(save(game))
    assert mentioned in remark
    assert remark.isprintable()
    assert (session.setup.players, session.setup.options) == (
        usual.setup.players,
        usual.setup.options,
    )


def test_a_key_that_is_given_twice_is_mentioned():
    session, remarks = record.read(json.dumps(save("floaty")).encode()[:-1] + b', "seed": 5}')
    assert session.setup.seed == 5
    assert remarks == ("'seed' is given twice, and only the last is obeyed.",)


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (save("fearsome", ["5 INWW"]), {"Experienced": True}),
        (whole_game("floaty"), {"second_chances": [6, 6]}),
    ],
)
def test_a_game_that_was_played_without_a_rule_in_its_file_still_opens(data, rule):
    session, (remark,) = read(data | {"options": data.get("options", {}) | rule})
    assert session.dump() == session_of(data).dump()
    assert remark.startswith(f"The game does not fit the option {next(iter(rule)).lower()}")
