import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames.games.fearsome.options import MonsterDesign
from boardgames.games.players import Player
from boardgames.games.registry import all_games, game_named
from boardgames.games.setup import Tally
from boardgames.storage import games, record, setups
from boardgames.storage.settings import CHOICES, Settings
from tests.support.games import LAYOUT, SAMPLES, WHOLE_GAMES, save, session_of, whole_game

PLAIN = {"format": 1, "game": "floaty", "players": [{"name": "Zoë"}, {"name": "Bo"}]}
PLAIN["moves"] = [LAYOUT, LAYOUT, "Red 4"]
TEXT = json.dumps(PLAIN, ensure_ascii=False, indent=2)


@pytest.mark.parametrize("name", WHOLE_GAMES)
def test_a_game_survives_saving(name):
    session = session_of(whole_game(name))
    again = record.decode(record.encode(session))
    assert (again.setup, again.moves(), again.dump()) == (
        session.setup,
        session.moves(),
        session.dump(),
    )


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(dict(reversed(PLAIN.items())), indent="\t").encode(),
        TEXT.replace("Red 4", "red4").replace("floaty", "Floaty").encode(),
        json.dumps(PLAIN | {"note": [1], "options": {"tide": 3}}).encode(),
    ],
)
def test_a_save_that_went_through_other_hands_opens_the_same(content):
    expected, session = record.decode(TEXT.encode()), record.decode(content)
    assert (session.names, session.dump()) == (("Zoë", "Bo"), expected.dump())
    assert (session.setup.id, session.setup.seed) == (expected.setup.id, expected.setup.seed)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (TEXT[:50].encode(), "it is not valid JSON"),
        (b"Dear Bo,", "it is not valid JSON"),
        (b"\x81\x8d\xff", "save it as UTF-8"),
        (TEXT.encode("cp1252"), "save it as UTF-8"),
        (TEXT.replace("Zoë", "Маша").encode("cp1251"), "save it as UTF-8"),
        (b"[]", "a saved game must be an object"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 200 + b"]" * 200, "nested too deeply"),
        (b"1" * 9000, "far too long"),
        (b" " * 1_000_001, "larger than 1 MB"),
        (PLAIN | {"format": 2}, "format 2, from a later boardgames"),
        (PLAIN | {"format": "one"}, 'does not say "format": 1'),
        (PLAIN | {"format": True}, 'does not say "format": 1'),
        (TEXT.replace('"Red 4"', '"Red 4",').encode(), r"not valid JSON \(line 1[56], "),
        (TEXT.replace('"Bo"', "“Bo”").encode(), r"not valid JSON \(line 9, column 15"),
        (PLAIN | {"options": {"corners_may_touch": "no"}}, "must be true or false, not 'no'"),
        (PLAIN | {"handovers": [{"seat": 2}]}, "a handover's seat must be a whole number from 0"),
        (PLAIN | {"game": "chess"}, "game must be one of floaty, fearsome, not 'chess'"),
        (PLAIN | {"players": [{"name": "Ada"}]}, "the number of players"),
        (PLAIN | {"players": [{"name": 1}, {}]}, "a player's name must be text"),
        (PLAIN | {"moves": None}, "moves is missing"),
        (PLAIN | {"options": {"size": "big"}}, "size must be a whole number from 6 to 8"),
        (PLAIN | {"options": {"size": "9"}}, "size must be a whole number from 6 to 8"),
        (PLAIN | {"moves": [LAYOUT, LAYOUT, "Red 1", "Red 1"]}, "move 4, 'Red 1', is illegal: You"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_is_refused_with_its_cause(content, cause):
    with pytest.raises(record.BadRecord, match=cause):
        record.decode(content if isinstance(content, bytes) else json.dumps(content).encode())


def test_an_illegal_layout_is_named_without_its_squares():
    with pytest.raises(record.BadRecord) as raised:
        session_of(save("floaty", [LAYOUT, LAYOUT.replace("Red 1", "Red 2")]))
    assert str(raised.value) == "move 2, a layout, is illegal: Floaties can't touch"
    assert raised.value.salvaged.moves() == [LAYOUT]


def test_odd_names_and_unknown_keys_are_stored_as_they_came():
    names = ['[b]"/\\\x1b\u200d🦆', "\ud800"]
    stored = json.loads(record.encode(session_of(save("floaty", players=names, note={"a": 1}))))
    assert ([player["name"] for player in stored["players"]], stored["note"]) == (names, {"a": 1})


def test_a_start_position_overrides_the_options_and_must_fit_the_players():
    start = session_of(whole_game("basic", 12)).dump()
    session = session_of(save("fearsome", start=start, options={"experienced": True}))
    assert record.decode(record.encode(session)).dump() == start
    with pytest.raises(record.BadRecord, match="start can't be used: the position is for 2"):
        session_of(save("fearsome", players="ABC", start=start))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["name", "bot", "colour", "head", "first", "size"]), inner
        )
    ),
    max_leaves=8,
)
KEYS = ["format", "game", "players", "options", "moves", "start", "id", "seed", "monster"]
KEYS += ["handovers", "played_at", "tally", "given_up", "shading"]


