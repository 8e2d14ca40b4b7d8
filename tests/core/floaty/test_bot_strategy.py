from random import Random

import pytest

from boardgames.core import floaty
from boardgames.core.floaty import pool
from boardgames.core.floaty.bot import endgame
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.clues import clues_in, uncalled
from boardgames.core.floaty.bot.strategy import (
    START,
    best_calls,
    book_calls,
    entries,
    sure_hits,
    symmetries,
    turned,
)
from tests.generators.floaty_games import hidden, played
from tests.generators.floaty_layouts import layouts_that_fit, misses_by_call
from tests.generators.floaty_opening import improved_call, rule_of_thumb
from tests.generators.floaty_tree import Tree, answers


def positions(games, fewest, most, corners_may_touch=False):
    """From each game, the first view with a real choice and this many layouts, and its census."""
    for seed in range(games):
        rng = Random(seed)
        for state in played(hidden(rng, 6, corners_may_touch), "normal", rng):
            view = floaty.view(state, 0)
            if view.found(0):
                census = take_census(clues_in(view))
                if fewest <= census.layouts <= most and not sure_hits(census):
                    yield view, census
                    break


def likeliest(census):
    return highest(census.by_square())[0]


def hard(census):
    return best_calls(census)[0]


@pytest.mark.parametrize("corners_may_touch", [False, True])
def test_the_endgame_is_as_good_as_trying_every_order_of_calls(corners_may_touch):
    likeliest_was_wrong = 0
    for view, census in positions(40, 5, endgame.EXACT_LAYOUTS, corners_may_touch):
        misses = misses_by_call(layouts_that_fit(view), pool.water(6) ^ uncalled(view))
        fewest = min(misses.values())
        assert {misses[square] for square in best_calls(census)} == {fewest}
        assert Tree(hard).misses(census.clues) == fewest
        likeliest_was_wrong += misses[likeliest(census)] > fewest
    assert likeliest_was_wrong


def test_the_search_beats_the_rule_of_thumb_and_the_likeliest_square():
    starts = [census.clues for _, census in positions(12, 40, 100)]
    searching, *others = (
        sum(map(Tree(choose).misses, starts)) for choose in (hard, rule_of_thumb, likeliest)
    )
    assert searching < min(others)


def test_a_search_out_of_budget_still_makes_a_call_that_can_hit(monkeypatch):
    monkeypatch.setattr(endgame, "_MOST_SETS", 5)
    _, census = next(positions(12, 40, 100))
    assert hard(census) in census.by_square()


def test_the_answers_to_a_call_share_out_the_layouts():
    _, census = next(positions(12, 200, 2000))
    for square in census.by_square():
        shares = [take_census(clues).layouts for clues in answers(census, square)]
        assert sum(shares) == census.layouts
        assert all(shares)


def test_every_book_call_can_hit_and_is_found_from_every_side():
    assert len(entries()) > 100
    for clues, calls in entries().items():
        census = take_census(clues)
        assert census.narrowed() == clues
        assert census.layouts >= endgame.TOO_MANY_LAYOUTS
        assert set(calls) <= set(census.by_square())
        for symmetry in symmetries():
            assert symmetry[calls[0]] in book_calls(turned(clues, symmetry))


def test_the_book_is_what_its_generator_makes_of_the_rule_of_thumb():
    late = [clues for clues in entries() if len(clues.lengths) <= 3]
    for census in sorted(map(take_census, late), key=lambda each: each.layouts)[:3]:
        call = improved_call(census, Tree(rule_of_thumb))
        assert [call] == entries()[census.clues] != [rule_of_thumb(census)]
        assert call in best_calls(census)


def test_the_book_is_for_the_standard_pool_only():
    assert book_calls(START)
    assert not book_calls(START._replace(corners_may_touch=True))
    assert not book_calls(START._replace(size=7))
