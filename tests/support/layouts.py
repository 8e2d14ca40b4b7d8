"""Lists the Floaty layouts that fit a caller's marks, with no help from the computer players."""

from itertools import product

from tests.core.floaty.diagrams import COLOURS


def fitting_layouts(position, caller):
    """Each as the set of its squares' names. Corners may not touch."""
    called = set(map(_square, position["guesses"][caller]))
    floaties = list(map(_squares, position["layouts"][1 - caller]))
    found = [each for each in floaties if each <= called]
    hits = called & set().union(*floaties)
    water = set(product(range(position["size"]), repeat=2)) - (called - hits)
    lengths = sorted((len(each) for each in floaties if each not in found), reverse=True)
    lines = (
        frozenset((x + step * across, y + step * (1 - across)) for step in range(length))
        for (x, y), across, length in product(sorted(water), (0, 1), set(lengths))
    )
    spots = [each for each in dict.fromkeys(lines) if each <= water and not each <= called]
    for each in found:
        spots = _clear_of(each, spots)
    layouts = (set().union(*found, *rest) for rest in _arrangements(lengths, spots))
    return [{f"{COLOURS[x]} {y + 1}" for x, y in each} for each in layouts if hits <= each]


def _arrangements(lengths, spots):
    if not lengths:
        yield ()
        return
    for index, spot in enumerate(spots):
        if len(spot) == lengths[0]:
            later = [each for each in spots[:index] if len(each) < len(spot)] + spots[index:]
            yield from (
                (spot, *rest) for rest in _arrangements(lengths[1:], _clear_of(spot, later))
            )


def _clear_of(floaty, spots):
    near = {(x + i, y + j) for x, y in floaty for i, j in product((-1, 0, 1), repeat=2)}
    return [spot for spot in spots if near.isdisjoint(spot)]


def _square(name):
    colour, row = name.split()
    return COLOURS.index(colour), int(row) - 1


def _squares(floaty):
    ends = list(map(_square, floaty.split("-")))
    (left, top), (right, bottom) = ends[0], ends[-1]
    return frozenset(product(range(left, right + 1), range(top, bottom + 1)))
