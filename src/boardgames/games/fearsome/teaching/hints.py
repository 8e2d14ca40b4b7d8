"""A suggested move, with its plan and its cost in words."""

from collections.abc import Sequence
from dataclasses import replace

from boardgames.analysis.fearsome.chances import advised_move
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import Placement, Token, TokenMove
from boardgames.games.challenge import Hint
from boardgames.games.fearsome.teaching.weighing import WeighedMove, counted_by_owner
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.telling.wording import NAMES
from boardgames.games.fearsome.view import FearsomeView, board
from boardgames.words import gettext, labelled, listed, ngettext, paragraph

# Once the round is played out, a catch is likely if this share of the tiles makes it.
_LIKELY = 0.5
# A risk that has shrunk to this share of the tiles counts as passed.
_UNLIKELY = 0.15


def hint(view: FearsomeView, names: Sequence[str]) -> Hint:
    move = advised_move(view.position)
    if isinstance(move, Placement):
        square = NAMES[move.at]
        text = gettext("Try {tile} on {square}.", tile=wording.TILE_NAMES[move.tile], square=square)
        notation = str(move).replace(board.NAMES[move.at], square)
        return Hint(move, text, typed=gettext("Try {move}.", move=notation))
    assert isinstance(move, TokenMove)
    weighed = WeighedMove.of(view.position, move, names)
    why, end = _why(weighed), weighed.walk.at
    if end == board.ESCAPED:
        opening = gettext("Try taking your {shows} out.", shows=move.shows)
    else:
        opening = gettext("Try {token}.", token=weighed.moved_token)
    typed = paragraph(wording.try_typing(move, end), why)
    return Hint(move, paragraph(opening, why), typed=typed)


def _why(move: WeighedMove) -> str:
    """The sentences that follow the suggestion. They do not say again where the token goes."""
    if move.after.turn is None:
        return gettext("That wins the game!") if move.wins else ""
    if not (at_risk := _at_risk(move)):
        safety = wording.safety(move.walk) if move.walk.at in NAMES else ""
        change = wording.gravest_change(move.walk, move.names)
        return paragraph(safety, change, _aim(move), _warning(move))
    level = wording.how_risky(max(move.risks[each.at] for each in at_risk), move.tiles)
    risky = level if move.walk.ends_the_round else gettext("Risky for now")
    costs = (wording.tiles_catch(move.risks[e.at], move.tiles, _name(move, e)) for e in at_risk)
    return labelled(risky, paragraph(*costs, _why_it_is_worth_it(move, at_risk)))


def _name(move: WeighedMove, token: Token) -> str:
    if token.at == move.walk.at:
        return gettext("your {shows} there", shows=move.walk.shows)
    return move.name(token)


def _at_risk(move: WeighedMove) -> list[Token]:
    """The mover's tokens that can be caught: all that the move endangers, or that cannot dodge."""
    endangered = {each.token.at for each in move.walk.risk_changes if each.endangers}
    own = (each for each in move.after.tokens if each.seat == move.seat and each.at in move.risks)
    return [each for each in own if each.moved or each.at in endangered]


def _why_it_is_worth_it(move: WeighedMove, at_risk: Sequence[Token]) -> str:
    staying = [each for each in at_risk if move.likely_risk(each) > _UNLIKELY]
    if not staying and not move.walk.ends_the_round:
        if any(each.seat == move.seat and not each.moved for each in move.after.tokens):
            return gettext("Your next go can end the danger.")
        return gettext("The moves to come should draw the monster away.")
    rivals = (each for each in move.settled(own=False) if each.at in move.risks)
    if victims := [each for each in rivals if move.likely_risk(each) > _UNLIKELY]:
        prey = counted_by_owner(victims, move.names)
        lost = [each for each in staying if move.likely_risk(each) > _LIKELY]
        stake = lost or staying or at_risk
        faces = (move.walk.shows if each.at == move.walk.at else each.shows for each in stake)
        tokens = listed(gettext("your {shows}", shows=shows) for shows in faces)
        if lost:
            return gettext("You give up {tokens} to catch {prey}.", tokens=tokens, prey=prey)
        return gettext("You risk {tokens} to catch {prey}.", tokens=tokens, prey=prey)
    for token, _, after in move.walk.risk_changes:
        if token.seat == move.seat and not after:
            return gettext("You save {token}.", token=move.name(token))
    return _aim(move) or gettext("The expert finds nothing better.")


def _aim(move: WeighedMove) -> str:
    """The ground that the move gains, or why it does not go as far as it could."""
    if move.gets_out:
        return ""
    if 2 * move.gained >= move.walk.shows:
        return ngettext(
            "Your {shows} gets {count} step nearer the exit.",
            "Your {shows} gets {count} steps nearer the exit.",
            move.gained,
            shows=move.walk.shows,
        )
    walk, steps = move.walk, steps_to_go(move.walk.floor.position)
    farthest = min(walk.routes, key=steps.__getitem__)
    run = replace(move, walk=replace(walk, path=walk.routes[farthest][0]))
    if run.gained <= move.gained:
        return gettext("Your {shows} can get no nearer the exit.", shows=walk.shows)
    if run.own_losses > move.own_losses + _UNLIKELY:
        return gettext("Running for the exit would be riskier.")
    if move.rivals_losses > run.rivals_losses + _UNLIKELY:
        return gettext("You give up ground to set a trap.")
    return gettext("You give up ground to be well placed next round.")


def _warning(move: WeighedMove) -> str:
    """A danger that only the moves to come will bring."""
    exposed = [_name(move, e) for e in move.settled(own=True) if move.likely_risk(e) >= _LIKELY]
    return gettext("But a later move may doom {tokens}.", tokens=listed(exposed)) if exposed else ""
