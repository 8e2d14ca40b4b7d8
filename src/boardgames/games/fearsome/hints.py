"""A suggested move, and its reasons in words."""

from collections.abc import Sequence
from random import Random

from boardgames.core.fearsome import board
from boardgames.core.fearsome.bot.hints import Advice, advise
from boardgames.core.fearsome.model import Placement, TokenMove
from boardgames.games.fearsome import wording
from boardgames.games.fearsome.forecast import Forecast
from boardgames.games.fearsome.view import View
from boardgames.games.fearsome.walk import Walk
from boardgames.games.hint import Hint


def hint(view: View, names: Sequence[str], rng: Random) -> Hint:
    advice = advise(view.state, rng)
    move = advice.move
    typed = str(move)
    if isinstance(move, Placement):
        typed = typed.replace(board.NAMES[move.at], wording.NAMES[move.at])
        reason = f"the {wording.TILE_NAMES[move.tile]} would do well on {wording.NAMES[move.at]}"
    else:
        assert isinstance(move, TokenMove)
        reason = reasons(view, move, advice, names)
    return Hint(move, f"Try this: {reason}.", f"The move is {typed}.")


def reasons(view: View, move: TokenMove, advice: Advice, names: Sequence[str]) -> str:
    if advice.escapes or not advice.tiles:
        return "it gets a token out"
    if not advice.risk:
        said = "safe from every tile"
    else:
        walks = (Walk(view, token.shows) for token in view.movable)
        nothing_is_safe = all(all(walk.risks.values()) for walk in walks)
        said = "nothing is safe" if nothing_is_safe else "a gamble"
        said += f" (danger here: {wording.odds(advice.risk, advice.tiles)})"
    if advice.gained > 0:
        said += f", and {advice.gained} nearer the exit"
    elif advice.saves > 0:
        said += ", and safer than staying"
    floor, token = Walk(view, move.shows, move.path).preview
    rivals = [each for each in Forecast(floor).risks.most_common() if each[0].seat != token.seat]
    if rivals:
        rival, risk = rivals[0]
        said += f"; {wording.token_name(rival, names)} is in danger"
        said += f" ({wording.odds(risk, advice.tiles)})"
    return said
