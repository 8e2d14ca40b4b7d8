from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome.bot.hints import Advice, advise, weigh
from boardgames.core.fearsome.events import Ate, Crushed
from boardgames.core.fearsome.model import TokenMove
from tests.core.fearsome.scenes import game, scene


def facts(state, text):
    return weigh(state.position, fearsome.parse_move(text))


def victims_of_each_tile(state):
    """Found by really drawing every tile."""
    position = state.position._replace(turn="monster")
    monsters_turn = fearsome.State(position)
    draws = (fearsome.move(monsters_turn, tile) for tile in fearsome.drawable(monsters_turn))
    return [
        [event.deed.token for event in after.events if isinstance(event.deed, Ate | Crushed)]
        for after in draws
    ]


def test_the_advice_is_the_hard_players_move_with_its_facts():
    state = fearsome.new_game()
    move = fearsome.bot_move(state, "hard", Random(3))
    assert advise(state, Random(3)) == weigh(state.position, move)


def test_a_placement_has_no_numbers():
    state = fearsome.new_game(experienced=True)
    advice = advise(state, Random(0))
    assert advice.move in fearsome.legal_moves(state)
    assert advice[1:] == (0, 0, 0, False, 0, 0)


def test_there_is_no_advice_for_the_monster():
    state = next(state for state in game("easy", 0) if state.turn == "monster")
    with pytest.raises(ValueError, match="monster"):
        advise(state, Random(0))


def test_a_dodge_saves_the_token_and_leaves_the_rival_in_the_way():
    state = scene("0:3:j7 1:4:n5:moved", monster="h5 E", tiles=["5", "7", "1 hit"], round=9)
    stay, dodge = facts(state, "3 -"), facts(state, "3 WWW")
    assert stay == Advice(stay.move, tiles=3, risk=3)
    assert dodge == Advice(dodge.move, tiles=3, gained=3, lures=2, saves=3)


def test_ground_can_be_lost_and_a_slide_is_one_step():
    state = scene("0:3:g1 1:3:outside", monster="m9 E", pools=["c1", "d1", "e1", "f1"])
    assert [facts(state, text).gained for text in ("3 W", "3 -", "3 EE")] == [1, 0, -2]


def test_coming_in_and_getting_out_are_steps():
    state = scene("0:3:b1 0:4:outside 1:3:outside", monster="h6 E")
    assert facts(state, "4 INW").gained == 3
    out = facts(state, "3 WX")
    assert (out.escapes, out.gained, out.risk, out.tiles) == (True, 2, 0, 8)


def test_a_winning_move_has_no_tiles_to_fear():
    state = scene("0:3:b1 1:3:i6", monster="h6 E", escapes=[0, 0], round=9)
    assert advise(state, Random(0)) == Advice(TokenMove(3, "WX"), gained=2, escapes=True)


@pytest.mark.parametrize(("players", "deadly_stones"), [(2, True), (3, False), (6, True)])
def test_the_facts_agree_with_drawing_every_tile(players, deadly_stones):
    options = {"players": players, "deadly_stones": deadly_stones, "experienced": players > 2}
    states = [each for each in game("easy", 1, **options) if each.position.round][:-1]
    rng, seen = Random(0), []
    for state in [each for each in states if each.turn != "monster"][::players]:
        seat, move = state.turn, rng.choice(fearsome.legal_moves(state))
        after = fearsome.move(state, move)
        if after.turn is None:
            continue
        catches = victims_of_each_tile(after)
        stayed = victims_of_each_tile(fearsome.move(state, TokenMove(move.shows, "")))
        end = after.events[0].deed.trail[-1]
        own, own_if_stayed = (
            sum(seat in [token.seat for token in caught] for caught in tiles)
            for tiles in (catches, stayed)
        )
        seen.append(advice := weigh(state.position, move))
        assert advice.tiles == len(catches)
        assert advice.risk == sum(end in [token.at for token in caught] for caught in catches)
        assert advice.lures == sum(bool({each.seat for each in c} - {seat}) for c in catches)
        assert advice.saves == own_if_stayed - own
    assert all(any(getattr(each, fact) for each in seen) for fact in ("risk", "lures", "saves"))
