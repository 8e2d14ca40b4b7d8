"""Board diagrams for the rule tests.

    .  floor    1-6  a token       ^ > v <  the monster       ~3 ~#  a piece on a pool
    #  stone    o  crystal         R  turn-right              B  turn-back
    ~  pool     =  wall            TN TE.. tN tE..  a teleporter of pair 1 or 2, and its arrow

Each token has a seat of its own, in reading order.
"""

from boardgames.core import fearsome
from boardgames.core.fearsome.box import Allowance
from boardgames.core.fearsome.monster import Hunt
from tests.core.fearsome.referee import FLOOR, NAMES

STONES = {"#": "stone", "o": "crystal", "R": "turn-right", "B": "turn-back"}
FACINGS = {"^": "N", ">": "E", "v": "S", "<": "W"}
SYMBOLS = {meaning: symbol for symbol, meaning in (STONES | FACINGS).items()}
OUT_OF_THE_WAY = {"at": "l1", "facing": "N"}


def floor(diagram, corner="e4"):
    """What lies on each square that is not bare. `corner` is the top-left square."""
    left, top = FLOOR[corner]
    cells = {}
    for y, line in enumerate(diagram.strip().splitlines(), top):
        for x, cell in enumerate(line.split(), left):
            assert (cell == "=") == ((x, y) not in NAMES), f"{cell} at {x}, {y}"
            if cell not in ".=":
                cells[NAMES[x, y]] = cell
    return cells


def token(seat, shows, at="outside", moved=False):
    return {"seat": seat, "shows": shows, "at": at, "moved": moved}


def position(cells=(), **fields):
    """A position in round 2, as JSON data."""
    data = fearsome.dump(fearsome.new_game(7))
    data |= {"round": 2, "monster": OUT_OF_THE_WAY, "tokens": [], "stones": {}, "pools": []}
    for at, cell in dict(cells).items():
        if cell[0] == "~":
            data["pools"].append(at)
        if cell[0] in "Tt":
            data["teleporters"].append(
                {"at": at, "pair": "Tt".index(cell[0]) + 1, "arrow": cell[1]}
            )
        if cell[-1] in STONES:
            data["stones"][at] = STONES[cell[-1]]
        elif cell[-1] in FACINGS:
            data["monster"] = {"at": at, "facing": FACINGS[cell[-1]]}
        elif cell[-1].isdigit():
            moved = fields.get("turn") == "monster"
            data["tokens"].append(token(len(data["tokens"]), int(cell[-1]), at, moved))
    return data | fields


def start(cells=(), **fields):
    return fearsome.load(position(cells, **fields))


def picture(state):
    """A state's floor, to compare with `floor`."""
    data = fearsome.dump(state)
    pieces = [
        *((at, "~") for at in data["pools"]),
        *((each["at"], "Tt"[each["pair"] - 1] + each["arrow"]) for each in data["teleporters"]),
        *((at, SYMBOLS[kind]) for at, kind in data["stones"].items()),
        *((each["at"], str(each["shows"])) for each in data["tokens"] if each["at"] in FLOOR),
    ]
    if data["monster"] != OUT_OF_THE_WAY:
        pieces.append((data["monster"]["at"], SYMBOLS[data["monster"]["facing"]]))
    cells = {}
    for at, symbol in pieces:
        cells[at] = cells.get(at, "") + symbol
    return cells


def play(state, *moves):
    for text in moves:
        state = fearsome.move(state, fearsome.parse_move(text))
    return state


def walk(cells, move):
    """The floor after the first token that shows the move's number has made it."""
    seat = next(t["seat"] for t in position(cells)["tokens"] if t["shows"] == int(move[0]))
    return picture(play(start(cells, turn=seat), move))


def hunt(cells, steps=1, **fields):
    """The floor after the monster has taken some steps, and its last look."""
    monster = Hunt(start(cells, turn="monster", **fields).position)
    monster.run(Allowance(steps))
    return picture(fearsome.State(monster.position_now()))
