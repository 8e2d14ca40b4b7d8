"""A person's id: what follows a rename or a merge, and what earlier releases stored."""

import json
import shutil

import pytest

from boardgames.games.players import Player
from boardgames.games.registry import game_named
from boardgames.games.setup import Handover, Setup
from boardgames.session.new_games import with_seat_taken
from boardgames.storage import games, people, record, setups, summaries
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from tests.storage.counting import family_in, member, stickers, table
from tests.support.games import LAYOUT, SAMPLES, save, saves_in, whole_game, write

FLOATY, FEARSOME = game_named("floaty"), game_named("fearsome")
HITS = ["r1", "y1", "g1", "p1", "p2", "r3", "r4", "r5", "y4", "g4", "b4"]
FIRST_SEAT_WINS = [LAYOUT, LAYOUT, *HITS]


@pytest.fixture
def settings(home):
    return Settings(home, pytest.fail)


@pytest.fixture
def old(home):
    """A folder that a release without ids wrote, its index included."""
    shutil.copytree(SAMPLES.with_name("before-ids"), home)


@pytest.fixture
def win(talk):
    return lambda name: talk(["floaty", "--players", f"{name},Dad"], *FIRST_SEAT_WINS)


def seat_at_set_up(settings, name):
    lineup = setups.last_lineup(settings, FLOATY)
    setups.remember(settings, FLOATY, lineup, lineup.renamed(0, name))


def solved(settings, person, *ids):
    return [Ticks(settings, person).is_solved(each) for each in ids]


def test_an_earlier_release_s_people_scores_and_ticks_carry_over(old, home, settings):
    before = {path: path.read_bytes() for path in home.glob("*/*")}
    assert [each.name for each in family_in(home).members] == [
        *("Rosie", "Dad", "Leo"),
        *("Gran", "Rosy"),
    ]
    # These are the figures that its scoreboard printed.
    assert table(home).won == {"Rosie": 2, "Dad": 1}
    assert table(home).played == {"Rosie": 2, "Dad": 2, "Gran": 1, "Rosy": 1}
    assert table(home).beat == {("Rosie", "Dad"): 1, ("Rosie", "Gran"): 1, ("Dad", "Rosy"): 1}
    assert table(home, "fearsome").won == {"Computer (normal)": 1}
    assert (table(home).helped, {"duck", "ring"} <= stickers(home, "Rosie")) == ({"Rosie": 1}, True)
    for person in (None, *people.members(settings)):
        assert solved(settings, person, "fearsome-move", "fearsome-lure") == [True, False]
    assert not Ticks(settings, member(home, "Rosie")).is_own("fearsome-move")
    assert {path: path.read_bytes() for path in home.glob("*/*")} == before


def test_everything_follows_a_rename_and_no_save_is_touched(old, home, settings):
    rosie, saves, album = member(home, "Rosie"), saves_in(home), stickers(home, "Rosie")
    Ticks(settings, rosie).mark_solved("a")
    people.rename(settings, rosie, "Rose")
    assert (table(home).won, stickers(home, "Rose")) == ({"Rose": 2, "Dad": 1}, album)
    assert solved(settings, member(home, "Rose"), "a") == [True]
    lineup = setups.last_lineup(settings, FLOATY)
    assert (lineup.names[0], lineup.players[0].face) == ("Rose", "cat")
    assert (lineup.is_little_child(0), saves_in(home)) == (True, saves)


def test_a_newcomer_who_takes_a_former_name_starts_with_nothing(old, home, settings, win, talk):
    people.rename(settings, member(home, "Rosie"), "Rose")
    win("Rose")
    win("Rosie")
    seat_at_set_up(settings, "Rosie")
    assert stickers(home, "Rosie") == set()
    win("Rosie")
    assert table(home).won == {"Rose": 4, "Rosie": 1, "Dad": 1}
    # The game that was left unfinished before the rename is still the first Rosie's.
    talk(["resume"], whole_game("floaty")["moves"][-1])
    assert table(home).played == {"Rose": 5, "Dad": 5, "Rosie": 1, "Leo": 1, "Gran": 1, "Rosy": 1}


