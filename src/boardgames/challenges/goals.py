"""Whether a try at a challenge has met its goal."""

from collections.abc import Iterator, Sequence

from boardgames.challenges.model import LEARNER, Challenge, Goal
from boardgames.core import fearsome, floaty
from boardgames.core.fearsome.board import NAMES
from boardgames.core.fearsome.model import MonsterMove, Position
from boardgames.core.floaty.model import Call


def verdict(challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """True if solved, False if failed, None if it is too soon to say.

    `moves` is all that was played since the start, the monster's move included. Any after the
    deciding one are ignored. Raises the engine's ValueError for one that cannot be played.
    """
    judge = _floaty_verdicts if challenge.game == "floaty" else _fearsome_verdicts
    return next((each for each in judge(challenge, moves) if each is not None), None)


def _floaty_verdicts(challenge: Challenge, moves: Sequence[str]) -> Iterator[bool | None]:
    state, uncalled = floaty.load(challenge.start), set(challenge.marks)
    for move in map(floaty.parse_move, moves):
        state = floaty.move(state, move)
        match challenge.goal:
            case Goal.CALL_THE_MARKS:
                if str(move) not in uncalled:
                    yield False
                uncalled.discard(str(move))
                met = not uncalled
            case Goal.FIND_A_FLOATY:
                met = any(isinstance(event, Call) and event.found for event in state.events)
            case Goal.WIN:
                met = state.result is not None
            case _:
                met = bool(state.position.layouts[LEARNER])
        yield met if met or state.turn != LEARNER else None


def _fearsome_verdicts(challenge: Challenge, moves: Sequence[str]) -> Iterator[bool | None]:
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
    match challenge.goal:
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
