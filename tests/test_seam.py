"""All that differs between games lies behind one seam, so a third game needs no shared change."""

import ast
import json
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import boardgames
from boardgames.cli import main
from boardgames.games import registry
from boardgames.games.players import Player
from boardgames.games.setup import Setup
from boardgames.session.new_games import again, next_starter
from boardgames.session.session import Refused, Session
from boardgames.storage import games, setups, summaries
from boardgames.storage.autosave import Autosave
from boardgames.storage.settings import Settings
from boardgames.ui.registry import SCREENS
from tests.storage.counting import table
from tests.support.driver import Driver, close_all
from tests.support.games import bot_move, chance_move, game_files, play, saves_in
from tests.support.toy import PEBBLES, PEBBLES_LID
from tests.support.toy_ui import PEBBLES_SCREENS

SOURCE = Path(boardgames.__file__).parent


@pytest.fixture
def pebbles(monkeypatch):
    game = PEBBLES
    monkeypatch.setitem(registry.LIDS, game.name, PEBBLES_LID)
    monkeypatch.setitem(SCREENS, game.name, PEBBLES_SCREENS)
    yield game
    close_all()


def test_a_third_game_is_played_saved_resumed_and_scored_in_a_session(pebbles, home):
    players = (Player("Ada"), Player("Computer", "greedy"))
    session = Session(pebbles, Setup(players, {"pebbles": 5}, seed=1))
    Autosave(home, session, pytest.fail)
    play(session, "take 2")
    session.undo(None)
    play(session, "take 1")
    session.play(bot_move(session))
    session.play(chance_move(session))
    with pytest.raises(Refused, match="The tide does not turn back"):
        session.undo(None)
    assert [row[1:4] for row in summaries.summarise_folder(home)] == [
        ("Pebbles", "Ada and Computer", "3 left")
    ]

    saved = games.latest_unfinished(home)
    assert (saved.session.moves(), saved.remarks) == (["take 1", "take 2", "tide 1"], ())
    Autosave(home, saved.session, pytest.fail, saved)
    play(saved.session, "take 1", "take 2")
    assert games.latest_unfinished(home) is None
    assert table(home, "pebbles").won == {"Computer (greedy)": 1}
    assert Session(pebbles, again(saved.session, next_starter(saved.session, "next"))).seat == 1


@pytest.mark.usefixtures("pebbles")
def test_a_third_game_gets_a_command_plain_mode_and_the_menu(talk, home):
    flags = "--pebbles 9 --players Ada,Bo,bot:greedy --first Bo --seed 2 --beach rock"
    said = talk(["pebbles", *flags.split()], "7", "1", "2", "count", "help")
    assert all(words in said for words in ("'take 7' is not a move", "\n4\n", "count: the heap"))
    assert saves_in(home)[0]["moves"] == ["take 1", "take 2", "take 2", "tide 0"]
    assert saves_in(home)[0]["beach"] == "rock"
    assert talk(["resume"], "1", "1").endswith("Ada took 1.\nAda wins.\n")
    assert "All time: Pebbles\nAda: 1 win in 1 game, 2 points\n" in talk([], "scores")
    (path,) = game_files(home)
    assert json.loads(talk(["show", path, "--json"]))["pebbles"] == 0
    assert "Move 7 of 7.\nAda took 1.\n" in talk(["replay", path])
    assert "Pebbles with Player 1 and Player 2.\n" in talk([], "pebbles", "")


def test_a_third_games_set_up_is_remembered(pebbles, home):
    lineup = setups.last_lineup(Settings(home), pebbles)
    setups.remember(Settings(home), pebbles, lineup, lineup.with_value(pebbles.options[1], 9))
    assert setups.last_lineup(Settings(home), pebbles).values == {
        "first": 0,
        "pebbles": 9,
        "beach": "sand",
    }


@pytest.mark.usefixtures("pebbles")
def test_a_third_game_is_in_the_menu_and_is_played_helped_and_replayed(home):
    driver = Driver(home)
    assert all(f"Play {game.title}" in driver.text for game in registry.all_games())
    driver.click("Play Pebbles").click("House").click("Sand").click("Done")
    assert driver.press_play().session.setup.options["beach"] == "rock"
    assert "Press 1 or 2." in driver.press("?").text
    assert "ooooo" in driver.press("down").text
    assert "Enter Take 2" in driver.press("up").click("Two").text
    assert "has no hints" in driver.press("1 !").text
    while not driver.session.over:
        driver.press("pause enter")
    assert " wins." in driver.text
    assert "Review" not in driver.press("a").text
    assert "(4 pebbles)" in driver.press("v right").text
    assert "does nothing" in driver.press("a").text
    assert "Pebbles" in driver.press("escape f").click("All games").text


