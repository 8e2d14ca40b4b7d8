"""Fearsome's lessons and puzzles, and whether a try has met its goal."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import reduce

from boardgames.analysis.fearsome.puzzles import make_puzzle
from boardgames.core import fearsome
from boardgames.core.fearsome import board
from boardgames.core.fearsome.board import ESCAPED, column_and_row
from boardgames.core.fearsome.box import MONSTER_TILES
from boardgames.core.fearsome.model import MonsterMove, Position, TokenMove
from boardgames.core.fearsome.previews import Reach
from boardgames.games.assets import ASSETS
from boardgames.games.challenge import (
    LEARNER,
    Challenge,
    Coach,
    Written,
    from_written,
    read_written,
)
from boardgames.games.fearsome.telling.wording import NAMES
from boardgames.games.hint import Hint
from boardgames.games.numbering import die_for, grade_of, numbered_id

_RIVAL = 1
_FIRST_ORDINARY_ROUND = 2


class Goal(StrEnum):
    REACH_THE_MARKS = "reach-the-marks"
    ESCAPE = "escape"
    SURVIVE = "survive"
    BE_CAUGHT = "be-caught"
    TRAP_THE_RIVALS = "trap-the-rivals"
    # These have coaches of their own.
    MEET_THE_AIM = "meet-the-aim"
    KEEP_THE_CHANCE = "keep-the-chance"


def lessons() -> tuple[Challenge, ...]:
    written = read_written(ASSETS / "fearsome" / "lessons.json")
    return tuple(from_written(each, start_from(each["start"]), COACH) for each in written)


def puzzles() -> tuple[Challenge, ...]:
    return tuple(map(puzzle_from, read_written(ASSETS / "fearsome" / "puzzles.json")))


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


def what_it_draws(tile: str) -> str:
    steps, hits = MONSTER_TILES[tile]
    if hits:
        return f"hunts until it has {hits} hit{'s' * (hits > 1)}, for {steps} steps at most"
    return f"takes {steps} steps"


def trap_words(drawn: str, own_count: int, count: int) -> Written:
    """What all puzzles share, for the tile that will be drawn and `count` rivals."""
    tile = what_it_draws(drawn)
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


def verdict(challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """`moves` includes the monster's. Raises ValueError for one that is illegal."""
    return next((each for each in _verdicts(challenge, moves) if each is not None), None)


def _verdicts(challenge: Challenge, moves: Sequence[str]) -> Iterator[bool | None]:
    state = fearsome.load(challenge.start)
    needs_monster = challenge.goal not in (Goal.REACH_THE_MARKS, Goal.ESCAPE)
    for move in map(fearsome.parse_move, moves):
        before, state = state, fearsome.move(state, move)
        waits = state.turn == LEARNER or (needs_monster and state.turn is not None)
        if waits and not isinstance(move, MonsterMove):
            yield None
        else:
            yield _is_met(challenge, before.position, state.position)


def _is_met(challenge: Challenge, before: Position, after: Position) -> bool:
    was_caught = _survivors(after) < _survivors(before)
    match Goal(challenge.goal):
        case Goal.REACH_THE_MARKS:
            own = {board.NAMES.get(token.at) for token in after.tokens if token.seat == LEARNER}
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


def state_after(challenge: Challenge, moves: Sequence[str]) -> fearsome.State:
    return reduce(fearsome.move, map(fearsome.parse_move, moves), fearsome.load(challenge.start))


def hint(challenge: Challenge, moves: Sequence[str]) -> Hint:
    """The written idea is for the start. After a move, the rest is worked out from where it led."""
    state = state_after(challenge, moves)
    move = (
        _next_to_solve(challenge, state, list(moves))
        if moves
        else fearsome.parse_move(challenge.solution[0])
    )
    if move is None:
        return Hint(None, "It can't be done from here: start again.")
    if not isinstance(move, TokenMove):
        return Hint(None, "So far, so good. Draw the tile.")
    end, token = Reach(state.position, move.shows).end(move.path), f"your {move.shows}"
    if end in NAMES:
        nudge = f"Take {token} to a square in row {column_and_row(end)[1] + 1}."
        answer = f"Take {token} to {NAMES[end]}."
    else:
        nudge = f"Think about where {token} is safest."
        answer = f"Take {token} out." if end == ESCAPED else f"Leave {token} outside."
    last = Hint(move, answer, f"The move is {move}.")
    if moves:
        return Hint(None, f"So far, so good. {nudge}", further=last)
    return Hint(None, challenge.hint, further=Hint(None, nudge, further=last))


def _next_to_solve(
    challenge: Challenge, state: fearsome.State, moves: list[str]
) -> fearsome.Move | None:
    for move in fearsome.legal_moves(state):
        longer = [*moves, str(move)]
        solves = challenge.verdict(longer)
        if solves or (
            solves is None and _next_to_solve(challenge, fearsome.move(state, move), longer)
        ):
            return move
    return None


def numbered(number: int) -> Challenge:
    grade, name = grade_of(number), numbered_id("fearsome", number)
    start, solution = make_puzzle(grade, die_for(name))
    position = start.position
    rivals = len(position.tokens) - len(solution)
    written = trap_words(position.tiles[0], len(solution), rivals) | {
        "id": name,
        "title": "Dinner Is Served",
        "hint": "The monster turns to the nearest token that it sees. Let it see you from afar.",
        "theme": "lure",
        "success": "The monster went just where you led it.",
        "difficulty": grade,
        "solution": map(str, solution),
    }
    return from_written(written, fearsome.dump(start), COACH)


COACH = Coach(verdict, hint)
