"""A move that has been made: its line in the log, and the monster's walk one step at a time."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from boardgames.core.fearsome import box, events
from boardgames.core.fearsome.board import ESCAPED, OUTSIDE
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import Token
from boardgames.games.fearsome.options import MONSTER
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.telling.wording import DIRECTIONS, NAMES, TILE_NAMES, token_name
from boardgames.games.fearsome.view import FearsomeView
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine
from boardgames.words import gettext, labelled, listed, ngettext, paragraph

_TURNS = {
    "left": gettext("It turns left."),
    "right": gettext("It turns right."),
    "back": gettext("It turns back."),
}
_TURNED_BY = {
    "turn-right": gettext("A turn-right stone turns it right."),
    "turn-back": gettext("A turn-back stone turns it back."),
}


class Beat(NamedTuple):
    """One line of the story of the monster's move: the draw, a step, or the last look.

    `look` tells what the monster sees and how it turns, while it is still on its old square.
    `walk` tells what it does then. Either may be empty.
    """

    label: str
    look: str
    walk: str
    events: tuple[Event, ...]

    @property
    def text(self) -> str:
        return paragraph(self.look, self.walk)


def plan(tile: str) -> str:
    """What a drawn tile makes the monster do."""
    steps, hits = box.MONSTER_TILES[tile]
    if not hits:
        return ngettext("It takes {count} step.", "It takes {count} steps.", steps)
    return ngettext(
        "It hunts for {count} token, {steps} steps at most.",
        "It hunts for {count} tokens, {steps} steps at most.",
        hits,
        steps=steps,
    )


def beats(happened: Sequence[Event], names: Sequence[str], monster: str) -> list[Beat]:
    """The draw, then each step, then the last look. A player's move has none."""
    if not happened or not isinstance(drew := happened[0].deed, events.Drew):
        return []
    label = gettext("{monster} drew {tile}", monster=monster, tile=wording.tile_face(drew.tile))
    told = [Beat(label, "", plan(drew.tile), (happened[0],))]
    steps, hits = box.MONSTER_TILES[drew.tile]
    end = max(index for index, each in enumerate(happened) if isinstance(each.deed, events.Looked))
    for step, group in groupby(happened[1:end], key=lambda event: event.step):
        if hits:
            label = gettext("Step {step}", step=step)
        else:
            label = gettext("Step {step} of {steps}", step=step, steps=steps)
        told.append(_beat(label, tuple(group), names))
    return [*told, _beat(gettext("Last look"), tuple(happened[end:]), names)]


def _beat(label: str, happened: tuple[Event, ...], names: Sequence[str]) -> Beat:
    def told(part: Iterable[Event]) -> str:
        # A slide has an event for each square that it crosses, but is told once.
        firsts = (next(run) for _, run in groupby(part, key=_alike))
        return paragraph(*(_sentence(each, names) for each in firsts))

    looking = [each for each in happened if isinstance(each.deed, events.Looked | events.Turned)]
    return Beat(label, told(looking), told(happened[len(looking) :]), happened)


def _alike(event: Event) -> object:
    return events.Slid if isinstance(event.deed, events.Slid) else event


def _sentence(event: Event, names: Sequence[str]) -> str:
    facing = DIRECTIONS[event.position.facing]
    match deed := event.deed:
        case events.Looked(seen=()):
            return gettext("It sees nobody.")
        case events.Looked(seen=seen, tie=tie):
            sees = gettext("It sees {tokens}.", tokens=listed(_sighting(s, names) for s in seen))
            is_confused = gettext("It can't choose between equally near ones.")
            return paragraph(sees, is_confused if tie else "")
        case events.Turned(way, why):
            return _TURNS[way] if isinstance(why, Token) else _TURNED_BY[why]
        case events.Stepped():
            return gettext("It steps {way}.", way=facing)
        case events.Slid():
            return gettext("It slides over the pool.")
        case events.WentThroughWall(letter):
            return gettext("It goes through wall {letter}.", letter=letter)
        case events.Pushed():
            return wording.push(deed, names)
        case events.Ate(token):
            return gettext("It eats {token}.", token=token_name(token, names))
        case events.Crushed(token, "stone"):
            return gettext("It crushes {token} with a stone.", token=token_name(token, names))
        case events.Crushed(token, "wall"):
            return gettext("It crushes {token} against a wall.", token=token_name(token, names))
        case events.Crushed(token):
            name = token_name(token, names)
            return gettext("It crushes {token} against a teleporter.", token=name)
        case events.Teleported(_, to):
            return gettext("It is teleported to {to}, facing {way}.", to=NAMES[to], way=facing)
    return ""


