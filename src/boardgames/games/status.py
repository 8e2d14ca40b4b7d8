"""What a play screen says: whose turn it is, what has happened, and what Enter would do."""

from enum import Enum, auto
from typing import NamedTuple


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    DANGER = auto()
    ERROR = auto()


class Status(NamedTuple):
    """The `prompt` is in the colour of its `owner`: a seat, None for chance, or a tone.

    The `detail` is always shown, and the `extra` only where there is room. `enter` says in a word
    or two what Enter does now, and is empty if it does nothing.
    """

    prompt: str = ""
    owner: int | Tone | None = Tone.PLAIN
    detail: str = ""
    tone: Tone = Tone.PLAIN
    extra: str = ""
    enter: str = ""
