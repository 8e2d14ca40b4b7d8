"""What is said and pointed at in Floaty Fight! The voice tells only what a bystander knows."""

from collections.abc import Sequence

from boardgames.games.challenge import Hint
from boardgames.games.entry import Entry
from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.hints import CallHint
from boardgames.games.floaty.view import COLOURS, FloatyView, column_and_row, parse_square
from boardgames.games.guide import Cue, Guide, Speech, to_player
from boardgames.games.situation import Situation

_ASK_FOR_A_HINT = Cue(("ask-for-a-hint",), "exclamation_mark")


class FloatyGuide(Guide[FloatyView]):
    def move(self, situation: Situation[FloatyView]) -> Speech:
        view, people = situation.view, situation.setup.humans
        if not (answer := view.answer):
            return ()
        if answer.found:
            finder = "" if answer.caller in people else "robot-"
            return _call(answer.square), f"{finder}found-{answer.animal}"
        outcome = "hit" if answer.hit else "second-chance" if answer.spared else "miss"
        if outcome == "miss" and answer.caller in people and view.known.chances_left[answer.caller]:
            return _call(answer.square), outcome, "hearts-asleep"
        return _call(answer.square), outcome

    def position(self, situation: Situation[FloatyView]) -> Speech:
        view, setup = situation.view, situation.setup
        if result := view.known.result:
            cheer = "cheer-both" if len(setup.humans) > 1 else "cheer"
            return to_player("wins", setup, result.winner), cheer
        seat = view.seat_to_move
        if view.known.hiding:
            return (to_player("turn", setup, seat), "hide") if seat in setup.humans else ()
        if view.answer and view.answer.caller == seat:
            return ("go-again",) if seat in setup.humans else ()
        return (to_player("turn", setup, seat),)

    def hint(self, hint: Hint) -> Speech:
        return ("hint", _call(hint.square)) if isinstance(hint, CallHint) else ()

    def cues(self, entry: Entry[FloatyView]) -> Sequence[Cue]:
        if isinstance(entry, Hiding):
            return _while_hiding(entry)
        return _while_calling(entry) if isinstance(entry, Calling) else ()


def _call(square: int) -> str:
    column, row = column_and_row(square)
    return f"{COLOURS[column].lower()}-{row + 1}"


def _while_hiding(entry: Hiding) -> Sequence[Cue]:
    if entry.waiting:
        # Water that the floaty has not just left shows best that it can be moved.
        free = entry.situation.view.water.free_squares(entry.placed)
        fresh = free.difference(*(each.squares for each in entry.past[0]))
        return [Cue(("put-it-down",), max(fresh or free, default=0))]
    done = Cue(("done-hiding",))
    if len(entry.past) > 1 and len(entry.past[-2]) < len(entry.placed):
        # Say this whether or not the floaty had to move, or the voice would give the layout away.
        return [Cue(("swim-away", *done.speech)), done]
    is_untouched = len(entry.past) == 1
    return [Cue(("move-a-floaty",), entry.placed[0].head), done] if is_untouched else [done]


def _while_calling(entry: Calling) -> Sequence[Cue]:
    """Where choosing the square is the whole task, or a hint has chosen it, none is suggested."""
    if entry.is_selected:
        return [Cue(("click-it-again",), entry.target)]
    if entry.hint or entry.situation.is_graded_puzzle:
        return ()
    if challenge := entry.situation.challenge:
        stars = [at for at in map(parse_square, challenge.marks) if not entry.pool.is_called(at)]
        return [Cue(("click-the-star",), stars[0]) if stars else _ASK_FOR_A_HINT]
    return [Cue(("pick-a-square",), entry.first_open)]
