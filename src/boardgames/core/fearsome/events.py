"""What a move did, in enough detail that no screen has to work anything out."""

from typing import Literal, NamedTuple

from boardgames.core.fearsome.model import Placement, Position, Token


class Pushed(NamedTuple):
    """A token, or a stone by its kind, moved along. `gone` says that a stone left the game."""

    piece: Token | str
    source: int
    target: int
    gone: bool = False


class Walked(NamedTuple):
    """A token's move. `trail` is every place that it passed, from its start to its end."""

    token: Token
    trail: tuple[int, ...]
    pushes: tuple[Pushed, ...]


class Placed(NamedTuple):
    seat: int
    placement: Placement


class Drew(NamedTuple):
    tile: str


class Sighting(NamedTuple):
    token: Token
    side: Literal["ahead", "left", "right"]
    distance: int


class Looked(NamedTuple):
    """`sight` is the squares in view, and `seen` is nearest first. `last` ends the move."""

    sight: tuple[int, ...]
    seen: tuple[Sighting, ...]
    tie: bool
    last: bool


class Turned(NamedTuple):
    """`why` is the token that it saw, or the kind of the turning stone."""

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
    """One deed, the monster's step that it belongs to (or 0), and the board just after it."""

    deed: Deed
    step: int
    scene: Position
