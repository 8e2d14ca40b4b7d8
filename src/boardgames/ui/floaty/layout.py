"""The big pool and the column beside it, as a game and a replay both lay them out."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from boardgames.games.floaty.view import View
from boardgames.games.setup import Setup
from boardgames.games.wording import owned
from boardgames.text import shortened
from boardgames.ui.art.palette import GREY, PLAYERS
from boardgames.ui.floaty.panels import Card, Mood, Shelf, Stock, Who
from boardgames.ui.floaty.pool import PoolScene, PoolWidget


class Scene(NamedTuple):
    who: Who
    big: PoolScene
    small: PoolScene
    stock: Stock
    big_is_right: bool


def cast_of(setup: Setup) -> tuple[Who, ...]:
    pairs = zip(setup.names, setup.players, strict=True)
    return tuple(Who(name, PLAYERS[each.colour], bool(each.bot)) for name, each in pairs)


def pool_of(view: View, owner: int, cast: Sequence[Who]) -> PoolScene:
    title = f"{owned(shortened(cast[owner].name, 16))} pool"
    return PoolScene(view.pool(owner), cast[owner].colour, title[0].upper() + title[1:], GREY)


def calling_scene(view: View, caller: int, cast: Sequence[Who], left: int) -> Scene:
    """`left` is the seat whose pool is on the left."""
    who, owner, known, answer = cast[caller], 1 - caller, view.known, view.answer
    big = pool_of(view, owner, cast)
    big = big._replace(
        title=f"{shortened(who.name, 12)} ► {big.title}",
        banner=who.colour.bright,
        hearts=(known.chances_left[caller], known.second_chances[caller]),
    )
    small = pool_of(view, caller, cast)
    if answer and answer.caller == caller:
        big = big._replace(latest=answer.square)
        who = who._replace(mood=Mood.GLAD if answer.hit else Mood.SORRY)
    elif answer:
        small = small._replace(latest=answer.square)
    if cast[owner].is_computer:
        was_hit = answer and answer.caller == caller and answer.hit
        face = "[O o O]" if was_hit else "[^ _ ^]" if big.latest is not None else "[o _ o]"
        big = big._replace(title=f"{big.title} {face}")
    found = tuple(floaty.length for floaty in big.pool.found)
    stock = Stock(found, cast[owner].colour, f"Found {len(found)} of 5")
    return Scene(who, big, small, stock, owner != left)


class Poolside(Horizontal):
    """`more` goes under the shelf."""

    def __init__(self, *more: Widget) -> None:
        super().__init__()
        self.big, self.small = PoolWidget(id="big"), PoolWidget(id="small")
        self.shelf, self._card, self._more = Shelf(), Card(), more

    def compose(self) -> ComposeResult:
        yield Vertical(self._card, self.shelf, *self._more, self.small, id="side")
        yield self.big

    def show(self, scene: Scene) -> None:
        self.set_class(not scene.big_is_right, "-big-left")
        self.big.value, self.small.value, self.shelf.value = scene.big, scene.small, scene.stock
        self._card.value = scene.who, scene.big_is_right
