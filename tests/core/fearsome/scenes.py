"""Positions for the computer players and the hints to think about."""

from random import Random

from boardgames.core import fearsome
from tests.support.games import save


def scene(tokens, monster, players=2, **fields):
    """Seat 0's turn on a bare floor. A token is `seat:shows:square`, with `:moved` if it has."""
    at, facing = monster.split()
    words = [word.split(":") for word in tokens.split()]
    bare = {
        "round": 3,
        "stones": {},
        "pools": [],
        "monster": {"at": at, "facing": facing},
        "tokens": [
            {"seat": int(seat), "shows": int(shows), "at": square, "moved": bool(moved)}
            for seat, shows, square, *moved in words
        ],
    }
    return fearsome.load(fearsome.dump(fearsome.new_game(players)) | bare | fields)


def into_the_monsters_path():
    """A saved game in which Ada's last token steps into the monster's sight on L1, and is lost."""
    start = scene("0:6:g1", monster="l3 N", escapes=[1, 0], round=9)
    return save("fearsome", ["6 EEEEE", "monster 5"], start=fearsome.dump(start))


def game(level, seed, **options):
    """Every state of a game between computers of one level."""
    state, rng = fearsome.new_game(**options), Random(seed)
    while state.turn is not None:
        yield state
        tiles = fearsome.drawable(state)
        move = rng.choice(tiles) if tiles else fearsome.bot_move(state, level, rng)
        state = fearsome.move(state, move)
    yield state
