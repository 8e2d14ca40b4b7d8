"""One token's move, with what it does at once and what the judge expects to come of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from boardgames.analysis.fearsome.chances import CAREFULLY, Prospects, catches, prospects
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.rules import advance
from boardgames.games.fearsome.telling.wording import NAMES, odds, place
from boardgames.games.fearsome.view import Floor, board
from boardgames.games.fearsome.walk import RiskChange, Walk, effects
from boardgames.games.wording import owned


@dataclass(frozen=True)
class WeighedMove:
    """Tokens are known by their squares after the move, which are theirs until the monster's."""

    walk: Walk
    names: Sequence[str]

    @classmethod
    def of(cls, before: Position, move: TokenMove, names: Sequence[str]) -> "WeighedMove":
        return cls(Walk(Floor(before), move.shows, move.path), names)

    @property
    def seat(self) -> int:
        return self.walk.token.seat

    @cached_property
    def after(self) -> Position:
        return advance(self.walk.floor.position, self.walk.move)

    @property
    def prospects(self) -> Prospects:
        return prospects(self.after, CAREFULLY)

    @property
    def gets_out(self) -> bool:
        return self.walk.at == board.ESCAPED

    @property
    def wins(self) -> bool:
        return self.after.turn is None and self.prospects.chances[self.seat] == 1

    @property
    def gained(self) -> int:
        """How many steps nearer the exit the token gets."""
        before = self.walk.floor.position
        return steps_to_go(before)[self.walk.token.at] - steps_to_go(self.after)[self.walk.at]

    @cached_property
    def risks(self) -> dict[int, int]:
        """How many tiles would catch the token on a square, if the monster moved at once."""
        return {token.at: tiles for token, tiles in catches(self.after).items()}

    @cached_property
    def effects(self) -> list[RiskChange]:
        return effects(self.walk)

    def settled(self, own: bool) -> list[Token]:
        """The mover's tokens, or the rivals', that are on the floor and can no longer dodge."""
        on_floor = (each for each in self.after.tokens if each.moved and each.at in NAMES)
        return [each for each in on_floor if (each.seat == self.seat) == own]

    def likely_risk(self, token: Token) -> float:
        """The share of the tiles that catch a settled token once the round is played out."""
        return self.prospects.risks.get(token, 0)

    @property
    def own_losses(self) -> float:
        return self.prospects.losses(self.seat)

    @property
    def rivals_losses(self) -> float:
        return sum(self.prospects.risks.values()) - self.own_losses

    def name(self, token: Token) -> str:
        """As the board shows it while the move is in hand: that token has not flipped yet."""
        shows = self.walk.shows if token.at == self.walk.at else token.shows
        whose = "your" if token.seat == self.seat else owned(self.names[token.seat])
        return f"{whose} {shows} {place(token.at)}"

    @property
    def where(self) -> str:
        return "out" if self.gets_out else place(self.walk.at)

    def tiles_catch(self, count: int) -> str:
        """Like "5 of 6 tiles catch"."""
        share = odds(count, len(self.walk.floor.tiles))
        return f"{share} tiles {'catches' if count == 1 else 'catch'}"
