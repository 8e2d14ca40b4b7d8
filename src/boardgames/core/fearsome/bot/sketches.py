"""A quick stand-in for a position, on which a search plays the rest of a round.

A sketch leaves a token off the floor until it has moved, because it will be elsewhere by the time
the monster comes. Each token's possible ends are found once for the whole round. An end is *open*
for as long as no other move has taken its square or touched the stones that it pushes.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from boardgames.core.fearsome import box, rounds
from boardgames.core.fearsome.board import BIT, ESCAPED, FLOOR, OUTSIDE
from boardgames.core.fearsome.bot.evaluation import DOUBLING, Evaluation, Team, teams_of
from boardgames.core.fearsome.bot.hunts import (
    STONES_SHIFT,
    Hunts,
    any_piece_on,
    pose_of,
    squares_of,
)
from boardgames.core.fearsome.model import MONSTER, Position, Token
from boardgames.core.fearsome.routes import Routes
from boardgames.core.fearsome.tokens import Walker

# The weights say nothing of a seat that has won, or has no token in play and none out. These stand
# in for them: the standing of a winner, and the least that it costs to lose one's last hope.
_WIN, _LAST_HOPE = 100 * DOUBLING, 4 * DOUBLING
# A playout knows only so many of a token's ends, the nearest to the exit.
_MOST_WALKS, _MOST_PUSHES = 40, 12
# An evaluation takes about as long as rating this many ends.
_WORK_OF_EVALUATING = 12


class End(NamedTuple):
    """One way for a token's move to end. `token` is an index into the position's tokens.

    `gain` is what the move adds to its seat's standing, and `loss` is what being caught there would
    take away. The move is made with `pieces ^ change`, and is open while `pieces & guard ==
    expects`.
    """

    gain: int
    at: int
    loss: int
    change: int
    guard: int
    expects: int
    token: int
    stones: int


class Sketch(NamedTuple):
    """The state of a round during a search. `pieces` is explained in `hunts`.

    `stakes` maps the square of each token that has moved to its seat and its `End.loss`. `places`
    is where every token is, `waiting` the tokens that have not moved, and `turns` the seats still
    to move.
    """

    pieces: int
    stakes: dict[int, tuple[int, int]]
    places: tuple[int, ...]
    waiting: tuple[int, ...]
    escapes: tuple[int, ...]
    turns: tuple[int, ...]


class Round:
    """Makes and judges the sketches that can follow from one position.

    `work` counts the effort spent, so that a search can keep to a budget without reading a clock.
    """

    def __init__(self, position: Position, weights: Sequence[int]) -> None:
        self.work = 0
        self.position = position
        self._evaluation, self._hunts = Evaluation(position, weights), Hunts(position)
        self._worths: dict[tuple[int, int | None], int] = {}
        self._ends: dict[int, list[End]] = {}
        self._chances: dict[tuple[int, tuple[int, ...], tuple[int, ...]], list[int]] = {}
        tokens = position.tokens
        self._next_faces = [each.shows if each.moved else each.other_face for each in tokens]
        settled = sum(BIT[each.at] for each in tokens if each.moved) & FLOOR
        steps = self._evaluation.steps
        self._outcomes = {
            index: sorted(
                Routes(Walker(position, token, settled)).outcomes(), key=lambda end: steps[end[0]]
            )
            for index, token in enumerate(tokens)
            if not token.moved
        }
        self._likely = [each.at for each in tokens]
        for index, outcomes in self._outcomes.items():
            # A token is expected to end on its second best square, as the best is often unsafe.
            settles_for_less = len(outcomes) >= 4 and outcomes[0][0] != ESCAPED
            self._likely[index] = outcomes[settles_for_less][0]
        self.start = Sketch(
            settled | position.stones << STONES_SHIFT,
            {
                each.at: (each.seat, self._loss(index, each.at))
                for index, each in enumerate(tokens)
                if each.moved
            },
            tuple(each.at for each in tokens),
            tuple(self._outcomes),
            position.escapes,
            rounds.turns_left(position),
        )
        self._exits = {
            token: [self.end(token, *end) for end in outcomes if end[0] == ESCAPED]
            for token, outcomes in self._outcomes.items()
        }

    def end(self, token: int, at: int, stones: int) -> End:
        gain = self._worth(token, at) - self._worth(token, self._likely[token])
        change = BIT[at] & FLOOR | (stones ^ self.position.stones) << STONES_SHIFT
        guard = any_piece_on(squares_of(change))
        expects = self.start.pieces & guard
        return End(gain, at, self._loss(token, at), change, guard, expects, token, stones)

    def likely_ends(self, token: int) -> list[End]:
        """The ends that a playout considers for a token: those nearest to the exit."""
        if token not in self._ends:
            outcomes, unmoved = self._outcomes[token], self.position.stones
            walks = [end for end in outcomes if end[1] == unmoved][:_MOST_WALKS]
            pushes = [end for end in outcomes if end[1] != unmoved][:_MOST_PUSHES]
            self._ends[token] = [self.end(token, *end) for end in walks + pushes]
        return self._ends[token]

    def exits(self, sketch: Sketch, tokens: Iterable[int]) -> list[End]:
        """For each of these tokens that can still get out, a way of doing so."""
        exits = []
        for token in tokens:
            for end in self._exits[token]:
                if sketch.pieces & end.guard == end.expects:
                    exits.append(end)
                    break
        return exits

    def still_needed(self, sketch: Sketch) -> int:
        """How many more tokens the seat to move must get out."""
        needed = box.escapes_needed(self.position.setting.players)
        return needed - sketch.escapes.count(sketch.turns[0])

    def rated(
        self, sketch: Sketch, ends: Iterable[End], danger: int = 100
    ) -> Iterator[tuple[int, bool, End]]:
        """Rates each open end as if the monster moved next, and says whether the token is safe.

        A rating is the end's gain, less the seat's own expected losses, plus a share of its
        rivals'. Only `danger` per cent of those losses counts.
        """
        pieces, stakes, seat = sketch.pieces, sketch.stakes, sketch.turns[0]
        risks, scale = self._hunts.risks, 100 * self._hunts.tiles
        rivals = self.position.setting.players - 1
        for end in ends:
            gain, at, loss, change, guard, expects, _, _ = end
            if pieces & guard != expects:
                continue
            self.work += 1
            catches, safe = 0, True
            for square, tiles in risks(pieces ^ change):
                if square == at:
                    catches -= loss * tiles
                    safe = False
                else:
                    owner, stake = stakes[square]
                    catches += (-stake if owner == seat else stake // rivals) * tiles
            yield gain + catches * danger // scale, safe, end

    def after(self, sketch: Sketch, end: End) -> Sketch:
        """The sketch once the seat to move has taken this end."""
        pieces, stakes, places, waiting, escapes, turns = sketch
        token, at, seat = end.token, end.at, turns[0]
        if at == ESCAPED:
            escapes += (seat,)
        return Sketch(
            pieces ^ end.change,
            {**stakes, at: (seat, end.loss)},
            (*places[:token], at, *places[token + 1 :]),
            tuple([each for each in waiting if each != token]),
            escapes,
            () if self._evaluation.is_won(escapes) else turns[1:],
        )

    def chances(self, sketch: Sketch) -> list[int]:
        """Each seat's chance of winning once the round is over, averaged over the tiles."""
        self.work += 1
        key = sketch.pieces, sketch.places, sketch.escapes
        if (chances := self._chances.get(key)) is None:
            self.work += _WORK_OF_EVALUATING
            totals, last_victims = [0] * self.position.setting.players, None
            for tiles, pose, victims in self._hunts.endings(sketch.pieces):
                if victims != last_victims:
                    teams, last_victims = self._teams(sketch.places, victims), victims
                for seat, chance in enumerate(
                    self._evaluation.chances(teams, sketch.escapes, pose)
                ):
                    totals[seat] += tiles * chance
            chances = self._chances[key] = [total // self._hunts.tiles for total in totals]
        return chances

    def chances_in(self, following: Position) -> list[int]:
        """The evaluation's chances for a position at the start of the next round."""
        return self._evaluation.chances(teams_of(following), following.escapes, pose_of(following))

    def position_after(self, sketch: Sketch) -> Position:
        """The position that a sketch stands for, once it has no turns left."""
        position = self.position
        moved = zip(position.tokens, self._next_faces, sketch.places, strict=True)
        tokens = sorted(
            Token(each.seat, face, at, True) for each, face, at in moved if at != ESCAPED
        )
        is_over = not tokens or self._evaluation.is_won(sketch.escapes)
        return position._replace(
            turn=None if is_over else MONSTER,
            tokens=tuple(tokens),
            escapes=sketch.escapes,
            stones=sketch.pieces >> STONES_SHIFT,
        )

    def _teams(self, places: tuple[int, ...], victims: tuple[int, ...]) -> list[Team]:
        """The teams that begin the next round, once these victims have been caught."""
        teams: list[Team] = [()] * self.position.setting.players
        for token, face, at in zip(self.position.tokens, self._next_faces, places, strict=True):
            if at in victims:
                if self.position.stage == 1:
                    teams[token.seat] += ((face, OUTSIDE),)
            elif at != ESCAPED:
                teams[token.seat] += ((face, at),)
        return teams

    def _loss(self, token: int, at: int) -> int:
        """How much standing the token's seat loses if it is caught on this place."""
        position, seat = self.position, self.position.tokens[token].seat
        is_last_hope = position.lost(seat) == box.escapes_needed(position.setting.players)
        least = _LAST_HOPE if is_last_hope and position.stage == 2 else 0
        return max(self._worth(token, at) - self._worth(token, None), least)

    def _worth(self, token: int, at: int | None) -> int:
        """A seat's standing if this token ends on `at`, or is caught if that is None.

        The seat's other tokens are taken to end on their likely squares.
        """
        if (worth := self._worths.get((token, at))) is None:
            position, faces, likely = self.position, self._next_faces, self._likely
            seat, needed = position.tokens[token].seat, box.escapes_needed(position.setting.players)
            mates = [
                index
                for index, each in enumerate(position.tokens)
                if each.seat == seat and index != token
            ]
            team = tuple([(faces[mate], likely[mate]) for mate in mates if likely[mate] != ESCAPED])
            out = min(position.escapes.count(seat) + len(mates) - len(team), needed - 1)
            if at == ESCAPED:
                out += 1
            elif at is not None or position.stage == 1:
                team += ((faces[token], OUTSIDE if at is None else at),)
            if out == needed:
                worth = _WIN
            elif position.round == box.LAST_ROUND:
                worth = out * DOUBLING
            else:
                worth = self._evaluation.standing(team, out)
            self._worths[token, at] = worth
        return worth
