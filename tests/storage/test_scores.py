"""The scoreboard and the list of games: who counts, which copy counts, and what is remembered."""

import os
from itertools import count
from pathlib import Path

import pytest

from boardgames.games.registry import game_named
from boardgames.storage import games, record, scores, summaries
from tests.support.games import LAYOUT, save, whole_game, write

BO_WINS = whole_game("floaty") | {"id": "friday"}
STALE_NAMES = [
    "games/game.sync-conflict-20260101-120000-ABCDEFG.json",
    "games/game (Bo's conflicted copy).json",
    "games/.stversions/game~20260101-120000.json",
    ".stversions/games/game.json",
]


@pytest.fixture
def add(home):
    """Write a game, dated after all those before it."""
    dates = count(10**9)

    def add(data, name=None):
        date = next(dates)
        path = write(home / (name or f"games/{date}.json"), data)
        os.utime(path, (date, date))
        return path

    return add


@pytest.fixture
def replays(monkeypatch):
    contents, decode = [], record.decode
    monkeypatch.setattr(record, "decode", lambda data: contents.append(data) or decode(data))
    return contents


def before_the_end(moves):
    return BO_WINS | {"moves": BO_WINS["moves"][:-moves]}


def won_by(winner, loser="Ada"):
    players = save("floaty", players=[loser, winner])["players"]
    return BO_WINS | {"players": players, "id": os.urandom(4).hex()}


def table(home):
    return scores.scoreboard(home)["floaty"]


@pytest.mark.parametrize("name", [*STALE_NAMES, "games/game - Copy.json"])
def test_an_older_copy_does_not_revive_a_finished_game(add, home, name):
    finished = add(BO_WINS)
    add(before_the_end(1), name)
    assert games.latest_unfinished(home) is None
    assert summaries.summarise_folder(home)[0].progress.endswith("calls (older copy)")
    games.remove(home, games.open_game(finished))
    assert games.latest_unfinished(home) is None


@pytest.mark.parametrize("name", STALE_NAMES)
def test_a_sync_programs_copy_is_resumed_only_if_it_is_all_that_is_left(add, home, name):
    current, stale = add(before_the_end(1)), add(before_the_end(5), name)
    assert games.latest_unfinished(home).path == current
    current.unlink()
    assert games.latest_unfinished(home).path == stale


@pytest.mark.parametrize("name", [STALE_NAMES[0], "../outside.json"])
def test_an_older_copy_can_be_played_on_but_the_score_stays(talk, add, home, name):
    add(BO_WINS)
    stale = add(before_the_end(2) | {"players": won_by("Cleo")["players"]}, name)
    assert "The game is saved" in talk(["resume", stale], BO_WINS["moves"][-2])
    assert "Cleo wins" in talk(["resume"], BO_WINS["moves"][-1])
    assert (table(home).won, table(home).played) == ({"Bo": 1}, {"Ada": 1, "Bo": 1})


def test_looking_at_a_finished_game_does_not_give_its_score_to_a_later_copy(talk, add, home):
    first = add(BO_WINS)
    add(won_by("Cleo") | {"id": "friday"})
    talk(["resume", first])
    assert table(home).won == {"Bo": 1}


def test_names_that_read_alike_are_one_person_in_the_latest_spelling(add, home):
    for name in ("ZO\u00cb", " Zo\u00eb\u200b", "Ｚｏe\u0308", "Zoe\u0308"):
        add(won_by(name))
    add(won_by("Zoe"))
    assert table(home).won == {"Zo\u00eb": 4, "Zoe": 1}


def test_names_that_differ_by_a_joiner_are_one_person_and_it_is_shown(add, home):
    for name in ("علیرضا", "علی\u200cرضا"):
        add(won_by(name))
    assert table(home).won == {"علی\u200cرضا": 2}


@pytest.mark.parametrize("beginning", ["Alexandria Catherine ", "x" * 60])
def test_long_names_that_begin_alike_are_two_people(add, home, beginning):
    add(won_by(beginning + "Smith"))
    add(won_by(beginning + "Smith", beginning + "Jones"))
    add(won_by(beginning + "Jones"))
    assert sorted(table(home).won.values()) == [1, 2]


def test_computers_of_one_level_are_one_row_below_the_people(add, home):
    for name in ("Computer", "Bo", "Cleo"):
        add(won_by({"name": name, "bot": "hard"}))
    add(won_by({"name": "Bo", "bot": "easy"}, {"name": "Ada", "bot": "hard"}))
    assert summaries.scores(game_named("floaty"), table(home)) == [
        "Ada: 0 wins in 3 games",
        "Computer (hard): 3 wins in 4 games",
        "Computer (easy): 1 win in 1 game",
        "",
        "Head to head",
        "Ada against Computer (hard): 0 to 3",
    ]


def test_a_person_is_not_the_computer_whose_name_they_took(add, home):
    add(won_by("Computer (hard)", {"name": "Computer", "bot": "hard"}))
    assert (table(home).won, table(home).computers) == (
        {"Computer (hard)": 1},
        {"Computer (hard) 2"},
    )


def visit(home):
    latest = games.latest_unfinished(home)
    return scores.scoreboard(home), summaries.summarise_folder(home), latest.path


@pytest.fixture
def folder(add):
    unfinished = [save("floaty", [LAYOUT, LAYOUT, "r1"]), save("fearsome", ["6 I"])]
    return [add(data) for data in (BO_WINS, whole_game("monster-wins"), *unfinished)]


def test_the_list_says_of_each_file_what_opening_it_would(home, folder):
    rows = summaries.summarise_folder(home)
    assert rows == [summaries.summarise_file(path) for path in reversed(folder)]
    assert [row.progress for row in rows] == ["", "1 call", "the monster won", "Bo won"]


def test_a_second_visit_replays_only_what_has_changed(add, home, folder, replays):
    first = visit(home)
    assert len(replays) == len(folder)
    assert (visit(home), len(replays)) == (first, len(folder))
    add(won_by("Cleo"), folder[0])
    assert (table(home).won, len(replays)) == ({"Cleo": 1}, len(folder) + 1)
    folder[0].unlink()
    assert not table(home).won


def test_finding_the_latest_game_replays_no_older_one_and_reads_each_once(
    add, home, replays, monkeypatch
):
    *_, latest = map(add, (BO_WINS, save("floaty", id="older"), save("fearsome", id="latest")))
    assert (games.latest_unfinished(home).path, len(replays)) == (latest, 1)
    opened, real = set(), Path.open
    monkeypatch.setattr(Path, "open", lambda *a, **k: opened.add(a[0].name) or real(*a, **k))
    assert games.latest_unfinished(home).path == latest
    assert opened == {".index", latest.name}
    assert table(home).won == {"Bo": 1}


def test_the_menu_offers_the_unfinished_among_the_newest_files_but_no_older_copy(add, home):
    unfinished = [add(save("floaty", id=each)) for each in "abc"]
    add(BO_WINS)
    add(before_the_end(1))
    assert [each.path for each in summaries.unfinished_among_newest(home, 4)] == unfinished[:0:-1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_bytes(path.read_bytes().replace(b'"Bo"', b'"Al"')),
        lambda path: path.unlink() or path.mkdir(),
    ],
    ids=["deleted", "empty", "cut", "changed", "a folder"],
)
def test_nothing_is_lost_with_the_index(home, folder, spoil):
    first = visit(home)
    spoil(home / ".index")
    assert visit(home) == first


def test_the_index_holds_no_secret(home, folder):
    visit(home)
    assert b"Yellow" not in (home / ".index").read_bytes()
