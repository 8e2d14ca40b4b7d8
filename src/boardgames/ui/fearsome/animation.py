"""A move as a series of scenes to watch."""

from itertools import accumulate

from boardgames.games.fearsome import narration
from boardgames.games.fearsome.forecast import path_of
from boardgames.games.fearsome.view import Floor, Token, View, board, events
from boardgames.games.situation import Situation
from boardgames.games.status import Status, Tone
from boardgames.ui.fearsome.scene import Cast, Scene
from boardgames.ui.widgets.play_area import Frame

_SECONDS = {events.Drew: 1.0, events.Ate: 1.0, events.Crushed: 1.0, events.Slid: 0.12}
_SECONDS_A_STEP, _SECONDS_TO_LAY, _SECONDS_A_WALK, _LONGEST_HUNT = 0.3, 0.2, 0.55, 8.0


def frames(situation: Situation[View], before: Floor) -> list[Frame[Scene]]:
    """A person has seen their own move as they entered it."""
    view, cast, (seat, told, *_) = situation.view, Cast.of(situation.setup), situation.log[-1]
    if seat is None:
        hunt = _hunt(view, cast)
        hurry = min(1.0, _LONGEST_HUNT / sum(frame.seconds for frame in hunt))
        return [frame._replace(seconds=frame.seconds * hurry) for frame in hunt]
    if seat in situation.setup.humans and not situation.challenge:
        return []
    deed, status = view.events[0].deed, Status(cast.names[seat], seat, told)
    if isinstance(deed, events.Placed):
        return [Frame(Scene(view, cast, cursor=deed.placement.at), status, _SECONDS_TO_LAY)]
    assert isinstance(deed, events.Walked)
    return _walk(before, Scene(view, cast, view.look, mover=seat), deed, status)


def steps(situation: Situation[View]) -> list[Frame[Scene]]:
    """For each line of the story of the monster's last move, the frame that shows it done."""
    assert situation.last_chance
    hunt = _hunt(situation.last_chance, Cast.of(situation.setup))
    return list({frame.status.detail: frame for frame in hunt}.values())


def _walk(before: Floor, after: Scene, walked: events.Walked, status: Status) -> list[Frame[Scene]]:
    """The token runs along its trail, and rests at the end for as long again."""
    between, half = walked.trail[1:-1], _SECONDS_A_WALK / 2
    running = [
        after._replace(floor=before.with_token_at(walked.token, at), look=before.look, trail=trail)
        for at, trail in zip(between, accumulate((each,) for each in walked.trail), strict=False)
    ]
    last = Frame(after._replace(trail=walked.trail, cursor=walked.trail[-1]), status, half)
    return [*(Frame(each, status, half / len(between)) for each in running), last]


def _hunt(view: View, cast: Cast) -> list[Frame[Scene]]:
    """One for each thing that the monster does. A look is shown where it changes something."""
    shown: list[Frame[Scene]] = []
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
            status = Status(
                cast.monster.title, None, beat.text, Tone.ERROR if is_catch else Tone.PLAIN
            )
            shown.append(Frame(scene, status, _SECONDS.get(type(deed), _SECONDS_A_STEP), is_catch))
    return shown
