"""What a token's move would do to everybody, if the monster moved straight after it."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.fearsome.telling.wording import NAMES, odds, token_name
from boardgames.games.fearsome.view import Token, board
from boardgames.games.fearsome.walk import Walk


class Effect(NamedTuple):
    """How many tiles would catch a token without the move, and with it."""

    token: Token
    before: int
    after: int

    @property
    def endangers(self) -> bool:
        return self.after > self.before


def effects(walk: Walk) -> list[Effect]:
    """The gravest first: harm to the mover's tokens, help for them, and then the same for rivals.

    The token in hand counts as endangered by whatever can catch it where it ends.
    """
    if walk.on_another_token:
        return []
    (floor, held), before, after = walk.preview, walk.forecast_before.risks, walk.forecast.risks
    changes = (
        Effect(token, 0 if token == held else before[token], after[token])
        for token in floor.position.tokens
    )
    return sorted(
        (each for each in changes if each.before != each.after),
        key=lambda each: (
            each.token.seat != held.seat,
            not each.endangers,
            -abs(each.after - each.before),
            each.token != held,
            not each.token.moved,
        ),
    )


def verdict(walk: Walk, names: Sequence[str]) -> tuple[str, bool]:
    """A short sentence on the gravest effect, and whether that is a risk to the mover."""
    held, tiles = walk.preview[1], len(walk.forecast.stops)
    if held.at == board.ESCAPED:
        own = "Out"
    elif held.at == board.OUTSIDE:
        own = "Safe outside"
    else:
        own = "Safe" if walk.ends_the_round else "Safe for now"
    if not (gravest := effects(walk)[:1]):
        return f"{own}!" if held.at == board.ESCAPED else f"{own}.", False
    token, _, risk = effect = gravest[0]
    is_own = token.seat == held.seat
    who = f"your {token.shows} on {NAMES[token.at]}" if is_own else token_name(token, names)
    catch = f"{odds(risk, tiles)} tiles {'catches' if risk == 1 else 'catch'}"
    if effect.endangers and is_own:
        return f"Risky: {catch} {'you here' if token == held else who}.", True
    if effect.endangers:
        return f"{own}; {catch} {who}.", False
    return f"{own}; only {catch} {who}." if risk else f"{own}, and it saves {who}.", False
