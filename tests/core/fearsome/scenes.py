"""Positions for the computer players and the hints to think about."""

from boardgames.core import fearsome
from tests.support.fearsome_games import play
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


def game(level, seed, players=2, **options):
    """Every state of a game between computers of one level."""
    return play([level] * players, seed, **options)[0]
