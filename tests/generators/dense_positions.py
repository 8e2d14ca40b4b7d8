"""Random Fearsome positions, as JSON data, with the pieces heaped up so that the rules collide."""

from tests.core.fearsome import referee
from tests.core.fearsome.referee import DOORS, FLOOR

STONES = ["stone"] * 3 + ["crystal"] * 2 + ["turn-right"] * 4 + ["turn-back"] * 2


def heap(rng, spot=None):
    """All squares, roughly nearest first to one spot or line, or to its image through the wall."""
    x, y = FLOOR[spot or rng.choice([*DOORS * 25, *FLOOR])]
    centres = [(x, y), (15 - x, 10 - y)][: rng.choice([1, 1, 2])]
    across, down = rng.choice([(1, 1), (1, 1), (1, 4), (4, 1)])
    blur = rng.choice([1, 3, 3, 8, 30])

    def distance(name):
        column, row = FLOOR[name]
        nearest = min(across * abs(column - cx) + down * abs(row - cy) for cx, cy in centres)
        return nearest + blur * rng.random()

    return sorted(FLOOR, key=distance)


def lay_out(p, rng, spot=None):
    """Put the floor tiles, the monster and most tokens on the floor."""
    squares = heap(rng, spot)

    def pick(*barred):
        taken = set().union(*barred)
        return rng.choice([square for square in squares[:70] if square not in taken][:6])

    pools, stones, portals, crowd = p["pools"], p["stones"], [], []
    pieces = [
        *["pool"] * rng.choice([0, 4, 8, 8]),
        *rng.sample(rng.choice([STONES, STONES, ["stone"] * 11]), rng.randint(0, 11)),
        *[1, 1, 2, 2][: rng.choice([0, 2, 4])],
        *(token for token in p["tokens"] if rng.random() < 0.8),
    ]
    monster = [rng.choice(squares[:20])]
    rng.shuffle(pieces)
    for piece in pieces:
        if piece == "pool":
            pools.append(pick(pools, portals, monster, DOORS))
        elif piece in STONES:
            stones[pick(stones, portals, monster, crowd, DOORS)] = piece
        elif piece in (1, 2):
            portals.append(pick(pools, stones, portals, crowd))
            p["teleporters"].append({"at": portals[-1], "pair": piece, "arrow": rng.choice("NESW")})
        else:
            crowd.append(pick(stones, portals, monster, crowd))
            piece["at"] = crowd[-1]
    p["monster"] = {"at": monster[0], "facing": rng.choice("NESW")}


def deal_tokens(p, rng, moved):
    faces = [1, 3, 4, 5] if p["players"] <= 4 else [1, 4, 5]
    survival = rng.choice([1, 1, 1, 0.7, 0.3])
    for seat in range(p["players"]):
        flipped = rng.random() < 0.5
        for face in faces:
            if rng.random() < survival:
                has_moved = rng.random() < moved
                shows = 7 - face if flipped != has_moved else face
                token = {"seat": seat, "shows": shows, "at": "outside", "moved": has_moved}
                p["tokens"].append(token)
            elif rng.random() < 0.6 and p["escapes"].count(seat) < len(faces) - 2:
                p["escapes"].append(seat)
    rng.shuffle(p["escapes"])


def bare_position(rng):
    players = rng.choice([2, 2, 3, 4, 5, 6, 7])
    p = {
        "game": "fearsome",
        "players": players,
        "three_hits": rng.random() < 0.3,
        "deadly_stones": rng.random() < 0.5,
        "round": rng.choice([1, 1, 7, 8, 14, *range(2, 15)]),
        "first": rng.randrange(players),
        "turn": rng.randrange(players),
        "monster": {"at": "a1", "facing": "E"},
        "stones": {},
        "result": None,
        **{key: [] for key in ("tokens", "escapes", "pools", "teleporters", "unplaced")},
    }
    p["tiles"] = referee.all_tiles(p)
    if p["round"] > 1:
        p["tiles"] = rng.sample(p["tiles"], rng.randint(1, 8))
    return p


def monsters_turn(rng):
    p = bare_position(rng) | {"turn": "monster"}
    deal_tokens(p, rng, moved=1)
    lay_out(p, rng)
    return p


def tokens_turn(rng):
    while True:
        p = bare_position(rng)
        deal_tokens(p, rng, moved=rng.choice([0, 0.4, 0.8]))
        if referee.waiting(p, p["turn"]):
            lay_out(p, rng)
            return p


def last_steps(rng):
    """A few tokens near the exit, so that moves end rounds and games."""
    while True:
        p = bare_position(rng)
        deal_tokens(p, rng, moved=0.5)
        p["tokens"] = rng.sample(p["tokens"], min(len(p["tokens"]), rng.choice([1, 1, 2, 3])))
        if referee.waiting(p, p["turn"]):
            lay_out(p, rng, "a1")
            return p


def placing_turn(rng):
    p = bare_position(rng) | {"round": 0}
    p["tiles"] = referee.all_tiles(p)
    p["unplaced"] = [*STONES, *["teleporter-1", "teleporter-2"] * 2, "pool-square", "pool-long"]
    deal_tokens(p, rng, moved=0)
    squares, left = heap(rng)[:60], rng.choice([1, 1, *range(1, 18)])
    while len(p["unplaced"]) > left:
        way = rng.choice("ES" if (name := rng.choice(p["unplaced"])) == "pool-long" else "NESW")
        square = rng.choice(squares if rng.random() < 0.9 else list(FLOOR))
        p = referee.play(p, f"{name} {square} {way}") or p
    return p
