"""Pebbles, a third game: take one or two from a heap, and whoever takes the last one wins.

After each round the tide brings one more, or none. It has no hints, lessons, puzzles or review.
"""

from pathlib import Path
from typing import NamedTuple

from boardgames.core.common import IllegalMove, quoted
from boardgames.games.options import Option, first_seat
from boardgames.games.protocol import Command, Game, Prompt, Reply, Rules, Words
from boardgames.games.registry import Lid
from boardgames.games.situation import LogLine

TIDE = "tide"


class Result(NamedTuple):
    winner: int


class Heap(NamedTuple):
    players: int
    pebbles: int
    first: int
    turn: int | str | None
    last: str = ""

    @property
    def result(self):
        return None if self.turn is not None else Result(int(self.last.split()[0]))


def parse_move(text):
    if text not in ("take 1", "take 2", "tide 0", "tide 1"):
        raise ValueError(f"{quoted(text)} is not a move: take 1, or take 2.")
    return text


def move(heap, text):
    verb, count = text.split()
    if heap.turn is None or (verb == TIDE) != (heap.turn == TIDE):
        raise IllegalMove("That is not for now.")
    if verb == TIDE:
        return heap._replace(pebbles=heap.pebbles + int(count), turn=heap.first, last=text)
    if (left := heap.pebbles - int(count)) < 0:
        raise IllegalMove("There are not that many.")
    following = (heap.turn + 1) % heap.players
    turn = None if not left else TIDE if following == heap.first else following
    return heap._replace(pebbles=left, turn=turn, last=f"{heap.turn} took {count}")


class PebblesDialogue:
    move_help = puzzle_help = ("Type 1 or 2.",)
    commands = (Command("count", "the heap", lambda now: Reply([str(now.view.pebbles)])),)

    def board(self, view, setup):
        return [ending(view, setup) if view.result else "o" * view.pebbles]

    def narrate(self, view, setup):
        return [log_line(view, setup).text]

    def reworded(self, challenge):
        return challenge

    def prompt(self, view, setup):
        return Prompt("Enter for the tide:" if view.turn == TIDE else "How many?")

    def reminder(self, view, setup):
        return []

    def read_move(self, line, view, rng):
        return parse_move(f"take {line}")

    def moves(self, view, setup):
        return ["1", "2"][: view.pebbles]


class PebblesRules(Rules):
    parse_move, move, dump = map(staticmethod, (parse_move, move, Heap._asdict))

    def load(self, data):
        return Heap(**data)

    def new_state(self, seats, options):
        return Heap(seats, options["pebbles"], options["first"], options["first"])

    def seat_count(self, state):
        return state.players

    def view(self, state, seat):
        return state

    def chance_move(self, state, seed):
        return f"tide {seed % 2}" if state.turn == TIDE else None

    def undo_refusal(self, move, by_another_person):
        return "The tide does not turn back." if move.startswith(TIDE) else None

    def bot_move(self, view, level, rng):
        return f"take {min(2, view.pebbles)}"


def log_line(view, setup):
    who, _, what = view.last.partition(" ")
    told = f"{setup.names[int(who)]} {what}." if who.isdigit() else "The tide came."
    return LogLine(int(who) if who.isdigit() else None, told, told)


def ending(view, setup):
    return f"{setup.names[view.result.winner]} wins."


PEBBLES = Game(
    name="pebbles",
    title="Pebbles",
    nobody="The sea",
    rulebook=str(Path(__file__).with_name("pebbles.md")),
    seats=range(2, 4),
    levels=("greedy",),
    options=(
        first_seat("Who starts", ""),
        Option("pebbles", "Heap", "How many.", 5, {5: "Small", 9: "Large"}, flag="--pebbles"),
        Option(
            "beach",
            "Beach",
            "Its look.",
            "sand",
            {"sand": "Sand", "rock": "Rock"},
            "--beach",
            False,
        ),
    ),
    rules=PebblesRules(),
    words=lambda: Words(log_line, ending, lambda view: f"{view.pebbles} left"),
    dialogue=PebblesDialogue,
)
PEBBLES_LID = Lid(PEBBLES.title, "Take the last one", lambda: PEBBLES)
