"""A session's history, its views and its seats."""

from dataclasses import replace

import pytest

from boardgames.games.players import Player, handed_over
from boardgames.games.registry import game_named
from boardgames.session.new_games import parse_players, with_seat_taken
from boardgames.session.replay import hint_job
from boardgames.session.session import Refused
from boardgames.storage import record
from tests.support.games import (
    LAYOUT,
    TWIN_LAYOUT,
    bot_move,
    chance_move,
    from_move,
    hint_of,
    play,
    save,
    session_of,
    views_of,
    whole_game,
)

BOT = {"name": "Bo", "bot": "easy"}
ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]


def refusal(action, *args):
    with pytest.raises(Refused) as raised:
        action(*args)
    return str(raised.value)


def test_undo_and_redo_walk_through_a_round():
    session = session_of(save("fearsome", ROUND_ONE[:2]))
    session.undo(None)
    session.undo(None)
    assert refusal(session.undo, None) == "There is no move of yours to take back."
    session.redo()
    assert session.moves() == ROUND_ONE[:1]
    play(session, "1 I")
    assert refusal(session.redo) == "There is nothing to make again."


def test_undo_never_crosses_a_drawn_tile():
    session = session_of(save("fearsome", [*ROUND_ONE, "monster 5", "2 -"]))
    session.undo(None)
    assert refusal(session.undo, None) == "A drawn tile can't be taken back."
    assert session.moves()[-1] == "monster 5"


def test_one_undo_takes_back_the_computers_reply_too():
    session = session_of(save("fearsome", ROUND_ONE, ["Ada", BOT]))
    session.undo(None)
    assert session.moves() == ROUND_ONE[:2]
    session.redo()
    assert session.moves() == ROUND_ONE


def test_the_log_loses_both_the_first_move_and_the_computers_reply():
    session = session_of(save("fearsome", ROUND_ONE[:2], ["Ada", BOT]))
    assert len(session.log()) == 2
    session.undo(None)
    assert session.log() == ()


def test_a_computers_move_alone_is_not_undone():
    session = session_of(save("fearsome", ROUND_ONE[:1], [BOT, "Ada"]))
    assert "no move of yours" in refusal(session.undo, None)
    assert session.moves() == ROUND_ONE[:1]


def test_a_finished_game_stays_finished():
    assert "stays finished" in refusal(session_of(whole_game("experienced")).undo, None)


def test_floaty_undo_covers_only_the_hiding_of_whoever_is_looking():
    session = session_of(save("floaty", [LAYOUT, LAYOUT]))
    session.undo(1)
    assert session.moves() == [LAYOUT]
    assert "Only the one who hid" in refusal(session.undo, 1)


@pytest.mark.parametrize("viewer", [None, 0])
def test_nobody_else_can_take_a_layout_back(viewer):
    assert "Only the one who hid" in refusal(session_of(save("floaty", [LAYOUT] * 2)).undo, viewer)


def test_floaty_undo_never_crosses_a_call():
    session = session_of(save("floaty", [LAYOUT, LAYOUT, "Red 1"]))
    assert "its answer has been heard" in refusal(session.undo, 0)


def test_each_change_is_announced_once_and_a_refused_one_never():
    session, changes = session_of(save("fearsome", players=["Ada", BOT])), []
    session.on_change = lambda: changes.append(session.move_count)
    play(session, *ROUND_ONE[:2])
    with pytest.raises(ValueError, match="still outside"):
        play(session, "4 N")
    session.undo(None)
    refusal(session.undo, None)
    session.redo()
    session.change(players=(Player("Ada"), Player("Bo")))
    assert changes == [1, 2, 0, 2, 2]


def test_views_hints_and_computers_know_nothing_of_the_other_pool():
    def known(layout):
        session = session_of(save("floaty", [LAYOUT, layout, "Red 3"]))
        seen = [session.view(0), session.view(), views_of(session), hint_of(session)]
        session.change(players=(Player("Ada", "hard"), Player("Bo")))
        return [*seen, bot_move(session)]

    assert known(LAYOUT) == known(TWIN_LAYOUT)


