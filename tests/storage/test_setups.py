"""Who is remembered, and what follows them. No terminal is needed."""

import errno
import json
import os
import shutil
from random import Random
from unittest.mock import Mock

import pytest
from filelock import FileLock

from boardgames.games.floaty.options import SECOND_CHANCES
from boardgames.games.registry import game_named
from boardgames.storage import games, library, record, setups
from boardgames.storage.settings import Settings
from boardgames.ui.widgets import questions
from tests.storage.test_other_files import spoiled
from tests.support.games import SAMPLES, save, whole_game, write

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")
DEEDS = ("add", "add", "forget", "seat")


def opened(home, game=FLOATY):
    return setups.last_lineup(Settings(home), game)


def remember(home, lineup, game=FLOATY):
    setups.remember(Settings(home), game, opened(home, game), lineup)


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


def test_a_name_that_is_typed_over_takes_its_helps_face_and_colour_away(family):
    lineup = family.with_player(0, hints=False).renamed(0, "Gran")
    assert helps(lineup) == ((0, 0), (False, False))
    assert lineup.players[0] == ("Gran", None, "gold", True, "rabbit")
    assert absent(lineup) == ["Rosie"]


def test_helps_that_were_chosen_before_the_name_stay(home):
    assert helps(opened(home).with_little_child(0).renamed(0, "Rosie")) == ((6, 0), (True, False))


def test_a_slip_that_is_typed_over_is_not_remembered(home):
    assert absent(opened(home).renamed(0, "Rosei").renamed(0, "Rosie")) == []


def test_a_person_brings_everything_to_another_seat_however_the_name_is_spelled(family):
    lineup = family.renamed(0, "Gran").renamed(1, " ROSIE")
    assert helps(lineup) == ((0, 6), (False, True))
    assert (lineup.players[1].face, lineup.players[1].colour) == ("cat", "violet")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_second_seat_of_one_name_is_somebody_else(home, family, seat):
    before = family.people[1 - seat]
    lineup = family.renamed(seat, before.name.lower())
    assert lineup.players[seat].name == f"{before.name.lower()} 2"
    remember(home, lineup.with_player(seat, face="dark").with_value(SECOND_CHANCES, 3, seat))
    assert before in opened(home).people
    remember(home, opened(home).forgetting(seat))
    assert (opened(home).names[1 - seat], everybody(home)) == (before.name, {"Rosie", "Dad"})
    assert before in opened(home).people


def test_a_stored_table_with_one_name_twice_has_two_people(home):
    write(home / "settings" / "setup-floaty", save("floaty", players=["Sam", "Sam"]))
    remember(home, opened(home).forgetting(1))
    assert (opened(home).names, everybody(home)) == (("Sam", "Player 2"), {"Sam"})


def test_typing_a_remembered_name_does_not_change_its_spelling(family):
    assert family.renamed(0, "Gran").renamed(0, "rosie").names[0] == "Rosie"


def test_each_new_person_gets_a_face_of_their_own_and_the_animals_go_first(home):
    write(home / "settings" / "people", [{"name": "Gran"}, {"name": "Bo", "face": "bear"}])
    for number in range(6):
        remember(home, opened(home).renamed(0, f"Cousin {number}"))
    faces = [each.player.face for each in sorted(opened(home).people, key=lambda e: e.name)]
    assert faces == ["bear", "cat", "rabbit", "frog", "tan", "brown", "dark", None]
    assert opened(home).renamed(1, "Gran").players[1].face is None
    assert opened(home).with_player(1, face="tan").renamed(1, "Al").players[1].face == "tan"


def test_a_computer_inherits_no_helps(family):
    lineup = family.held_by(0, "easy")
    assert (lineup.names[0], absent(lineup)) == ("Computer", ["Rosie"])
    assert helps(lineup) == ((0, 0), (False, False))


def test_looks_cross_between_the_games_and_helps_survive_the_other_game(home, family):
    dungeon = opened(home, FEARSOME)
    assert dungeon.players == family.players
    remember(home, dungeon.with_player(0, face="frog").recoloured(0, "pink"), FEARSOME)
    pool = opened(home)
    assert [(p.face, p.colour) for p in pool.players] == [("frog", "pink"), ("bear", "violet")]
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
    found = record.read(json.dumps(save("floaty", players=players)).encode())
    assert [each.face for each in found.session.setup.players] == ["cat", None]
    assert found.remarks == ("'face' can't be a list, so that has no effect.",)


def test_newer_helps_win_over_older_ones_which_only_fill_gaps(home):
    newer = {"name": "Rosie", "helps": {"second_chances": 3}}
    write(home / "settings" / "people", [newer])
    older = {"options": {"second_chances": [10, 0]}, "shading": [True, False]}
    write(home / "settings" / "setup-floaty", save("floaty", players=["rosie", "Dad"], **older))
    assert helps(opened(home)) == ((3, 0), (True, False))


class Window:
    """A running copy of the program, with its set-up screen open."""

    def __init__(self, home, game=FLOATY):
        self.game, self.warnings = game, []
        self.settings = Settings(home, self.warnings.append)
        self.lineup = setups.last_lineup(self.settings, game)

    def leave_with(self, lineup):
        setups.remember(self.settings, self.game, self.lineup, lineup)


def everybody(home):
    return {each.player.name for game in (FLOATY, FEARSOME) for each in opened(home, game).people}


