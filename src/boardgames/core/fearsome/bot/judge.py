"""How good a position is for each seat, were the monster to move at once."""

from operator import mul

from boardgames.core.fearsome import forecasts, rounds
from boardgames.core.fearsome.board import ESCAPED, OUTSIDE
from boardgames.core.fearsome.bot import worth
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import Position, Token

_WON = 10**6
# Of seats with equally many out, the one that got there first would win.
_LEAD = 4_000
# A token that has yet to move can still dodge, so only this percentage of its danger counts.
_DANGER_BEFORE_MOVING = 35


class Judge:
    """Scores the positions of one round. `work` counts the scores asked for."""

    def __init__(self, start: Position) -> None:
        self.work = 0
        self._round = start.round
        self._steps = steps_to_go(start)
        self._stakes: dict[Token, tuple[int, int]] = {}
        self._known: dict[tuple[tuple[Token, ...], int, tuple[int, ...]], list[int]] = {}
        holdings = self._holdings(start)
        self._weights = [_weights(holdings, seat) for seat in range(len(holdings))]

    def score(self, position: Position, seat: int) -> int:
        """The seat's standing less its rivals', the strongest of which count most."""
        self.work += 1
        key = position.tokens, position.stones, position.escapes
        if (standings := self._known.get(key)) is None:
            standings = self._known[key] = self._standings(position)
        total: int = sum(map(mul, standings, self._weights[seat]))
        return total // 100

    def arrival(self, token: Token, at: int) -> int:
        """What a token is worth once it has moved to a place, if it is not caught there."""
        return worth.prize(self._round) if at == ESCAPED else self._stake(token.flipped(at))[0]

    def _standings(self, position: Position) -> list[int]:
        standings = self._holdings(position)
        if position.turn is not None:
            outlooks = forecasts.victims(position)
            for _, caught in outlooks:
                for token in caught:
                    standings[token.seat] -= self._stake(token)[1] // len(outlooks)
        return standings

    def _holdings(self, position: Position) -> list[int]:
        """What each seat's tokens are worth, in play and out."""
        holdings = [0] * position.setting.players
        for token in position.tokens:
            holdings[token.seat] += self._stake(token)[0]
        for seat in position.escapes:
            holdings[seat] += worth.prize(self._round)
        if position.escapes:
            if_over = rounds.result(position._replace(turn=None))
            if if_over is not None and if_over.winner is not None:
                holdings[if_over.winner] += _WON if if_over.reason == "escaped" else _LEAD
        return holdings

    def _stake(self, token: Token) -> tuple[int, int]:
        """A token's worth, and how much of it is lost if the monster's path meets it."""
        if (stake := self._stakes.get(token)) is None:
            round_, steps, course = self._round, self._steps[token.at], self._steps[OUTSIDE]
            shown_next = token.shows if token.moved else token.other_face
            # In round 1 a token cannot count on getting its move.
            if token.moved or round_ == 1:
                alive = worth.before_moving(round_ + 1, shown_next, steps, course)
            else:
                alive = worth.before_moving(round_, token.shows, steps, course)
            loss = alive - worth.if_caught(round_, shown_next, course)
            share = 100 if token.moved else _DANGER_BEFORE_MOVING
            stake = self._stakes[token] = alive, loss * share // 100
        return stake


def _weights(holdings: list[int], seat: int) -> list[int]:
    """In a hundred: all of the seat's own standing, against as much shared among its rivals."""
    threats = [0 if other == seat else 1 + each**3 for other, each in enumerate(holdings)]
    weights = [-(100 * threat // sum(threats)) for threat in threats]
    weights[seat] = 100
    return weights
