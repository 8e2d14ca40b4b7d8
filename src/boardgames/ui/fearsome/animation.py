"""A move as a series of scenes to watch."""

from itertools import accumulate
from typing import NamedTuple

from boardgames.games.fearsome import narration
from boardgames.games.fearsome.forecast import path_of
from boardgames.games.fearsome.view import Floor, Token, View, board, events
from boardgames.ui.fearsome.scene import Cast, Scene

_SECONDS = {events.Drew: 1.0, events.Ate: 1.0, events.Crushed: 1.0, events.Slid: 0.12}
_SECONDS_A_STEP, _SECONDS_TO_LAY, _SECONDS_A_WALK, _LONGEST_HUNT = 0.3, 0.2, 0.55, 8.0


class Frame(NamedTuple):
    scene: Scene
    text: str
    seconds: float
    is_catch: bool = False


def frames_of(before: Floor, view: View, cast: Cast) -> list[Frame]:
    deed, told = view.events[0].deed, narration.in_brief(view, cast.names, cast.monster.title)
    if isinstance(deed, events.Placed):
        return [Frame(Scene(view, cast, cursor=deed.placement.at), told, _SECONDS_TO_LAY)]
    if isinstance(deed, events.Walked):
        return _walk(before, view, deed, cast, told)
    frames = hunt_frames(view, cast)
    hurry = min(1.0, _LONGEST_HUNT / sum(frame.seconds for frame in frames))
    return [frame._replace(seconds=frame.seconds * hurry) for frame in frames]


def _walk(before: Floor, view: View, walked: events.Walked, cast: Cast, told: str) -> list[Frame]:
    """The token runs along its trail, and rests at the end for as long again."""
    steps = walked.trail[1:-1]
    scenes = [
        Scene(before.with_token_at(walked.token, at), cast, before.look, trail=trail)
        for at, trail in zip(steps, accumulate((each,) for each in walked.trail), strict=False)
    ]
    last = Scene(view, cast, view.look, trail=walked.trail, mover=walked.token.seat)
    half = _SECONDS_A_WALK / 2
    running = [Frame(each._replace(mover=last.mover), told, half / len(steps)) for each in scenes]
    return [*running, Frame(last._replace(cursor=walked.trail[-1]), told, half)]


def hunt_frames(view: View, cast: Cast) -> list[Frame]:
    """One for each thing that the monster does. A look is shown where it changes something."""
    frames: list[Frame] = []
    caught: tuple[Token, ...] = ()
    so_far: list[events.Event] = []
    for beat in narration.beats(view.events, cast.names, cast.monster.title):
        for event in beat.events:
            so_far.append(event)
            deed, floor = event.deed, Floor(event.scene)
            is_catch = isinstance(deed, events.Ate | events.Crushed)
            if isinstance(deed, events.Ate | events.Crushed):
                caught += (deed.token,)
            if isinstance(deed, events.Pushed | events.WentThroughWall):
                continue
            if isinstance(deed, events.Looked) and not (deed.seen or deed.last):
                continue
            scene = Scene(floor, cast, path=path_of(so_far), caught=caught, drawn=view.drawn_tile)
            if event.scene.monster in board.NAMES:
                scene = scene._replace(look=deed if isinstance(deed, events.Looked) else floor.look)
            seconds = _SECONDS.get(type(deed), _SECONDS_A_STEP)
            frames.append(Frame(scene, beat.text, seconds, is_catch))
    return frames
