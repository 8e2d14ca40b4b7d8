"""Finds a puzzle to fit a recipe, by nudging a draft until nothing is wrong with it.

A draft is pieces on the floor, with a move for each of the learner's tokens. It is finished when
those moves solve it, show the recipe's motifs, and stop working if any one piece is taken away.
"""

from random import Random
from typing import NamedTuple

from boardgames.core import fearsome
from boardgames.core.fearsome import box, placing, stones
from boardgames.core.fearsome.board import (
    BIT,
    COMPASS,
    EAST,
    FLOOR,
    LETTERS,
    NAMES,
    NORTH,
    OFFSETS,
    SOUTH,
    SQUARES,
    WEST,
)
from boardgames.core.fearsome.model import Placement, Teleporter, Token, TokenMove
from boardgames.core.fearsome.monster import Hunt
from boardgames.core.fearsome.rules import advance
from boardgames.games.challenge import LEARNER
from boardgames.games.fearsome.teaching.challenges import start_from
from tests.generators.puzzle_solver import blunders, motifs, solve

NUDGES_A_DRAFT = 1500
TRIES_AT_A_SQUARE = 500
DISTANCES = (0, 1, 1, 2, 2, 3, 4, 5, 6, 7)
RIVAL_FACES = (4, 6, 2, 3)
TOKENS = ("you", "rival")
HOPELESS = (99,)


class Recipe(NamedTuple):
    """`yours` is the learner's numbers. `floor` and `motifs` are names with spaces between.

    The token that shows `dodger` has to move, but need not help: getting clear is its part.
    """

    difficulty: str
    tile: str
    yours: tuple
    rivals: int
    floor: str = ""
    motifs: str = ""
    dodger: int | None = None

    def faults_in(self, shown):
        """Motifs that are missing. Walls are hard to follow, so one not asked for is a fault."""
        wanted = set(self.motifs.split())
        return len(wanted - shown) + len(shown & {"wall"} - wanted)


class Piece(NamedTuple):
    """`kind` is "you", "rival" or a floor tile."""

    kind: str
    at: int = 0
    direction: int | None = None
    shows: int = 0
    path: str = ""


def find(recipe, seed):
    """The start position of a puzzle, and its solutions."""
    rng = Random(seed)
    while True:
        search = Search(recipe, rng)
        if (pieces := search.finished_draft()) is None:
            continue
        start = search.lay_out(pieces)
        solved = solve(start)
        if solved.grade == recipe.difficulty and all(
            all(move.path for move in moves) and not recipe.faults_in(motifs(start, moves))
            for moves in solved.solutions
        ):
            return start, solved


