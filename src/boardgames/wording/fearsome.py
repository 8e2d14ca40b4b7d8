"""What is said about Fearsome Floors' pieces, moves and endings."""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.fearsome import State, box, forecasts, stones
from boardgames.core.fearsome.board import (
    BIT,
    DIRECTION_NAMES,
    ENTRANCE,
    ESCAPED,
    EXIT,
    NAMES,
    OUTSIDE,
)
from boardgames.core.fearsome.bot.hints import Advice
from boardgames.core.fearsome.events import Placed, Pushed, Walked
from boardgames.core.fearsome.model import Placement, Position, Token
from boardgames.wording import counted, listed, owned, sentence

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
_STONE_EFFECTS = {
    "stone": "it hides you, and you can push it",
    "crystal": "you can push it, but the monster sees through it",
    "turn-right": "it turns the monster right if it sees nobody",
    "turn-back": "it turns the monster round if it sees nobody",
}
STONE_GLYPHS = {"stone": "#", "crystal": "*", "turn-right": "R", "turn-back": "U"}
ARROWS = "^>v<"
FORECAST_CAVEAT = "Others' moves can still change this."


def token_name(token: Token, names: Sequence[str]) -> str:
    return f"{owned(names[token.seat])} {token.shows}"


def place(at: int) -> str:
    return "outside" if at == OUTSIDE else f"on {NAMES[at]}"


def progress(position: Position) -> str:
    if position.round == 0:
        return f"Building the floor, {counted(len(position.setting.unplaced), 'tile')} to place"
    stakes = "caught tokens " + ("start again" if position.stage == 1 else "are lost")
    return f"Round {position.round} of {box.LAST_ROUND}, stage {position.stage}: {stakes}"


def square(position: Position, at: int, names: Sequence[str], monster: str) -> str:
    """Everything that is on one square."""
    setting = position.setting
    things = [
        f"{token_name(token, names)} ({token.other_face} on its other face), "
        + ("moved" if token.moved else "still to move")
        for token in position.tokens
        if token.at == at
    ]
    if at == position.monster:
        things.append(f"{monster}, facing {DIRECTION_NAMES[position.facing]}")
    if kind := stones.kind_at(position.stones, at):
        things.append(f"a {TILE_NAMES[kind]}: {_STONE_EFFECTS[kind]}")
    if BIT[at] & setting.pools:
        things.append("a pool: everything slides across it")
    for tile in setting.teleporters:
        if tile.at == at:
            arrow = DIRECTION_NAMES[tile.arrow]
            things.append(f"teleporter {tile.pair}, arrow {arrow}: for the monster only")
    if at in (EXIT, ENTRANCE):
        things.append("the exit is one step on" if at == EXIT else "the entrance")
    return f"{NAMES[at]}: {'; '.join(things) or 'bare floor'}."


def push(pushed: Pushed, names: Sequence[str]) -> str:
    if isinstance(pushed.piece, Token):
        return f"{token_name(pushed.piece, names)} to {NAMES[pushed.target]}"
    where = "out of the game" if pushed.gone else f"to {NAMES[pushed.target]}"
    return f"the {TILE_NAMES[pushed.piece]} on {NAMES[pushed.source]} {where}"


def pushes(walked: Walked, names: Sequence[str]) -> str:
    """What a walk pushes, with each stone named once, from where it lay to where it ends."""
    journeys: dict[int, Pushed] = {}
    lost = []
    for pushed in walked.pushes:
        whole = pushed._replace(source=journeys.pop(pushed.source, pushed).source)
        if whole.gone:
            lost.append(whole)
        else:
            journeys[whole.target] = whole
    moved = [push(each, names) for each in (*journeys.values(), *lost)]
    return f", pushing {listed(moved)}" if moved else ""


def players_deed(done: Walked | Placed, names: Sequence[str]) -> str:
    if isinstance(done, Placed):
        tile, at = TILE_NAMES[done.placement.tile], NAMES[done.placement.at]
        return f"{names[done.seat]} placed the {tile} on {at}."
    end = done.trail[-1]
    if end == ESCAPED:
        action = "escaped"
    elif len(done.trail) == 1:
        action = "waited outside" if end == OUTSIDE else f"stayed on {NAMES[end]}"
    else:
        action = f"went to {NAMES[end]}"
    stop = "!" if end == ESCAPED else "."
    return sentence(f"{token_name(done.token, names)} {action}{pushes(done, names)}{stop}")


def plan(walked: Walked, names: Sequence[str]) -> str:
    """A move that is not made yet."""
    token, end = walked.token, walked.trail[-1]
    if end == ESCAPED:
        return f"Your {token.shows} gets out{pushes(walked, names)}!"
    action = f"goes to {NAMES[end]}" if len(walked.trail) > 1 else f"stays {place(end)}"
    return f"Your {token.shows} {action}{pushes(walked, names)}; it flips to {token.other_face}."


def tile_name(tile: str) -> str:
    return tile if box.MONSTER_TILES[tile].hits else f"{tile} steps"


def odds(catches: int, tiles: int) -> str:
    return f"{catches} of {counted(tiles, 'tile')}"


def forecast(position: Position, names: Sequence[str]) -> list[str]:
    ahead = forecasts.prospects(position)
    lines = [
        f"{tile_name(tile)}: {' '.join(NAMES[at] for at in path)}; catches "
        + listed([token_name(token, names) for token in caught] or ["nobody"])
        for (tile, caught), path in zip(ahead.victims, ahead.paths, strict=True)
    ]
    risks = ahead.risks
    chances = [
        sentence(f"{token_name(token, names)} on {NAMES[token.at]} is caught by ")
        + odds(risks[token], len(ahead.victims))
        for token in position.tokens
        if token.at != OUTSIDE
    ]
    return [f"{line}." for line in (*dict.fromkeys(lines), *chances)] + [FORECAST_CAVEAT]


def hint(advice: Advice) -> str:
    """Why the suggested move is good, as a clause."""
    if isinstance(advice.move, Placement):
        return f"the {TILE_NAMES[advice.move.tile]} would do well on {NAMES[advice.move.at]}"
    if advice.escapes or not advice.tiles:
        return "it gets a token out"
    tiles = advice.tiles
    reasons = [f"caught by {odds(advice.risk, tiles)}"]
    if not advice.risk:
        reasons = ["safe from the last tile" if tiles == 1 else f"safe from all {tiles} tiles"]
    if advice.gained > 0:
        reasons.append(f"{advice.gained} nearer the exit")
    elif advice.saves > 0:
        reasons.append("safer than staying")
    lure = f"; {odds(advice.lures, tiles)} would catch a rival" if advice.lures else ""
    return ", and ".join(reasons) + lure


def ending(state: State, names: Sequence[str], monster: str) -> str:
    if (result := state.result) is None:
        return ""
    why = "Time is up" if result.reason == "last-round" else "No token is left in the dungeon"
    if result.winner is None:
        return f"{monster} wins! {why}, and nobody got out."
    winner, out = names[result.winner], Counter(state.position.escapes)
    tokens = counted(out[result.winner], "token")
    if result.reason == "escaped":
        return f"{winner} wins, as the first to get {tokens} out!"
    if list(out.values()).count(out[result.winner]) > 1:
        return f"{winner} wins! {why}, and {winner} was the first to have {tokens} out."
    return f"{winner} wins! {why}, and {winner} has the most out: {tokens}."
