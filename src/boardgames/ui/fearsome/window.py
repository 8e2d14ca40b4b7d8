"""Which of the dungeon's columns to show where there is no room for them all."""

from collections import Counter

from boardgames.games.fearsome.view import board
from boardgames.ui.fearsome.comparison import squares_of
from boardgames.ui.fearsome.scene import Scene


def first_column(scene: Scene, columns: int) -> int:
    """Of those that show the most of what the scene is about; at an end of the floor, if it can."""
    worth = Counter({scene.floor.position.monster: 25})
    worth.update(token.at for token in scene.floor.position.tokens)
    worth.update(dict.fromkeys(scene.route, 10))
    worth.update(
        {token.at: 30 for token in scene.hunt.caught} if scene.hunt and not scene.route else {}
    )
    if comparison := scene.comparison:
        for walk, weight in ((comparison.played, 100), (comparison.better, 110)):
            squares = squares_of(walk) if walk else []
            worth.update(dict.fromkeys(squares, 10) | dict.fromkeys(squares[-1:], weight))
        worth.update({comparison.reason.victim or board.OUTSIDE: 50})
        worth.update(leg.source for leg in comparison.reason.path)
    by_column = Counter[int]()
    for at in worth.keys() & board.NAMES.keys():
        by_column[board.column_and_row(at)[0]] += worth[at]
    last = max(0, board.COLUMNS - columns)
    firsts = (last, 0, *range(1, last))
    return max(firsts, key=lambda first: sum(by_column[x] for x in range(first, first + columns)))
