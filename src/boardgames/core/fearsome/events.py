"""What a move did, in enough detail that no screen has to work anything out."""

from typing import Literal, NamedTuple

from boardgames.core.fearsome.model import Placement, Position, Token


class Pushed(NamedTuple):
    """A token or a stone was pushed. A stone is given by its kind. If `gone`, it left play."""

    piece: Token | str
    source: int
    target: int
    gone: bool = False


class Walked(NamedTuple):
    """A token moved. `trail` is every place that it passed, from its start to its end."""

    token: Token
    trail: tuple[int, ...]
    pushes: tuple[Pushed, ...]


class Placed(NamedTuple):
    seat: int
    placement: Placement


class Drew(NamedTuple):
    tile: str


class Sighting(NamedTuple):
    """A token that the monster saw."""

    token: Token
    side: Literal["ahead", "left", "right"]
    distance: int


class Looked(NamedTuple):
    """The monster looked ahead, left and right.

    `sight` is the squares in view, and `seen` the tokens there, nearest first. In a `tie` the two
    nearest are equally far. The `last` look is the one that ends the monster's move.
    """

    sight: tuple[int, ...]
    seen: tuple[Sighting, ...]
    tie: bool
    last: bool


class Turned(NamedTuple):
    """The monster turned. `why` is the token that it saw, or the kind of turning stone."""

    way: Literal["left", "right", "back"]
    why: Token | str


class Stepped(NamedTuple):
    target: int


class Slid(NamedTuple):
    target: int


class WentThroughWall(NamedTuple):
    letter: str
    source: int
    target: int


class Ate(NamedTuple):
    token: Token


class Crushed(NamedTuple):
    token: Token
    against: Literal["stone", "wall", "teleporter"]


class Teleported(NamedTuple):
    source: int
    target: int


Deed = (
    Walked
    | Placed
    | Drew
    | Looked
    | Turned
    | Stepped
    | Slid
    | WentThroughWall
    | Pushed
    | Ate
    | Crushed
    | Teleported
)


class Event(NamedTuple):
    """One thing that happened in a move, with the `position` just after it.

    `step` is the number of the monster's step that it belongs to, or 0.
    """

    deed: Deed
    step: int
    position: Position
