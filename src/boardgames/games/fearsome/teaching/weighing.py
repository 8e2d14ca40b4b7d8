"""One token's move, with what it does at once and what the judge expects to come of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from boardgames.analysis.fearsome.chances import CAREFULLY, Prospects, catches, prospects
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.rules import advance
from boardgames.games.fearsome.telling.wording import NAMES, your_token
from boardgames.games.fearsome.view import Floor, board
from boardgames.games.fearsome.walk import Walk
from boardgames.words import gettext, listed, ngettext


@dataclass(frozen=True)
class WeighedMove:
    """The facts about a move that hints and reviews put into words.

    It tells tokens apart by their squares after the move, because moving flips a token's number.
    """

    walk: Walk
    names: Sequence[str]

    @classmethod
    def of(cls, before: Position, move: TokenMove, names: Sequence[str]) -> "WeighedMove":
        return cls(Walk(Floor(before), move.shows, move.path), names)

    @property
    def seat(self) -> int:
        return self.walk.token.seat

    @property
    def tiles(self) -> int:
        """How many tiles the monster can draw in this round."""
        return len(self.walk.floor.tiles)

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
        """For each token's square, how many tiles would catch it if the monster moved at once."""
        return {token.at: tiles for token, tiles in catches(self.after).items()}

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

    @property
    def moved_token(self) -> str:
        """Like "your 4 on f8": the number that it showed before the move, and where it ends."""
        return your_token(self.walk.shows, self.walk.at)

    def name(self, token: Token, is_told: bool = False) -> str:
        """Like "your 4 on f8" or "Bo's 3 on e2". What `is_told` to all has no "your"."""
        if token.at == self.walk.at:
            token = token._replace(shows=self.walk.shows)
        if token.seat == self.seat and not is_told:
            return your_token(token.shows, token.at)
        return owned(token, self.names)


def owned(token: Token, names: Sequence[str]) -> str:
    """Like "Bo's 3 on e2"."""
    facts = {"name": names[token.seat], "shows": token.shows, "square": NAMES[token.at]}
    return gettext("{name}'s {shows} on {square}", **facts)


def counted_by_owner(tokens: Iterable[Token], names: Sequence[str]) -> str:
    """Like "2 of Bo's and 1 of Ada's"."""
    return listed(
        ngettext("{count} of {name}'s", "{count} of {name}'s", count, name=names[seat])
        for seat, count in Counter(token.seat for token in tokens).items()
    )
