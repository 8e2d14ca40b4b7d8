"""Fearsome Floors as a Game."""

import hashlib
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from boardgames.core import fearsome
from boardgames.core.common import quoted
from boardgames.core.fearsome import Move, State, box, events
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.bot.levels import LEVELS
from boardgames.core.fearsome.model import MonsterMove
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome import challenges, floors, hints, narration, puzzles, review, text
from boardgames.games.fearsome.monster import MonsterDesign, MonsterOption, design_in
from boardgames.games.fearsome.view import View
from boardgames.games.options import Option, first_seat
from boardgames.games.protocol import Engine, Hint
from boardgames.games.review import Reviewing
from boardgames.games.setup import Setup

OPTIONS = (
    first_seat("Who starts", "After each round the next seat starts."),
    Option(
        "experienced",
        "Floor",
        "Build the floor yourselves, with crystals, turning stones and teleporters.",
        choices={False: "Basic", True: "Experienced"},
        flag="--experienced",
    ),
    Option(
        "three_hits", "A hungrier monster", "Swap the 5 for a 3 hits tile.", flag="--three-hits"
    ),
    Option(
        "deadly_stones",
        "Deadly stones",
        "A stone that the monster pushes crushes a token. Without this, it shoves it along.",
        default=True,
        flag="--no-deadly-stones",
    ),
    Option(
        "forecast",
        "Show danger",
        "Mark dangerous squares, and forecast the monster's move. Off, you work it out.",
        default=True,
        for_engine=False,
    ),
    MonsterOption(
        "monster",
        "Monster",
        "Build your own from the kit. It changes no rule.",
        default=MonsterDesign(),
        for_engine=False,
        cosmetic=True,
    ),
)


class Fearsome:
    name = "fearsome"
    title = "Fearsome Floors"
    blurb = "Race past the monster, for 2 to 7"
    rulebook = "fearsome-floors.md"
    seats = range(box.FEWEST_PLAYERS, box.MOST_PLAYERS + 1)
    levels: tuple[str, ...] = LEVELS
    options: tuple[Option, ...] = OPTIONS
    nobody = "The monster"
    engine = Engine(fearsome.parse_move, fearsome.move, fearsome.dump, fearsome.load)
    dialogue = text.FearsomeDialogue()
    openings = floors.Floors()

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        return fearsome.new_game(seats, **options)

    def seat_count(self, state: State) -> int:
        return state.position.setting.players

    def view(self, state: State, seat: int | None) -> View:
        return View(state)

    def replay_view(self, state: State, latest: State) -> View:
        return View(state)

    def practice_state(self, state: State, latest: State, rng: Random) -> State:
        return state

    def next_viewer(self, state: State, setup: Setup) -> int | None:
        return None

    def chance_move(self, state: State, seed: int) -> Move | None:
        if not (tiles := fearsome.drawable(state)):
            return None
        # A hash rather than `random`, whose methods may change between Python versions.
        key = f"{seed}:{state.position.round}:{','.join(map(str, tiles))}"
        return tiles[int.from_bytes(hashlib.sha256(key.encode()).digest()) % len(tiles)]

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        return "A drawn tile can't be taken back." if isinstance(move, MonsterMove) else None

    def bot_move(self, view: View, level: str, rng: Random) -> Move:
        return fearsome.bot_move(view.state, level, rng)

    def hint(self, view: View, setup: Setup, rng: Random) -> Hint:
        return hints.hint(view, setup.names, rng)

    def narrate(self, view: View, setup: Setup) -> list[str]:
        names, monster = setup.names, design_in(setup).title
        steps = [beat.text for beat in narration.beats(view.events, names, monster)]
        return [*steps, narration.in_brief(view, names, monster)] if view.events else []

    def landmark(self, view: View) -> str:
        walks = (each.deed for each in view.events if isinstance(each.deed, events.Walked))
        if any(walk.trail[-1] == ESCAPED for walk in walks):
            return "escape"
        return "catch" if view.caught else ""

    def review(self, states: Sequence[State], setup: Setup) -> Reviewing:
        return review.review(states, setup.names)

    def progress(self, view: View) -> str:
        return "placing tiles" if view.building else f"round {view.position.round}"

    def text_board(self, view: View, setup: Setup) -> list[str]:
        return text.text_board(view, setup)

    def public_fault(self, error: ValueError) -> str:
        return str(error)

    def public_move(self, view: View, text: object) -> str:
        return quoted(text)

    def challenges(self) -> Sequence[Challenge]:
        return challenges.lessons() + challenges.puzzles()

    def puzzle(self, number: int) -> Challenge:
        return puzzles.numbered(number)

    def verdict(self, challenge: Challenge, moves: Sequence[str]) -> bool | None:
        return challenges.verdict(challenge, moves)
