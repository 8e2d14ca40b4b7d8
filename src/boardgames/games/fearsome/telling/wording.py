"""What is said about the floor, a move in hand and the game's end.

A token's number changes when it flips, and two of a player's tokens may show the same number. So
a token is always named with its square, unless it is in hand.
"""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.fearsome import board, box, events
from boardgames.core.fearsome.board import ENTRANCE, ESCAPED, EXIT, OUTSIDE
from boardgames.core.fearsome.events import Pushed, Walked
from boardgames.core.fearsome.model import Token, TokenMove
from boardgames.games.fearsome.options import MONSTER
from boardgames.games.fearsome.view import FearsomeView, Floor, FloorForecast
from boardgames.games.fearsome.walk import Walk
from boardgames.games.setup import Setup
from boardgames.words import gettext, labelled, listed, ngettext, paragraph

# A small l would make l3 read as 13.
COLUMN_NAMES = "abcdefghijkLmnop"
NAMES = board.NAMES_IN_WORDS
DIRECTIONS = (gettext("north"), gettext("east"), gettext("south"), gettext("west"))
TILE_NAMES = {
    "stone": gettext("the stone"),
    "crystal": gettext("the crystal"),
    "turn-right": gettext("the turn-right stone"),
    "turn-back": gettext("the turn-back stone"),
    "teleporter-1": gettext("teleporter 1"),
    "teleporter-2": gettext("teleporter 2"),
    "pool-square": gettext("the square pool"),
    "pool-long": gettext("the long pool"),
}
TILE_EFFECTS = {
    "stone": gettext("It hides you, and you can push it."),
    "crystal": gettext("The monster sees through it."),
    "turn-right": gettext("Seeing nobody, the monster turns right."),
    "turn-back": gettext("Seeing nobody, the monster turns back."),
    **dict.fromkeys(box.TELEPORTER_TILES, gettext("The monster comes out of its twin.")),
    **dict.fromkeys(box.POOL_TILES, gettext("Everything slides across it.")),
}
HOW_TO_PLAY = gettext(
    "Drag a token to its square, or click it and then the square; the right button shows another "
    "route. By keyboard, press its number, walk with the arrows (left or up steps in, and out) and "
    "press Enter. With no token in hand, the arrows and the pointer describe a square."
)
LEGEND = {
    "monster": gettext("The monster. Green arrows beside it point the way that it faces."),
    "token": gettext("Ada's token: it can take 4 steps. Her colour, hat and A say whose it is."),
    "pickable": gettext("Yours to move now."),
    "moved": gettext("Asleep: it has moved, and flipped to 3 for the next round."),
    "reach": gettext("In reach, and safe for now."),
    "danger": gettext("Up to half of the monster's tiles would catch you here."),
    "danger-grave": gettext("More than half would."),
    "alarm": gettext("In danger: from your move, or in the forecast."),
    "safer": gettext("Your move makes this one safer."),
    "stop": gettext("The forecast: the monster's path, step by step. An 8 would stop it here."),
    "caught": gettext("The monster's last walk, and where it caught Ada's 4."),
    "stone": paragraph(gettext("A stone."), TILE_EFFECTS["stone"]),
    "crystal": paragraph(gettext("A crystal."), TILE_EFFECTS["crystal"]),
    "turn-right": paragraph(gettext("A turn-right stone."), TILE_EFFECTS["turn-right"]),
    "turn-back": paragraph(gettext("A turn-back stone."), TILE_EFFECTS["turn-back"]),
    "pool": paragraph(gettext("A pool of blood."), TILE_EFFECTS["pool-long"]),
    "teleporter": gettext(
        "A teleporter. The monster comes out of the one with the same number, by its arrow."
    ),
    "wall": gettext("A wall's letter: the monster walks in, and out of the other wall M."),
}
# The legend in a few words, for under the board.
KEY = {
    "token": gettext("Walks 4 steps"),
    "pickable": gettext("Yours to move"),
    "moved": gettext("Has moved"),
    "reach": gettext("Safe"),
    "danger": gettext("Risky"),
    "danger-grave": gettext("Very risky"),
    "alarm": gettext("In danger"),
    "safer": gettext("Made safer"),
    "stop": gettext("An 8 stops it here"),
    "stone": gettext("Stone"),
    "crystal": gettext("Crystal"),
    "turn-right": gettext("Turns it right"),
    "turn-back": gettext("Turns it back"),
    "pool": gettext("Slippery blood"),
    "teleporter": gettext("Teleports to its twin"),
}
HOW_TO_READ_A_TOKEN = gettext(
    "A token's number is how many steps it can take. Its colour and letter say whose it is."
)
NUMBER_IS_STEPS = gettext("A token's number is its steps.")
SCATTERED = gettext("Scattered! S scatters again, and < takes it back.")
WALLED_OFF = gettext("Teleporters wall off the exit: nobody can get out.")
NO_HUNT_YET = gettext("The monster has not moved yet.")
_DOORS = {
    OUTSIDE: gettext("The start: tokens wait here."),
    ESCAPED: gettext("The exit: get out here!"),
}
_BY_A_DOOR = {EXIT: gettext("By the exit."), ENTRANCE: gettext("The entrance.")}


