"""Solves a themed puzzle by trying everything, and checks that it is what its theme says."""

from functools import cached_property
from itertools import product

from boardgames.analysis.fearsome.solver import SOLVER, Solved, floors_from
from boardgames.core.fearsome import box, events, rounds, stones
from boardgames.core.fearsome.board import BIT, FLOOR, NEXT, WALL, column_and_row
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.model import TokenMove
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.routes import all_routes
from boardgames.core.fearsome.rules import advance
from boardgames.core.fearsome.tokens import walker_for
from tests.generators.puzzle_solver import motifs

MOST_SOLUTIONS, FEWEST_OUTCOMES_EACH = 3, 6


class NeverConfused(Hunt):
    """Of two tokens that are equally near, it turns to one at its side."""

    def _look(self, last=False):
        self.log = []
        saw = super()._look(last)
        if (look := self.log[0].deed).tie:
            side = next(each.side for each in look.seen if each.side != "ahead")
            self.facing = (self.facing + {"right": 1, "left": 3}[side]) % 4
        return saw


class StoppedByWalls(Hunt):
    def _advance(self):
        if NEXT[self.facing][self.at] != WALL:
            super()._advance()


class SeesThroughStones(Hunt):
    def _look(self, last=False):
        real, self.stones = self.stones, 0
        saw = super()._look(last)
        self.stones = real
        return saw


def victims(monster, position):
    hunt = monster(position)
    hunt.run(box.MONSTER_TILES[position.tiles[0]])
    return hunt.caught


def stands_still(start, token, at):
    return at == token.at


def nearness_to_the_exit(start, token, at):
    return -steps_to_go(start)[at]


def offsets(start, at):
    """How far a place is ahead of the monster, and to its side."""
    (column, row), (its_column, its_row) = map(column_and_row, (at, start.monster))
    across, down = abs(column - its_column), abs(row - its_row)
    return (across, down) if start.facing % 2 else (down, across)


def farthest_to_the_side_and_level(start, token, at):
    ahead, aside = offsets(start, at)
    return BIT[at] & FLOOR > 0, -ahead, aside


def farthest_to_the_side(start, token, at):
    return BIT[at] & FLOOR > 0, offsets(start, at)[1]


def farthest_from_the_monster(start, token, at):
    return BIT[at] & FLOOR > 0, sum(offsets(start, at))


# Each scores a token's ends. A rule solves a puzzle if any way of breaking its ties does.
SIMPLE_RULES = (
    stands_still,
    nearness_to_the_exit,
    farthest_to_the_side_and_level,
    farthest_to_the_side,
    farthest_from_the_monster,
)


