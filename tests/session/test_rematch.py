from dataclasses import replace

import pytest

from boardgames.games.options import PerSeatOption, little_children
from boardgames.games.players import Player
from boardgames.games.registry import game_named
from boardgames.games.setup import Setup
from boardgames.session.new_games import (
    again,
    followed_by,
    handicap,
    next_starter,
    on_preset,
    places_in,
    preset_played,
    starter_of,
)
from boardgames.session.session import Session
from boardgames.storage import record
from boardgames.storage.settings import CHOICES
from tests.support.games import LAYOUT, NAMES, save, session_of, whole_game
from tests.support.toy import PEBBLES, PebblesRules


@pytest.mark.parametrize(("losses", "helped"), [((1, 0), None), ((2, 0), (3, 0)), ((0, 3), (0, 3))])
def test_help_is_offered_from_the_second_loss_in_a_row(losses, helped):
    session = session_of(whole_game("floaty"))
    offer = handicap(session, again(session), losses)
    assert (offer and offer.options["second_chances"]) == helped


def test_the_next_seat_or_the_winner_or_the_loser_starts():
    session = session_of(whole_game("seven"))
    out = [session.dump()["escapes"].count(seat) for seat in range(7)]
    assert next_starter(session, "next") == starter_of(session) + 1
    assert next_starter(session, "winner") == session.winner
    assert out[next_starter(session, "loser")] == min(out) < max(out)


@pytest.mark.parametrize("rule", CHOICES["starts"])
def test_with_no_winner_the_start_goes_round(rule):
    given_up = session_of(whole_game("basic", 9))
    given_up.change(is_given_up=True)
    for session in (given_up, session_of(whole_game("monster-wins"))):
        assert next_starter(session, rule) == (starter_of(session) + 1) % len(session.names)


def test_where_a_position_does_not_say_who_started_the_first_seat_did():
    rules = PebblesRules()
    rules.dump = lambda heap: {"pebbles": heap.pebbles}
    session = Session(replace(PEBBLES, rules=rules), Setup(tuple(map(Player, "ABC"))))
    assert (starter_of(session), next_starter(session, "next")) == (0, 1)


def test_a_little_child_goes_on_starting_floaty():
    session = session_of(whole_game("floaty"))
    session.change(options=session.setup.options | {"second_chances": (6, 0), "shading": (1, 0)})
    assert next_starter(session, "next") == starter_of(session) == 0


def test_in_fearsome_a_little_child_takes_turns_to_start():
    session = session_of(whole_game("basic"))
    helps = [each for each in session.game.options if isinstance(each, PerSeatOption)]
    session.change(
        options=session.setup.options | {each.key: (0, each.for_little_child) for each in helps}
    )
    assert little_children(session.game.options, session.setup) == [starter_of(session)] == [1]
    assert next_starter(session, "next") == 0


def test_in_a_game_that_was_given_up_everybody_comes_first():
    session = session_of(whole_game("basic", 9))
    session.change(is_given_up=True)
    assert set(places_in(session)) == {1}


def floor_of(session):
    return [session.dump()[part] for part in ("stones", "pools", "teleporters")]


def test_a_floor_that_was_built_lasts_through_rematches_and_a_bigger_table():
    session, built = session_of(whole_game("experienced")), whole_game("experienced", 17)
    for players in ((), (), tuple(map(Player, NAMES))):
        session = record.decode(record.encode(followed_by(session, again(session, 0, players))))
        assert (floor_of(session), session.dump()["round"]) == (floor_of(session_of(built)), 1)
    assert session.names == NAMES


def test_a_floor_is_known_again_from_a_game_that_began_on_it():
    game = game_named("fearsome")
    shipped, setup = game.library.shipped(), Setup(tuple(map(Player, "AB")))
    for floor in shipped:
        assert preset_played(Session(game, on_preset(game, setup, floor)), shipped) == floor
    assert preset_played(session_of(whole_game("experienced")), shipped) not in (None, *shipped)
    assert preset_played(session_of(whole_game("basic")), shipped) is None


def test_a_floor_that_was_written_by_hand_is_played_on_again():
    start = session_of(save("fearsome")).dump() | {"stones": {"c5": "crystal"}}
    session = session_of(save("fearsome", start=start))
    assert Session(session.game, again(session)).dump() == start


def test_a_rematch_is_a_new_game_with_the_other_player_first():
    session = session_of(whole_game("floaty"))
    rematch = Session(session.game, again(session, next_starter(session, "next")))
    assert (rematch.dump()["first"], rematch.names, rematch.moves()) == (1, ("Ada", "Bo"), [])
    assert rematch.setup.id != session.setup.id
    assert rematch.setup.seed != session.setup.seed


@pytest.mark.parametrize("options", [{}, {"size": "8"}, {"size": "huge", "first": "Bo"}])
def test_a_rematch_keeps_the_rules_of_a_start(options):
    rules = {"size": 8, "corners_may_touch": True, "second_chances": [6, 0], "first": 1}
    start = session_of(save("floaty", options=rules)).dump()
    session = session_of(save("floaty", start=start, options=options))
    rematch = Session(session.game, again(session))
    assert rematch.dump() == record.decode(record.encode(rematch)).dump() == start


@pytest.mark.parametrize("options", [{}, {"experienced": "maybe", "three_hits": 7}])
def test_a_fearsome_rematch_keeps_the_rules_of_a_start(options):
    rules = {"three_hits": True, "deadly_stones": False}
    start = session_of(save("fearsome", options=rules)).dump()
    session = session_of(save("fearsome", start=start, options=options))
    assert Session(session.game, again(session)).dump() == start


def test_a_game_started_again_is_new_unless_the_players_chose_the_seed():
    def layout_offered(is_seeded):
        session = session_of(save("floaty", [LAYOUT]))
        session.change(is_seeded=is_seeded)
        fresh = followed_by(session, again(session))
        return fresh.view().water.random_layout(fresh.rng("layout"))

    assert len({layout_offered(is_seeded=False) for _ in range(3)}) > 1
    assert len({layout_offered(is_seeded=True) for _ in range(3)}) == 1


@pytest.mark.parametrize(
    ("moves", "is_given_up", "is_saved"), [(None, False, False), (9, True, False), (9, False, True)]
)
def test_a_new_game_is_saved_before_its_first_move_only_if_the_last_had_not_ended(
    moves, is_given_up, is_saved
):
    session = session_of(whole_game("floaty", moves))
    session.change(is_given_up=is_given_up)
    assert followed_by(session, again(session)).is_worth_saving == is_saved