def token_name(token: Token, names: Sequence[str]) -> str:
    """Like "Ada on e3", for a token on the floor."""
    return gettext("{name} on {square}", name=names[token.seat], square=NAMES[token.at])


def your_token(shows: int, at: int) -> str:
    """Like "your 4 on f8"."""
    if at == ESCAPED:
        return gettext("your {shows} out", shows=shows)
    if at == OUTSIDE:
        return gettext("your {shows} outside", shows=shows)
    return gettext("your {shows} on {square}", shows=shows, square=NAMES[at])


def drawn_name(tile: str) -> str:
    """A monster tile, like "8 steps" or "2 hits"."""
    steps, hits = box.MONSTER_TILES[tile]
    if hits:
        return ngettext("{count} hit", "{count} hits", hits)
    return ngettext("{count} step", "{count} steps", steps)


def tile_face(tile: str) -> str:
    """What a monster tile shows, like "8" or "2 hits"."""
    return drawn_name(tile) if box.MONSTER_TILES[tile].hits else tile


def stakes(floor: Floor) -> str:
    if floor.position.stage == 1:
        return gettext("Caught tokens restart")
    return gettext("Caught tokens are lost")


def draws(monster: str, tiles: int) -> str:
    """The heading above the tiles that are left."""
    return ngettext("{monster} will draw:", "{monster} draws one of:", tiles, monster=monster)


def outcome(tile: str, at: int, tokens: str, known: int, caught: int) -> str:
    """Where a tile stops the monster. A shorter walk catches `known` of the `caught` too."""
    facts = {"tile": tile, "square": NAMES[at], "tokens": tokens}
    if not caught:
        return gettext("{tile} to {square}, gets nobody", **facts)
    if caught == known:
        return gettext("{tile} to {square}, gets nobody else", **facts)
    if known:
        return gettext("{tile} to {square}, also gets {tokens}", **facts)
    return gettext("{tile} to {square}, gets {tokens}", **facts)


def square(floor: Floor, at: int, names: Sequence[str], monster: str) -> str:
    """What is on a square. For an empty one, where its walls lead."""
    return _DOORS.get(at) or labelled(NAMES[at], _thing_on(floor, at, names, monster))


def _thing_on(floor: Floor, at: int, names: Sequence[str], monster: str) -> str:
    if at == floor.position.monster:
        way = DIRECTIONS[floor.position.facing]
        return gettext("{monster}, facing {way}.", monster=monster, way=way)
    if token := floor.token_at(at):
        facts = {"name": names[token.seat], "shows": token.shows, "face": token.other_face}
        if token.moved:
            return gettext("{name}'s {shows} has moved.", **facts)
        return gettext("{name}'s {shows} is still to move; it flips to {face}.", **facts)
    if kind := floor.stones.get(at):
        return LEGEND[kind]
    if tile := floor.teleporters.get(at):
        for twin in floor.teleporters.values():
            if twin.pair == tile.pair and twin != tile:
                return gettext("A teleporter. It takes the monster to {to}.", to=NAMES[twin.at])
        return LEGEND["teleporter"]
    if at in floor.pools:
        return LEGEND["pool"]
    ways = (way for way in board.COMPASS if board.NEXT[way][at] == board.WALL)
    if not (walls := [board.wall_letter(at, way) for way in ways]):
        return gettext("Bare floor.")
    leads = ngettext(
        "Wall {letters} leads the monster to {to}.",
        "Walls {letters} lead the monster to {to}.",
        len(walls),
        letters=listed(walls),
        to=NAMES[board.opposite(at)],
    )
    return paragraph(_BY_A_DOOR.get(at, ""), leads)


