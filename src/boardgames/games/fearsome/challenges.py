"""Fearsome's lessons and puzzles, and whether a try has met its goal."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import reduce
from pathlib import Path

from boardgames.core import fearsome
from boardgames.core.fearsome.board import NAMES, column_and_row
from boardgames.core.fearsome.bot.review import is_as_safe
from boardgames.core.fearsome.box import MONSTER_TILES
from boardgames.core.fearsome.model import MonsterMove, Position, TokenMove
from boardgames.core.fearsome.previews import Reach
from boardgames.games.challenge import (
    LEARNER,
    Challenge,
    Coach,
    Written,
    from_written,
    read_written,
)
from boardgames.games.hint import Hint

_RIVAL = 1
_FIRST_ORDINARY_ROUND = 2


class Goal(StrEnum):
    REACH_THE_MARKS = "reach-the-marks"
    ESCAPE = "escape"
    SURVIVE = "survive"
    BE_CAUGHT = "be-caught"
    TRAP_THE_RIVALS = "trap-the-rivals"
    WIN = "win"
    TAKE_LEAST_RISK = "take-least-risk"


def lessons() -> tuple[Challenge, ...]:
    written = read_written(Path(__file__).with_name("lessons.json"))
    return tuple(from_written(each, start_from(each["start"]), COACH) for each in written)


def puzzles() -> tuple[Challenge, ...]:
    return tuple(map(puzzle_from, read_written(Path(__file__).with_name("puzzles.json"))))


def puzzle_from(written: Written) -> Challenge:
    sketch = written["start"]
    defaults = trap_words(sketch["tile"], len(sketch["you"]), len(sketch["rivals"]))
    return from_written(defaults | written, start_from(sketch), COACH)


def start_from(sketch: Written) -> Written:
    """The position in which only the learner has tokens left to move, and the tile is known.

    `you` and `rivals` give each token's place and number; `monster` is like "e6 E".
    """
    rest = dict(sketch)
    at, facing = rest.pop("monster").split()
    # With nobody else in play, the learner's last token would end the game as it left.
    seats = {LEARNER: rest.pop("you"), _RIVAL: rest.pop("rivals", {"outside": 1})}
    spelled_out = {
        "round": _FIRST_ORDINARY_ROUND,
        "tiles": [rest.pop("tile")],
        "monster": {"at": at, "facing": facing},
        "tokens": [
            {"seat": seat, "shows": shows, "at": place, "moved": seat != LEARNER}
            for seat, tokens in seats.items()
            for place, shows in tokens.items()
        ],
        "stones": {},
        "pools": [],
    }
    return fearsome.dump(fearsome.new_game()) | spelled_out | rest


def trap_words(drawn: str, own_count: int, count: int) -> Written:
    """What all puzzles share, for the tile that will be drawn and `count` rivals."""
    steps, hits = MONSTER_TILES[drawn]
    tile = f"takes {steps} steps"
    if hits:
        tile = f"hunts until it has {hits} hit{'s' * (hits > 1)}, for {steps} steps at most"
    rivals = {1: "the rival", 2: "both rivals"}.get(count, f"all {count} rivals")
    yours = "not you" if own_count == 1 else "none of yours"
    tokens = "token" if own_count == 1 else "tokens"
    return {
        "goal": Goal.TRAP_THE_RIVALS,
        # With one tile in the pile, the forecast would be the answer.
        "options": {"forecast": False},
        "text": f"The monster {tile}. Lure it with your {tokens} to catch {rivals}, but {yours}.",
        "retry": f"Not quite: it must catch {rivals}, but {yours}. Where did it turn?",
    }


def named_token(challenge: Challenge | None) -> int | None:
    """The number of the token that the task says to move, if it names one."""
    is_named = challenge is not None and challenge.goal == Goal.TAKE_LEAST_RISK
    return int(challenge.solution[0].split()[0]) if challenge and is_named else None


def nudge(position: Position, move: TokenMove) -> str:
    """Part of a move, to leave something to find."""
    end = Reach(position, move.shows).end(move.path)
    if end not in NAMES:
        return f"Think about where your {move.shows} is safest."
    return f"Take your {move.shows} to a square in row {column_and_row(end)[1] + 1}."


def hint(challenge: Challenge, moves: Sequence[str]) -> Hint:
    """The written hint is for the start. After a move, it is worked out from where that led."""
    if not moves:
        return Hint(None, challenge.hint)
    state = reduce(fearsome.move, map(fearsome.parse_move, moves), fearsome.load(challenge.start))
    move = _next_to_solve(challenge, state, list(moves))
    if move is None:
        return Hint(None, "It can't be done from here: start again.")
    onward = nudge(state.position, move) if isinstance(move, TokenMove) else "Draw the tile."
    return Hint(None, f"So far, so good. {onward}")


def _next_to_solve(
    challenge: Challenge, state: fearsome.State, moves: list[str]
) -> fearsome.Move | None:
    for move in fearsome.legal_moves(state):
        longer = [*moves, str(move)]
        solves = verdict(challenge, longer)
        if solves or (
            solves is None and _next_to_solve(challenge, fearsome.move(state, move), longer)
        ):
            return move
    return None


def verdict(challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """`moves` includes the monster's. Raises ValueError for one that is illegal."""
    return next((each for each in _verdicts(challenge, moves) if each is not None), None)


def _verdicts(challenge: Challenge, moves: Sequence[str]) -> Iterator[bool | None]:
    state = fearsome.load(challenge.start)
    if challenge.goal in (Goal.WIN, Goal.TAKE_LEAST_RISK):
        yield _is_good_choice(challenge, state, moves[0]) if moves else None
        return
    needs_monster = challenge.goal not in (Goal.REACH_THE_MARKS, Goal.ESCAPE)
    for move in map(fearsome.parse_move, moves):
        before, state = state, fearsome.move(state, move)
        waits = state.turn == LEARNER or (needs_monster and state.turn is not None)
        if waits and not isinstance(move, MonsterMove):
            yield None
        else:
            yield _is_met(challenge, before.position, state.position)


def _is_good_choice(challenge: Challenge, start: fearsome.State, text: str) -> bool:
    """For a goal that one move settles."""
    move, solution = fearsome.parse_move(text), fearsome.parse_move(challenge.solution[0])
    after = fearsome.move(start, move)
    won = after.result is not None and after.result.winner == LEARNER
    if won or challenge.goal == Goal.WIN:
        return won
    assert isinstance(move, TokenMove)
    assert isinstance(solution, TokenMove)
    safest = fearsome.move(start, solution).position
    return move.shows == solution.shows and is_as_safe(after.position, safest, LEARNER)


def _is_met(challenge: Challenge, before: Position, after: Position) -> bool:
    was_caught = _survivors(after) < _survivors(before)
    match Goal(challenge.goal):
        case Goal.REACH_THE_MARKS:
            own = {NAMES.get(token.at) for token in after.tokens if token.seat == LEARNER}
            return own.issuperset(challenge.marks)
        case Goal.ESCAPE:
            return LEARNER in after.escapes
        case Goal.SURVIVE:
            return not was_caught
        case Goal.BE_CAUGHT:
            return was_caught
        case _:
            rivals = [token for token in after.tokens if token.seat != LEARNER]
            return not was_caught and not any(token.at in NAMES for token in rivals)


def _survivors(position: Position) -> int:
    """The learner's tokens that are on the floor or safely out."""
    on_floor = sum(token.seat == LEARNER and token.at in NAMES for token in position.tokens)
    return on_floor + position.escapes.count(LEARNER)


COACH = Coach(verdict, hint)
