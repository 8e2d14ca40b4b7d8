"""Estimates each seat's chance of winning at the start of a round, without looking ahead.

A seat's *standing* is the weighted sum of its features. Its odds grow exponentially with its
standing, and its chance is its share of all the seats' odds. Everything is in whole numbers, so
that every machine gets the same answer.
"""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from boardgames.core.fearsome import box, rounds
from boardgames.core.fearsome.board import OUTSIDE
from boardgames.core.fearsome.bot import features
from boardgames.core.fearsome.bot.distances import steps_to_go
from boardgames.core.fearsome.bot.features import Feature, Turns, terrain_of
from boardgames.core.fearsome.model import Position, new

# A seat's tokens in play: the number that each will show next round, and its place.
Team = tuple[tuple[int, int], ...]
# Adding this much to a seat's standing doubles its odds.
DOUBLING = 1024 * features.ONE
# A chance of 100%.
CERTAIN = 1 << 30
_MOST_DOUBLINGS = 24


def teams_of(position: Position) -> list[Team]:
    """Each seat's team, in a position at the start of a round."""
    return [
        tuple((token.shows, token.at) for token in position.tokens if token.seat == seat)
        for seat in range(position.setting.players)
    ]


class _Runner(NamedTuple):
    """What one token adds to its seat's standing. Runners sort in the order of getting out."""

    wait: int
    steps_short: int
    shows: int
    at: int
    stake: int
    standing_by_role: list[int]


class _Summary(NamedTuple):
    """The part of a seat's standing that does not depend on the monster or on other seats.

    `exposed` has the number, the square and the stake of each token that is on the floor.
    """

    standing: int
    wait: int
    exposed: list[tuple[int, int, int]]