def push(pushed: Pushed, names: Sequence[str]) -> str:
    """The sentence for one push, by a token or by the monster."""
    if isinstance(pushed.piece, Token):
        name = names[pushed.piece.seat]
        return gettext("It pushes {name} to {to}.", name=name, to=NAMES[pushed.target])
    facts = {"stone": TILE_NAMES[pushed.piece], "square": NAMES[pushed.source]}
    if pushed.gone:
        return gettext("It pushes {stone} on {square} out of the game.", **facts)
    return gettext("It pushes {stone} on {square} to {to}.", to=NAMES[pushed.target], **facts)


def _past_push(pushed: Pushed) -> str:
    assert not isinstance(pushed.piece, Token)
    facts = {"stone": TILE_NAMES[pushed.piece], "square": NAMES[pushed.source]}
    if pushed.gone:
        return gettext("That pushed {stone} on {square} out of the game.", **facts)
    return gettext("That pushed {stone} on {square} to {to}.", to=NAMES[pushed.target], **facts)


def pushes(walked: Walked, is_past: bool = False) -> str:
    """A sentence for each stone that a walk pushes, from where it lay to where it ends."""
    journeys: dict[int, Pushed] = {}
    lost = []
    for pushed in walked.pushes:
        whole = pushed._replace(source=journeys.pop(pushed.source, pushed).source)
        if whole.gone:
            lost.append(whole)
        else:
            journeys[whole.target] = whole
    stones = (*journeys.values(), *lost)
    return paragraph(*(_past_push(each) if is_past else push(each, ()) for each in stones))


def plan(walked: Walked) -> str:
    """What a move that is still in hand would do."""
    end = walked.trail[-1]
    facts = {"shows": walked.token.shows, "face": walked.token.other_face, "to": NAMES.get(end)}
    if end == ESCAPED:
        return paragraph(gettext("Your {shows} gets out!", **facts), pushes(walked))
    if end == OUTSIDE:
        return gettext("Your {shows} stays outside; it flips to {face}.", **facts)
    if len(walked.trail) == 1:
        return gettext("Your {shows} stays on {to}; it flips to {face}.", **facts)
    goes = gettext("Your {shows} goes to {to}; it flips to {face}.", **facts)
    return paragraph(goes, pushes(walked))


def try_typing(move: TokenMove, end: int) -> str:
    """A hint's move for plain mode, where it has to be typed."""
    if end == ESCAPED:
        return gettext("Try {move}, which gets a token out.", move=move)
    if end == OUTSIDE:
        return gettext("Try {move}, which waits outside.", move=move)
    return gettext("Try {move}, which ends on {square}.", move=move, square=NAMES[end])


def tiles_catch(count: int, tiles: int, token: str) -> str:
    return ngettext(
        "{count} of {tiles} tiles catches {token}.",
        "{count} of {tiles} tiles catch {token}.",
        count,
        tiles=tiles,
        token=token,
    )


def safety(walk: Walk) -> str:
    """A word or two for a move that endangers none of the mover's tokens."""
    if walk.at not in NAMES:
        return gettext("Out!") if walk.at == ESCAPED else gettext("Safe outside.")
    return gettext("Safe.") if walk.ends_the_round else gettext("Safe for now.")


