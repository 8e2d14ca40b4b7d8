"""Fearsome's lessons and puzzles, and how a try at one is judged and helped."""

import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, partial, reduce

from boardgames.analysis.fearsome.puzzles import make_puzzle
from boardgames.analysis.fearsome.solver import Aim
from boardgames.core import fearsome
from boardgames.core.fearsome import board, forecasts
from boardgames.core.fearsome.box import MONSTER_TILES
from boardgames.core.fearsome.model import MONSTER, MonsterMove, Position, TokenMove
from boardgames.games import ASSETS
from boardgames.games.challenge import (
    LEARNER,
    Challenge,
    Coach,
    Hint,
    Written,
    die_for,
    grade_of,
    numbered_id,
    read_written,
)
from boardgames.games.fearsome.telling.wording import NAMES, try_typing
from boardgames.games.fearsome.view import Floor
from boardgames.games.fearsome.walk import Walk
from boardgames.words import gettext, ngettext, paragraph, translated

_RIVAL = 1
_FIRST_ORDINARY_ROUND = 2


class Goal(StrEnum):
    """What a try must achieve. The values are those in the lessons' files."""

    REACH_THE_MARKS = "reach-the-marks"
    ESCAPE = "escape"
    SURVIVE = "survive"
    BE_CAUGHT = "be-caught"
    TRAP_THE_RIVALS = "trap-the-rivals"
    # Themed puzzles and a review's retrials, which have coaches of their own.
    MEET_THE_AIM = "meet-the-aim"
    KEEP_THE_CHANCE = "keep-the-chance"


def lessons() -> tuple[Challenge, ...]:
    written = read_written(ASSETS / "fearsome" / "lessons.json")
    return tuple(Challenge.of(each, start_from(each["start"]), COACH) for each in written)


def puzzles() -> tuple[Challenge, ...]:
    written = read_written(ASSETS / "fearsome" / "puzzles.json")
    return tuple(_trap(each, start_from(each["start"])) for each in written)


def numbered(number: int) -> Challenge:
    grade, name = grade_of(number), numbered_id("fearsome", number)
    start, solution = make_puzzle(grade, die_for(name))
    written = {
        "id": name,
        "title": gettext("Dinner Is Served"),
        "hint": gettext(
            "The monster turns to the nearest token that it sees. Let it see you from afar."
        ),
        "theme": "lure",
        "success": gettext("The monster went just where you led it."),
        "difficulty": grade,
        "solution": map(str, solution),
    }
    return _trap(written, fearsome.dump(start))


def start_from(outline: Written) -> Written:
    """The whole position that a lesson's file gives in outline.

    `you` and `rivals` give each token's square and number, `monster` is like "e6 E", and `tile`
    is the one that will be drawn. Only the learner's tokens are still to move.
    """
    rest = dict(outline)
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


def what_it_draws(tiles: Sequence[str]) -> str:
    """The sentence that opens a puzzle, for the tiles in its pile."""
    steps, hits = MONSTER_TILES[tiles[0]]
    if len(tiles) > 1:
        return gettext("The monster may draw any of its tiles.")
    if not hits:
        return ngettext(
            "The monster takes {count} step.", "The monster takes {count} steps.", steps
        )
    return ngettext(
        "The monster hunts until it has {count} hit, for {steps} steps at most.",
        "The monster hunts until it has {count} hits, for {steps} steps at most.",
        hits,
        steps=steps,
    )


def _trap(written: Written, start: Written) -> Challenge:
    """A puzzle in which the monster must catch every rival, and none of the learner's tokens."""
    own = sum(token["seat"] == LEARNER for token in start["tokens"])
    count = len(start["tokens"]) - own
    few = {1: gettext("the rival"), 2: gettext("both rivals")}
    rivals = few.get(count) or ngettext("all {count} rival", "all {count} rivals", count)
    if own == 1:
        task = gettext("Lure it with your token to catch {rivals}, but not you.", rivals=rivals)
        retry = gettext("Not quite: it must catch {rivals}, but not you.", rivals=rivals)
    else:
        task = gettext(
            "Lure it with your tokens to catch {rivals}, but none of yours.", rivals=rivals
        )
        retry = gettext("Not quite: it must catch {rivals}, but none of yours.", rivals=rivals)
    shared = {
        "goal": Goal.TRAP_THE_RIVALS,
        # With one tile in the pile, the forecast would be the answer.
        "options": {"forecast": False},
        "text": paragraph(what_it_draws(start["tiles"]), task),
        "retry": paragraph(retry, gettext("Where did it turn?")),
    }
    return Challenge.of(shared | written, start, COACH)


def state_after(challenge: Challenge, moves: Sequence[str]) -> fearsome.State:
    return reduce(fearsome.move, map(fearsome.parse_move, moves), fearsome.load(challenge.start))