class Evaluation:
    """Judges the many ways in which the next round can begin, and remembers what they share.

    `start` is any position of the round before. It supplies the floor, the round's number and the
    order of play.
    """

    def __init__(self, start: Position, weights: Sequence[int]) -> None:
        self.steps = steps_to_go(start)
        self._start, self._weights, self._round = start, weights, start.round + 1
        self._players = players = start.setting.players
        self._order = [(start.first + 1 + later) % players for later in range(players)]
        self._places = [self._order.index(seat) for seat in range(players)]
        self._needed = box.escapes_needed(players)
        self._terrain = terrain_of(start.setting, start.stones)
        self._runners: dict[tuple[int, int], _Runner] = {}
        self._races: dict[tuple[int, int], list[int]] = {}
        self._teams: dict[tuple[int, int], int] = {}
        self._summaries: dict[tuple[Team, int], _Summary] = {}
        self._turns: dict[Turns, int] = {}
        self._leaders: dict[tuple[int, ...], int | None] = {}

    def chances(self, teams: Sequence[Team], escapes: tuple[int, ...], pose: int) -> list[int]:
        """Each seat's chance of winning, as a share of `CERTAIN`. `pose` is the monster's."""
        leader = self._leader(escapes)
        if self._round > box.LAST_ROUND or not any(teams) or self.is_won(escapes):
            return [CERTAIN * (seat == leader) for seat in range(self._players)]
        summaries = [self._summary(team, escapes.count(seat)) for seat, team in enumerate(teams)]
        weights, threats, standings = self._weights, features.threats, []
        stroll = self._terrain.stroll(pose)
        for summary, turns in zip(summaries, self._turns_of(teams, summaries, leader), strict=True):
            if (standing := self._turns.get(turns)) is None:
                standing = self._turns[turns] = self._weigh(features.of_turns(self._round, turns))
            for shows, at, stake in summary.exposed:
                one, two, three, four = threats(pose, stroll, shows, at, turns.moves_last)
                standing += stake * (weights[one] + weights[two] + weights[three] + weights[four])
            standings.append(standing + summary.standing)
        hopes = self.hopes(teams, escapes)
        best = max(compress(standings, hopes))
        odds = [
            _odds(each - best) if hope else 0 for each, hope in zip(standings, hopes, strict=True)
        ]
        total = sum(odds)
        return [CERTAIN * each // total for each in odds]

    def noticed(
        self, teams: Sequence[Team], escapes: tuple[int, ...], pose: int
    ) -> list[list[Feature]]:
        """Each seat's features, for fitting the weights. `chances` adds up the same ones."""
        summaries = [self._summary(team, escapes.count(seat)) for seat, team in enumerate(teams)]
        noticed, stroll = [], self._terrain.stroll(pose)
        for seat, turns in enumerate(self._turns_of(teams, summaries, self._leader(escapes))):
            needed = self._needed - escapes.count(seat)
            found = features.of_turns(self._round, turns)
            found += features.of_team(self._round, needed, len(teams[seat]))
            for place, runner in enumerate(sorted(map(self._runner, teams[seat]))):
                found += self._race(max(needed - place, 0), runner.shows, runner.at)
                found += features.of_square(self._terrain, runner.shows, runner.at)
            for shows, at, stake in summaries[seat].exposed:
                threats = features.threats(pose, stroll, shows, at, turns.moves_last)
                found += [(each, stake) for each in threats]
            noticed.append(found)
        return noticed

    def hopes(self, teams: Sequence[Team], escapes: tuple[int, ...]) -> list[bool]:
        """Whether each seat leads, or has the tokens left to overtake the one that does."""
        leader = self._leader(escapes)
        lead = 0 if leader is None else escapes.count(leader)
        return [
            seat == leader or escapes.count(seat) + len(team) > lead
            for seat, team in enumerate(teams)
        ]

    def is_won(self, escapes: tuple[int, ...]) -> bool:
        return bool(escapes) and escapes.count(escapes[-1]) >= self._needed

    def _leader(self, escapes: tuple[int, ...]) -> int | None:
        """Who would win if the game ended now."""
        if escapes not in self._leaders:
            result = rounds.result(self._start._replace(turn=None, escapes=escapes))
            self._leaders[escapes] = result.winner if result else None
        return self._leaders[escapes]

    def standing(self, team: Team, out: int) -> int:
        """A seat's standing, leaving out the monster and the other seats."""
        return self._summary(team, out).standing

    def _summary(self, team: Team, out: int) -> _Summary:
        if (summary := self._summaries.get((team, out))) is None:
            role = needed = self._needed - out
            if (standing := self._teams.get(size := (needed, len(team)))) is None:
                standing = self._teams[size] = self._weigh(features.of_team(self._round, *size))
            wait, exposed = features.NEVER, []
            for its_wait, _, shows, at, stake, by_role in sorted(map(self._runner, team)):
                standing += by_role[max(role, 0)]
                if role == 1:
                    wait = its_wait
                if at != OUTSIDE:
                    exposed.append((shows, at, stake))
                role -= 1
            summary = self._summaries[team, out] = _Summary(standing, wait, exposed)
        return summary

    def _runner(self, token: tuple[int, int]) -> _Runner:
        if (known := self._runners.get(token)) is None:
            shows, at = token
            steps = self.steps[at]
            if (race := self._races.get((shows, steps))) is None:
                race = [self._weigh(self._race(role, shows, at)) for role in range(features.ROLES)]
                self._races[shows, steps] = race
            square = self._weigh(features.of_square(self._terrain, shows, at))
            wait, spare = features.rounds_to_go(shows, steps)
            stake = features.stake(self._round, shows, steps, self.steps[OUTSIDE])
            by_role = [standing + square for standing in race]
            known = self._runners[token] = _Runner(wait, -spare, shows, at, stake, by_role)
        return known

    def _race(self, role: int, shows: int, at: int) -> list[Feature]:
        return features.of_token(self._round, role, shows, self.steps[at], self.steps[OUTSIDE])

    def _turns_of(
        self, teams: Sequence[Team], summaries: list[_Summary], leader: int | None
    ) -> list[Turns]:
        """For each seat, how it lies in the race against its nearest rival."""
        order = self._order
        last = most = 0
        for seat in order:
            if len(teams[seat]) >= most:
                last, most = seat, len(teams[seat])
        queue = sorted([(summaries[seat].wait, place) for place, seat in enumerate(order)])
        turns = []
        for seat, place in enumerate(self._places):
            # The rival is the nearest to winning of the others.
            rivals_wait, rivals_place = queue[place == queue[0][1]]
            facts = (
                summaries[seat].wait,
                rivals_wait,
                place < rivals_place,
                self._players - 1 - place,
                seat == last,
                seat == leader,
            )
            turns.append(new(Turns, facts))
        return turns

    def _weigh(self, found: list[Feature]) -> int:
        weights = self._weights
        return sum([weights[index] * amount for index, amount in found])


def _odds(standing: int) -> int:
    """Roughly 2 ** (standing / DOUBLING), scaled up to a whole number. `standing` is at most 0.

    It is exact at whole doublings, and follows a parabola between them.
    """
    doublings, part = divmod(max(standing, -_MOST_DOUBLINGS * DOUBLING), DOUBLING)
    between = DOUBLING + part * (2 * DOUBLING + part) // (3 * DOUBLING)
    return between << (doublings + _MOST_DOUBLINGS)
