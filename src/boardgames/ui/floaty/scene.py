"""What the pools and their panels show, as a pure function of an entry."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.entry import Entry
from boardgames.games.floaty import wording
from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.options import is_shared
from boardgames.games.floaty.view import Pool, View, parse_square
from boardgames.games.situation import Situation
from boardgames.text import shortened
from boardgames.ui.art.faces import Mood, Who, cast_of
from boardgames.ui.art.palette import GREY
from boardgames.ui.floaty.panels import Stock
from boardgames.ui.floaty.pool import PoolScene


class Marks(NamedTuple):
    """The seats whose own pool is `covered`; the squares that must be `empty` for each caller; and
    how many of the rival's last calls are still `to_retell`.
    """

    covered: frozenset[int] = frozenset()
    empty: tuple[frozenset[int], ...] = (frozenset(), frozenset())
    to_retell: int = 0


class PoolsScene(NamedTuple):
    who: Who
    big: PoolScene
    small: PoolScene
    stock: Stock
    big_is_right: bool


def pool_of(view: View, owner: int, cast: Sequence[Who]) -> PoolScene:
    title = wording.pool_title(shortened(cast[owner].name, 16))
    return PoolScene(view.pool(owner), cast[owner].colour, title, GREY)


def is_peek(situation: Situation[View]) -> bool:
    is_alone = situation.viewer is not None and not situation.view.known.hiding
    return is_alone and is_shared(situation.setup)


def scene(entry: Entry[View], marks: Marks) -> PoolsScene:
    situation, view = entry.situation, entry.situation.view
    # The viewer's own pool is on the left. On a shared screen each pool keeps its side.
    left = 0 if is_shared(situation.setup) else situation.viewer or 0
    if situation.looks_back and view.events:
        seat = view.events[-1].seat
    else:
        seat = left if view.known.turn is None else view.known.turn
    cast = cast_of(situation.setup)
    if view.known.hiding and situation.step is None:
        return _hiding(entry, seat, cast, seat != left)
    shown = _calling(entry, seat, cast, marks, seat == left)
    if is_peek(situation):
        own = shown.small._replace(banner=shown.big.banner, is_dimmed=False)
        return shown._replace(big=own, small=shown.big, big_is_right=not shown.big_is_right)
    return shown


def _hiding(entry: Entry[View], seat: int, cast: Sequence[Who], is_right: bool) -> PoolsScene:
    view, who = entry.situation.view, cast[seat]
    big = pool_of(view, seat, cast)._replace(banner=who.colour.bright)
    if isinstance(entry, Hiding):
        big = big._replace(pool=Pool(big.pool.size, entry.placed), cursor=entry.target)
        if entry.held:
            free = view.water.free_squares(entry.placed)
            big = big._replace(free=free, held=entry.held, held_fits=not entry.fault)
    stock = Stock(entry.waiting if isinstance(entry, Hiding) else (), who.colour, "Still to hide")
    return PoolsScene(who, big, pool_of(view, 1 - seat, cast), stock, is_right)


def _calling(
    entry: Entry[View], caller: int, cast: Sequence[Who], marks: Marks, is_right: bool
) -> PoolsScene:
    situation, who, owner = entry.situation, cast[caller], 1 - caller
    view, challenge = situation.view, situation.challenge
    big, small = pool_of(view, owner, cast), pool_of(view, caller, cast)
    big = big._replace(
        title=f"{shortened(who.name, 12)} ► {big.title}",
        banner=who.colour.bright,
        hearts=(view.known.chances_left[caller], view.known.second_chances[caller]),
        empty=marks.empty[caller],
        stars=frozenset(map(parse_square, challenge.marks if challenge else ())),
    )
    small = small._replace(is_dimmed=is_shared(situation.setup) and situation.step is None)
    if (answer := view.answer) and answer.caller == caller:
        big = big._replace(latest=answer.square)
        who = who._replace(mood=Mood.GLAD if answer.hit else Mood.SORRY)
    elif answer:
        told = small.pool.answers[: len(small.pool.answers) - marks.to_retell]
        latest = told[-1].square if marks.to_retell < len(view.last_turn(owner)) else None
        small = small._replace(pool=small.pool._replace(answers=told), latest=latest)
    if who.is_computer and not situation.looks_back:
        who = who._replace(mood=Mood.THINKING)
    if situation.viewer in marks.covered and not is_peek(situation):
        big = big._replace(pool=big.pool._replace(layout=()))
        small = small._replace(pool=small.pool._replace(layout=()), is_dimmed=True)
    if isinstance(entry, Calling):
        big = big._replace(cursor=entry.target, is_selected=entry.is_selected)
        if hint := entry.hint:
            chances = hint.chances if entry.shows_chances or situation.step is not None else {}
            empty = big.empty | hint.empty
            big = big._replace(stars=frozenset([hint.square]), empty=empty, chances=chances)
    found = tuple(floaty.length for floaty in big.pool.found)
    stock = Stock(found, cast[owner].colour, f"Found {len(found)} of 5")
    return PoolsScene(who, big, small, stock, is_right)
