"""The one Session: its history, who may look, hints and seats."""

import pytest

from boardgames.games.fearsome.floors import scattered
from boardgames.games.players import Player, handed_over
from boardgames.session.session import Refused, Session
from boardgames.storage import record
from tests.support.games import LAYOUT, TWIN_LAYOUT, play, save, session_of, whole_game

BOT = {"name": "Bo", "bot": "easy"}
ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]


def refusal(action):
    with pytest.raises(Refused) as raised:
        action()
    return str(raised.value)


def pools_seen(session):
    return [bool(session.view().pool(owner).layout) for owner in (0, 1)]


def test_undo_and_redo_walk_through_a_round():
    session = session_of(save("fearsome", ROUND_ONE[:2]))
    assert [session.undo(), session.undo()] == ["Taken back."] * 2
    assert refusal(session.undo) == "There is no move of yours to take back."
    assert session.redo() == "Made again."
    assert session.moves() == ROUND_ONE[:1]
    play(session, "1 I")
    assert refusal(session.redo) == "There is nothing to make again."


def test_undo_never_crosses_a_drawn_tile():
    session = session_of(save("fearsome", [*ROUND_ONE, "monster 5", "2 -"]))
    assert session.can_undo
    session.undo()
    assert not session.can_undo
    assert refusal(session.undo) == "A drawn tile can't be taken back."
    assert session.moves()[-1] == "monster 5"


def test_one_undo_takes_back_the_computers_reply_too():
    session = session_of(save("fearsome", ROUND_ONE, ["Ada", BOT]))
    session.undo()
    assert session.moves() == ROUND_ONE[:2]
    session.redo()
    assert session.moves() == ROUND_ONE


def test_a_computers_move_alone_is_not_undone():
    session = session_of(save("fearsome", ROUND_ONE[:1], [BOT, "Ada"]))
    assert "no move of yours" in refusal(session.undo)
    assert session.moves() == ROUND_ONE[:1]


def test_a_finished_game_stays_finished():
    assert "stays finished" in refusal(session_of(whole_game("experienced")).undo)


def test_floaty_undo_covers_only_the_hiding_of_whoever_is_looking():
    session = session_of(save("floaty", [LAYOUT]))
    session.admit(1)
    play(session, LAYOUT)
    session.undo()
    assert session.moves() == [LAYOUT]
    assert "Only the one who hid" in refusal(session.undo)


@pytest.mark.parametrize("viewer", [None, 0])
def test_nobody_else_can_take_a_layout_back(viewer):
    session = session_of(save("floaty", [LAYOUT, LAYOUT]))
    if viewer is not None:
        session.admit(viewer)
    assert "Only the one who hid" in refusal(session.undo)


def test_floaty_undo_never_crosses_a_call():
    session = session_of(save("floaty", [LAYOUT, LAYOUT, "Red 1"]))
    session.admit(0)
    assert "its answer has been heard" in refusal(session.undo)


def test_each_change_is_announced_once_and_a_refused_one_never():
    session, changes = session_of(save("fearsome", players=["Ada", BOT])), []
    session.on_change = lambda: changes.append(session.move_count)
    play(session, *ROUND_ONE[:2])
    with pytest.raises(ValueError, match="still outside"):
        play(session, "4 N")
    session.undo()
    refusal(session.undo)
    session.redo()
    session.change(players=(Player("Ada"), Player("Bo")))
    assert changes == [1, 2, 0, 2, 2]


def test_only_the_next_viewer_is_let_in_and_sees_one_pool():
    session = session_of(save("floaty", [LAYOUT, TWIN_LAYOUT]))
    assert (session.viewer, session.next_viewer, pools_seen(session)) == (None, 0, [False, False])
    assert "not that player's turn" in refusal(lambda: session.admit(1))
    session.admit(0)
    play(session, "Orange 2")
    assert (session.viewer, session.next_viewer, pools_seen(session)) == (0, 1, [True, False])
    assert session.public_view().pool(0).layout == ()
    session.dismiss_viewer()
    assert pools_seen(session) == [False, False]
    session.admit(1)
    assert pools_seen(session) == [False, True]


@pytest.mark.parametrize(("moves", "next_viewer"), [(0, 0), (1, 1), (2, None)])
def test_side_by_side_only_hiding_is_private(moves, next_viewer):
    session = session_of(save("floaty", [LAYOUT] * moves, side_by_side=True))
    assert session.next_viewer == next_viewer


def test_nobody_may_look_as_a_computer():
    session = session_of(save("floaty", [LAYOUT, LAYOUT, "Orange 2"], ["Ada", BOT]))
    assert (session.seat, session.next_viewer) == (1, 0)
    refusal(lambda: session.admit(1))


