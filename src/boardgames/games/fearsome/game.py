"""Fearsome Floors as a Game. Its larger parts are imported when they are first used."""

import hashlib
from collections.abc import Mapping
from random import Random
from typing import Any

from boardgames.core import fearsome
from boardgames.core.fearsome import Move, State, box
from boardgames.core.fearsome.bot.levels import LEVELS
from boardgames.core.fearsome.model import MonsterMove
from boardgames.games.fearsome import TITLE, scoring
from boardgames.games.fearsome.floors import FloorLibrary
from boardgames.games.fearsome.options import OPTIONS
from boardgames.games.fearsome.view import FearsomeView
from boardgames.games.protocol import Dialogue, Game, Rules, Teaching, Words
from boardgames.words import gettext


class FearsomeRules(Rules[State, Move, FearsomeView]):
    parse_move = staticmethod(fearsome.parse_move)
    move = staticmethod(fearsome.move)
    dump = staticmethod(fearsome.dump)
    load = staticmethod(fearsome.load)

    def new_state(self, seats: int, options: Mapping[str, Any]) -> State:
        return fearsome.new_game(seats, **options)

    def seat_count(self, state: State) -> int:
        return state.position.setting.players

    def view(self, state: State, seat: int | None) -> FearsomeView:
        return FearsomeView(state)

    def bot_move(self, view: FearsomeView, level: str, rng: Random) -> Move:
        return fearsome.bot_move(view.state, level, rng)

    def chance_move(self, state: State, seed: int) -> Move | None:
        if not (tiles := fearsome.drawable(state)):
            return None
        # A hash rather than `random`, whose methods may change between Python versions.
        key = f"{seed}:{state.position.round}:{','.join(map(str, tiles))}"
        return tiles[int.from_bytes(hashlib.sha256(key.encode()).digest()) % len(tiles)]

    def places(self, state: State) -> tuple[int, ...]:
        return scoring.places(state.position)

    def undo_refusal(self, move: Move, by_another_person: bool) -> str | None:
        is_drawn = isinstance(move, MonsterMove)
        return gettext("A drawn tile can't be taken back.") if is_drawn else None


def _words() -> Words[FearsomeView]:
    from boardgames.games.fearsome.telling import narration, wording

    return Words(narration.log_line, wording.ending, _progress)


def _progress(view: FearsomeView) -> str:
    if view.building:
        return gettext("placing tiles")
    return gettext("round {number}", number=view.position.round)


def _dialogue() -> Dialogue[Move, FearsomeView]:
    from boardgames.games.fearsome.entering.dialogue import FearsomeDialogue

    return FearsomeDialogue()


def _teaching() -> Teaching[State, Move, FearsomeView]:
    from boardgames.games.fearsome.teaching import challenges, hints, review

    return Teaching(
        lambda view, setup, rng: hints.hint(view, setup.names),
        review.review,
        challenges.lessons,
        challenges.numbered,
        challenges.puzzles,
        challenges.themed_puzzles,
    )


FEARSOME = Game(
    name="fearsome",
    title=TITLE,
    rulebook="fearsome-floors.md",
    seats=range(box.FEWEST_PLAYERS, box.MOST_PLAYERS + 1),
    levels=LEVELS,
    options=OPTIONS,
    nobody=gettext("The monster"),
    rules=FearsomeRules(),
    words=_words,
    dialogue=_dialogue,
    teaching=_teaching,
    library=FloorLibrary(),
    stickers=scoring.STICKERS,
    note_on_places=gettext(
        "Places in Fearsome Floors are our addition: most tokens out, then who got them out first."
    ),
)
