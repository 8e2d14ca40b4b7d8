"""The questions that front ends ask about a position."""

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import previews
from boardgames.core.fearsome.board import EAST, ESCAPED, NORTH, WEST, parse_square
from tests.core.fearsome.scenes import scene


def squares(names):
    return set(map(parse_square, names.split()))


def floor(tokens="0:3:h6 1:4:m8", **fields):
    return scene(tokens, monster="p5 S", **fields).position


def test_stones_and_pools_come_as_squares():
    position = floor(stones={"c3": "crystal"}, pools=["d4", "e4"])
    assert previews.stones_in(position) == {parse_square("c3"): "crystal"}
    assert previews.pools_in(position) == squares("d4 e4")


def test_a_tile_covers_only_what_is_floor():
    assert previews.covered_by(fearsome.parse_move("pool-long o8 E")) == squares("o8 p8")


@pytest.mark.parametrize(("other", "is_walled_off"), [("a2", True), ("a3", False)])
def test_teleporters_can_wall_off_the_exit(other, is_walled_off):
    pair = [{"at": at, "pair": 1, "arrow": "N"} for at in ("b1", other)]
    assert previews.exit_is_walled_off(floor(teleporters=pair)) is is_walled_off


def test_the_last_move_goes_to_the_seat_with_tokens_to_spare():
    assert previews.last_to_move(floor()) == 1
    assert previews.last_to_move(floor("0:3:h6 0:5:h7 1:4:m8")) == 0
    assert previews.last_to_move(floor("0:3:h6:moved", turn="monster")) is None
    assert previews.last_to_move(fearsome.new_game(experienced=True).position) is None


def test_a_route_that_pushes_nothing_comes_first():
    routes = previews.Reach(floor(stones={"g6": "stone"}), 3).routes()
    plain, *pushing = routes[parse_square("g5")]
    assert (plain, "WN" in pushing) == ("NW", True)


def test_a_path_can_be_tried_out():
    reach = previews.Reach(floor("0:3:h6 1:4:h5", stones={"g6": "stone"}), 3)
    assert (reach.ends_on_a_token("N"), reach.ends_on_a_token("S")) == (True, False)
    assert (reach.ends_alike("SE", "ES"), reach.ends_alike("SW", "WS")) == (True, False)
    assert (reach.retraces("E", WEST), reach.retraces("E", NORTH)) == (True, False)
    # Stepping back does not bring the stone back.
    assert not reach.retraces("W", EAST)
    after, token = reach.preview("W")
    assert (token.at, token.shows, token in after.tokens) == (parse_square("g6"), 3, True)
    assert set(previews.stones_in(after)) == squares("f6")
    assert not reach.ends_the_round()


def test_a_token_that_gets_out_leaves_the_preview():
    reach = previews.Reach(floor("0:3:a1 1:4:h5:moved"), 3)
    after, token = reach.preview("X")
    assert (token.at, [each.seat for each in after.tokens]) == (ESCAPED, [1])
    assert reach.ends_the_round()
