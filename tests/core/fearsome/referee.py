"""A naive second implementation of Fearsome Floors, on positions as plain JSON data.

It follows the rules sentence by sentence and shares no code with the engine. Keep it plain.
"""

import json
from itertools import product

COLUMNS = "abcdefghijklmnop"
FLOOR = {f"{COLUMNS[x]}{y + 1}": (x, y) for x in range(16) for y in range(11) if -6 <= x - y <= 11}
NAMES = {xy: name for name, xy in FLOOR.items()}
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
DOORS = ("a1", "p11")
KEPT_FREE = ("a1", "b1", "a2", "p11", "o11", "p10")
QUARTER_TURNS = {"turn-right": 1, "turn-back": 2}


class Refused(Exception):
    pass


def require(condition):
    if not condition:
        raise Refused


def beside(square, direction):
    """The next square, or None for a wall."""
    (x, y), (dx, dy) = FLOOR[square], STEPS[direction]
    return NAMES.get((x + dx, y + dy))


def through_walls(square, direction):
    x, y = FLOOR[square]
    return beside(square, direction) or NAMES[15 - x, 10 - y]


def clockwise(direction, quarters):
    return "NESW"[("NESW".index(direction) + quarters) % 4]


def token_on(p, square):
    return next((token for token in p["tokens"] if token["at"] == square), None)


def teleporter_on(p, square):
    return next((tile for tile in p["teleporters"] if tile["at"] == square), None)


def solid(p, square):
    return square is None or teleporter_on(p, square) is not None


def empty(p, square):
    return not (
        solid(p, square)
        or square in p["stones"]
        or token_on(p, square)
        or square == p["monster"]["at"]
    )


def glide(p, square, direction):
    while square in p["pools"] and empty(p, beside(square, direction)):
        square = beside(square, direction)
    return square


def push_stone(p, square, direction):
    kind = p["stones"].pop(square)
    if not solid(p, beside(square, direction)):
        rest = glide(p, beside(square, direction), direction)
        if rest not in DOORS:
            p["stones"][rest] = kind


# Tokens


def try_to_enter(p, token, direction):
    square = beside(token["at"], direction)
    if solid(p, square) or square == p["monster"]["at"]:
        return False
    if square in p["stones"]:
        if not empty(p, beside(square, direction)):
            return False
        push_stone(p, square, direction)
    token["at"] = square
    return True


def spend_point(p, token, letter):
    if letter == "I":
        require(token["at"] == "outside" and p["monster"]["at"] != "p11" and not solid(p, "p11"))
        token["at"] = "p11"
    elif letter == "X":
        require(token["at"] == "a1")
        token["at"] = "escaped"
    else:
        require(token["at"] in FLOOR and try_to_enter(p, token, letter))
        while token["at"] in p["pools"] and try_to_enter(p, token, letter):
            pass


def waiting(p, seat):
    """The tokens that a seat may still move in this round."""
    own = [token for token in p["tokens"] if token["seat"] == seat]
    moves_made = sum(token["moved"] for token in own) + p["escapes"].count(seat)
    if p["round"] == 1 and moves_made >= 2:
        return []
    return [token for token in own if not token["moved"]]


def flip(token):
    token["shows"], token["moved"] = 7 - token["shows"], True


def give_turn(p, start):
    seats = [(start + i) % p["players"] for i in range(p["players"])]
    p["turn"] = next((seat for seat in seats if waiting(p, seat)), "monster")
    if p["turn"] == "monster":
        for token in p["tokens"]:
            if not token["moved"]:
                flip(token)


def finish(p):
    most = max(p["escapes"].count(seat) for seat in range(p["players"]))
    first_to_reach_it = (
        seat for i, seat in enumerate(p["escapes"]) if p["escapes"][: i + 1].count(seat) == most
    )
    p["turn"], p["result"] = None, {"winner": next(first_to_reach_it, None)}


def move_token(p, shows, path):
    seat = p["turn"]
    require(p["round"] > 0 and isinstance(seat, int))
    token = next((token for token in waiting(p, seat) if token["shows"] == shows), None)
    require(token and len(path) <= shows)
    for letter in path:
        spend_point(p, token, letter)
    require(token["at"] not in FLOOR or sum(t["at"] == token["at"] for t in p["tokens"]) == 1)
    flip(token)
    if token["at"] == "escaped":
        p["tokens"].remove(token)
        p["escapes"].append(seat)
        if p["escapes"].count(seat) >= (3 if p["players"] <= 4 else 2):
            p["turn"], p["result"] = None, {"winner": seat}
            return
    if p["tokens"]:
        give_turn(p, seat + 1)
    else:
        finish(p)


# The monster


def distance_to_token(p, direction):
    square, distance = beside(p["monster"]["at"], direction), 1
    while square and p["stones"].get(square, "crystal") == "crystal":
        if token_on(p, square):
            return distance
        square, distance = beside(square, direction), distance + 1
    return None


def look(p):
    directions = [clockwise(p["monster"]["facing"], quarters) for quarters in (0, 1, 3)]
    seen = {d: distance_to_token(p, d) for d in directions if distance_to_token(p, d)}
    nearest = [d for d in seen if seen[d] == min(seen.values())]
    if len(nearest) == 1:
        p["monster"]["facing"] = nearest[0]
    return bool(seen)


