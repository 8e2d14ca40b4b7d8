"""Pebbles, a third game: take one or two from a heap, and whoever takes the last one wins.

After each round the tide brings one more, or none. It has no lessons, puzzles or review.
"""

from pathlib import Path
from typing import NamedTuple

from boardgames.core.common import IllegalMove, quoted
from boardgames.games.hint import Hint
from boardgames.games.options import Option, first_seat
from boardgames.games.protocol import Command, Engine, Prompt, Reply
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


class Pebbles:
    name, title, blurb, nobody = "pebbles", "Pebbles", "Take the last one", "The sea"
    seats, levels = range(2, 4), ("greedy",)
    options = (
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
    )
    engine = Engine(parse_move, move, Heap._asdict, lambda data: Heap(**data))
    dialogue = PebblesDialogue()
    rulebook = str(Path(__file__).with_name("pebbles.md"))
    library = lessons = puzzles = themed_puzzles = numbered_puzzle = review = handicap = None

    def new_state(self, seats, options):
        return Heap(seats, options["pebbles"], options["first"], options["first"])

    def seat_count(self, state):
        return state.players

    def view(self, state, seat):
        return state

    def replay_view(self, state, latest, is_given_up):
        return state

    def practice_state(self, state, latest, rng):
        return state

    def next_viewer(self, state, setup):
        return None

    def chance_move(self, state, seed):
        return f"tide {seed % 2}" if state.turn == TIDE else None

    def undo_refusal(self, move, by_another_person):
        return "The tide does not turn back." if move.startswith(TIDE) else None

    def bot_move(self, view, level, rng):
        return f"take {min(2, view.pebbles)}"

    def hint(self, view, setup, rng):
        return Hint("take 1", "Take one.")

    def narrate(self, view, setup):
        who, _, what = view.last.partition(" ")
        return [f"{setup.names[int(who)]} {what}." if who.isdigit() else "The tide came."]

    def log_line(self, view, setup):
        who, (told,) = view.last.split()[0], self.narrate(view, setup)
        return LogLine(int(who) if who.isdigit() else None, told, told)

    def ending(self, view, setup):
        return f"{setup.names[view.result.winner]} wins."

    def progress(self, view):
        return f"{view.pebbles} left"

    def text_board(self, view, setup):
        return [self.ending(view, setup) if view.result else "o" * view.pebbles]

    def public_fault(self, error):
        return str(error)

    def public_move(self, view, text):
        return quoted(text)