@pytest.mark.parametrize(
    ("game", "moves", "passing"), [("floaty", [LAYOUT] * 2, "Orange 2"), ("fearsome", [], "1 -")]
)
def test_hints_are_switched_for_each_seat(game, moves, passing):
    session = session_of(save(game, moves, ["Ada", {"name": "Bo", "hints": False}]))
    assert hint_of(session).text.startswith("Try ")
    play(session, passing)
    assert refusal(hint_job, session) == "Hints are switched off for Bo."


@pytest.mark.parametrize("data", [save("fearsome", ROUND_ONE), save("fearsome", [], [BOT, "Ada"])])
def test_there_is_no_hint_for_the_monster_or_a_computer(data):
    assert "whose turn it is" in refusal(hint_job, session_of(data))


def test_asking_again_gives_the_same_hint_although_several_squares_are_as_good():
    session = session_of(save("floaty", [LAYOUT, LAYOUT]))
    assert len({hint_of(session).move for _ in range(8)}) == 1


def test_whoever_takes_a_seat_keeps_its_colour_and_the_others_stay_as_they_are():
    ada, bo, cleo = session_of(save("fearsome", players=["Ada", "Bo", "Cleo"])).setup.players
    taken = with_seat_taken((ada, bo, cleo), 1, Player("Eve"))
    assert taken == (ada, bo._replace(name="Eve"), cleo)


def test_a_seat_in_a_computers_hands_is_played_by_it():
    session = session_of(save("fearsome", players=["Player 1", "Bo"]))
    assert bot_move(session) is None
    first, second = session.setup.players
    session.change(players=(handed_over(first, 0, "easy"), second))
    session.play(bot_move(session))
    assert (session.names, session.seat) == (("Computer", "Bo"), 1)


def test_the_next_tile_depends_on_the_seed_but_not_on_resuming_or_the_moves():
    drawn = set()
    for seed in range(40):
        session = session_of(save("fearsome", ROUND_ONE, seed=seed))
        other_moves = session_of(save("fearsome", ["1 -", "1 -", "3 -", "3 -"], seed=seed))
        resumed = record.decode(record.encode(session))
        assert chance_move(session) == chance_move(resumed) == chance_move(other_moves)
        drawn.add(chance_move(session).tile)
    assert drawn == {"5", "7", "8", "10"}


@pytest.mark.parametrize("later", [[], ["2 -"], ["2 -", "3 -"]])
def test_the_last_drawn_tile_is_remembered_through_the_moves_after_it(later):
    session = session_of(save("fearsome", [*ROUND_ONE, "monster 5", *later]))
    assert session.situation().last_chance.drawn_tile == "5"
    assert session.situation(step=4).last_chance is None


def test_a_tile_is_remembered_when_it_is_the_first_move_from_a_start():
    session = session_of(from_move(save("fearsome", [*ROUND_ONE, "monster 5"]), 4))
    assert session.situation().last_chance.drawn_tile == "5"


def test_a_situation_has_the_view_before_its_move_unless_it_is_the_start():
    session = session_of(save("fearsome", ROUND_ONE[:3]))
    befores = [session.situation(step=step).before for step in (0, 1, 2, None)]
    assert befores == [None, *views_of(session)[:3]]


@pytest.mark.parametrize(
    ("is_on", "moves", "is_allowed"), [(True, 9, True), (False, 9, False), (False, None, True)]
)
def test_a_forecast_that_is_switched_off_is_allowed_once_the_game_is_over(is_on, moves, is_allowed):
    session = session_of(whole_game("basic", moves) | {"forecast": is_on})
    assert session.situation(step=5).allows_forecast == is_allowed


def test_a_start_for_another_number_of_players_is_refused():
    start = session_of(save("fearsome")).dump()
    with pytest.raises(ValueError, match="for 2 players, but 3 are named"):
        session_of(save("fearsome", players=["Ada", "Bo", "Cleo"], start=start))


