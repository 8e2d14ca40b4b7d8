"""A move as a series of scenes to watch."""

from collections.abc import Iterator

from boardgames.games.fearsome.telling import narration
from boardgames.games.fearsome.view import FearsomeView, Floor, events, path_of
from boardgames.games.situation import Situation, Status
from boardgames.ui.fearsome.scene import Cast, HuntMarks, Scene, still
from boardgames.ui.sound import Sound
from boardgames.ui.widgets.play_area import Frame

_SECONDS = {events.Drew: 1.0, events.Ate: 0.9, events.Crushed: 0.9, events.Slid: 0.12}
_SECONDS_A_STEP, _SECONDS_TO_LAY, _SECONDS_A_WALK, _LONGEST_HUNT = 0.3, 0.2, 0.55, 8.0
_SOUNDS = {events.Stepped: Sound.STEP, events.Ate: Sound.SNAP, events.Crushed: Sound.SNAP}
# How far the tile is face up, and for how long.
_TURNING_OVER = ((-1, 0.4), (-0.6, 0.07), (-0.2, 0.07), (0.2, 0.07), (0.6, 0.07))


def frames(situation: Situation[FearsomeView]) -> list[Frame[Scene]]:
    """The last move. A person's own is left out, since they saw it as they entered it."""
    view, shown, (seat, told, *_) = situation.view, still(situation), situation.log[-1]
    if seat is None:
        return _monsters_move(view, shown)
    if seat in situation.setup.humans and not situation.challenge:
        return []
    deed, status = view.events[0].deed, Status(situation.names[seat], seat, extra=told)
    if isinstance(deed, events.Placed):
        return [Frame(shown._replace(cursor=deed.placement.at), _SECONDS_TO_LAY, status)]
    assert isinstance(deed, events.Walked)
    before = situation.before
    assert before
    between, half = deed.trail[1:-1], _SECONDS_A_WALK / 2
    running = (
        shown._replace(floor=before.with_token_at(deed.token, at), route=deed.trail[:length])
        for length, at in enumerate(between, 2)
    )
    resting = Frame(shown._replace(cursor=deed.trail[-1]), half, status)
    return [*(Frame(each, half / len(between), status) for each in running), resting]


def _monsters_move(view: FearsomeView, shown: Scene) -> list[Frame[Scene]]:
    """The tile turns over, and then one sentence stands for the whole walk."""
    assert view.drawn_tile
    # Who goes last is known only for the next round, which has not begun in these scenes.
    name, tile, shown = shown.cast.monster.title, view.drawn_tile, shown._replace(goes_last=None)
    waiting = shown._replace(floor=Floor(view.events[0].position))
    turning = [
        Frame(waiting._replace(hunt=HuntMarks(tile, face_up=face_up)), seconds, Status(name, None))
        for face_up, seconds in _TURNING_OVER
    ]
    status = Status(name, None, narration.plan(tile))
    walk = [
        Frame(
            scene,
            _SECONDS.get(type(deed), _SECONDS_A_STEP),
            status,
            _SOUNDS.get(type(deed)),
            isinstance(deed, events.Ate | events.Crushed),
        )
        for deed, scene in _scenes(view, shown)
        if not isinstance(deed, events.Pushed | events.WentThroughWall | events.Looked)
        or (isinstance(deed, events.Looked) and deed.seen)
    ]
    hurry = min(1.0, _LONGEST_HUNT / sum(frame.seconds for frame in walk))
    return [*turning, *(frame._replace(seconds=frame.seconds * hurry) for frame in walk)]


def steps(situation: Situation[FearsomeView]) -> list[Frame[Scene]]:
    """The monster's last move, for Why?: each look from where it stood, and then each step."""
    assert situation.last_chance
    view, cast = situation.last_chance, Cast.of(situation.setup)
    scenes, told = _scenes(view, Scene(view, cast, is_bare=True)), []
    for beat in narration.beats(view.events, cast.names, cast.monster.title):
        shots = [next(scenes)[1] for _ in beat.events]
        for shot, words in (shots[0], beat.look), (shots[-1], beat.walk):
            assert shot.hunt
            shot = shot._replace(hunt=shot.hunt._replace(face_up=None))
            told += [Frame(shot, 0, Status(beat.label, None, words))] if words else []
    return told


def _scenes(view: FearsomeView, shown: Scene) -> Iterator[tuple[events.Deed, Scene]]:
    assert view.drawn_tile
    hunt = HuntMarks(view.drawn_tile, face_up=1)
    for count, (deed, _, position) in enumerate(view.events, 1):
        hunt = hunt._replace(is_biting=isinstance(deed, events.Ate))
        if isinstance(deed, events.Ate | events.Crushed):
            hunt = hunt._replace(caught=(*hunt.caught, deed.token))
        sight = deed.sight if isinstance(deed, events.Looked) else ()
        hunt = hunt._replace(path=path_of(view.events[:count]), sight=sight)
        yield deed, shown._replace(floor=Floor(position), hunt=hunt)