def gravest_change(walk: Walk, names: Sequence[str]) -> str:
    """A sentence on the token whose risk the move changes most gravely, if it changes any."""
    if not walk.risk_changes:
        return ""
    token, before, after = walk.risk_changes[0]
    if token == walk.preview[1]:
        return ngettext(
            "{count} of {tiles} monster tiles catches you.",
            "{count} of {tiles} monster tiles catch you.",
            after,
            tiles=len(walk.floor.tiles),
        )
    if token.seat == walk.token.seat:
        name = your_token(token.shows, token.at)
    else:
        name = token_name(token, names)
    if after > before:
        return tiles_catch(after, len(walk.floor.tiles), name)
    if not after:
        return gettext("It saves {token}.", token=name)
    return ngettext(
        "Only {count} of {tiles} tiles catches {token}.",
        "Only {count} of {tiles} tiles catch {token}.",
        after,
        tiles=len(walk.floor.tiles),
        token=name,
    )


def risk_level(count: int, tiles: int) -> str:
    """The legend's name for a place where `count` of the monster's `tiles` would catch a token."""
    return "danger-grave" if 2 * count > tiles else "danger" if count else "reach"


def how_risky(count: int, tiles: int) -> str:
    return KEY[risk_level(count, tiles)]


def verdict(walk: Walk, names: Sequence[str]) -> str:
    """Whether a move in hand is safe or risky, and for whom."""
    change = gravest_change(walk, names)
    if not walk.is_risky:
        return paragraph(safety(walk), change)
    return labelled(how_risky(walk.risk_changes[0].after, len(walk.floor.tiles)), change)


def threat(forecast: FloorForecast, token: Token) -> str:
    """What is easy to overlook in the monster's way to a token, if it catches it at all."""
    deeds = [event.deed for event in forecast.walk_to(token)]
    if deeds and isinstance(deeds[-1], events.Crushed):
        return gettext("It would crush you.")
    if walls := [deed.letter for deed in deeds if isinstance(deed, events.WentThroughWall)]:
        return ngettext(
            "It comes through wall {letters}.",
            "It comes through walls {letters}.",
            len(walls),
            letters=listed(walls),
        )
    is_teleported = any(isinstance(deed, events.Teleported) for deed in deeds)
    return gettext("It comes by teleporter.") if is_teleported else ""


def in_danger(forecast: FloorForecast, token: Token | None, names: Sequence[str]) -> str:
    """The risk to a token, or with None to the one that is in most danger."""
    if not forecast.risks:
        return gettext("In danger now: nobody.")
    token = token or forecast.risks.most_common()[0][0]
    odds = tiles_catch(forecast.risks[token], len(forecast.stops), token_name(token, names))
    return labelled(KEY["alarm"], odds)


def catches(hunt: FearsomeView, names: Sequence[str], monster: str) -> tuple[str, str]:
    """Two short sentences: whom the monster's move caught, and what became of them."""
    if not (caught := hunt.caught):
        return gettext("{monster} caught nobody.", monster=monster), ""
    who = _tokens(len(caught)) if caught[1:] else names[caught[0].seat]
    is_final = hunt.events[0].position.stage > 1
    fate = gettext("Gone for good!") if is_final else gettext("Back to the start!")
    return gettext("{monster} caught {who}.", monster=monster, who=who), fate


def _tokens(count: int) -> str:
    return ngettext("{count} token", "{count} tokens", count)


def ending(view: FearsomeView, setup: Setup) -> str:
    """Who won, and why. Empty while the game is on."""
    names, monster = setup.names, MONSTER.of(setup).title
    if (result := view.state.result) is None:
        return ""
    is_late = result.reason == "last-round"
    why = gettext("Time is up.") if is_late else gettext("No token is left in the dungeon.")
    if result.winner is None:
        return paragraph(gettext("{name} wins!", name=monster), why, gettext("Nobody got out."))
    out = Counter(view.position.escapes)
    facts = {"name": names[result.winner], "tokens": _tokens(out[result.winner])}
    if result.reason == "escaped":
        return gettext("{name} wins, as the first to get {tokens} out!", **facts)
    if list(out.values()).count(out[result.winner]) > 1:
        how = gettext("{name} was the first to have {tokens} out.", **facts)
    else:
        how = gettext("{name} has the most out: {tokens}.", **facts)
    return paragraph(gettext("{name} wins!", **facts), why, how)
