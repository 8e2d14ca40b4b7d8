"""What a little child changes at set-up, and who gets which seat."""

import pytest

from boardgames.games.options import little_children
from boardgames.games.registry import game_named
from boardgames.session.session import Session
from boardgames.storage import record, setups
from boardgames.storage.settings import Settings

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")


def opened(home, game):
    return setups.last_lineup(Settings(home), game)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_little_child_starts_floaty_whether_chosen_or_remembered(home, seat):
    lineup = opened(home, FLOATY).renamed(seat, "Rosie").with_little_child(seat)
    assert lineup.values["first"] == seat
    emptied = lineup.freeing(seat)
    assert emptied.seating(emptied.absent[0], 1 - seat).values["first"] == 1 - seat


def test_in_fearsome_a_little_child_gets_help_and_the_whole_rules(home):
    usual = opened(home, FEARSOME).with_computer(2).with_player(1, hints=False)
    usual = usual.with_value(next(each for each in usual.options if each.key == "forecast"), False)
    setup = usual.with_little_child(1).setup()
    assert little_children(FEARSOME.options, setup) == [1]
    assert (setup.players[1].hints, setup.players[2].bot) == (True, "easy")
    assert (setup.options["forecast"], setup.options["forecast_on"]) == (True, True)
    assert Session(FEARSOME, setup).dump() == Session(FEARSOME, usual.setup()).dump()


def test_the_forecast_is_not_left_on_once_the_child_has_gone(home):
    lineup = opened(home, FEARSOME).with_little_child(0).held_by(0, None)
    assert not lineup.setup().options["forecast_on"]


def test_a_little_child_stays_one_when_an_earlier_seat_goes_and_in_the_save(home):
    lineup = opened(home, FEARSOME).with_another_seat().with_little_child(2).without_seat(0)
    _, setup = record.Reader([]).setup(record.setup_data(FEARSOME, lineup.setup()))
    assert little_children(FEARSOME.options, setup) == [1]


def test_a_computer_from_the_bench_is_gentle_only_with_a_little_child(home):
    lineup = opened(home, FLOATY)
    assert lineup.with_computer(1).players[1].bot == "normal"
    assert lineup.with_little_child(0).with_computer(1).players[1].bot == "gentle"


def test_a_newcomer_in_a_computers_seat_is_a_person(home):
    player = opened(home, FLOATY).with_computer(1).with_newcomer("Mia", 1).players[1]
    assert (player.name, player.bot) == ("Mia", None)