@pytest.mark.parametrize("seed", range(10))
def test_windows_in_any_order_forget_nobody_and_bring_nobody_back(home, seed):
    rng, wanted = Random(seed), set()
    windows = [Window(home, rng.choice((FLOATY, FEARSOME))) for _ in range(3)]
    for turn in range(20):
        window = windows.pop(rng.randrange(3))
        lineup, seat, deed = window.lineup, rng.randrange(2), rng.choice(DEEDS)
        if deed == "add":
            lineup = lineup.renamed(seat, f"Cousin {turn}")
            wanted.add(f"Cousin {turn}")
        elif deed == "forget":
            wanted.discard(lineup.players[seat].name)
            lineup = lineup.forgetting(seat)
        elif lineup.absent:
            lineup = lineup.seating(rng.choice(lineup.absent), seat)
        window.leave_with(lineup)
        assert (everybody(home), window.warnings) == (wanted, [])
        windows.append(Window(home, rng.choice((FLOATY, FEARSOME))))


def test_two_windows_each_keep_what_they_changed_of_one_person(home, family):
    one, other = Window(home), Window(home)
    one.leave_with(one.lineup.with_player(0, face="frog"))
    other.leave_with(other.lineup.with_value(SECOND_CHANCES, 3, 0))
    assert (opened(home).players[0].face, helps(opened(home))[0]) == ("frog", (3, 0))


@pytest.mark.parametrize(
    ("key", "content"),
    [
        ("people", b'[{"name": "Gran"},]'),
        ("people", b'{"name": "Gran"}'),
        ("people", '[{"name": "Маша"}]'.encode("cp1251")),
        ("setup-floaty", b"{"),
        ("setup-floaty", json.dumps(save("floaty", options={"tide": 3})).encode()),
        ("theme", b'"purple"'),
        ("solved-a", b"yes"),
    ],
)
def test_an_unreadable_file_is_named_and_set_aside_before_it_is_replaced(home, key, content):
    path = write(home / "settings" / key, None)
    path.write_bytes(content)
    window = Window(home)
    window.leave_with(window.lineup.renamed(0, "Ada"))
    window.settings.set("theme", "light")
    window.settings.mark_solved("a")
    (copy,) = home.rglob("*.bak")
    unread, kept = window.warnings
    assert unread.startswith((f"Can't read {path}: ", f"Can't read all of {path}. Not under"))
    assert (copy.read_bytes(), str(copy) in kept) == (content, True)
    later = Window(home)
    assert (later.lineup.names[0], later.settings.choice("theme")) == ("Ada", "light")
    assert (later.settings.is_solved("a"), later.warnings) == (True, [])


def test_a_file_that_is_damaged_while_set_up_is_open_forgets_nobody(home, family):
    remember(home, family.renamed(0, "Gran"))
    window = Window(home)
    (home / "settings" / "people").write_text("[")
    window.leave_with(window.lineup.renamed(1, "Mum"))
    assert everybody(home) == {"Rosie", "Dad", "Gran", "Mum"}


def test_entries_and_keys_that_cannot_be_read_stay_in_the_file_of_people(home):
    odd = [{"nmae": "Gran"}, 7, {"name": "Hal", "bot": "hard"}, {"name": "ROSIE", "face": "cat"}]
    rosie = {"name": "Rosie", "age": 5, "face": "dragon", "helps": {"voice": "soft"}}
    path = write(home / "settings" / "people", [rosie, *odd])
    original, window = path.read_bytes(), Window(home)
    window.leave_with(window.lineup.renamed(0, "Rosie").with_little_child(0))
    assert window.warnings[0].startswith(f"Can't read all of {path}. 'voice' can't be 'soft'")
    assert [each.read_bytes() for each in home.rglob("*.bak")] == [original]
    helped = {"voice": "soft", "second_chances": 6, "shading": True}
    first, *rest = json.loads(path.read_bytes())
    assert (first.items() >= (rosie | {"helps": helped}).items(), rest) == (True, odd)


def test_a_change_that_cannot_be_written_is_said_holds_and_is_merged_in_later(home, monkeypatch):
    one, other = Window(home), Window(home)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.EIO, os.strerror(errno.EIO))))
        one.leave_with(one.lineup.renamed(0, "Ada"))
    (warning,) = one.warnings
    assert f"can't be saved ({os.strerror(errno.EIO).lower()})" in warning
    assert setups.last_lineup(one.settings, FLOATY).names[0] == "Ada"
    other.leave_with(other.lineup.renamed(0, "Bo"))
    assert one.settings.set("bell", "on")
    assert everybody(home) == {"Ada", "Bo"}


def test_nothing_in_the_data_folder_is_changed_while_another_window_has_the_lock(home, monkeypatch):
    floor = FEARSOME.library.shipped()[0]
    kept = library.keep(home, FEARSOME, "Mine", floor.moves)
    path, window = write(home / "games" / "a.json", whole_game("floaty")), Window(home)
    before, acquire = sorted(home.rglob("*.*")), FileLock.acquire
    with FileLock(home / ".lock"):
        monkeypatch.setattr(FileLock, "acquire", lambda lock: acquire(lock, timeout=0))
        window.leave_with(window.lineup.renamed(0, "Ada"))
        window.settings.set("bell", "on")
        window.settings.mark_solved("a")
        for change in (
            lambda: library.keep(home, FEARSOME, "Yours", floor.moves),
            lambda: library.forget(home, FEARSOME, kept),
            lambda: games.remove(home, path),
        ):
            with pytest.raises((OSError, ValueError), match="another window"):
                change()
        assert sorted(home.rglob("*.*")) == before
    assert ["another window" in each for each in window.warnings] == [True] * 3
    assert not (home / "settings").exists()
