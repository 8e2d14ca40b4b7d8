"""The core's events, turned into frames to show one after another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core.fearsome import events
from boardgames.core.fearsome.board import BIT, FLOOR
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import Position, TokenMove
from boardgames.session.steering import Steering
from boardgames.ui.fearsome.scene import Cast, Scene, steering_scene
from boardgames.wording import narration

_SECONDS = {
    events.Drew: 1.3,
    events.Looked: 1.3,
    events.Turned: 0.5,
    events.Stepped: 0.22,
    events.Slid: 0.1,
    events.WentThroughWall: 0.9,
    events.Pushed: 0.4,
    events.Ate: 1.2,
    events.Crushed: 1.2,
    events.Teleported: 0.9,
}
_GLANCE = 0.16
_FLIP = (("?", 1.0), ("?", 0.6), ("?", 0.2), ("", 0.2), ("", 0.6))


class Frame(NamedTuple):
    """`card` is the tile's face and its share of full width. A `minor` frame is mere motion."""

    scene: Scene
    text: str
    seconds: float
    card: tuple[str, float] | None = None
    minor: bool = False

    @property
    def shows_a_catch(self) -> bool:
        return self.scene.chomp or bool(self.scene.alarm)


def footprints(happened: Sequence[Event]) -> int:
    return sum({BIT[event.scene.monster] for event in happened})


def hunt_frames(happened: Sequence[Event], cast: Cast) -> Iterator[Frame]:
    tile = next(event.deed.tile for event in happened if isinstance(event.deed, events.Drew))
    before = happened[0].scene
    for face, share in _FLIP:
        yield Frame(
            Scene(before), "The tile turns over...", 0.08, (face or tile, share), minor=True
        )
    trodden = 0
    for beat in narration.beats(happened, cast.names, cast.monster.title):
        for event in beat.events:
            trodden |= BIT[event.scene.monster]
            scene = _lit(event, before)
            scene.footprints = trodden
            glance = isinstance(event.deed, events.Looked) and not (
                event.deed.seen or event.deed.last
            )
            seconds = _GLANCE if glance else _SECONDS[type(event.deed)]
            yield Frame(scene, beat.text, seconds, (tile, 1.0), minor=glance)
            before = event.scene


def _lit(event: Event, before: Position) -> Scene:
    scene = Scene(event.scene)
    match deed := event.deed:
        case events.Looked():
            scene.sight = deed.sight
            scene.endangered = sum(BIT[each.token.at] for each in deed.seen)
        case events.WentThroughWall():
            scene.flashing, scene.sight = deed.letter, BIT[deed.source] | BIT[deed.target]
        case events.Teleported():
            scene.sight = BIT[deed.source] | BIT[deed.target]
        case events.Ate():
            scene.chomp = True
        case events.Crushed():
            scene.alarm = before.crowd() & ~event.scene.crowd() & FLOOR
    return scene


def walk_frames(position: Position, move: TokenMove, text: str) -> Iterator[Frame]:
    for steps in range(len(move.path) + 1):
        scene = steering_scene(Steering(position, move.shows, move.path[:steps]))
        yield Frame(scene, text, 0.4 if steps in (0, len(move.path)) else 0.15)
