"""Settings, floors and the index: whatever lies in their place, the program goes on."""

import copy
import errno
import os
import time
import tracemalloc

import pytest

from boardgames.games.options import FIRST
from boardgames.games.registry import all_games, game_named
from boardgames.games.setup import Setup
from boardgames.session.session import Session
from boardgames.storage import files, games, library, record, setups, summaries
from boardgames.storage.settings import Settings
from tests.storage.counting import table
from tests.support.games import save, session_of, write
from tests.support.terminal import run

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")
PLACES = ["settings/theme", "settings/setup-floaty", "openings/fearsome/a.opening", ".index"]
ODD_VALUES = [None, True, -1, 5, 7.0, 10**30, "", "x", [], [[]], [1, 99], {}, {"id": []}]


def visit(home):
    settings = Settings(home)
    return (
        settings.choice("theme"),
        setups.last_lineup(settings, FLOATY).values,
        library.presets(home, FEARSOME),
        table(home),
        summaries.summarise_folder(home),
        getattr(games.latest_unfinished(home), "path", None),
    )


def spoiled(data):
    """Copies of JSON data, with each part in turn replaced by each odd value."""
    yield from ODD_VALUES
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            for part in spoiled(data[key]):
                whole = copy.copy(data)
                whole[key] = part
                yield whole


@pytest.mark.parametrize("place", PLACES)
def test_a_huge_file_is_not_read(home, place):
    usual = visit(home)
    with write(home / place, "light").open("ab") as file:
        file.truncate(60_000_000)
    tracemalloc.start()
    try:
        assert visit(home) == usual
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("place", PLACES)
def test_a_folder_in_a_files_place_is_passed_over(home, place):
    usual = visit(home)
    (home / place).mkdir(parents=True)
    assert visit(home) == usual


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_no_pipe_in_the_data_folder_is_waited_for(home):
    for place in (*PLACES, "settings/solved-floaty-hide", "games/a.json", ".lock"):
        (home / place).parent.mkdir(parents=True, exist_ok=True)
        os.mkfifo(home / place)
    lines = "lessons floaty\nback\nresume\nscores\n"
    assert "1. Hide your floaties\n" in run(stdin=lines).stdout
    assert "The game is saved" in run("fearsome", "--floor", "Roundabout").stdout


def test_a_remembered_start_is_ignored_and_hides_no_bad_option(home):
    start = session_of(save("floaty")).dump()
    data = save("floaty", start=start, options={"size": 5, "first": 1})
    write(home / "settings" / "setup-floaty", data)
    lineup = setups.last_lineup(Settings(home), FLOATY)
    assert (lineup.names, lineup.values["size"], lineup.values[FIRST]) == (("Ada", "Bo"), 6, 1)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_whatever_is_remembered_the_form_offers(home, game):
    session = session_of(save(game.name))
    data = record.setup_data(game, session.setup)
    data["options"] |= {each.key: each.default for each in game.options if each.for_engine}
    for stored in spoiled(data):
        if isinstance(stored, dict):
            stored = stored | {"start": session.dump()}
        write(home / "settings" / f"setup-{game.name}", stored)
        lineup = setups.last_lineup(Settings(home), game)
        setup = Setup(lineup.players, lineup.values)
        assert Session(game, setup).setup == setup
        assert repr(setup.options[FIRST]) in ("0", "1")
        for option in (each for each in game.options if each.key != FIRST and not each.cosmetic):
            assert option.offers(option.of(setup))


def test_a_floor_with_odd_values_is_passed_over_or_has_a_name(home):
    floor = FEARSOME.library.shipped()[0]
    for data in spoiled({"name": "Mine", "moves": list(floor.moves)}):
        write(home / "openings" / "fearsome" / "a.opening", data)
        kept = [each for each in library.presets(home, FEARSOME) if not each.shipped]
        assert all(each.name and each.moves == floor.moves for each in kept)


@pytest.fixture
def deny(monkeypatch):
    """Make so many renames fail. Gives the list of the pauses that are then made."""

    def deny(times, number=errno.EACCES):
        pauses, replace = [], os.replace

        def held(*paths):
            if len(pauses) < times:
                raise OSError(number, os.strerror(number))
            replace(*paths)

        monkeypatch.setattr(os, "replace", held)
        monkeypatch.setattr(time, "sleep", pauses.append)
        return pauses

    return deny


@pytest.mark.parametrize("times", [0, 3])
def test_a_file_that_is_held_for_a_moment_is_still_replaced(home, deny, times):
    path, pauses = write(home / "a", 1), deny(times)
    files.write_atomically(path, b"2")
    assert (path.read_bytes(), len(pauses), list(home.iterdir())) == (b"2", times, [path])


@pytest.mark.parametrize(("number", "waits"), [(errno.EACCES, True), (errno.ENOSPC, False)])
def test_a_rename_that_keeps_failing_is_soon_given_up_and_the_old_file_stays(
    home, deny, number, waits
):
    path, pauses = write(home / "a", 1), deny(1000, number)
    with pytest.raises(OSError, match=os.strerror(number)):
        files.write_atomically(path, b"2")
    assert (path.read_bytes(), list(home.iterdir())) == (b"1", [path])
    assert (bool(pauses), sum(pauses) < 0.5) == (waits, True)
