"""The standings and the list of games: who counts, which copy counts, and what is remembered."""

import os
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pytest

from boardgames import words
from boardgames.games.players import Player, told_apart
from boardgames.storage import games, record, summaries
from tests.storage.counting import family_in, table
from tests.support.games import LAYOUT, play, save, session_of, whole_game, write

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


@pytest.mark.parametrize("name", [*STALE_NAMES, "games/game - Copy.json"])
def test_an_older_copy_does_not_revive_a_finished_game(add, home, name):
    finished = add(BO_WINS)
    add(before_the_end(1), name)
    assert games.latest_unfinished(home) is None
    assert summaries.summarise_folder(home)[0].progress.endswith("calls (older copy)")
    games.remove(home, finished)
    assert games.latest_unfinished(home) is None


@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize("name", STALE_NAMES)
def test_an_older_copy_is_resumed_only_if_it_is_all_that_is_left(add, home, name, is_dated):
    current, stale = before_the_end(1), before_the_end(5)
    if is_dated:
        # Moves were taken back, so only the dates tell.
        current, stale = (
            stale | {"played_at": "2020-01-02T10:00Z"},
            current | {"played_at": "2020-01-02T11:00+02:00"},
        )
    current, stale = add(current), add(stale, name)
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


def test_computers_of_one_level_are_one_rival_and_no_member(talk, add, home):
    for name in ("Computer", "Bo", "Cleo"):
        add(won_by({"name": name, "bot": "hard"}))
    add(won_by({"name": "Bo", "bot": "easy"}, {"name": "Ada", "bot": "hard"}))
    said = talk([], "scores")
    summed_up = "4 games. Computer (hard) won 3. Computer (easy) won 1."
    assert f"All time: Floaty Fight!\nAda: 0 wins in 3 games, 0 points\n{summed_up}\n" in said
    assert "\nAda\nAgainst Computer (hard): won 0, lost 3\n" in said
    assert [each.name for each in family_in(home).members] == ["Ada"]


def test_a_person_is_not_the_computer_whose_name_they_took(add, home):
    add(won_by("Computer (hard)", {"name": "Computer", "bot": "hard"}))
    assert table(home).won == {"Computer (hard)": 1}
    assert table(home).beat == {("Computer (hard)", "Computer (hard) 2"): 1}


def visit(home):
    latest = games.latest_unfinished(home)
    return table(home), table(home, "fearsome"), summaries.summarise_folder(home), latest.path


@pytest.fixture
def folder(add):
    unfinished = [save("floaty", [LAYOUT, LAYOUT, "r1"]), save("fearsome", ["6 I"])]
    return [add(data) for data in (BO_WINS, whole_game("monster-wins"), *unfinished)]


def test_the_list_says_of_each_file_what_opening_it_would(home, folder):
    rows = summaries.summarise_folder(home)
    assert [row.path for row in rows] == folder[::-1]
    with pytest.raises(games.BadFile, match="move 1") as raised:
        games.open_game(folder[-1])
    assert str(raised.value).endswith(f": {rows[0].fault}.")
    assert [row.progress for row in rows] == ["", "1 call", "The monster won", "Bo won"]


def test_a_second_visit_replays_only_what_has_changed(add, home, folder, replays):
    first = visit(home)
    assert len(replays) == len(folder)
    assert (visit(home), len(replays)) == (first, len(folder))
    add(won_by("Cleo"), folder[0])
    assert (table(home).won, len(replays)) == ({"Cleo": 1}, len(folder) + 1)
    folder[0].unlink()
    assert not table(home).won


def test_another_language_replays_no_finished_game_and_gets_no_stale_words(home, folder, replays):
    english = summaries.summarise_folder(home)
    words.speak("de")
    try:
        german = summaries.summarise_folder(home)
    finally:
        words.speak(words.ENGLISH)
    assert german[0].fault not in ("", english[0].fault)
    assert (summaries.summarise_folder(home), len(replays)) == (english, len(folder) + 2)


def test_finding_the_latest_game_replays_no_older_one_and_reads_each_once(
    add, home, replays, monkeypatch
):
    *_, latest = map(
        add, (BO_WINS, save("floaty", id="older"), save("fearsome", ["5 I"], id="latest"))
    )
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
    assert summaries.quick_to_continue(home).path == unfinished[-1]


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


@pytest.mark.parametrize(
    "untouched",
    [save("fearsome"), save("floaty", [LAYOUT], [{"name": "Hal", "bot": "easy"}, "Ada"])],
    ids=["no moves", "only a computer's"],
)
def test_the_game_that_was_being_played_comes_before_newer_ones_that_were_not(add, home, untouched):
    playing = add(before_the_end(3))
    newer = [add(untouched | {"id": each}) for each in "abc"]
    assert games.latest_unfinished(home).path == playing
    assert summaries.to_continue(home).path == playing
    assert summaries.quick_to_continue(home).path == newer[2]
    playing.unlink()
    assert games.latest_unfinished(home).path == newer[2]


def test_a_game_that_was_given_up_and_then_finished_opens_and_is_not_scored(add, home):
    path = add(BO_WINS | {"given_up": True})
    assert games.open_game(path).session.moves() == session_of(BO_WINS).moves()
    assert summaries.summarise_folder(home)[0].progress.startswith("given up")
    assert (table(home).games, games.latest_unfinished(home)) == (0, None)


def test_whoever_left_a_seat_keeps_the_game_and_the_win_goes_to_who_finished(talk, add, home):
    session = session_of(before_the_end(1))
    session.reseat((Player("Ada"), Player("Cleo")))
    play(session, BO_WINS["moves"][-1])
    add({}).write_bytes(record.encode(session))
    assert (
        "Cleo: 1 win in 1 game, 1 point\n"
        "Ada: 0 wins in 1 game, 0 points\n"
        "Bo: 0 wins in 1 game (1 left early), 0 points\n"
    ) in talk([], "scores")
    assert table(home).beat == {("Cleo", "Ada"): 1}


def test_the_standings_add_up_whoever_is_seated(add, home):
    rng, turnout = Random(0), Counter()
    crowd = [Player("Ada"), Player("Ada"), Player("Bo"), Player("Hal", "hard"), Player("", "hard")]
    recorded = [whole_game(name) for name in ("basic", "monster-wins", "seven")]
    for number in range(18):
        data, seen = recorded[number % 3], set()
        session = session_of(data | {"moves": [], "id": str(number)})
        changes = {0, *rng.sample(range(10, len(data["moves"]), 20), number % 2)}
        for step, move in enumerate(data["moves"]):
            if step in changes:
                session.reseat(seated := tuple(rng.choices(crowd, k=len(data["players"]))))
                seen |= set(told_apart(each.name for each in seated if not each.bot))
                seen |= {"Computer (hard)" for each in seated if each.bot}
            play(session, move)
        add({}).write_bytes(record.encode(session))
        turnout.update(seen)
    scored = table(home, "fearsome")
    assert scored.played == turnout
    assert scored.won.total() + scored.nobody_won == scored.games == 18
    assert (scored.nobody_won, bool(scored.left)) == (6, True)