def test_a_lone_person_looks_at_once_in_a_new_game_but_not_in_an_opened_one():
    assert session_of(save("floaty", players=[BOT, "Ada"])).viewer == 1
    assert session_of(save("floaty", [LAYOUT, LAYOUT], [BOT, "Ada"])).viewer is None


def test_views_hints_and_computers_know_nothing_of_the_other_pool():
    def known(layout):
        session = session_of(save("floaty", [LAYOUT, layout, "Red 3"]))
        session.admit(0)
        seen = [session.view(), session.public_view(), session.replay(), session.hint_job()()]
        session.change(players=(Player("Ada", "hard"), Player("Bo")))
        return [*seen, session.bot_job().args[0], session.bot_job()()]

    assert known(LAYOUT) == known(TWIN_LAYOUT)


@pytest.mark.parametrize(
    ("game", "moves", "passing"), [("floaty", [LAYOUT] * 2, "Orange 2"), ("fearsome", [], "1 -")]
)
def test_hints_are_switched_for_each_seat(game, moves, passing):
    session = session_of(save(game, moves, ["Ada", {"name": "Bo", "hints": False}]))
    assert session.hint_job()().text.startswith("Try ")
    play(session, passing)
    assert refusal(session.hint_job) == "Hints are switched off for Bo."


@pytest.mark.parametrize("data", [save("fearsome", ROUND_ONE), save("fearsome", [], [BOT, "Ada"])])
def test_there_is_no_hint_for_the_monster_or_a_computer(data):
    assert "whose turn it is" in refusal(session_of(data).hint_job)


def test_a_seat_in_a_computers_hands_is_played_by_it():
    session = session_of(save("fearsome", players=["Player 1", "Bo"]))
    refusal(session.bot_job)
    first, second = session.setup.players
    session.change(players=(handed_over(first, 0, "easy"), second))
    session.play(session.bot_job()())
    assert (session.names, session.seat, session.bot_to_move) == (("Computer", "Bo"), 1, False)


def test_the_next_tile_depends_on_the_seed_but_not_on_resuming_or_the_moves():
    drawn = set()
    for seed in range(40):
        session = session_of(save("fearsome", ROUND_ONE, seed=seed))
        other_moves = session_of(save("fearsome", ["1 -", "1 -", "3 -", "3 -"], seed=seed))
        resumed = record.decode(record.encode(session))
        assert session.chance_move() == resumed.chance_move() == other_moves.chance_move()
        drawn.add(session.chance_move().tile)
    assert drawn == {"5", "7", "8", "10"}


def test_a_rematch_is_a_new_game_with_the_other_player_first():
    session = session_of(whole_game("floaty"))
    again = Session(session.game, session.again(next_starts=True))
    assert (again.dump()["first"], again.names, again.moves()) == (1, ("Ada", "Bo"), [])
    assert again.setup.id != session.setup.id
    assert again.setup.seed != session.setup.seed


@pytest.mark.parametrize("options", [{}, {"size": "8"}, {"size": "huge", "first": "Bo"}])
def test_a_rematch_keeps_the_rules_of_a_start(options):
    rules = {"size": 8, "corners_may_touch": True, "second_chances": [6, 0], "first": 1}
    start = session_of(save("floaty", options=rules)).dump()
    session = session_of(save("floaty", start=start, options=options))
    again = Session(session.game, session.again(next_starts=False))
    assert again.dump() == record.decode(record.encode(again)).dump() == start


@pytest.mark.parametrize("options", [{}, {"experienced": "maybe", "three_hits": 7}])
def test_a_fearsome_rematch_keeps_the_rules_of_a_start(options):
    rules = {"three_hits": True, "deadly_stones": False}
    start = session_of(save("fearsome", options=rules)).dump()
    session = session_of(save("fearsome", start=start, options=options))
    assert Session(session.game, session.again(next_starts=False)).dump() == start


def test_scattering_finishes_the_floor_and_is_taken_back_as_one_act():
    session = session_of(whole_game("experienced", 3))
    session.play_series(scattered, "scatter")
    first_try = session.moves()
    assert (session.dump()["round"], len(first_try), session.can_undo_series) == (1, 17, True)
    session.undo()
    assert session.move_count == 3
    session.redo()
    assert session.moves() == first_try
    session.undo()
    session.play_series(scattered, "scatter")
    assert session.moves() != first_try


def test_the_replay_of_an_unfinished_floaty_game_has_no_pool():
    assert {view.known.pools for view in session_of(whole_game("floaty", 20)).replay()} == {
        ((), ())
    }
    assert all(all(view.known.pools) for view in session_of(whole_game("floaty")).replay())