class Search:
    def __init__(self, recipe, rng):
        self.recipe, self.rng = recipe, rng
        sketch = {"monster": "a1 E", "tile": recipe.tile, "you": {"outside": 1}}
        self.bare = fearsome.load(start_from(sketch)).position._replace(
            monster=rng.choice([at for at in SQUARES if not BIT[at] & placing.KEPT_FREE]),
            facing=rng.choice(COMPASS),
        )

    def finished_draft(self):
        recipe, trail = self.recipe, [self.bare.monster]
        pieces = [Piece("you", shows=shows) for shows in recipe.yours]
        pieces += [Piece("rival", shows=shows) for shows in RIVAL_FACES[: recipe.rivals]]
        pieces += [Piece(tile) for tile in recipe.floor.split()]
        faults = HOPELESS
        for _ in range(NUDGES_A_DRAFT):
            everything = range(len(pieces))
            nudged = pieces.copy()
            for index in everything if faults == HOPELESS else [self.rng.choice(everything)]:
                self.nudge(nudged, index, trail)
            if (found := self.faults(nudged, faults)) <= faults and found != HOPELESS:
                pieces, faults, trail = nudged, found, self.trail(nudged)
                if not any(faults):
                    return pieces
        return None

    def nudge(self, pieces, index, trail):
        """Put one piece in line with the monster's trail. A token of the learner's walks there."""
        rng, piece = self.rng, pieces[index]
        steps = rng.randint((piece.shows + 1) // 2, piece.shows) if piece.kind == "you" else 0
        path = rng.choices([rng.choice((NORTH, SOUTH)), rng.choice((EAST, WEST))], k=steps)
        for _ in range(TRIES_AT_A_SQUARE):
            end = rng.choice(trail) + rng.choice(OFFSETS) * rng.choice(DISTANCES)
            at = end - sum(OFFSETS[direction] for direction in path)
            if at in NAMES and end in NAMES:
                break
        else:
            return  # Near a corner, some paths fit nowhere.
        pieces[index] = piece._replace(
            at=at,
            direction=rng.choice(placing.directions(piece.kind)),
            path="".join(LETTERS[direction] for direction in path),
        )
        # A push seldom comes about by chance, so sometimes lay a stone under the last step.
        loose = [place for place, each in enumerate(pieces) if each.kind in box.STONE_KINDS]
        if path and loose and rng.random() < 0.5:
            stone = rng.choice(loose)
            pieces[stone] = pieces[stone]._replace(at=end)

    def faults(self, pieces, to_beat):
        """What is wrong, gravest first. The dearer checks are skipped once it is hopeless."""
        if (floor := self.played(pieces)) is None:
            return HOPELESS
        if count := blunders(floor):
            return (count,)
        for variant in _simpler(pieces, self.recipe.dodger):
            count += (floor := self.played(variant)) is not None and not blunders(floor)
            if (0, count) > to_beat:
                return HOPELESS
        return 0, count + self.recipe.faults_in(motifs(self.lay_out(pieces), _moves(pieces)))

    def trail(self, pieces):
        hunt = Hunt(self.played(pieces))
        squares = [hunt.at]
        while not box.MONSTER_TILES[self.recipe.tile].is_used_up(hunt.steps, len(hunt.caught)):
            hunt.step()
            squares.append(hunt.at)
        return squares

    def played(self, pieces):
        """The floor once the learner has moved, or None if the draft is impossible."""
        if (position := self.lay_out(pieces)) is None:
            return None
        try:
            for move in _moves(pieces):
                position = advance(position, move)
        except fearsome.IllegalMove:
            return None
        return position

    def lay_out(self, pieces):
        setting, packed, tokens = self.bare.setting, 0, []
        free = FLOOR & ~placing.KEPT_FREE & ~BIT[self.bare.monster]
        for kind, at, direction, shows, _ in pieces:
            covered = placing.footprint(Placement(kind, at, direction))
            if covered & ~free:
                return None
            free ^= covered
            if kind in TOKENS:
                tokens.append(Token(TOKENS.index(kind), shows, at, moved=kind == "rival"))
            elif kind in box.POOL_TILES:
                setting = setting._replace(pools=setting.pools | covered)
            elif kind in box.TELEPORTER_TILES:
                setting = setting.with_teleporter(Teleporter(at, 1, direction))
            else:
                packed = stones.with_stone(packed, at, kind)
        return self.bare._replace(
            setting=setting, stones=packed, tokens=tuple(sorted(tokens)), turn=LEARNER
        )


def _moves(pieces):
    return [TokenMove(piece.shows, piece.path) for piece in pieces if piece.kind == "you"]


def _simpler(pieces, dodger):
    """The draft with one piece gone (teleporters go as a pair), or one token standing still."""
    for piece in pieces:
        if piece.kind in box.TELEPORTER_TILES:
            yield [each for each in pieces if each.kind != piece.kind]
        elif piece.kind != "rival" and (piece.kind, piece.shows) != ("you", dodger):
            yield [each for each in pieces if each is not piece]
        if piece.kind == "you":
            yield [each._replace(path="") if each is piece else each for each in pieces]
