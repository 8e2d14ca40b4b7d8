"""Plays the rest of a round quickly on a sketch, to guess how it will go."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from boardgames.core.fearsome.board import OUTSIDE
from boardgames.core.fearsome.bot.evaluation import CERTAIN, DOUBLING
from boardgames.core.fearsome.bot.sketches import End, Round, Sketch
from boardgames.core.fearsome.model import new

# The most that a random liking adds to an end's gain.
_WHIM = DOUBLING // 6
# A token that has found no safe end yet goes on looking, up to this many.
_MOST_UNSAFE = 14
# Seats tend to move their low numbers first. Up to this much is added to each number at random.
_DISORDER = 7


class Breadth(NamedTuple):
    """How hard a playout looks for each seat's reply.

    `ends` is how many of a token's ends are rated: in the round's last move, in the one before it,
    and in any earlier one. `forks` is how many of the best are then played out, in the last move
    and in the one before it. That is needed because a rating cannot see where the monster stops, or
    which rival matters. In the round's last `late_moves`, a seat tries two of its tokens instead of
    one.
    """

    ends: tuple[int, int, int]
    forks: tuple[int, int]
    late_moves: int


# With two players the replies settle a round. With more, many quick guesses do better.
_DUEL = Breadth(ends=(40, 20, 8), forks=(4, 3), late_moves=3)
_CROWD = Breadth(ends=(40, 14, 4), forks=(4, 1), late_moves=2)


class Playout:
    """One guess at how the players go on, with random likings for squares and for tokens.

    A search tries the same playout after each of its candidate moves, so that luck favours none.
    """

    def __init__(self, round_: Round, rng: Random) -> None:
        self._round, self._rng = round_, rng
        self._breadth = _DUEL if round_.position.setting.players == 2 else _CROWD
        self._ends: dict[int, list[End]] = {}
        self._tokens = round_.position.tokens
        # A seat moves its tokens in order of delay. In round 1 only two move, so the highest do.
        self._delays = [
            -token.shows
            if round_.position.round == 1
            else 16 * token.shows + rng.randrange(16 * _DISORDER)
            for token in self._tokens
        ]

    def line(self, sketch: Sketch, assured: dict[int, int]) -> tuple[list[int], Sketch]:
        """Each seat's chance of winning once every token has moved, and the sketch at that point.

        `assured` is the chance that each seat could have had by choosing differently earlier. A
        line that leaves a seat no more than that will not be chosen, so it is cut short, as in
        alpha-beta search.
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
        """The ends that the seat to move considers."""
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
