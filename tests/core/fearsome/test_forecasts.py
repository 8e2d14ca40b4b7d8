"""The forecast, against really moving the monster."""

from fractions import Fraction
from random import Random

from boardgames.core import fearsome
from boardgames.core.fearsome import events, forecast
from boardgames.core.fearsome.board import NAMES
from tests.core.fearsome.diagrams import floor, play, start
from tests.generators.dense_positions import monsters_turn


def test_each_outlook_is_what_drawing_its_tile_does():
    rng, victims = Random(0), 0
    for _ in range(120):
        state = fearsome.load(monsters_turn(rng))
        for move, outlook in zip(fearsome.drawable(state), forecast(state).outlooks, strict=True):
            deeds = [event.deed for event in fearsome.move(state, move).events]
            moved = (
                d for d in deeds if type(d) in (events.Stepped, events.Slid, events.Teleported)
            )
            caught = (d.token for d in deeds if type(d) in (events.Ate, events.Crushed))
            assert f"monster {outlook.tile}" == str(move)
            assert outlook.path == tuple(NAMES[deed.target] for deed in moved)
            assert outlook.victims == tuple(NAMES[token.at] for token in caught)
            victims += len(outlook.victims)
    assert victims > 100


def test_a_chance_counts_both_tiles_of_a_pair_whoever_is_to_move():
    outlook = forecast(start(floor("> . . . . . . 3 4", "a5") | {"c7": "#", "c9": "5"}))
    assert outlook.chance("h5") == Fraction(7, 8)
    assert outlook.chance("I5") == Fraction(4, 8)
    assert outlook.chance("c9") == 0


def test_a_victim_is_named_by_where_it_stands_now():
    state = start(floor("> # 3 . .", "l5"), deadly_stones=False, tiles=["5"])
    assert forecast(state).outlooks[0].victims == ("n5",)


def test_round_one_has_no_hit_tiles():
    tiles = [outlook.tile for outlook in forecast(fearsome.new_game()).outlooks]
    assert tiles == ["5", "7", "7", "8", "8", "10"]


def test_there_is_no_forecast_before_play_or_after_it():
    for state in fearsome.new_game(experienced=True), play(start({"a1": "1"}), "1 X"):
        assert forecast(state).outlooks == ()
        assert forecast(state).chance("a1") == 0