def verdict(challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """`moves` includes the monster's. Raises ValueError for one that is illegal."""
    state = fearsome.load(challenge.start)
    needs_monster = challenge.goal not in (Goal.REACH_THE_MARKS, Goal.ESCAPE)
    for move in map(fearsome.parse_move, moves):
        before, state = state, fearsome.move(state, move)
        waits = state.turn == LEARNER or (needs_monster and state.turn is not None)
        if isinstance(move, MonsterMove) or not waits:
            return _is_met(challenge, before.position, state.position)
    return None


def _is_met(challenge: Challenge, before: Position, after: Position) -> bool:
    was_caught = _survivors(after) < _survivors(before)
    match Goal(challenge.goal):
        case Goal.REACH_THE_MARKS:
            own = {token.at for token in after.tokens if token.seat == LEARNER}
            return own.issuperset(map(board.parse_square, challenge.marks))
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
    """How many of the learner's tokens are on the floor or safely out."""
    on_floor = sum(token.seat == LEARNER and token.at in NAMES for token in position.tokens)
    return on_floor + position.escapes.count(LEARNER)


def hint(challenge: Challenge, moves: Sequence[str]) -> Hint:
    """Hints in three steps: the written idea, then the token and its row too, then the square.

    A lesson's written words say more than a row would, so its hints leave out the middle step.
    The idea is for the start. After a move, the rest is worked out from where that move led.
    """
    state, first = state_after(challenge, moves), fearsome.parse_move(challenge.solution[0])
    move = _next_to_solve(challenge, state, moves) if moves else first
    if move is None:
        return Hint(None, gettext("It can't be done from here: start again."))
    so_far = gettext("So far, so good.")
    if not isinstance(move, TokenMove):
        return Hint(None, paragraph(so_far, gettext("Draw the tile.")))
    end, shows = Walk(Floor(state.position), move.shows, move.path).at, move.shows
    nudge = gettext("Think about where your {shows} is safest.", shows=shows)
    if end == board.ESCAPED:
        answer = gettext("Take your {shows} out.", shows=shows)
    elif end == board.OUTSIDE:
        answer = gettext("Leave your {shows} outside.", shows=shows)
    else:
        row = board.column_and_row(end)[1] + 1
        nudge = gettext("Take your {shows} to a square in row {row}.", shows=shows, row=row)
        answer = gettext("Take your {shows} to {square}.", shows=shows, square=NAMES[end])
    last = Hint(move, answer, typed=try_typing(move, end))
    if not challenge.difficulty and challenge.goal != Goal.KEEP_THE_CHANCE:
        return last if moves else Hint(None, challenge.hint, further=last)
    middle = Hint(None, paragraph(so_far if moves else challenge.hint, nudge), further=last)
    return middle if moves else Hint(None, challenge.hint, further=middle)


def _next_to_solve(
    challenge: Challenge, state: fearsome.State, moves: Sequence[str]
) -> fearsome.Move | None:
    for move in fearsome.legal_moves(state):
        longer = [*moves, str(move)]
        solves = challenge.verdict(longer)
        if solves or (
            solves is None and _next_to_solve(challenge, fearsome.move(state, move), longer)
        ):
            return move
    return None


COACH = Coach(verdict, hint)


THEMES_FILE = ASSETS / "fearsome" / "themes.jsonl"
# Each theme's `title`, its `idea`, which is the first hint, and its words for a `success`.
THEMES: dict[str, dict[str, str]] = json.loads(
    THEMES_FILE.with_name("theme-words.json").read_bytes(), object_hook=translated
)


@cache
def themed_puzzles() -> tuple[Challenge, ...]:
    return tuple(_themed_puzzle(json.loads(line)) for line in THEMES_FILE.read_bytes().splitlines())


def _themed_puzzle(written: Written) -> Challenge:
    theme, aim = THEMES[written["theme"]], Aim(*(written[key] for key in Aim._fields))
    tiles, victims = written["start"]["tiles"], _victims(aim)
    if aim.out:
        task = gettext("Get a token out, and move so that it catches {victims}.", victims=victims)
    else:
        task = gettext("Move so that it catches {victims}.", victims=victims)
    if len(tiles) > 1:
        retry = gettext("Not quite: every tile must catch {victims}.", victims=victims)
    else:
        retry = gettext("Not quite: the monster must catch {victims}.", victims=victims)
    return Challenge(
        id=written["name"],
        title=theme["title"],
        text=paragraph(what_it_draws(tiles), task),
        success=theme["success"],
        retry=paragraph(retry, gettext("A token must get out, too.") if aim.out else ""),
        hint=theme["idea"],
        start=written["start"],
        solution=tuple(written["solution"]),
        goal=Goal.MEET_THE_AIM,
        coach=Coach(partial(_themed_verdict, aim), hint, partial(_refuting_tile, aim)),
        difficulty=written["grade"],
        theme=written["theme"],
        # The forecast would be the answer.
        options={"forecast": False},
    )


def _victims(aim: Aim) -> str:
    """Like "2 rivals, and none of yours"."""
    yours = gettext("only one of yours") if aim.lose else gettext("none of yours")
    if not aim.catch:
        return yours
    return ngettext(
        "{count} rival, and {yours}", "{count} rivals, and {yours}", aim.catch, yours=yours
    )


def _themed_verdict(aim: Aim, challenge: Challenge, moves: Sequence[str]) -> bool | None:
    """Waits until the monster has moved, and then judges by what every tile would have done."""
    walks = [move for move in moves if not move.startswith(MONSTER)][: len(challenge.solution)]
    state = state_after(challenge, walks)
    return aim.is_met(state.position) if len(moves) > len(walks) else None


def _refuting_tile(aim: Aim, challenge: Challenge, moves: Sequence[str]) -> str | None:
    """A tile that makes the try fail, if one does. A lucky draw would hide why it is wrong."""
    state = state_after(challenge, moves)
    outlooks = forecasts.victims(state.position) if state.turn == MONSTER else []
    return next((f"{MONSTER} {tile}" for tile, caught in outlooks if not aim.allows(caught)), None)
