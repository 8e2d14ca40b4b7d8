"""Who is remembered, and what follows them. No terminal is needed."""

import json
import shutil

import pytest

from boardgames.games import questions
from boardgames.games.floaty.options import SECOND_CHANCES
from boardgames.games.registry import game_named
from boardgames.storage import games, people, record
from boardgames.storage.settings import Settings
from tests.storage.test_other_files import spoiled
from tests.support.games import SAMPLES, save, write

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")


def opened(home, game=FLOATY):
    return people.last_lineup(Settings(home), game)


def remember(home, lineup, game=FLOATY):
    people.remember(Settings(home), game, lineup)


def helps(lineup):
    return lineup.values["second_chances"], lineup.values["shading"]


def absent(lineup):
    return [each.player.name for each in lineup.absent]


@pytest.fixture
def family(home):
    """Rosie is a little child, and a violet cat."""
    lineup = opened(home).renamed(0, "Rosie").renamed(1, "Dad").with_little_child(0)
    remember(home, lineup.with_player(0, face="cat").recoloured(0, "violet"))
    return opened(home)


def test_a_little_child_gets_hearts_and_shading_and_sits_beside_a_person(family):
    assert helps(family) == ((6, 0), (True, False))
    assert family.values["side_by_side"]
    assert helps(family.held_by(0, None)) == ((0, 0), (False, False))


def test_a_little_child_gets_the_gentle_computer(home):
    lineup = opened(home).held_by(1, "hard").with_little_child(0)
    assert (lineup.players[1].bot, lineup.values["side_by_side"]) == ("gentle", False)


def test_only_a_game_with_helps_offers_little_child(home):
    assert "Little child" in questions.holder(0, opened(home)).words
    assert "Little child" not in questions.holder(0, opened(home, FEARSOME)).words


def test_a_name_that_is_typed_over_takes_its_helps_face_and_colour_away(family):
    lineup = family.with_player(0, hints=False).renamed(0, "Gran")
    assert helps(lineup) == ((0, 0), (False, False))
    assert lineup.players[0] == ("Gran", None, "gold", True, None)
    assert absent(lineup) == ["Rosie"]


def test_helps_that_were_chosen_before_the_name_stay(home):
    assert helps(opened(home).with_little_child(0).renamed(0, "Rosie")) == ((6, 0), (True, False))


def test_a_slip_that_is_typed_over_is_not_remembered(home):
    assert absent(opened(home).renamed(0, "Rosei").renamed(0, "Rosie")) == []


def test_a_person_brings_everything_to_another_seat_however_the_name_is_spelled(family):
    lineup = family.renamed(0, "Gran").renamed(1, " ROSIE")
    assert helps(lineup) == ((0, 6), (False, True))
    assert (lineup.players[1].face, lineup.players[1].colour) == ("cat", "violet")


def test_a_computer_inherits_no_helps(family):
    lineup = family.held_by(0, "easy")
    assert (lineup.names[0], absent(lineup)) == ("Computer", ["Rosie"])
    assert helps(lineup) == ((0, 0), (False, False))


def test_looks_cross_between_the_games_and_helps_survive_the_other_game(home, family):
    dungeon = opened(home, FEARSOME)
    assert dungeon.players == family.players
    remember(home, dungeon.with_player(0, face="frog").recoloured(0, "pink"), FEARSOME)
    pool = opened(home)
    assert [(p.face, p.colour) for p in pool.players] == [("frog", "pink"), (None, "violet")]
    assert helps(pool) == helps(family)


def test_one_who_makes_do_with_another_colour_has_their_own_next_time(home, family):
    lineup = family.renamed(0, "Gran").recoloured(1, "violet")
    lineup = lineup.seating(lineup.absent[0], 0)
    assert [each.colour for each in lineup.players] == ["pink", "violet"]
    remember(home, lineup.held_by(1, "easy"))
    assert opened(home).players[0].colour == "violet"


def test_a_forgotten_person_is_in_no_setting_of_either_game(home, family):
    remember(home, opened(home, FEARSOME), FEARSOME)
    remember(home, family.forgetting(0))
    assert not any("Rosie" in path.read_text() for path in (home / "settings").iterdir())
    assert opened(home, FEARSOME).names == ("Player 1", "Dad")
    assert helps(opened(home).renamed(0, "Rosie")) == ((0, 0), (False, False))


def test_when_a_seat_goes_the_others_move_up_and_the_starter_still_starts(home):
    lineup = opened(home, FEARSOME).with_another_seat().with_another_seat().renamed(0, "Ada")
    lineup = lineup.renamed(2, "Cleo").with_value(FEARSOME.options[0], 2).without_seat(0)
    assert (lineup.names, lineup.values["first"]) == (("Player 1", "Cleo", "Player 3"), 1)
    assert lineup.seating(lineup.absent[0]).names == ("Ada", "Cleo", "Player 3")


def test_the_last_set_ups_of_format_1_carry_over(home):
    shutil.copytree(SAMPLES / "settings", home / "settings", ignore=lambda *_: ["people"])
    for _ in range(2):
        pool, dungeon = opened(home), opened(home, FEARSOME)
        assert (pool.names, helps(pool)) == (("Cleo", "Dev"), ((7, 0), (True, False)))
        assert [pool.values[key] for key in ("size", "first", "side_by_side")] == [7, 1, True]
        assert dungeon.players == (
            ("Ada", None, "sky", False, None),
            ("Bo", "hard", "silver", True, None),
        )
        assert (dungeon.values["monster"].name, dungeon.values["three_hits"]) == ("Snagula", True)
        assert (absent(pool), absent(dungeon)) == (["Ada"], ["Cleo", "Dev"])
        remember(home, dungeon, FEARSOME)
    assert list(questions.value_of(SECOND_CHANCES, 0, pool).words) == [0, 3, 6, 7, 10]


def test_the_format_1_people_and_faces_open_whole():
    lineup = opened(SAMPLES).renamed(0, "Leo").renamed(1, "Rosie")
    assert lineup.players == (
        ("Leo", None, "red", False, "brown"),
        ("Rosie", None, "violet", True, "rabbit"),
    )
    assert helps(lineup) == ((0, 6), (False, True))
    session = games.open_game(SAMPLES / "games" / "fearsome-faces.json").session
    assert [each.face for each in session.setup.players] == ["rabbit", None]


def test_whatever_the_file_of_people_holds_each_can_be_seated(home):
    for stored in spoiled(json.loads((SAMPLES / "settings" / "people").read_text())):
        write(home / "settings" / "people", stored)
        lineup = opened(home)
        assert lineup.names == ("Player 1", "Player 2")
        for person in lineup.absent:
            seated = lineup.seating(person)
            assert all(each.offers(seated.values[each.key]) for each in seated.helps)
            assert len({each.colour for each in seated.players} - {""}) == 2


def test_a_face_is_read_as_people_spell_it_and_an_unknown_one_is_mentioned():
    players = [{"name": "A", "Face": " Cat"}, {"name": "B", "face": ["dragon"]}]
    session, (remark,) = record.read(json.dumps(save("floaty", players=players)).encode())
    assert [each.face for each in session.setup.players] == ["cat", None]
    assert remark.startswith("A player's face can't be")