def names_in_the_log(session):
    return [line.text.split()[0] for line in session.log() if line.seat is not None]


def test_a_move_keeps_its_mover_through_new_holders_and_undos():
    session = session_of(save("fearsome", ROUND_ONE[:2]))
    session.reseat((Player("Eve"), Player("Bo")))
    session.reseat((Player("Flo"), Player("Bo", face="cat")))
    play(session, ROUND_ONE[2])
    assert names_in_the_log(session) == ["Ada", "Bo", "Flo"]
    assert [(each.player.name, each.move) for each in session.setup.handovers] == [("Ada", 2)]
    assert session.situation(step=1).names == ("Ada", "Bo")
    for _ in range(3):
        session.undo(None)
    play(session, "1 I")
    assert names_in_the_log(session) == ["Flo"]


def test_an_undo_leaves_the_move_before_it_with_the_player_who_left():
    session = session_of(save("fearsome", ROUND_ONE[:2]))
    session.reseat((Player("Eve"), Player("Bo")))
    session.undo(None)
    assert names_in_the_log(session) == ["Ada"]


def test_only_a_player_who_has_moved_is_remembered_after_leaving():
    session = session_of(save("fearsome", ROUND_ONE[:1]))
    session.reseat((Player("Eve"), Player("Flo")))
    assert [each.player.name for each in session.setup.handovers] == ["Ada"]


def test_no_seat_is_added_in_mid_game():
    session = session_of(save("fearsome"))
    with pytest.raises(ValueError, match="longer"):
        session.reseat(tuple(map(Player, "ABC")))
    assert session.names == ("Ada", "Bo")


def test_a_player_who_gives_their_name_late_keeps_their_moves():
    session = session_of(save("fearsome", ROUND_ONE[:1], ["Player 1", "Bo"]))
    session.reseat((Player("Ada"), Player("Bo")))
    assert (names_in_the_log(session), session.setup.handovers) == (["Ada"], ())


def test_the_replay_of_an_unfinished_floaty_game_has_no_pool():
    assert {view.known.pools for view in views_of(session_of(whole_game("floaty", 20)))} == {
        ((), ())
    }
    assert all(all(view.known.pools) for view in views_of(session_of(whole_game("floaty"))))


def test_a_new_game_is_worth_saving_at_once_and_a_rematch_once_a_person_has_moved():
    session = session_of(save("fearsome"))
    assert session.is_worth_saving
    session.is_rematch = True
    assert not session.is_worth_saving
    play(session, ROUND_ONE[0])
    assert session.is_worth_saving


def test_a_log_that_has_been_read_takes_up_a_new_name():
    session = session_of(save("fearsome", ROUND_ONE[:1]))
    assert "Ada" in session.log()[0].text
    ada, bo = session.setup.players
    session.reseat((ada._replace(name="ADA"), bo))
    assert "ADA" in session.log()[0].text


@pytest.mark.parametrize(
    ("game", "names", "sentence"),
    [
        ("fearsome", "Ada", "Fearsome Floors takes 2 to 7 players, not 1"),
        ("floaty", "Ada,Bo,Cleo", "Floaty Fight! takes 2 players, not 3"),
    ],
)
def test_a_wrong_number_of_players_is_told_the_right_one(game, names, sentence):
    with pytest.raises(ValueError, match=sentence):
        parse_players(names, game_named(game))


@pytest.mark.parametrize("game", ["floaty", "fearsome"])
def test_with_nobody_named_the_fewest_play_under_default_names(game):
    assert parse_players(None, game_named(game)) == (Player("Player 1"), Player("Player 2"))


def test_a_game_for_two_or_three_names_both_numbers():
    with pytest.raises(ValueError, match="takes 2 to 3 players"):
        parse_players("Ada", replace(game_named("fearsome"), seats=range(2, 4)))
