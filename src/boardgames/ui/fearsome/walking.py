"""What the screen shows and says of a token in hand."""

from boardgames.games.fearsome import wording
from boardgames.games.fearsome.entry import Walk
from boardgames.games.fearsome.forecast import Forecast, Path, path_of
from boardgames.games.fearsome.view import board
from boardgames.games.wording import counted
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.widgets.status import Status, Tone


def with_walk(
    scene: Scene, walk: Walk, shows_danger: bool, shows_forecast: bool
) -> tuple[Scene, Status]:
    cast, walked = scene.cast, walk.walked
    floor, token = walk.preview()
    scene = scene._replace(
        floor=floor,
        look=floor.look,
        cursor=token.at,
        hand=token,
        route=walked.trail,
        reach=walk.risks if shows_danger else dict.fromkeys(walk.routes, 0),
        path=Path(),
        caught=(),
    )
    prompt = f"{cast.names[token.seat]}: {counted(walk.steps_left, 'step')} left"
    plan = wording.plan(walked)
    if (routes := len(walk.routes.get(walk.at, ()))) > 1:
        plan = f"Route {walk.route_number + 1} of {routes}. {plan}"
    status = Status(prompt, cast.shades[token.seat].bright, plan)
    if not walk.path and token.at not in board.NAMES:
        if any(scene.reach.values()):
            return scene, status._replace(
                detail="Click, or use ← ↑. ! is the chance of being caught."
            )
        return scene, status._replace(detail="Click a square, or step in with ← or ↑.")
    if walk.on_another_token:
        return scene, status._replace(detail="You can pass through a token, but not stop on it.")
    if not shows_danger:
        return scene, status
    forecast = Forecast(floor)
    scene = scene.with_forecast(forecast) if shows_forecast else scene
    caveat = "" if walk.ends_the_round else wording.FORECAST_CAVEAT
    if catches := forecast.risks[token]:
        biting = frozenset(stop.tile for stop in forecast.stops if token in stop.caught)
        path = scene.path if shows_forecast else path_of(forecast.walk_to(token))
        threat = wording.threat(forecast, token, cast.names, cast.monster.title)
        danger = f"Danger, {wording.odds(catches, len(forecast.stops))}: {threat}"
        status = Status(prompt, status.colour, danger, Tone.DANGER, f"{plan} {caveat}".strip())
        return scene._replace(biting=biting, path=path), status
    if token.at in board.NAMES and not walked.pushes:
        safe = f"{wording.NAMES[token.at]} is safe{' for now' if caveat else ''}."
        return scene, Status(prompt, status.colour, safe, Tone.SAFE, plan)
    return scene, status._replace(extra=caveat)
