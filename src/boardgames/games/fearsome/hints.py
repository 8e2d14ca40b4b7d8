"""A suggested move, and its reasons in words."""

from collections.abc import Sequence
from random import Random

from boardgames.core.fearsome import board
from boardgames.core.fearsome.bot.hints import advise
from boardgames.core.fearsome.model import Placement, TokenMove
from boardgames.games.fearsome import wording
from boardgames.games.fearsome.effects import verdict
from boardgames.games.fearsome.view import View
from boardgames.games.fearsome.walk import Walk
from boardgames.games.hint import Hint
from boardgames.games.wording import counted


def hint(view: View, names: Sequence[str], rng: Random) -> Hint:
    """It says of its move what the board would."""
    advice = advise(view.state, rng)
    move = advice.move
    if isinstance(move, Placement):
        square = wording.NAMES[move.at]
        text = f"Try this: the {wording.TILE_NAMES[move.tile]} on {square}."
        return Hint(move, text, f"The move is {str(move).replace(board.NAMES[move.at], square)}.")
    assert isinstance(move, TokenMove)
    if not advice.tiles:
        return Hint(move, "Try this: it gets a token out.", f"The move is {move}.")
    said, _ = verdict(Walk(view, move.shows, move.path), names)
    gain = f": {counted(advice.gained, 'step')} nearer the exit" if advice.gained > 0 else ""
    return Hint(move, f"Try this. {said}", f"The move is {move}{gain}.")
