"""Floaty's lessons and numbered puzzles, and how a try at one is judged and helped."""

from collections.abc import Sequence
from enum import StrEnum
from functools import reduce

from boardgames.analysis.floaty.chances import weigh
from boardgames.analysis.floaty.deductions import next_deduction
from boardgames.analysis.floaty.puzzles import make_puzzle
from boardgames.core import floaty
from boardgames.core.floaty.bot.clues import clues_in
from boardgames.core.floaty.model import Guess
from boardgames.core.floaty.pool import square_name
from boardgames.games import ASSETS
from boardgames.games.challenge import (
    LEARNER,
    Challenge,
    Coach,
    Hint,
    die_for,
    grade_of,
    numbered_id,
    read_written,
)
from boardgames.games.floaty.hints import CallHint, why_it_must_hit
from boardgames.games.floaty.view import parse_square
from boardgames.games.floaty.wording import fleet
from boardgames.words import gettext


class Goal(StrEnum):
    """What a try must achieve. The values are those in the lessons' file."""

    HIDE = "hide"
    CALL_THE_MARKS = "call-the-marks"
    FIND_A_FLOATY = "find-a-floaty"
    WIN = "win"
    CALL_A_LIKELY_SQUARE = "call-a-likely-square"


def lessons() -> tuple[Challenge, ...]:
    opening = floaty.dump(floaty.new_game())
    written = read_written(ASSETS / "floaty" / "lessons.json")
    return tuple(Challenge.of(each, opening | each["start"], COACH) for each in written)


def hint(challenge: Challenge, moves: Sequence[str]) -> Hint:
    """A puzzle gets the next deduction, and a lesson the next square of its solution.

    Where the whole task is to choose a layout or one square, the hint is only the written words.
    """
    if challenge.difficulty:
        return deduced(
            reduce(floaty.move, map(floaty.parse_move, moves), floaty.load(challenge.start))
        )
    left = [call for call in challenge.solution if call not in moves]
    if challenge.goal in (Goal.HIDE, Goal.CALL_A_LIKELY_SQUARE) or not left:
        return Hint(None, challenge.hint)
    square = parse_square(left[0])
    text = gettext("Now try {square}.", square=square_name(square)) if moves else challenge.hint
    return CallHint(Guess(square), text, square=square)


def deduced(state: floaty.State) -> CallHint:
    """A puzzle's next step, worked out from what the learner can see."""
    clues = clues_in(floaty.view(state, LEARNER))
    step = next_deduction(clues)
    return CallHint(Guess(step.square), why_it_must_hit(step, clues), square=step.square)


def verdict(challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """Moves after the deciding one are ignored. Raises ValueError for one that is illegal."""
    state, uncalled = floaty.load(challenge.start), set(challenge.marks or challenge.solution)
    for move in map(floaty.parse_move, moves):
        state = floaty.move(state, move)
        view = floaty.view(state, LEARNER)
        match Goal(challenge.goal):
            case Goal.CALL_THE_MARKS | Goal.FIND_A_FLOATY:
                # A hit elsewhere is good news, and earns another go at what was asked for.
                uncalled.discard(str(move))
                met = not uncalled or state.result is not None
            case Goal.WIN:
                met = state.result is not None
            case Goal.HIDE:
                met = bool(view.pools[LEARNER])
            case Goal.CALL_A_LIKELY_SQUARE:
                last = weigh(view, LEARNER)
                return 2 * last.chance >= last.best_chance
        if met or state.turn != LEARNER:
            return met
    return None


COACH = Coach(verdict, hint)


def numbered(number: int) -> Challenge:
    grade, name = grade_of(number), numbered_id("floaty", number)
    called, found, hidden = make_puzzle(grade, die_for(name))
    layout = list(map(str, found + hidden))
    # A position needs two pools, though the rival never gets a turn.
    pools = {"layouts": [layout, layout], "guesses": [list(map(square_name, called)), []]}
    start = floaty.dump(floaty.new_game()) | pools
    uncalled = [at for each in hidden for at in each.squares if at not in called]
    left = fleet([each.length for each in hidden])
    return Challenge(
        id=name,
        title=gettext("Not One Splash"),
        text=gettext(
            "Find {floaties} without a miss. They never touch, so only one way fits.", floaties=left
        ),
        success=gettext("All found, and not one splash!"),
        retry=gettext(
            "Splash! Floaties never touch, even at the corners. Where must they all fit?"
        ),
        hint=deduced(floaty.load(start)).text,
        start=start,
        solution=tuple(map(square_name, uncalled)),
        goal=Goal.WIN,
        coach=COACH,
        difficulty=grade,
        # Shading every square that must be empty would be the answer.
        options={"shading": (False, False)},
    )
