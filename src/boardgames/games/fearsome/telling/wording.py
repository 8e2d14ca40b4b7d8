"""What is said about Fearsome Floors' pieces, moves and endings, in plain ASCII.

A token's number changes as it flips, and two of a player's may show the same one. So a token is
always named with its square, unless it is in hand.
"""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.fearsome import board, box, events
from boardgames.core.fearsome.board import DIRECTION_NAMES, ENTRANCE, ESCAPED, EXIT, OUTSIDE
from boardgames.core.fearsome.events import Placed, Pushed, Walked
from boardgames.core.fearsome.model import Token
from boardgames.games.fearsome.view import FearsomeView, Floor, FloorForecast
from boardgames.games.fearsome.walk import Walk, effects
from boardgames.games.wording import counted, listed, object_name, owned

# A small l would make l3 read as 13.
COLUMN_NAMES = "abcdefghijkLmnop"
NAMES = board.NAMES_IN_WORDS
TILE_NAMES = {
    "stone": "stone",
    "crystal": "crystal",
    "turn-right": "turn-right stone",
    "turn-back": "turn-back stone",
    "teleporter-1": "teleporter 1",
    "teleporter-2": "teleporter 2",
    "pool-square": "square pool",
    "pool-long": "long pool",
}
TILE_EFFECTS = {
    "stone": "It hides you, and you can push it.",
    "crystal": "The monster sees through it.",
    "turn-right": "Seeing nobody, the monster turns right.",
    "turn-back": "Seeing nobody, the monster turns back.",
    **dict.fromkeys(box.TELEPORTER_TILES, "The monster comes out of its twin."),
    **dict.fromkeys(box.POOL_TILES, "Everything slides across it."),
}
HOW_TO_PLAY = (
    "Drag a token to its square, or click it and then the square; the right button shows another "
    "route. By keyboard, press its number, walk with the arrows (left or up steps in, and out) and "
    "press Enter. With no token in hand, the arrows and the pointer describe a square."
)
LEGEND = {
    "monster": "The monster. Its eyes and the green arrows point the way that it faces.",
    "token": "Ada's token: it can take 4 steps. A is for Ada.",
    "pickable": "Yours to move now.",
    "moved": "Asleep: it has moved, and flipped to 3 for the next round.",
    "reach": "In reach, and safe for now.",
    "risky": "Up to half of the monster's tiles would catch you here.",
    "very risky": "More than half would.",
    "endangered": "In danger: from your move, or in the forecast.",
    "saved": "Your move makes this one safer.",
    "stop": "The forecast: the monster's path, step by step. An 8 would stop it here.",
    "caught": "The monster's last walk, and where it caught Ada's 4.",
    **{kind: f"A {TILE_NAMES[kind]}. {TILE_EFFECTS[kind]}" for kind in box.STONE_KINDS},
    "pool": f"A pool of blood. {TILE_EFFECTS['pool-long']}",
    "teleporter": "A teleporter: the monster comes out of its twin, the way that the arrows point.",
    "wall": "A wall's letter: the monster walks in, and out of the other wall M.",
}
SCATTERED = "Scattered! S scatters again, and < takes it back."
WALLED_OFF = "Teleporters wall off the exit: nobody can get out."
NO_HUNT_YET = "The monster has not moved yet."
FORECAST_CAVEAT = "Others' moves can still change this."


def token_name(token: Token, names: Sequence[str]) -> str:
    return f"{object_name(names[token.seat])} {place(token.at)}"


def place(at: int) -> str:
    return "outside" if at == OUTSIDE else f"on {NAMES[at]}"


def progress(floor: Floor) -> str:
    position = floor.position
    if floor.building:
        return f"Building the floor, {counted(len(position.setting.unplaced), 'tile')} to place"
    stakes = "caught tokens " + ("start again" if position.stage == 1 else "are lost")
    return f"Round {position.round} of {box.LAST_ROUND}, stage {position.stage}: {stakes}"


def stakes(floor: Floor) -> str:
    return "Caught tokens go to START" if floor.position.stage == 1 else "Catches are now for good!"


