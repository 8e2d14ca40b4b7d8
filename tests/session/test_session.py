import pytest

from boardgames import record
from boardgames.session import new_session
from boardgames.session.players import Player, display_names, letters, with_colours
from tests.support.games import LAYOUT, save, session_of, whole_game

BOT = {"name": "Bo", "bot": "easy"}
ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]


def test_undo_and_redo_walk_through_a_round():
    session = session_of(save("fearsome", ROUND_ONE[:2]))
    assert [session.undo(), session.undo(), session.undo()] == [True, True, False]
    assert session.redo()
    assert session.moves() == ROUND_ONE[:1]
    session.play(session.parse("1 I"))
    assert not session.redo()


def test_undo_never_crosses_a_drawn_tile():
    session = session_of(save("fearsome", [*ROUND_ONE, "monster 5", "2 -"]))
    assert [session.undo(), session.undo()] == [True, False]
    assert session.moves()[-1] == "monster 5"


def test_one_undo_takes_back_the_computers_reply_too():
    session = session_of(save("fearsome", ROUND_ONE, ["Ada", BOT]))
    session.undo()
    assert session.moves() == ROUND_ONE[:2]
    session.redo()
    assert session.moves() == ROUND_ONE


def test_a_computers_move_alone_is_not_undone():
    assert not session_of(save("fearsome", ROUND_ONE[:1], [BOT, "Ada"])).undo()


def test_a_finished_game_stays_finished():
    assert not session_of(whole_game("experienced")).undo()


@pytest.mark.parametrize(("eyes", "allowed"), [(None, False), (0, False), (1, True)])
def test_floaty_undo_covers_only_the_hiding_of_whoever_is_looking(eyes, allowed):
    session = session_of(save("floaty", [LAYOUT, LAYOUT]))
    session.eyes = eyes
    assert session.undo() == allowed
    assert not session.undo()


def test_floaty_undo_never_crosses_a_call():
    session = session_of(save("floaty", [LAYOUT, LAYOUT, "Red 1"]))
    session.eyes = 0
    assert not session.undo()


def test_the_next_tile_depends_on_the_seed_but_not_on_resuming_or_the_moves():
    drawn = set()
    for seed in range(40):
        session = session_of(save("fearsome", ROUND_ONE, seed=seed))
        other_moves = session_of(save("fearsome", ["1 -", "1 -", "3 -", "3 -"], seed=seed))
        resumed = record.decode(record.encode(session))
        assert session.next_tile() == resumed.next_tile() == other_moves.next_tile()
        drawn.add(session.next_tile().tile)
    assert drawn == {"5", "7", "8", "10"}


def test_a_rematch_is_a_new_game_with_the_other_player_first():
    session = session_of(whole_game("floaty"))
    again = new_session(session.rematch())
    assert (again.dump()["first"], again.names, again.moves()) == (1, ("Ada", "Bo"), [])
    assert again.setup.id != session.setup.id
    assert again.setup.seed != session.setup.seed


def test_scattering_finishes_the_floor():
    session = session_of(whole_game("experienced", 3))
    session.scatter()
    assert (session.position.round, len(session.moves())) == (1, 17)


def test_the_replay_of_an_unfinished_floaty_game_has_no_pool():
    assert {view.pools for view, _ in session_of(whole_game("floaty", 20)).replay()} == {((), ())}
    assert all(all(view.pools) for view, _ in session_of(whole_game("floaty")).replay())


def test_names_are_cleaned_shortened_and_told_apart():
    names = ["Ada", "ada", "\x1b]0;x\x07\n", "", "名" * 30, "Computer"]
    players = [Player(name, "hard" if name == "Computer" else None) for name in names]
    assert display_names(players) == (
        "Ada",
        "ada 2",
        "]0;x",
        "Player 4",
        "名" * 8 + "..",
        "Hard Bot",
    )


def test_every_seat_gets_its_own_letter_and_colour():
    assert letters(["Ada", "Al", "Émile", "名", "Bo"]) == ("A", "C", "E", "D", "B")
    wishes = [Player("", colour=colour) for colour in ("pink", "pink", "beige")]
    assert [player.colour for player in with_colours(wishes)] == ["pink", "gold", "lime"]
