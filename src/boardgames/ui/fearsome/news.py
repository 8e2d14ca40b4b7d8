"""What the dungeon's panel says of the round, the monster and the players, line by line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import FloorForecast, Token, board, box
from boardgames.games.players import lettered
from boardgames.ui.art.palette import BLACK, ORANGE
from boardgames.ui.fearsome import items
from boardgames.ui.fearsome.items import SOFT, card
from boardgames.ui.fearsome.layout import FIRST, SECOND, Item, Line, prose, sentence, space, word
from boardgames.ui.fearsome.pieces import CARD, MONSTER_GREEN
from boardgames.ui.fearsome.scene import Cast, Scene
from boardgames.words import gettext, labelled

# The columns that a panel needs for portraits and a log, and for two players on one row.
WIDE, _TWO_ABREAST = 22, 32


class Detail(NamedTuple):
    """How fully the panel says things: the rows for a tile and for a player, and how much else.

    `waiting` is how the tokens outside are shown: "whole", as big "numbers", or as "words".
    Only a panel that `is_roomy` has the monster's portrait, who goes first and last, and a
    lesson's task above its hint. One that `is_cramped` does not say what a catch costs, and
    names only the owners of tokens.
    """

    card_rows: int
    player_rows: int
    waiting: str = "whole"
    has_long_forecast: bool = False
    is_roomy: bool = True
    is_cramped: bool = False


def headlines(scene: Scene, detail: Detail) -> Iterator[Line]:
    floor, hunt, name = scene.floor, scene.hunt, scene.cast.monster.title
    gap, has_round = space(int(detail.player_rows > 1)), not (scene.is_bare or scene.note)
    if floor.building:
        yield prose(gettext("Build the floor"), bold=True)
    elif hunt and hunt.face_up is not None:
        yield [items.drawn_card(hunt.tile, hunt.face_up)]
    elif floor.position.turn is not None:
        if has_round:
            facts = {"number": floor.position.round, "last": box.LAST_ROUND}
            yield prose(gettext("Round {number} of {last}", **facts), bold=True)
        if has_round and not detail.is_cramped:
            yield prose(wording.stakes(floor), SOFT if floor.position.stage == 1 else ORANGE)
            yield gap
        if not (scene.is_bare and hunt) and not (detail.is_cramped and scene.forecast):
            yield prose(wording.draws(name, len(floor.tiles)), MONSTER_GREEN)
            biting = scene.hand.biting if scene.hand else ()
            yield [card(tile, detail.card_rows, tile in biting) for tile in floor.tiles]
    if hunt and hunt.face_up is None:
        drew = gettext("{monster} drew {tile}", monster=name, tile=FIRST)
        yield from (gap, sentence(drew, SOFT, [card(hunt.tile)]))
    if hunt and hunt.caught:
        caught = _named(hunt.caught, scene.cast, detail)
        yield sentence(gettext("It caught {tokens}", tokens=FIRST), ORANGE, caught)


def _named(tokens: Iterable[Token], cast: Cast, detail: Detail) -> Line:
    """Tokens by owner and number. Short of room, each owner is named once, with no number."""
    if not detail.is_cramped:
        return [items.named(token, cast) for token in tokens]
    return [items.owner(seat, cast) for seat in dict.fromkeys(token.seat for token in tokens)]


def risks(scene: Scene, detail: Detail) -> Iterator[Line]:
    """The forecast. Its short form sorts the tokens under the words that the legend uses."""
    if not (forecast := scene.forecast):
        return
    name, tiles = scene.cast.monster.title, len(forecast.stops)
    yield space(int(detail.player_rows > 1))
    if not forecast.risks and not detail.has_long_forecast:
        yield prose(gettext("Now {monster} would catch nobody.", monster=name), MONSTER_GREEN)
        return
    yield prose(gettext("If {monster} moved now:", monster=name), MONSTER_GREEN)
    if detail.has_long_forecast:
        yield from _tile_by_tile(scene.cast, forecast)
        return
    gravest_first = forecast.risks.most_common()
    for level, group in groupby(gravest_first, lambda each: wording.how_risky(each[1], tiles)):
        tokens = _named((token for token, _ in group), scene.cast, detail)
        yield sentence(labelled(level, FIRST), ORANGE, tokens)


def _tile_by_tile(cast: Cast, forecast: FloorForecast) -> Iterator[Line]:
    """A sentence for each tile. A longer walk catches all that a shorter one does."""
    known = 0
    for tile, squares, caught in {stop.tile: stop for stop in forecast.stops}.values():
        text = wording.outcome(FIRST, squares[-1], SECOND, known, len(caught))
        fresh = [items.named(token, cast) for token in caught[known:]]
        label = word(wording.drawn_name(tile).center(8), BLACK, CARD)
        yield sentence(text, None if fresh else SOFT, [label], fresh)
        known = len(caught)


def standings(scene: Scene, detail: Detail, room: int) -> Iterator[Line]:
    position, needed = scene.floor.position, scene.floor.escapes_needed
    mover = position.turn if isinstance(position.turn, int) else None
    yield from _players(scene.cast, position.escapes, needed, mover, detail.player_rows, room)
    if detail.is_roomy and position.turn is not None:
        yield space(int(detail.player_rows == 1 or room // 16 >= len(scene.cast.names)))
        yield from _order(scene.cast, position.first, scene.goes_last, room >= _TWO_ABREAST)


@lru_cache(maxsize=8)
def _players(
    cast: Cast, escapes: tuple[int, ...], needed: int, mover: int | None, rows: int, room: int
) -> tuple[Line, Line]:
    """The players, in as many columns as there is `room` for."""
    width = max(map(cell_len, lettered(cast.names))) + 7 + rows
    abreast = max((room + 2) // (max(width, 14) + 2), 1 + (room >= _TWO_ABREAST))
    size = min((room + 2) // abreast - 2, width + 6), rows
    return prose(gettext("Escaped"), SOFT), [
        items.player(cast, seat, (escapes.count(seat), needed), seat == mover, size)
        for seat in range(len(cast.names))
    ]


@lru_cache(maxsize=2)
def _order(cast: Cast, first: int, last: int | None, is_one_line: bool) -> list[Line]:
    began, ends = gettext("{name} began.", name=FIRST), gettext("{name} goes last.", name=FIRST)
    lines = [
        sentence(text, SOFT, [items.owner(seat, cast)])
        for text, seat in ((began, first), (ends, last))
        if seat is not None
    ]
    return [[item for line in lines for item in line]] if is_one_line else lines


def floor_tiles(scene: Scene, height: int) -> Iterator[Line]:
    counts, held = Counter(scene.floor.position.setting.unplaced), scene.tile
    counts.update([held.name] if held and held.fits else [])
    yield prose(gettext("Tiles left"), SOFT)
    yield [
        items.pile(name, counts[name], height, bool(held and name == held.name))
        for name in wording.TILE_NAMES
        if counts[name]
    ]


def waiting(scene: Scene, detail: Detail, height: int, room: int) -> Iterator[Line]:
    """The tokens outside, the mover's first."""
    turn, outside = scene.floor.position.turn, scene.floor.position.tokens
    tokens = [token for token in outside if token.at == board.OUTSIDE]
    tokens.sort(key=lambda token: (token.seat != turn, token))
    if scene.floor.building or (scene.is_bare and all(token.moved for token in tokens)):
        return
    if detail.waiting == "words":
        cast, others = scene.cast, (each for each in tokens if each.seat != turn)
        yield [word(cast.label(t), paper=cast.inks[t.seat])._replace(place=t) for t in others]
        tokens = [token for token in tokens if token.seat == turn]
    line: list[Item] = []
    is_whole = detail.waiting == "whole"
    for _, group in groupby(tokens, key=lambda token: token.seat):
        family = [
            items.waiting(scene, each, height, is_whole, n > 0) for n, each in enumerate(group)
        ]
        # A number with no figure of its own must stay on the row of the one that has.
        width = sum(item.width + 1 for item in family) - 1
        family[0] = family[0]._replace(keeps=0 if is_whole or height == 2 else min(width, room))
        has_gaps = room >= WIDE and (is_whole or width <= room)
        line += [item._replace(gap=int(has_gaps)) for item in family]
    yield line or space(height)
