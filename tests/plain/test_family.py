"""People in plain mode: whose ticks they are, and renaming, merging and resetting."""

import pytest

from boardgames.cli import main
from boardgames.games.registry import game_named
from boardgames.storage import people, scores
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from tests.storage.counting import table
from tests.support.games import puzzle_called, whole_game, write

PUZZLE = puzzle_called(game_named("fearsome"), "hide-01").challenge


def remember(home, *names):
    write(home / "settings" / "people", [{"name": name} for name in names])


def solvers(home):
    settings = Settings(home)
    everybody = (None, *people.members(settings))
    return [each and each.name for each in everybody if Ticks(settings, each).is_own(PUZZLE.id)]


@pytest.mark.parametrize(
    ("names", "flags", "wanted"),
    [
        (["Ada"], [], ["Ada"]),
        (["Ada", "Bo"], [], [None]),
        (["Ada", "Bo"], ["--player", "bo"], ["Bo"]),
    ],
)
def test_a_script_is_never_asked_who_it_is(home, talk, names, flags, wanted):
    remember(home, *names)
    assert "Solved!" in talk(["puzzle", "fearsome", PUZZLE.id, *flags], *PUZZLE.solution)
    assert solvers(home) == wanted


def test_a_player_who_is_known_only_from_a_game_gets_the_tick(home, talk):
    write(home / "game.json", whole_game("floaty"))
    assert "Solved!" in talk(["puzzle", "fearsome", PUZZLE.id, "--player", "bo"], *PUZZLE.solution)
    settings = Settings(home)
    family = scores.FamilyBook(settings, scores.finished_games(home).values()).members
    assert [each.name for each in family if Ticks(settings, each).is_own(PUZZLE.id)] == ["Bo"]


def test_a_player_who_is_not_remembered_is_wrong_usage(capsys):
    assert main(["puzzle", "fearsome", "--player", "Bo"]) == 2
    assert "Nobody called 'Bo' is remembered." in capsys.readouterr().err


@pytest.mark.parametrize(("names", "answers"), [(["Ada", "Bo"], ["Al", "bo"]), (["Bo"], [])])
def test_a_person_at_a_keyboard_is_asked_only_if_there_is_a_choice(
    home, talk, monkeypatch, names, answers
):
    remember(home, *names)
    monkeypatch.setattr("boardgames.plain.console.is_terminal", lambda stream: stream.readable())
    monkeypatch.setattr("sys.stdout.readable", lambda: False)
    said = talk([], "puzzles fearsome", *answers, PUZZLE.id, *PUZZLE.solution)
    assert (said.count("Who are you?"), solvers(home)) == (len(answers), ["Bo"])


def test_the_menu_renames_merges_and_resets(home, talk):
    remember(home, "Bo")
    write(home / "game.json", whole_game("floaty"))
    talk(["puzzle", "fearsome", PUZZLE.id], *PUZZLE.solution)
    said = talk([], "rename", "Al", "rename", "bo", "Ada", "rename", "bo", "Bob")
    assert "Nobody is called 'Al'." in said
    assert "Ada is taken" in said
    assert (table(home).won, solvers(home)) == ({"Bob": 1}, ["Bob"])
    said = talk([], "merge", "Bob", "Ada", "no", "reset", "Bob", "yes")
    assert "Bob and Ada have played against each other" in said
    assert (table(home).won, solvers(home)) == ({"Bob": 1}, [])
    talk([], "merge", "Bob", "Ada", "yes")
    assert table(home).played == {"Ada": 1}