@pytest.mark.usefixtures("pebbles")
def test_the_command_refuses_what_a_game_lacks_in_a_sentence(talk, home, capsys):
    talk(["pebbles"])
    assert main(["review", str(game_files(home)[0])]) == 1
    assert capsys.readouterr().err == "boardgames: Pebbles has no hints and no review.\n"
    assert main(["puzzle", "pebbles"]) == main(["pebbles", "--beach", "mud"]) == 2
    assert "choose sand or rock" in capsys.readouterr().err


def test_no_module_is_named_in_a_string():
    assert [path for path, text in sources(".py").items() if "import_module" in text] == []


def sources(*suffixes):
    paths = (path for path in sorted(SOURCE.rglob("*")) if path.suffix in suffixes)
    return {path.relative_to(SOURCE): path.read_text("utf-8") for path in paths}


def test_no_shared_file_but_the_registry_names_a_game():
    names = {game.name for game in registry.all_games()}
    shared = {
        path.as_posix(): text
        for path, text in sources(".py", ".tcss", ".json").items()
        # What the voice says is about the games, as their rulebooks are.
        if names.isdisjoint(path.parts[1:2]) and path.parts[:2] != ("assets", "voice")
    }
    # The package's own docstring says what is in the box.
    shared["__init__.py"] = shared["__init__.py"].partition("\n")[2]
    naming = [path for path, text in shared.items() if any(name in text.lower() for name in names)]
    assert naming == ["games/registry.py", "ui/registry.py"]


def test_no_module_is_in_an_import_circle():
    """The import contracts compare siblings, and miss a module that imports its own package."""
    modules = {
        ".".join(("boardgames", *path.with_suffix("").parts)).removesuffix(".__init__"): text
        for path, text in sources(".py").items()
    }

    def imports(text):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (name if name in modules else node.module for name in names)

    sorter = TopologicalSorter({name: set(imports(text)) for name, text in modules.items()})
    order = list(sorter.static_order())
    assert order.index("boardgames.core.common") < order.index("boardgames.cli")


MASK_NAMES = {"BIT", "FLOOR", "RAYS", "squares_in", "crowd", "bit_count", "bit_length"}
# A screen may use the word for a set of squares; the engine's function gives a mask.
MASK_IMPORTS = MASK_NAMES | {"footprint"}
MASK_FIELDS = ("position.stones", "scene.stones", "setting.pools", "position.called")
MASK_FIELDS += ("placing.footprint",)


def handles_a_mask(node):
    match node:
        case ast.BinOp(ast.Constant(1), ast.LShift(), ast.Name() | ast.Attribute() | ast.Call()):
            return True
        case ast.BinOp(ast.BinOp(op=ast.RShift()), ast.BitAnd(), ast.Constant(1)):
            return True
        case ast.Attribute(attr=name):
            return name in MASK_NAMES or ast.unparse(node).endswith(MASK_FIELDS)
        case ast.ImportFrom(module, aliases) if (module or "").startswith("boardgames.core"):
            return any(alias.name in MASK_IMPORTS for alias in aliases)
    return False


def masks_in(text):
    return [ast.unparse(node) for node in ast.walk(ast.parse(text)) if handles_a_mask(node)]


@pytest.mark.parametrize(
    "line",
    [
        "1 << square",
        "found >> square & 1",
        "position.crowd() & board.BIT[cursor]",
        "view.position.stones",
        "placing.footprint(move)",
        "from boardgames.core.fearsome.placing import footprint",
        "from boardgames.core.common import squares_in",
    ],
)
def test_a_mask_is_recognised(line):
    assert masks_in(line)


def test_bit_masks_stay_inside_the_engines():
    """`analysis` works on the engines' own positions, so it may use their masks too."""
    inside = "core", "analysis"
    outside = {path: text for path, text in sources(".py").items() if path.parts[0] not in inside}
    assert {path: found for path, text in outside.items() if (found := masks_in(text))} == {}


def test_front_ends_change_a_game_and_see_its_secrets_only_through_the_flow():
    way_round = re.compile(
        r"session\.((play|undo|redo|change|reseat|situation)\(|state|history|view\([^)])|flow\._"
    )
    assert way_round.search("self.session.undo(None)")
    front_ends = {
        path: text
        for path, text in sources(".py").items()
        if path.parts[0] in ("ui", "plain", "cli")
    }
    assert [path for path, text in front_ends.items() if way_round.search(text)] == []


def test_no_class_name_has_two_meanings():
    homes = defaultdict(list)
    for path, text in sources(".py").items():
        for name in re.findall(r"^class ([A-Z]\w*)", text, flags=re.MULTILINE):
            homes[name].append(path.as_posix())
    # Each game may have its own of a kind, such as a State, at the same place in its room.
    meanings = {
        name: {re.sub(r"/(floaty|fearsome)/.*", "", each) for each in paths}
        for name, paths in homes.items()
    }
    assert {name: homes[name] for name, rooms in meanings.items() if len(rooms) > 1} == {}
