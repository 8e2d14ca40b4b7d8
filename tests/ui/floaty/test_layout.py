"""The play screen in windows of every size, checked on its boxes alone."""

from itertools import combinations, product

import pytest
from textual.geometry import Region

from boardgames.games.floaty.view import LENGTHS, square_at
from boardgames.ui.floaty import layout
from boardgames.ui.floaty.panels import slots
from boardgames.ui.floaty.pool import PoolGeometry

WINDOWS = list(
    product((80, 81, 99, 117, 120, 133, 150, 190, 260), (21, 22, 26, 29, 39, 40, 49, 70))
)


def water(geometry, size):
    return geometry.box(0).union(geometry.box(square_at(size - 1, size - 1)))


def arrangements(width, height, size):
    yield layout.with_small_pool(width, height, size)
    yield from filter(None, [layout.half_of_two(width, height, size)])
    yield from (layout.with_buttons(width, height, size, words) for words in (False, True))


@pytest.mark.parametrize("size", [6, 7, 8])
def test_everything_is_in_view_and_no_square_lies_under_the_curtains_button(size):
    for width, height in WINDOWS:
        window, button = Region(0, 0, width, height), layout.curtain_button(width, height, True)
        for boxes in arrangements(width, height, size):
            shown, big = [box for box in boxes if box], PoolGeometry.fitting(size, boxes.big)
            assert all(window.contains_region(box) for box in shown)
            assert not any(one.overlaps(other) for one, other in combinations(shown, 2))
            assert big.has_blocks
            assert boxes.big.contains_region(water(big, size))
            assert not button.overlaps(water(big, size))
            # The hint takes the card's last ten columns at most.
            assert button.right <= boxes.card.right - 10
            places = list(slots(1, boxes.shelf))
            assert sorted(slot.length for slot in places) == sorted(LENGTHS if boxes.shelf else ())
            for _, x, y, sprite in places:
                cells = Region(x, y // 2, sprite.width, sprite.height // 2)
                assert boxes.shelf.contains_region(cells), (width, height)
        aside = layout.with_small_pool(width, height, size).aside
        assert aside.contains_region(water(PoolGeometry.bare(size, aside), size)), (width, height)


@pytest.mark.parametrize(
    ("window", "sides"), [((80, 22), [6, 4, 4]), ((120, 29), [8, 6, 6]), ((190, 49), [12, 12, 8])]
)
def test_a_larger_window_gets_larger_art(window, sides):
    boxes = {size: layout.with_small_pool(*window, size).big for size in (6, 7, 8)}
    assert [PoolGeometry.fitting(size, box).side for size, box in boxes.items()] == sides
