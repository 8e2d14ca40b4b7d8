import pytest

from boardgames.games.players import Player
from boardgames.games.registry import game_named
from boardgames.games.setup import Setup
from boardgames.session.new_games import again, on_preset, practice, preset_moves
from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.library import forget, keep, presets
from tests.support.games import (
    NAMES,
    SAMPLES,
    game_files,
    saved_games,
    session_of,
    whole_game,
    write,
)

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")
SHIPPED = list(FEARSOME.library.shipped())
LAID = preset_moves(session_of(whole_game("experienced")))


def floor_of(session):
    return [session.dump()[part] for part in ("stones", "pools", "teleporters")]


def game_on(floor, players=2, **options):
    setup = Setup(tuple(map(Player, NAMES[:players])), options)
    return Session(FEARSOME, on_preset(FEARSOME, setup, floor))


def test_five_different_floors_are_shipped(home):
    assert presets(home, FEARSOME) == SHIPPED
    assert len({str(floor_of(game_on(floor))) for floor in SHIPPED}) == 5
    assert presets(home, FLOATY) == []


@pytest.mark.parametrize("floor", SHIPPED, ids=lambda floor: floor.name)
def test_a_game_on_a_floor_obeys_the_set_up_and_is_saved_whole(floor):
    session = game_on(floor, 7, first=3, three_hits=True, experienced=True)
    position = record.decode(record.encode(session)).dump()
    assert position == session.dump()
    wanted = {"round": 1, "turn": 3, "players": 7, "three_hits": True, "unplaced": []}
    assert position.items() >= wanted.items()
    assert (len(position["stones"]), len(position["teleporters"])) == (11, 4)


def test_a_rematch_stays_on_the_floor_and_the_next_seat_starts():
    session = game_on(SHIPPED[0])
    rematch = Session(FEARSOME, again(session, first=1))
    assert (floor_of(rematch), rematch.seat) == (floor_of(session), 1)
    assert again(practice(session_of(whole_game("basic")), 9)).start is None


def test_only_a_floor_that_was_laid_whole_can_be_kept():
    assert len(LAID) == 17
    for game in (whole_game("experienced", 16), whole_game("basic"), whole_game("floaty")):
        assert preset_moves(session_of(game)) == ()


@pytest.mark.parametrize("name", ["Our Floor", "../../up", "Zoë [b]", "CON"])
def test_a_kept_floor_is_listed_played_on_and_forgotten(home, name):
    kept = keep(home, FEARSOME, f" {name} ", LAID)
    assert (kept.name, presets(home, FEARSOME)) == (name, [*SHIPPED, kept])
    assert floor_of(game_on(kept)) == floor_of(session_of(whole_game("experienced", 17)))
    assert game_files(home) == []
    forget(home, FEARSOME, kept)
    assert presets(home, FEARSOME) == SHIPPED


@pytest.mark.parametrize(
    ("name", "moves", "cause"),
    [
        ("MINE", SHIPPED[0].moves, "called Mine already"),
        ("roundabout", LAID, "called Roundabout already"),
        (" \t", LAID, "needs a name"),
        ("\u0301\u0308", LAID, "needs a name"),
        ("x" * 31, LAID, "30 letters"),
        ("Half", LAID[:8], "17 tiles, not 8"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(home, name, moves, cause):
    kept = keep(home, FEARSOME, "Mine", LAID)
    with pytest.raises(ValueError, match=cause):
        keep(home, FEARSOME, name, moves)
    assert keep(home, FEARSOME, "mine", LAID) == kept
    assert presets(home, FEARSOME) == [*SHIPPED, kept]


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"name": "x", "moves": [3]}'])
def test_a_damaged_file_is_named_and_left(home, content):
    kept = keep(home, FEARSOME, "Mine", LAID)
    (damaged := home / "openings" / "fearsome" / "other.opening").write_bytes(content)
    warnings = []
    assert presets(home, FEARSOME, warnings.append) == [*SHIPPED, kept]
    assert [each.startswith(f"Can't read {damaged}: ") for each in warnings] == [True]
    forget(home, FEARSOME, kept)
    assert damaged.read_bytes() == content


def test_a_folder_that_cannot_be_made_is_named(home):
    home.write_text("")
    with pytest.raises(ValueError, match="a file, not a folder"):
        keep(home, FEARSOME, "Mine", LAID)
    assert presets(home, FEARSOME) == SHIPPED


def test_a_floor_is_kept_in_plain_mode_and_chosen_by_its_name(talk, home):
    lines = ["keep", *LAID, "keep", "roundabout", "keep", "Zoë's Floor"]
    said = talk(["fearsome", "--experienced"], *lines)
    assert "once it is finished" in said
    assert "there is a floor called Roundabout already" in said
    assert "Kept as Zoë's Floor" in said
    talk(["fearsome", "--floor", "zoe\u0308's floor", "--players", "A,B,C", "--first", "C"])
    (started,) = (game.session for game in saved_games(home) if not game.session.move_count)
    assert floor_of(started) == floor_of(session_of(whole_game("experienced", 17)))
    assert (started.seat, started.dump()["round"]) == (2, 1)


def kept_unchecked(home, *names):
    """Files with any name in them, each with a floor of its own."""
    for number, (name, floor) in enumerate(zip(names, SHIPPED, strict=False)):
        path = home / "openings" / "fearsome" / f"{number}.opening"
        write(path, {"name": name, "moves": floor.moves})


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["\u0301\u0308", "\u3164"], ["Unnamed floor", "Unnamed floor 2"]),
        (["\u0301", "Unnamed floor"], ["Unnamed floor 2", "Unnamed floor"]),
        (["Mine", "mine", "Roundabout"], ["Mine", "mine 2", "Roundabout 2"]),
    ],
)
def test_a_floor_kept_under_an_unusable_name_gets_one_of_its_own(talk, home, names, shown):
    kept_unchecked(home, *names)
    kept = presets(home, FEARSOME)[len(SHIPPED) :]
    wanted = {name: floor.moves for name, floor in zip(shown, SHIPPED, strict=False)}
    assert {each.name: each.moves for each in kept} == wanted
    talk(["fearsome", "--floor", shown[0]])
    assert floor_of(saved_games(home)[0].session) == floor_of(game_on(SHIPPED[0]))
    forget(home, FEARSOME, next(each for each in kept if each.name == shown[0]))
    left = {each.moves for each in presets(home, FEARSOME) if not each.shipped}
    assert left == {wanted[name] for name in shown[1:]}


def test_keeping_a_floor_again_leaves_its_damaged_file_alone(home):
    keep(home, FEARSOME, "Mine", LAID)
    (path,) = home.rglob("*.opening")
    path.write_bytes(damaged := path.read_bytes() + b",")
    kept = keep(home, FEARSOME, "Mine", LAID)
    assert (path.read_bytes(), presets(home, FEARSOME)[-1]) == (damaged, kept)


def test_the_format_1_floor_opens_whole():
    assert presets(SAMPLES, FEARSOME, pytest.fail)[-1] == ("Zoë's Floor", LAID, False)
