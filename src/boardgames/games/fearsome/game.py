"""Fearsome Floors as a Game. What the menu does not need is imported when it is first used."""

import hashlib
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from boardgames.core import fearsome
from boardgames.core.common import quoted
from boardgames.core.fearsome import Move, State, box
from boardgames.core.fearsome.bot.levels import LEVELS
from boardgames.core.fearsome.model import MonsterMove
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome.options import MONSTER, OPTIONS
from boardgames.games.fearsome.view import FearsomeView
from boardgames.games.hint import Hint
from boardgames.games.options import AnyOption
from boardgames.games.protocol import Dialogue, Engine, Library
from boardgames.games.review import Reviewing
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine
from boardgames.words import gettext


class FearsomeGame:
    name = "fearsome"
    title = "Fearsome Floors"
    blurb = gettext("Race past the monster, for 2 to 7")
    rulebook = "fearsome-floors.md"
    seats = range(box.FEWEST_PLAYERS, box.MOST_PLAYERS + 1)
    levels: tuple[str, ...] = LEVELS
    options: tuple[AnyOption, ...] = OPTIONS
    nobody = gettext("The monster")
    engine = Engine(fearsome.parse_move, fearsome.move, fearsome.dump, fearsome.load)
    handicap = None

    @property
    def library(self) -> Library[State]:
        from boardgames.games.fearsome.floors import FloorLibrary

        return FloorLibrary()

    @property
    def dialogue(self) -> Dialogue[Move, FearsomeView]:
        from boardgames.games.fearsome.entering.dialogue import FearsomeDialogue

        return FearsomeDialogue()

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        return fearsome.new_game(seats, **options)

    def seat_count(self, state: State) -> int:
        return state.position.setting.players

    def view(self, state: State, seat: int | None) -> FearsomeView:
        return FearsomeView(state)

    def replay_view(self, state: State, latest: State, is_given_up: bool) -> FearsomeView:
        return FearsomeView(state)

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
        return (
            gettext("A drawn tile can't be taken back.") if isinstance(move, MonsterMove) else None
        )

    def bot_move(self, view: FearsomeView, level: str, rng: Random) -> Move:
        return fearsome.bot_move(view.state, level, rng)

    def hint(self, view: FearsomeView, setup: Setup, rng: Random) -> Hint:
        from boardgames.games.fearsome.teaching.hints import hint

        return hint(view, setup.names)

    def narrate(self, view: FearsomeView, setup: Setup) -> list[str]:
        from boardgames.games.fearsome.telling import narration

        return narration.story(view, setup.names, MONSTER.of(setup).title)

    def log_line(self, view: FearsomeView, setup: Setup) -> LogLine:
        from boardgames.games.fearsome.telling.narration import log_line

        return log_line(view, setup.names, MONSTER.of(setup).title)

    def ending(self, view: FearsomeView, setup: Setup) -> str:
        from boardgames.games.fearsome.telling.wording import ending

        return ending(view, setup.names, MONSTER.of(setup).title)

    def review(self, states: Sequence[State], moves: Sequence[Move], setup: Setup) -> Reviewing:
        from boardgames.games.fearsome.teaching.review import review

        return review(states, moves, setup)

    def progress(self, view: FearsomeView) -> str:
        if view.building:
            return gettext("placing tiles")
        return gettext("round {number}", number=view.position.round)

    def text_board(self, view: FearsomeView, setup: Setup) -> list[str]:
        from boardgames.games.fearsome.entering.dialogue import text_board

        return text_board(view, setup)

    def public_fault(self, error: ValueError) -> str:
        return str(error)

    def public_move(self, view: FearsomeView, text: object) -> str:
        return quoted(text)

    def lessons(self) -> Sequence[Challenge]:
        from boardgames.games.fearsome.teaching.challenges import lessons

        return lessons()

    def puzzles(self) -> Sequence[Challenge]:
        from boardgames.games.fearsome.teaching.challenges import puzzles

        return puzzles()

    def themed_puzzles(self) -> Sequence[Challenge]:
        from boardgames.games.fearsome.teaching.themes import themed_puzzles

        return themed_puzzles()

    def numbered_puzzle(self, number: int) -> Challenge:
        from boardgames.games.fearsome.teaching.challenges import numbered

        return numbered(number)
