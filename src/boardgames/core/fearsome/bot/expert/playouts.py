"""A quick guess at how the rest of a round goes, played on a sketch."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from boardgames.core.fearsome.board import OUTSIDE
from boardgames.core.fearsome.bot.expert.evaluation import CERTAIN, DOUBLING
from boardgames.core.fearsome.bot.expert.sketches import End, Round, Sketch
from boardgames.core.fearsome.model import new

# The most that a liking adds to an end's gain.
_WHIM = DOUBLING // 6
# A token that has found no safe end yet goes on looking, up to this many.
_MOST_UNSAFE = 14
# Seats tend to keep their high numbers for last. This much chance is added to each number.
_DISORDER = 7


class Breadth(NamedTuple):
    """`ends` is how many are rated in the last move, the one before it, and any earlier one.

    `forks` is how many of the best are played out in the last move, and in the one before it:
    a rating cannot see where the monster stops, or which rival matters.
    In the round's last `late_moves`, a seat tries two of its tokens.
    """

    ends: tuple[int, int, int]
    forks: tuple[int, int]
    late_moves: int


# With two players the replies settle a round. With more, many quick guesses do better.
_DUEL = Breadth(ends=(40, 20, 8), forks=(4, 3), late_moves=3)
_CROWD = Breadth(ends=(40, 14, 4), forks=(4, 1), late_moves=2)


class Playout:
    """One way that the players might go on, with likings for ends and tokens drawn at random.

    The same likings are tried after each of a seat's moves, so that luck favours none of them.
    """

    def __init__(self, round_: Round, rng: Random, breadth: Breadth | None = None) -> None:
        self._round, self._rng = round_, rng
        self._breadth = breadth or (_DUEL if round_.position.setting.players == 2 else _CROWD)
        self._ends: dict[int, list[End]] = {}
        self._tokens = round_.position.tokens
        # Round 1 has no move for the tokens that are kept back.
        self._delays = [
            -token.shows
            if round_.position.round == 1
            else 16 * token.shows + rng.randrange(16 * _DISORDER)
            for token in self._tokens
        ]

    def line(self, sketch: Sketch, assured: dict[int, int]) -> tuple[list[int], Sketch]:
        """Each seat's chance of winning once every token has moved, and where the pieces are then.

        `assured` is what seats could have had by an earlier choice. Once a line leaves one of
        them no more than that, it will not be chosen, so the search of it stops.
        """
        if not sketch.turns:
            return self._round.chances(sketch), sketch
        seat, best, ending = sketch.turns[0], list[int](), sketch
        for end in self._tries(sketch):
            chances, last = self.line(self._round.after(sketch, end), assured)
            if not best or chances[seat] > best[seat]:
                best, ending, rest = chances, last, CERTAIN - chances[seat]
                if any(rest <= floor for other, floor in assured.items() if other != seat):
                    break
                assured = {**assured, seat: max(best[seat], assured.get(seat, 0))}
        return best, ending

    def _tries(self, sketch: Sketch) -> Iterator[End]:
        moves_left, breadth = len(sketch.turns), self._breadth
        own = [each for each in sketch.waiting if self._tokens[each].seat == sketch.turns[0]]
        own.sort(key=self._delays.__getitem__)
        if len(exits := self._round.exits(sketch, own)) >= self._round.still_needed(sketch):
            # With enough tokens at the door to win, the race is all that matters.
            yield exits[0]
            return
        forks = breadth.forks[moves_left - 1] if moves_left <= 2 else 1
        for token in own[: 2 if moves_left <= breadth.late_moves else 1]:
            yield from self._replies(sketch, token)[:forks]

    def _replies(self, sketch: Sketch, token: int) -> list[End]:
        """Good ends for a token, the best first."""
        width = self._breadth.ends[min(len(sketch.turns), 3) - 1]
        replies, any_safe = [], False
        for score, safe, end in self._round.rated(sketch, self._liked_ends(token)):
            replies.append((score, end))
            any_safe |= safe
            if len(replies) >= width and (any_safe or len(replies) >= _MOST_UNSAFE):
                break
        if not replies:
            # Every end is taken. Outside, the token is at least in nobody's way.
            return [self._round.end(token, OUTSIDE, self._round.position.stones)]
        return [end for _, end in sorted(replies, reverse=True)]

    def _liked_ends(self, token: int) -> list[End]:
        if (ends := self._ends.get(token)) is None:
            draw, likely = self._rng.getrandbits, self._round.likely_ends(token)
            liked = [new(End, (end.gain + (_WHIM * draw(8) >> 8), *end[1:])) for end in likely]
            ends = self._ends[token] = sorted(liked, reverse=True)
        return ends
