"""Solves a monster puzzle by trying everything, and measures what the solutions are like."""

from typing import NamedTuple

from boardgames.core.fearsome import events, rounds, stones
from boardgames.core.fearsome.board import BIT, OFFSETS, RAYS
from boardgames.core.fearsome.box import MONSTER_TILES
from boardgames.core.fearsome.model import MonsterMove
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.routes import all_routes
from boardgames.core.fearsome.rules import advance
from boardgames.games.challenge import LEARNER

# By tokens to move: the grade up to so many combinations for each solution, and the grade beyond.
GRADES = {1: ("easy", 15, "medium"), 2: ("medium", 100, "hard"), 3: ("hard", 500, "fiendish")}
QUARTER_TURNS = {"ahead": 0, "right": 1, "left": 3}


class Solved(NamedTuple):
    """Combinations are the distinct floors that the learner can leave; a solution is its moves."""

    combinations: int
    solutions: list

    @property
    def grade(self):
        easier, limit, harder = GRADES[len(self.solutions[0])]
        return easier if self.combinations <= limit * len(self.solutions) else harder


def blunders(position):
    """If the monster moved now: the rivals that it would miss plus the learner's it would catch."""
    hunt = Hunt(position)
    hunt.run(MONSTER_TILES[position.tiles[0]])
    missed = sum(token.seat != LEARNER for token in hunt.prey.values())
    return missed + sum(token.seat == LEARNER for token in hunt.caught)


def solve(start):
    """Every way to move the learner's tokens, in every order."""
    floors = {start: ()}
    for _ in range(sum(token.seat == LEARNER for token in start.tokens)):
        earlier, floors = floors, {}
        for position, steps in earlier.items():
            for routes in all_routes(position):
                for outcome in routes.outcomes():
                    after = rounds.after_token(position, routes.token, *outcome)
                    floors.setdefault(after, (*steps, (routes, outcome)))
    solutions = [
        tuple(routes.move_to(*outcome) for routes, outcome in steps)
        for position, steps in floors.items()
        if not blunders(position)
    ]
    return Solved(len(floors), sorted(solutions, key=_shortest_first))


def _shortest_first(moves):
    return sum(len(move.path) for move in moves), list(map(str, moves))


def motifs(start, moves):
    """The tricks that these moves, and the monster's reply, put on show."""
    log, position = [], start
    for move in (*moves, MonsterMove(start.tiles[0])):
        position = advance(position, move, log)
    return {motif for event in log for motif in _motifs_of(event.deed, event.scene)}


def _motifs_of(deed, scene):
    match deed:
        case events.Walked(trail=trail, pushes=pushes):
            if pushes:
                yield "push"
            if any(abs(push.target - push.source) not in OFFSETS for push in pushes):
                yield "glide"
            if any(BIT[square] & scene.setting.pools for square in trail):
                yield "slide"
        case events.Looked(last=False):
            yield from _motifs_of_a_look(deed, scene)
        case events.Turned(why=str(stone)):
            yield stone
        case events.Slid():
            yield "monster-slide"
        case events.WentThroughWall():
            yield "wall"
        case events.Crushed():
            yield "crush"
        case events.Teleported():
            yield "teleport"


def _motifs_of_a_look(look, scene):
    if look.tie:
        yield "tie"
    crystals = scene.stones & ~stones.opaque(scene.stones)
    seen = {sighting.side for sighting in look.seen}
    for side, turn in QUARTER_TURNS.items():
        ray = RAYS[(scene.facing + turn) % 4][scene.monster]
        if side in seen and ray & look.sight & crystals:
            yield "crystal"
        if side not in seen and ray & scene.crowd():
            yield "cover"
