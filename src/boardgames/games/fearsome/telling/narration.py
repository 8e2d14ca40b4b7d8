"""The monster's move, told one step at a time."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from boardgames.core.fearsome import box, events
from boardgames.core.fearsome.board import DIRECTION_NAMES, ESCAPED
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import Token
from boardgames.games.fearsome.telling.wording import (
    NAMES,
    TILE_NAMES,
    WALLED_OFF,
    catches,
    players_deed,
    push,
    tile_name,
    token_name,
)
from boardgames.games.fearsome.view import FearsomeView
from boardgames.games.situation import LogLine
from boardgames.games.wording import counted, listed, object_name

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SIDES = {"ahead": "ahead", "left": "to its left", "right": "to its right"}


class Beat(NamedTuple):
    """One line of the story, and the events that it tells."""

    text: str
    events: tuple[Event, ...]


def plan(tile: str) -> str:
    steps, hits = box.MONSTER_TILES[tile]
    return (
        f"hunts for {counted(hits, 'token')}, {steps} steps at most"
        if hits
        else f"takes {steps} steps"
    )


def beats(happened: Sequence[Event], names: Sequence[str], monster: str) -> list[Beat]:
    """The draw, then each step, then the last look; nothing for a player's move."""
    if not happened:
        return []
    drawn, *rest = happened
    if not isinstance(drawn.deed, events.Drew):
        return []
    allowance = box.MONSTER_TILES[drawn.deed.tile]
    told = [Beat(f"The tile is {drawn.deed.tile}: {monster} {plan(drawn.deed.tile)}.", (drawn,))]
    end = max(index for index, each in enumerate(rest) if isinstance(each.deed, events.Looked))
    for step, group in groupby(rest[:end], key=lambda event: event.step):
        label = f"Step {step}" if allowance.hits else f"Step {step} of {allowance.steps}"
        told.append(_beat(label, tuple(group), names))
    return [*told, _beat("Last look", tuple(rest[end:]), names)]


def in_brief(view: FearsomeView, names: Sequence[str], monster: str) -> str:
    """The last move, a player's too, in a sentence or two."""
    if not view.events:
        return ""
    if isinstance(deed := view.events[0].deed, events.Walked | events.Placed):
        is_walled_off = isinstance(deed, events.Placed) and view.is_walled_off
        return players_deed(deed, names) + (f" {WALLED_OFF}" if is_walled_off else "")
    assert isinstance(deed, events.Drew)
    victims = listed([token_name(token, names) for token in view.caught] or ["nobody"])
    _, fate = catches(view, names, monster)
    return f"{monster} drew {tile_name(deed.tile)} and caught {victims}. {fate}".strip()


def log_line(view: FearsomeView, names: Sequence[str], monster: str) -> LogLine:
    deed, text = view.events[0].deed, in_brief(view, names, monster)
    period = f"Round {view.events[0].scene.round}"
    if isinstance(deed, events.Placed):
        brief = f"{names[deed.seat]} laid {NAMES[deed.placement.at]}"
        return LogLine(deed.seat, text, brief, period="Laying the floor")
    if isinstance(deed, events.Walked):
        seat, end = deed.token.seat, deed.trail[-1]
        action = "stayed" if len(deed.trail) == 1 else f"to {NAMES.get(end)}"
        brief = f"{names[seat]} {'got out!' if end == ESCAPED else action}"
        return LogLine(seat, text, brief, end == ESCAPED, period)
    victims = listed(
        dict.fromkeys(object_name(names[each.seat]) for each in view.caught) or ["nobody"]
    )
    return LogLine(
        None, text, f"Drew {view.drawn_tile}, caught {victims}", bool(view.caught), period
    )


def _beat(label: str, happened: tuple[Event, ...], names: Sequence[str]) -> Beat:
    clauses = [clause for event in happened if (clause := _clause(event, names))]
    # A long slide is one clause, not one for each square.
    *most, final = dict.fromkeys(clauses)
    text = f"{', '.join(most)}, and {final}" if most else final
    return Beat(f"{label}: {text}.", happened)


def _clause(event: Event, names: Sequence[str]) -> str:
    match deed := event.deed:
        case events.Looked():
            return _look(deed, names)
        case events.Turned(way, Token()):
            return f"turns {way}"
        case events.Turned(way, str(kind)):
            return f"is turned {way} by a {TILE_NAMES[kind]}"
        case events.Stepped():
            return f"steps {DIRECTION_NAMES[event.scene.facing]}"
        case events.Slid():
            return "slides over the pool"
        case events.WentThroughWall(letter):
            return f"goes through wall {letter}"
        case events.Pushed():
            return f"pushes {push(deed, names)}"
        case events.Ate(token):
            return f"eats {token_name(token, names)}"
        case events.Crushed(token, "stone"):
            return f"crushes {token_name(token, names)} with a stone"
        case events.Crushed(token, against):
            return f"crushes {token_name(token, names)} against a {against}"
        case events.Teleported(_, target):
            return f"is teleported to {NAMES[target]}, facing {DIRECTION_NAMES[event.scene.facing]}"
    return ""


def _look(looked: events.Looked, names: Sequence[str]) -> str:
    sightings: list[str] = []
    for token, side, distance in looked.seen:
        far = _NUMBERS[distance - 1] if distance <= len(_NUMBERS) else str(distance)
        unit = "" if sightings else " square" + "s" * (distance > 1)
        sightings.append(f"{object_name(names[token.seat])} {far}{unit} {_SIDES[side]}")
    seen = f"sees {listed(sightings or ['nobody'])}"
    return f"{seen}, can't choose between equally near ones" if looked.tie else seen