def square(floor: Floor, at: int, names: Sequence[str], monster: str) -> str:
    """What is on one square; or if nothing is, where its walls lead."""
    if at in (OUTSIDE, ESCAPED):
        return "The start: tokens wait here." if at == OUTSIDE else "The exit: get out here!"
    return f"{NAMES[at]}: {_thing_on(floor, at, names, monster)}"


def _thing_on(floor: Floor, at: int, names: Sequence[str], monster: str) -> str:
    if at == floor.position.monster:
        return f"{monster}, facing {DIRECTION_NAMES[floor.position.facing]}."
    if token := floor.token_at(at):
        state = "has moved" if token.moved else f"still to move; it flips to {token.other_face}"
        return f"{owned(names[token.seat])} {token.shows}, {state}."
    if kind := floor.stones.get(at):
        return f"a {TILE_NAMES[kind]}. {TILE_EFFECTS[kind]}"
    if tile := floor.teleporters.get(at):
        twins = (each for each in floor.teleporters.values() if each.pair == tile.pair)
        goal = next((NAMES[each.at] for each in twins if each != tile), "its twin")
        return f"a teleporter. It takes the monster to {goal}."
    if at in floor.pools:
        return f"blood. {TILE_EFFECTS['pool-long']}"
    ways = (way for way in board.COMPASS if board.NEXT[way][at] == board.WALL)
    if not (walls := [board.wall_letter(at, way) for way in ways]):
        return "bare floor."
    leads = f"Wall {walls[0]} leads" if len(walls) == 1 else f"Walls {listed(walls)} lead"
    floor_name = {EXIT: "by the exit", ENTRANCE: "the entrance"}.get(at, "floor")
    return f"{floor_name}. {leads} the monster to {NAMES[board.opposite(at)]}."


def push(pushed: Pushed, names: Sequence[str]) -> str:
    if isinstance(pushed.piece, Token):
        return f"{object_name(names[pushed.piece.seat])} to {NAMES[pushed.target]}"
    where = "out of the game" if pushed.gone else f"to {NAMES[pushed.target]}"
    return f"the {TILE_NAMES[pushed.piece]} on {NAMES[pushed.source]} {where}"


def pushes(walked: Walked) -> str:
    """What a walk pushes, with each stone named once, from where it lay to where it ends."""
    journeys: dict[int, Pushed] = {}
    lost = []
    for pushed in walked.pushes:
        whole = pushed._replace(source=journeys.pop(pushed.source, pushed).source)
        if whole.gone:
            lost.append(whole)
        else:
            journeys[whole.target] = whole
    moved = [push(each, ()) for each in (*journeys.values(), *lost)]
    return f"pushing {listed(moved)}" if moved else ""


def _and_pushes(walked: Walked) -> str:
    return f", {pushes(walked)}" if walked.pushes else ""


def players_deed(done: Walked | Placed, names: Sequence[str]) -> str:
    if isinstance(done, Placed):
        tile, at = TILE_NAMES[done.placement.tile], NAMES[done.placement.at]
        return f"{names[done.seat]} placed the {tile} on {at}."
    start, end = done.trail[0], done.trail[-1]
    if end == ESCAPED:
        return f"{names[done.token.seat]} got one out{_and_pushes(done)}!"
    if len(done.trail) == 1:
        action = "waited outside" if end == OUTSIDE else f"stayed on {NAMES[end]}"
    else:
        action = f"{'came in' if start == OUTSIDE else 'went from ' + NAMES[start]} to {NAMES[end]}"
    return f"{names[done.token.seat]} {action}{_and_pushes(done)}."


def plan(walked: Walked) -> str:
    """A move that is not made yet."""
    token, end = walked.token, walked.trail[-1]
    if end == ESCAPED:
        return f"Your {token.shows} gets out{_and_pushes(walked)}!"
    action = f"goes to {NAMES[end]}" if len(walked.trail) > 1 else f"stays {place(end)}"
    return f"Your {token.shows} {action}{_and_pushes(walked)}; it flips to {token.other_face}."