def test_two_people_can_swap_names(old, home, settings, win):
    for name, new in (("Rosie", "X"), ("Leo", "Rosie"), ("X", "Leo")):
        people.rename(settings, member(home, name), new)
    win("Rosie")
    assert table(home).won == {"Leo": 2, "Rosie": 1, "Dad": 1}


def test_an_unnamed_player_can_be_named_and_the_next_one_is_somebody_else(home, settings, win):
    win("Player 1")
    people.rename(settings, member(home, "Player 1"), "Mia")
    win("Player 1")
    win("Mia")
    assert table(home).won == {"Mia": 2, "Player 1": 1}


@pytest.mark.parametrize(
    ("name", "fault"), [(" DAD", "Dad is taken"), ("gran", "Gran is taken"), (" ", "needs a name")]
)
def test_a_name_that_is_taken_or_blank_is_refused(old, home, settings, name, fault):
    with pytest.raises(ValueError, match=fault):
        people.rename(settings, member(home, "Rosie"), name, family_in(home).members)
    assert table(home).won["Rosie"] == 2


def test_two_spellings_merge_with_the_games_and_ticks_of_both(old, home, settings, win):
    seat_at_set_up(settings, "Rosy")
    for name in ("Rosie", "Rosy"):
        Ticks(settings, member(home, name)).mark_solved(name)
    people.merge(settings, member(home, "Rosy"), member(home, "Rosie"))
    assert [each.name for each in people.members(settings)] == ["Rosie", "Dad", "Leo"]
    assert setups.last_lineup(settings, FLOATY).players[0].face == "cat"
    assert solved(settings, member(home, "Rosie"), "Rosie", "Rosy") == [True, True]
    win("Rosy")
    assert (table(home).played["Rosie"], table(home).won["Rosie"]) == (4, 3)


def test_merged_people_who_met_have_that_game_once_and_are_not_their_own_rival(old, home, settings):
    people.merge(settings, member(home, "Dad"), member(home, "Rosie"))
    assert (table(home).played["Rosie"], table(home).won["Rosie"]) == (3, 3)
    assert set(table(home).beat) == {("Rosie", "Gran"), ("Rosie", "Rosy")}
    assert setups.last_lineup(settings, FLOATY).names == ("Rosie", "Player 2")


def test_nobody_is_lost_by_merging_into_an_unnamed_seat_or_merging_a_namesake(old, home, settings):
    players = save("floaty", players=["Player 1", "Leo"])["players"]
    strangers = {"players": players, "person_ids": {"leo": "another"}}
    write(home / "games" / "strangers.json", whole_game("floaty") | strangers)
    with pytest.raises(ValueError, match="needs a name"):
        people.merge(settings, member(home, "Rosie"), member(home, "Player 1"))
    namesake = people.with_id(family_in(home).members, "another")
    people.merge(settings, namesake, member(home, "Dad"))
    assert {each.name for each in people.members(settings)} == {"Rosie", "Dad", "Leo"}
    assert table(home).won["Dad"] == 2


def forget(settings, name):
    lineup = setups.last_lineup(settings, FLOATY).renamed(0, name)
    setups.remember(settings, FLOATY, lineup, lineup.forgetting(0))