def _sighting(seen: events.Sighting, names: Sequence[str]) -> str:
    squares = ngettext("{count} square", "{count} squares", seen.distance)
    facts = {"name": names[seen.token.seat], "squares": squares}
    if seen.side == "left":
        return gettext("{name} {squares} to its left", **facts)
    if seen.side == "right":
        return gettext("{name} {squares} to its right", **facts)
    return gettext("{name} {squares} ahead", **facts)


def story(view: FearsomeView, setup: Setup) -> list[str]:
    """The last move in lines: each of its beats, and then a line that sums it up."""
    names, monster = setup.names, MONSTER.of(setup).title
    steps = [labelled(each.label, each.text) for each in beats(view.events, names, monster)]
    return [*steps, log_line(view, setup).text] if view.events else []


def log_line(view: FearsomeView, setup: Setup) -> LogLine:
    deed, names, monster = view.events[0].deed, setup.names, MONSTER.of(setup).title
    period = gettext("Round {number}", number=view.events[0].position.round)
    if isinstance(deed, events.Walked):
        text, brief = _walk(deed, names[deed.token.seat])
        text = paragraph(text, wording.pushes(deed, is_past=True))
        return LogLine(deed.token.seat, text, brief, deed.trail[-1] == ESCAPED, period)
    if isinstance(deed, events.Placed):
        facts = {"name": names[deed.seat], "square": NAMES[deed.placement.at]}
        tile = TILE_NAMES[deed.placement.tile]
        text = gettext("{name} placed {tile} on {square}.", tile=tile, **facts)
        text = paragraph(text, wording.WALLED_OFF if view.is_walled_off else "")
        brief = gettext("{name} laid {square}", **facts)
        return LogLine(deed.seat, text, brief, period=gettext("Laying the floor"))
    assert isinstance(deed, events.Drew)
    facts = {"monster": monster, "tile": wording.drawn_name(deed.tile)}
    if not view.caught:
        text = gettext("{monster} drew {tile} and caught nobody.", **facts)
        brief = gettext("Drew {tile}, caught nobody", tile=wording.tile_face(deed.tile))
        return LogLine(None, text, brief, period=period)
    victims = listed(token_name(token, names) for token in view.caught)
    text = gettext("{monster} drew {tile} and caught {victims}.", victims=victims, **facts)
    owners = listed(names[seat] for seat in dict.fromkeys(each.seat for each in view.caught))
    brief = gettext(
        "Drew {tile}, caught {owners}", tile=wording.tile_face(deed.tile), owners=owners
    )
    _, fate = wording.catches(view, names, monster)
    return LogLine(None, paragraph(text, fate), brief, True, period)


def _walk(walked: events.Walked, name: str) -> tuple[str, str]:
    """A token's move in full, and in brief."""
    start, end = walked.trail[0], walked.trail[-1]
    facts = {"name": name, "start": NAMES.get(start), "end": NAMES.get(end)}
    stayed, went = gettext("{name} stayed", **facts), gettext("{name} to {end}", **facts)
    if end == ESCAPED:
        return gettext("{name} got one out!", **facts), gettext("{name} got out!", **facts)
    if end == OUTSIDE:
        return gettext("{name} waited outside.", **facts), stayed
    if len(walked.trail) == 1:
        return gettext("{name} stayed on {end}.", **facts), stayed
    if start == OUTSIDE:
        return gettext("{name} came in to {end}.", **facts), went
    return gettext("{name} went from {start} to {end}.", **facts), went
