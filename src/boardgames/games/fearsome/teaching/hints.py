"""A suggested move, with its plan and its cost in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from boardgames.analysis.fearsome.chances import advised_move
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import Placement, Token, TokenMove
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import FearsomeView, board
from boardgames.games.hint import Hint
from boardgames.games.wording import counted, listed, owned

# Shares of the tiles once the round is played out: a catch to expect, and a risk that has passed.
_LIKELY, _UNLIKELY = 0.5, 0.15
_HOW_MANY = ("none", "one", "two", "three", "four")


def hint(view: FearsomeView, names: Sequence[str]) -> Hint:
    move = advised_move(view.position)
    if isinstance(move, Placement):
        square = wording.NAMES[move.at]
        text = f"Try this: the {wording.TILE_NAMES[move.tile]} on {square}."
        return Hint(move, text, f"The move is {str(move).replace(board.NAMES[move.at], square)}.")
    assert isinstance(move, TokenMove)
    return Hint(move, _words(WeighedMove.of(view.position, move, names)), f"The move is {move}.")


def _words(move: WeighedMove) -> str:
    if move.after.turn is None:
        return f"Try this: it gets a token out{', and wins' * move.wins}."
    opening = "Try this." if move.gets_out else f"Try your {move.walk.shows} {move.where}."
    if not (at_risk := _at_risk(move)):
        said, _ = wording.verdict(move.walk, move.names)
        return " ".join(filter(None, (opening, said, _aim(move), _warning(move))))
    costs = listed(f"{move.tiles_catch(move.risks[each.at])} {move.name(each)}" for each in at_risk)
    risky = "Risky" if move.walk.ends_the_round else "Risky for now"
    return f"{opening} {risky}: {costs}. {_why_it_is_worth_it(move, at_risk)}"


def _at_risk(move: WeighedMove) -> list[Token]:
    """The mover's tokens that can be caught: all that the move endangers, or that cannot dodge."""
    endangered = {each.token.at for each in move.effects if each.endangers}
    own = (each for each in move.after.tokens if each.seat == move.seat and each.at in move.risks)
    return [each for each in own if each.moved or each.at in endangered]


def _why_it_is_worth_it(move: WeighedMove, at_risk: Sequence[Token]) -> str:
    staying = [each for each in at_risk if move.likely_risk(each) > _UNLIKELY]
    if not staying and not move.walk.ends_the_round:
        them = "them" if at_risk[1:] else "it"
        if any(each.seat == move.seat and not each.moved for each in move.after.tokens):
            return f"Your next go can make {them} safe."
        return f"The moves to come should draw the monster away from {them}."
    if prey := _prey(move):
        lost = [each for each in staying if move.likely_risk(each) > _LIKELY]
        stake = listed(move.name(each).partition(" on ")[0] for each in lost or staying or at_risk)
        return f"It {'gives up' if lost else 'risks'} {stake} to catch {prey}."
    if saved := [
        each.token for each in move.effects if each.token.seat == move.seat and not each.after
    ]:
        return f"It saves {move.name(saved[0])}."
    return _aim(move) or "The expert finds nothing better."


def _prey(move: WeighedMove) -> str:
    """Like "two of Bo's": the rivals' tokens that the monster is on its way to."""
    victims = (each for each in move.settled(own=False) if move.likely_risk(each) > _UNLIKELY)
    counts = Counter(each.seat for each in victims if each.at in move.risks)
    by_seat = [f"{_HOW_MANY[count]} of {owned(move.names[seat])}" for seat, count in counts.items()]
    return listed(by_seat) if by_seat else ""


def _aim(move: WeighedMove) -> str:
    """The ground that it gains, or why it does not go as far as it could."""
    if move.gets_out:
        return "It gets a token out." if _at_risk(move) else ""
    if 2 * move.gained >= move.walk.shows:
        return f"It gets {counted(move.gained, 'step')} nearer the exit."
    walk, steps = move.walk, steps_to_go(move.walk.floor.position)
    farthest = min(walk.routes, key=steps.__getitem__)
    run = replace(move, walk=replace(walk, path=walk.routes[farthest][0]))
    if run.gained <= move.gained:
        return "It can get no nearer the exit."
    if run.own_losses > move.own_losses + _UNLIKELY:
        return "Running for the exit would be riskier."
    if move.rivals_losses > run.rivals_losses + _UNLIKELY:
        return "It gives up ground to set a trap."
    return "It gives up ground to be well placed next round."


def _warning(move: WeighedMove) -> str:
    """A danger that only the moves to come will bring."""
    exposed = [each for each in move.settled(own=True) if move.likely_risk(each) >= _LIKELY]
    return f"But a later move may doom {listed(map(move.name, exposed))}." if exposed else ""