@given(st.sampled_from(["basic", "floaty"]), st.sampled_from(KEYS), JSON)
def test_any_value_in_any_key_opens_whole_or_is_a_bad_record(name, key, value):
    with suppress(record.BadRecord):
        session = session_of(whole_game(name, 6) | {key: value})
        assert json.loads(record.encode(session))["moves"] == session.moves()


@given(st.integers(0, len(TEXT)), st.binary(max_size=6))
def test_any_damaged_bytes_open_or_are_a_bad_record(at, noise):
    content = TEXT.encode()
    with suppress(record.BadRecord):
        assert len(record.decode(content[:at] + noise + content[at + 1 :]).names) == 2


def test_the_format_1_games_open_whole():
    fearsome = games.open_game(SAMPLES / "games" / "fearsome.json").session
    setup = fearsome.setup
    assert setup.players == (Player("Ada", None, "sky", False), Player("Bo", "hard", "silver"))
    assert setup.options["monster"] == MonsterDesign(
        "Snagula", "bat", "bony", "wings", "slime", "teal"
    )
    assert (setup.id, setup.options["forecast"]) == ("0123456789abcdef", False)
    assert str(fearsome.game.rules.chance_move(fearsome.state, setup.seed)) == "monster 7"
    floaty = games.open_game(SAMPLES / "games" / "floaty.json").session
    assert floaty.setup.options["side_by_side"] is True
    assert floaty.dump()["guesses"] == [["Red 4", "Red 2"], []]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("games/*.json")), ids=lambda path: path.stem)
def test_the_format_1_games_are_written_again_byte_for_byte(path):
    saved = games.open_game(path)
    renamed = saved.content.replace(b'"lime"', b'"silver"')
    dates = record.read(saved.content).dates
    assert (record.encode(saved.session, dates), saved.remarks) == (
        renamed,
        (),
    )


def test_the_sample_with_second_chances_opens_with_one_spent():
    session = games.open_game(SAMPLES / "games" / "floaty-second-chances.json").session
    assert (session.seat, session.view().known.chances_left) == (0, (5, 0))
    assert session.setup.options["shading"] == (True, False)


def test_the_samples_with_a_tally_and_a_game_given_up_open_whole():
    floaty = games.open_game(SAMPLES / "games" / "floaty-tally.json").session
    assert floaty.setup.tally == Tally(hints=(2, 0), undos=(), looks=(0, 1))
    fearsome = games.open_game(SAMPLES / "games" / "fearsome-given-up.json").session
    assert (fearsome.setup.is_given_up, fearsome.setup.options["forecast_on"]) == (True, True)
    assert fearsome.setup.tally.help_used(fearsome.names) == "Bo used 3 undos."


@pytest.mark.parametrize("hints", [3, [1], [1, -1], [True, 0], [1.5, 0], [10**9, 0], {"0": 1}])
def test_a_count_that_makes_no_sense_is_left_out_and_the_others_are_kept(hints):
    session = session_of(save("floaty", tally={"hints": hints, "looks": [1, 0]}))
    assert session.setup.tally == Tally(looks=(1, 0))


def test_the_format_1_settings_open_whole():
    settings = Settings(SAMPLES, pytest.fail)
    assert [settings.choice(key) for key in ("speed", "theme", "ascii", "bell")] == [
        "fast",
        "light",
        "on",
        "on",
    ]
    assert settings.choice("sound") == "on"
    assert settings.is_solved("floaty-hide")
    lineup = setups.last_lineup(settings, game_named("fearsome"))
    assert (lineup.values["monster"].name, lineup.players[1].bot) == ("Snagula", "hard")
    assert lineup.values["three_hits"]


def test_every_key_and_setting_has_a_sample_and_is_in_the_manual():
    manual = (SAMPLES.parents[2] / "docs" / "saves.md").read_text("utf-8")
    saves = "".join(path.read_text("utf-8") for path in SAMPLES.parent.glob("*/games/*"))
    settings = {path.name for path in SAMPLES.parent.glob("*/settings/*")}
    options = [each for game in all_games() for each in game.options]
    keys = {*Player._fields, *Tally._fields, *(each.key for each in options if not each.for_engine)}
    assert {key for key in (*keys, *(e.key for e in options)) if f'"{key}":' not in saves} == set()
    assert settings >= set(CHOICES)
    assert {key for key in (*keys, *CHOICES) if f"{key}`" not in manual} == set()


def test_the_sample_with_dates_and_a_handover_opens_whole():
    saved = games.open_game(SAMPLES / "games" / "fearsome-handover.json")
    assert saved.dates == (1_798_000_000, 1_798_000_600.25)
    setup = saved.session.setup
    assert [setup.at_move(number).names[1] for number in (2, 3)] == ["Bo", "Computer"]


def test_the_colours_of_older_saves_become_their_successors_without_a_remark():
    players = [{"name": "A", "colour": each} for each in ("lime", "Mint", "orange", "gold")]
    session, _, remarks, _ = record.read(json.dumps(save("fearsome", players=players)).encode())
    colours = [player.colour for player in session.setup.players]
    assert (colours, remarks) == (["silver", "blue", "red", "gold"], ())


def test_the_branch_that_older_saves_hold_is_kept_without_a_remark():
    found = record.read(json.dumps(save("floaty", branch="0a1b2c3d")).encode())
    assert (json.loads(record.encode(found.session))["branch"], found.remarks) == ("0a1b2c3d", ())