@pytest.mark.parametrize("way_back", ["set-up", "a seat", "the command", "a rename"])
def test_forgetting_keeps_a_person_s_name_spellings_and_ticks_together(
    old, home, settings, win, way_back
):
    Ticks(settings, member(home, "Rosie")).mark_solved("a")
    people.merge(settings, member(home, "Rosy"), member(home, "Rosie"))
    people.rename(settings, member(home, "Rosie"), "Rose")
    lineup = setups.last_lineup(settings, FLOATY)
    setups.remember(settings, FLOATY, lineup, lineup.with_player(0, face="frog"))
    before = table(home), stickers(home, "Rose"), member(home, "Rose").ids
    forget(settings, "Rose")
    assert {each.name for each in people.members(settings)} == {"Dad", "Leo"}
    assert (table(home), stickers(home, "Rose"), member(home, "Rose").ids) == before
    if way_back == "set-up":
        seat_at_set_up(settings, "Rose")
        assert member(home, "Rose").helps == {"second_chances": 0, "shading": False}
        assert member(home, "Rose").player.face == "cat"
    elif way_back == "a seat":
        people.welcomed(settings, [Player("Rose")], Setup((Player("Dad"),)))
    elif way_back == "a rename":
        people.rename(settings, member(home, "Rose"), "Rose")
    win("Rose")
    assert (table(home).played["Rose"], member(home, "Rose").ids) == (4, before[-1])
    assert solved(settings, member(home, "Rose"), "a") == [True]


def test_a_forgotten_person_s_former_names_give_a_newcomer_nothing(old, home, settings, win):
    for name, new in (("Rosie", "Rose"), ("Rose", "Ro")):
        seat_at_set_up(settings, name)
        people.rename(settings, member(home, name), new)
        forget(settings, new)
    for name in ("Rosie", "Rose"):
        seat_at_set_up(settings, name)
        win(name)
    assert table(home).won == {"Ro": 2, "Rosie": 1, "Rose": 1, "Dad": 1}


def test_a_window_that_missed_a_rename_does_not_undo_it(old, home, settings):
    lineup = setups.last_lineup(settings, FLOATY)
    people.rename(Settings(home), member(home, "Rosie"), "Rose")
    setups.remember(settings, FLOATY, lineup, lineup.with_player(1, face="frog"))
    assert table(home).won == {"Rose": 2, "Dad": 1}
    assert "Rosie" not in [each.name for each in people.members(settings)]


def test_a_table_gets_today_s_names_and_keeps_its_ids():
    players = Player("Sam"), Player("sam"), Player("Leo", "easy"), Player("Computer", "easy")
    setup = Setup(players, handovers=(Handover(2, 5, Player("Leo")),))
    renamed = setup.with_names({"sam": "Leo", "leo": "Len", "computer": "Clive"})
    assert renamed.names == ("Leo", "sam 2", "Len (bot)", "Computer")
    assert renamed.at_move(5).names[2] == "Len"
    assert renamed.seat_ids == renamed.at_move(5).seat_ids == ["sam", "sam 2", "leo", ""]


def test_saved_games_are_listed_and_resumed_under_today_s_names(old, home, settings, talk):
    summaries.summarise_folder(home)
    people.rename(settings, member(home, "Rosie"), "Mia")
    people.merge(settings, member(home, "Rosy"), member(home, "Mia"))
    seat_at_set_up(settings, "Rosie")
    rows = summaries.summarise_folder(home)
    assert [each for each in rows if "Ros" in each.players + each.progress] == []
    assert "Mia won" in [each.progress for each in rows]
    assert summaries.to_continue(home).players == "Mia and Leo"
    said = talk(["resume"], whole_game("floaty")["moves"][-1])
    assert ("Mia" in said, "Rosie" in said) == (True, False)
    assert (table(home).played["Mia"], table(home).played["Rosie"]) == (4, 0)


def test_whoever_takes_a_seat_has_their_own_name_and_looks(old, home, settings):
    rosie = member(home, "Rosie").player
    setup = Setup((Player("Zoe", colour="pink", face="bear"), rosie, Player("Gran", colour="sky")))
    known = [each.player for each in people.members(settings)]

    def taking_the_first_seat(name):
        players = with_seat_taken(setup.players, 0, Player(name))
        return people.welcomed(settings, players, setup)[0]

    assert taking_the_first_seat("Ivy") == ("Ivy", None, "pink", True, "rabbit")
    assert member(home, "Ivy").player.colour not in [e.colour for e in (*known, *setup.players)]
    assert taking_the_first_seat("Ivy").face == "rabbit"
    assert taking_the_first_seat("rosie").name == "rosie 2"
    assert member(home, "Rosie").player == rosie
    assert "Gran" not in [each.name for each in people.members(settings)]


