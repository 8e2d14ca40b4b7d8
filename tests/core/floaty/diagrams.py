"""Pool diagrams for the rule tests. Each letter marks the squares of one floaty."""

from boardgames.core import floaty

COLOURS = ["Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Teal", "White"]

ADAS_POOL = """
    a . b b . c
    . . . . . c
    d . . . . .
    d . e e e .
    d . . . . .
    . . . . . .
"""
BOS_POOL = """
    . . . e e e
    . a . . . .
    . . . . . d
    b b . . . d
    . . . c . d
    . . . c . .
"""


def floaties(diagram):
    """Each letter's squares, in reading order."""
    squares = {}
    for row, line in enumerate(diagram.strip().splitlines(), 1):
        for colour, cell in zip(COLOURS, line.split(), strict=False):
            if cell != ".":
                squares.setdefault(cell, []).append(f"{colour} {row}")
    return squares


def all_squares(diagram):
    return [square for squares in floaties(diagram).values() for square in squares]


def place(diagram):
    return "place " + ", ".join(f"{ends[0]}-{ends[-1]}" for ends in floaties(diagram).values())


def play(state, *moves):
    for text in moves:
        state = floaty.move(state, floaty.parse_move(text))
    return state


def hidden(**options):
    """A game in which seat 0 has hidden ADAS_POOL and seat 1 BOS_POOL."""
    return play(floaty.new_game(**options), place(ADAS_POOL), place(BOS_POOL))