def obey_turning_stones(p):
    monster, turned_it = p["monster"], []
    while monster["facing"] not in turned_it:
        kind = p["stones"].get(through_walls(monster["at"], monster["facing"]))
        if kind not in QUARTER_TURNS:
            return
        turned_it.append(monster["facing"])
        monster["facing"] = clockwise(monster["facing"], QUARTER_TURNS[kind])


def eat(p, token, eaten):
    eaten.append(token)
    if p["round"] <= 7:
        token["at"] = "outside"
    else:
        p["tokens"].remove(token)


def push_row(p, square, direction, eaten):
    row = []
    while square in p["stones"] or token_on(p, square):
        if p["deadly_stones"] and token_on(p, square):
            eat(p, token_on(p, square), eaten)
            break
        row.append(square)
        square = beside(square, direction)
    for square in reversed(row):
        if square in p["stones"]:
            push_stone(p, square, direction)
        elif solid(p, beside(square, direction)):
            eat(p, token_on(p, square), eaten)
        else:
            token_on(p, square)["at"] = glide(p, beside(square, direction), direction)


def advance(p, eaten):
    monster = p["monster"]
    square = monster["at"] = through_walls(monster["at"], monster["facing"])
    if token_on(p, square):
        eat(p, token_on(p, square), eaten)
    elif square in p["stones"]:
        push_row(p, square, monster["facing"], eaten)
    if square in p["pools"]:
        advance(p, eaten)
    elif tile := teleporter_on(p, square):
        (other,) = [t for t in p["teleporters"] if t["pair"] == tile["pair"] and t is not tile]
        monster["at"], monster["facing"] = other["at"], other["arrow"]


def all_tiles(p):
    return ["3 hits" if p["three_hits"] else "5", "7", "7", "8", "8", "10", "1 hit", "2 hits"]


def move_monster(p, tile):
    require(p["turn"] == "monster" and tile in p["tiles"])
    require(p["round"] > 1 or "hit" not in tile)
    number, eaten = int(tile.split()[0]), []
    for _ in range(20 if "hit" in tile else number):
        if not look(p):
            obey_turning_stones(p)
        advance(p, eaten)
        if "hit" in tile and len(eaten) >= number:
            break
    look(p)
    p["tiles"].remove(tile)
    if p["round"] == 14 or not p["tokens"]:
        finish(p)
        return
    if p["round"] == 7 or not p["tiles"]:
        p["tiles"] = all_tiles(p)
    p["round"] += 1
    p["first"] = (p["first"] + 1) % p["players"]
    for token in p["tokens"]:
        token["moved"] = False
    give_turn(p, p["first"])


# The experienced game


def place(p, name, square, direction=None):
    require(p["round"] == 0 and name in p["unplaced"] and square in FLOOR)
    shape = [(0, 0)]
    if name == "pool-square":
        shape = list(product((0, 1), (0, 1)))
    elif name == "pool-long":
        shape = [(i, 0) if direction == "E" else (0, i) for i in range(4)]
    x, y = FLOOR[square]
    squares = [NAMES.get((x + dx, y + dy)) for dx, dy in shape]
    require(all(empty(p, s) and s not in p["pools"] and s not in KEPT_FREE for s in squares))
    if name.startswith("pool"):
        p["pools"] += squares
    elif name.startswith("teleporter"):
        require(not any(teleporter_on(p, beside(square, d)) for d in STEPS))
        p["teleporters"].append({"at": square, "pair": int(name[-1]), "arrow": direction})
    else:
        p["stones"][square] = name
    p["unplaced"].remove(name)
    p["turn"] = (p["turn"] + 1) % p["players"]
    if not p["unplaced"]:
        p["round"], p["first"] = 1, p["turn"]
        give_turn(p, p["first"])


# The two questions that the referee answers


def play(position, move):
    """The position after a move in canonical notation, or None if it is illegal."""
    p = json.loads(json.dumps(position))
    head, *rest = move.split()
    try:
        if head == "monster":
            move_monster(p, " ".join(rest))
        elif head.isdigit():
            move_token(p, int(head), rest[0].strip("-"))
        else:
            place(p, head, *rest)
    except Refused:
        return None
    return p


def paths(p, token, points):
    """Every path that a token can walk, with where it ends and how it leaves the stones."""
    yield "", (token["at"], frozenset(p["stones"].items()))
    for letter in "NESWIX" if points else "":
        walker = dict(token)
        tokens = [walker if other is token else other for other in p["tokens"]]
        after = p | {"tokens": tokens, "stones": dict(p["stones"])}
        try:
            spend_point(after, walker, letter)
        except Refused:
            continue
        for rest, outcome in paths(after, walker, points - 1):
            yield letter + rest, outcome


def candidates(p):
    if p["turn"] == "monster":
        yield from (f"monster {tile}" for tile in set(p["tiles"]))
    elif p["round"] == 0:
        for name, square in product(set(p["unplaced"]), FLOOR):
            ways = "NESW" if "teleporter" in name else "ES" if name == "pool-long" else [""]
            yield from (f"{name} {square} {way}".strip() for way in ways)
    else:
        for token in waiting(p, p["turn"]):
            shortest = {}
            for path, outcome in sorted(paths(p, token, token["shows"]), key=lambda x: len(x[0])):
                shortest.setdefault(outcome, path)
            yield from (f"{token['shows']} {path or '-'}" for path in shortest.values())


def legal_moves(position):
    """One shortest move for each outcome, with the position that it leads to."""
    return {move: after for move in candidates(position) if (after := play(position, move))}