class Puzzle:
    """A start in which only the solver has tokens left to move. `floors` may be shared."""

    def __init__(self, start, aim, floors=None):
        self.start, self.aim = start, aim
        self.floors = floors or floors_from(start)

    def _with_the_pile(self, floor):
        return floor._replace(tiles=self.start.tiles)

    @cached_property
    def answers(self):
        """Each floor that meets the aim, with the moves that leave it."""
        return {
            self._with_the_pile(floor): tuple(routes.move_to(*end) for routes, end in steps)
            for floor, steps in self.floors.items()
            if self.aim.is_met(self._with_the_pile(floor))
        }

    @property
    def solved(self):
        shortest_first = sorted(
            self.answers.values(), key=lambda moves: len("".join(map(str, moves)))
        )
        return Solved(len(self.floors), shortest_first)

    @property
    def has_few_solutions(self):
        count = len(self.answers)
        return 0 < count <= min(MOST_SOLUTIONS, len(self.floors) // FEWEST_OUTCOMES_EACH)

    def simple_rules_that_solve_it(self):
        rules = [
            rule.__name__ for rule in SIMPLE_RULES if any(map(self.aim.is_met, self._by(rule)))
        ]
        return rules + ["straight_runs"] * any(map(self.aim.is_met, self._by_straight_runs()))

    def _by(self, rule, position=None):
        position = position or self.start
        if position.turn != SOLVER:
            yield position
        for routes in all_routes(position) if position.turn == SOLVER else ():
            scores = {end: rule(self.start, routes.token, end[0]) for end in routes.outcomes()}
            best = max(scores.values())
            for end in (end for end, score in scores.items() if score == best):
                yield from self._by(rule, rounds.after_token(position, routes.token, *end))

    def _by_straight_runs(self, position=None):
        position = position or self.start
        if position.turn != SOLVER:
            yield position
        for routes in all_routes(position) if position.turn == SOLVER else ():
            walker, token = walker_for(position, routes.token.shows), routes.token
            for letter, length in product("NESW", range(token.shows + 1)):
                try:
                    end = walker.finish(letter * length)
                except ValueError:
                    continue
                yield from self._by_straight_runs(rounds.after_token(position, token, *end))

    def turns_on(self, theme):
        """Whether every solution shows the theme's feature, and fails once it is taken away."""
        answers = self.answers.items()
        return bool(answers) and all(
            getattr(self, f"_needs_{theme}")(floor, moves) for floor, moves in answers
        )

    def _shows(self, moves, *wanted):
        return len(self.start.tiles) == 1 and not motifs(self.start, moves).isdisjoint(wanted)

    def _fails_on(self, moves, setting, aim):
        position = self.start._replace(setting=setting)
        try:
            for move in moves:
                position = advance(position, move)
        except ValueError:
            return True
        return not aim.is_met(position)

    def _fails_with(self, monster, floor):
        return not self.aim.allows(victims(monster, floor))

    def _needs_push(self, floor, moves):
        """The stones go back, but for one on whose square a token now stands."""
        lying = stones.by_square(self.start.stones).items()
        back = (stones.with_stone(0, at, kind) for at, kind in lying if not BIT[at] & floor.crowd())
        unpushed = floor._replace(stones=sum(back))
        return self._shows(moves, "push") and not self.aim.is_met(unpushed)

    def _needs_hide(self, floor, moves):
        """The first token that the stones keep from turning the monster has just been moved."""
        looks = zip(_looks(Hunt, floor), _looks(SeesThroughStones, floor), strict=False)
        unseen = (
            seen.token for real, clear in looks for seen in clear.seen[:1] if seen not in real.seen
        )
        is_hidden = next(unseen, None) in set(floor.tokens) - set(self.start.tokens)
        return (
            self._shows(moves, "cover") and is_hidden and self._fails_with(SeesThroughStones, floor)
        )

    def _needs_tie(self, floor, moves):
        moved = {token.at for token in floor.tokens} - {token.at for token in self.start.tokens}
        ties = (look.seen[:2] for look in _looks(Hunt, floor) if look.tie and not look.last)
        is_own = any(each.token.at in moved for tie in ties for each in tie)
        return self._shows(moves, "tie") and is_own and self._fails_with(NeverConfused, floor)

    def _needs_slide(self, floor, moves):
        dry = self.start.setting._replace(pools=0)
        return self._shows(moves, "slide", "monster-slide") and self._fails_on(moves, dry, self.aim)

    def _needs_wall(self, floor, moves):
        return self._shows(moves, "wall") and self._fails_with(StoppedByWalls, floor)

    def _needs_teleport(self, floor, moves):
        bare = self.start.setting._replace(teleporters=(), ground=FLOOR)
        return self._shows(moves, "teleport") and self._fails_on(moves, bare, self.aim)

    def _needs_sacrifice(self, floor, moves):
        """No solution does without giving a token, and the one given has just moved."""
        settled = [token for token in self.start.tokens if token.moved]
        given = [
            each for each in victims(Hunt, floor) if each.seat == SOLVER and each not in settled
        ]
        return len(self.start.tiles) == 1 and bool(given) and self.aim.catch > self.aim.lose

    def _needs_exit(self, floor, moves):
        """Had the token that got out stayed, the monster's move would have gone wrong."""
        stayed = [TokenMove(each.shows, "") if "X" in each.path else each for each in moves]
        return bool(self.aim.out) and self._fails_on(
            stayed, self.start.setting, self.aim._replace(out=0)
        )

    def _needs_odds(self, floor, moves):
        """For most of the tiles, knowing that it would come lets too many moves do."""
        alone = (self.start._replace(tiles=(tile,)) for tile in self.start.tiles)
        lax = [len(Puzzle(each, self.aim, self.floors).answers) > MOST_SOLUTIONS for each in alone]
        return len(set(self.start.tiles)) >= 3 and 2 * sum(lax) > len(lax)


def _looks(monster, position):
    log = []
    monster(position, log).run(box.MONSTER_TILES[position.tiles[0]])
    return [event.deed for event in log if isinstance(event.deed, events.Looked)]