def test_a_nameless_player_has_stickers_but_is_ranked_only_among_the_nameless(home, talk, win):
    talk(["floaty"], *FIRST_SEAT_WINS)
    assert "Player 1: 1 win in 1 game" in talk([], "scores")
    win("Player 1")
    win("Zoe")
    said = talk([], "scores")
    assert ("Zoe: 1 win" in said, "Player 1: 2 wins" in said) == (True, False)
    assert "3 games. Player 1 won 2. Only players with a name are ranked." in said
    assert [e.name for e in family_in(home).members] == ["Dad", "Zoe", "Player 1", "Player 2"]
    assert "duck" in stickers(home, "Player 1") & stickers(home, "Player 2")


def test_ticks_are_a_person_s_own_and_a_reset_is_theirs_alone(old, home, settings):
    rosie, leo = member(home, "Rosie"), member(home, "Leo")
    for person, challenge in ((rosie, "a"), (leo, "b")):
        Ticks(settings, person).mark_solved(challenge)
    ids = "a", "b", "fearsome-move"
    assert solved(settings, rosie, *ids) == [True, False, True]
    Ticks(settings, rosie).reset()
    assert solved(settings, rosie, *ids) == [False, False, False]
    assert solved(settings, leo, *ids) == [False, True, True]
    Ticks(settings, None).reset()
    assert solved(settings, leo, *ids) == [False, True, False]


def test_the_sticker_for_lessons_goes_to_whoever_did_them_all(old, home, settings):
    *most, last = (each.id for each in FLOATY.teaching().lessons())
    ticks = Ticks(settings, member(home, "Leo"))
    for each in most:
        ticks.mark_solved(each)
    settings.mark_solved(last)
    assert stickers(home, "Leo") == set()
    ticks.mark_solved(last)
    assert (stickers(home, "Leo"), "lolly" in stickers(home, "Dad")) == ({"lolly"}, False)


def test_the_floor_is_remembered_whole_until_another_start_is_chosen(settings):
    setup = Setup((Player("Ada"), Player("Bo")))
    shipped = FEARSOME.library.shipped()[0]
    for floor in (shipped, shipped._replace(name="Ours", shipped=False), None):
        setups.remember_table(settings, FEARSOME, setup, floor)
        lineup = setups.last_lineup(settings, FEARSOME)
        assert (lineup.preset, lineup.names) == (floor, ("Ada", "Bo"))


@pytest.mark.parametrize("ids", [["ada"], {"ada": 7}, "ada"])
def test_ids_that_make_no_sense_are_mentioned_and_the_game_opens(ids):
    found = record.read(json.dumps(save("floaty", person_ids=ids)).encode())
    assert (found.session.setup.ids, found.is_whole) == ({}, False)
    assert "'person_ids' can't be" in found.remarks[0]


def test_the_samples_with_ids_open_whole(home, settings):
    shutil.copytree(SAMPLES.with_name("with-ids"), home)
    assert table(home).won == {"Rose": 1, "Rosie": 1}
    assert solved(settings, member(home, "Rose"), "fearsome-move", "fearsome-exit") == [False, True]
    assert solved(settings, member(home, "Rosie"), "fearsome-move") == [True]
    assert setups.last_lineup(settings, FEARSOME).preset.shipped
    assert [each.ids for each in setups.Register(settings).forgotten] == [("granny", "gran")]
    chosen = {"voice": "on", "volume": "quiet", "language": "de", "starts": "loser"}
    assert {key: settings.choice(key) for key in chosen} == chosen
    for path in home.glob("games/*"):
        saved = games.open_game(path)
        assert (record.encode(saved.session, saved.dates), saved.remarks) == (saved.content, ())
