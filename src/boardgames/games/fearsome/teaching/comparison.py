"""What a review marks on the board. It is apart from the judging, which is slow to load."""

from typing import NamedTuple

from boardgames.games.fearsome.forecast import Leg
from boardgames.games.fearsome.walk import Walk


class Reason(NamedTuple):
    """`path` is the monster's way to the token on the square `victim` that the words speak of."""

    text: str
    victim: int | None = None
    path: tuple[Leg, ...] = ()


class Comparison(NamedTuple):
    """With no `better` move, the one `played` is praised."""

    played: Walk
    better: Walk | None
    reason: Reason
