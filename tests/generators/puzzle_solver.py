"""Solves a monster puzzle, and names the tricks that a solution shows."""

from boardgames.analysis.fearsome.solver import blunders, solve
from boardgames.core.fearsome import events, stones
from boardgames.core.fearsome.board import BIT, OFFSETS, RAYS
from boardgames.core.fearsome.model import MonsterMove
from boardgames.core.fearsome.rules import advance

__all__ = ["blunders", "motifs", "solve"]

QUARTER_TURNS = {"ahead": 0, "right": 1, "left": 3}


def motifs(start, moves):
    """The tricks that these moves, and the monster's reply, put on show."""
    log, position = [], start
    for move in (*moves, MonsterMove(start.tiles[0])):
        position = advance(position, move, log)
    return {motif for event in log for motif in _motifs_of(event.deed, event.position)}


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
        if side in seen and any(BIT[at] & ray & crystals for at in look.sight):
            yield "crystal"
        if side not in seen and ray & scene.crowd():
            yield "cover"