def tile_name(tile: str) -> str:
    return tile if box.MONSTER_TILES[tile].hits else f"{tile} steps"


def odds(catches: int, tiles: int) -> str:
    return f"{catches} of {tiles}"


def threat(forecast: FloorForecast, token: Token, names: Sequence[str], monster: str) -> str:
    """How the monster would get at the token in hand."""
    steps: list[str] = []
    for event in forecast.walk_to(token):
        match event.deed:
            case events.WentThroughWall(letter) if steps and steps[-1].startswith("go through"):
                steps[-1] += f" then {letter}"
            case events.WentThroughWall(letter):
                steps.append(f"go through wall {letter}")
            case events.Teleported():
                steps.append("take a teleporter")
            case events.Ate(victim) | events.Crushed(victim):
                verb = "eat" if isinstance(event.deed, events.Ate) else "crush"
                steps.append(f"{verb} {'you' if victim == token else token_name(victim, names)}")
    sure = forecast.risks[token] == len(forecast.stops)
    return f"{monster} {'would' if sure else 'could'} {listed(dict.fromkeys(steps))}."


def chances(forecast: FloorForecast, names: Sequence[str]) -> list[str]:
    """Each endangered token's chance of being caught, the greatest first."""
    return [
        f"{token_name(token, names)} ({odds(risk, len(forecast.stops))} tiles)"
        for token, risk in forecast.risks.most_common()
    ]


def in_danger(forecast: FloorForecast, names: Sequence[str]) -> str:
    """Who is in most danger, and how many others are in any."""
    if not (risks := chances(forecast, names)):
        return "In danger now: nobody."
    return f"In danger: {risks[0]}{f' and {len(risks) - 1} more' if risks[1:] else ''}."


def catches(hunt: FearsomeView, names: Sequence[str], monster: str) -> tuple[str, str]:
    """In short, whom the monster's move caught; and what became of them."""
    if not (caught := hunt.caught):
        return f"{monster} caught nobody.", ""
    who = counted(len(caught), "token") if caught[1:] else object_name(names[caught[0].seat])
    is_final = hunt.events[0].scene.stage > 1
    return f"{monster} caught {who}.", "Gone for good!" if is_final else "Back to the start!"


def ending(view: FearsomeView, names: Sequence[str], monster: str) -> str:
    if (result := view.state.result) is None:
        return ""
    why = "Time is up" if result.reason == "last-round" else "No token is left in the dungeon"
    if result.winner is None:
        return f"{monster} wins! {why}, and nobody got out."
    winner, out = names[result.winner], Counter(view.position.escapes)
    tokens = counted(out[result.winner], "token")
    if result.reason == "escaped":
        return f"{winner} wins, as the first to get {tokens} out!"
    if list(out.values()).count(out[result.winner]) > 1:
        return f"{winner} wins! {why}, and {winner} was the first to have {tokens} out."
    return f"{winner} wins! {why}, and {winner} has the most out: {tokens}."


def verdict(walk: Walk, names: Sequence[str]) -> tuple[str, bool]:
    """A short sentence on the gravest effect, and whether that is a risk to the mover."""
    held, tiles = walk.preview[1], len(walk.forecast.stops)
    if held.at == board.ESCAPED:
        own = "Out"
    elif held.at == board.OUTSIDE:
        own = "Safe outside"
    else:
        own = "Safe" if walk.ends_the_round else "Safe for now"
    if not (gravest := effects(walk)[:1]):
        return f"{own}!" if held.at == board.ESCAPED else f"{own}.", False
    token, _, risk = effect = gravest[0]
    is_own = token.seat == held.seat
    who = f"your {token.shows} on {NAMES[token.at]}" if is_own else token_name(token, names)
    catch = f"{odds(risk, tiles)} tiles {'catches' if risk == 1 else 'catch'}"
    if effect.endangers and is_own:
        return f"Risky: {catch} {'you here' if token == held else who}.", True
    if effect.endangers:
        return f"{own}; {catch} {who}.", False
    return f"{own}; only {catch} {who}." if risk else f"{own}, and it saves {who}.", False
