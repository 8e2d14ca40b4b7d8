"""Guiding a child who cannot read: what is said, and where the hand points."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from boardgames.games.challenge import Challenge, Hint
from boardgames.games.entry import Entry
from boardgames.games.setup import Setup
from boardgames.games.situation import Situation

View = TypeVar("View")
# The names of clips, which are said one after another. `assets/voice` has their words.
Speech = tuple[str, ...]
_ANIMAL_FACES = ("cat", "bear", "rabbit", "frog")


class Cue(NamedTuple):
    """One way to go on: its words, and what to click.

    That is a place on a board, the name of a key that has a button, or None for the green button.
    """

    speech: Speech
    place: object = None


class Guide(Generic[View]):
    """A game's spoken lines and cues. The whole room hears them, so none may tell a secret."""

    def move(self, situation: Situation[View]) -> Speech:
        """Said as the last move begins to be shown."""
        return ()

    def position(self, situation: Situation[View]) -> Speech:
        """Said once it has been shown: whose turn it is, or who has won."""
        return ()

    def hint(self, hint: Hint) -> Speech:
        return ()

    def cues(self, entry: Entry[View]) -> Sequence[Cue]:
        """What the hand points at in its first try, its second, and so on."""
        return ()


def to_player(line: str, setup: Setup, seat: int) -> str:
    """The clip of a line, such as "turn", for a player.

    A name cannot be recorded. So a player goes by an animal face that nobody else has, or else by
    their colour. A person who plays alone is "you".
    """
    player, people = setup.players[seat], [setup.players[each] for each in setup.humans]
    if player.bot:
        name = "robot" if len(setup.players) - len(people) == 1 else player.colour
    elif len(people) == 1:
        name = "you"
    elif player.face in _ANIMAL_FACES and [each.face for each in people].count(player.face) == 1:
        name = player.face
    else:
        name = player.colour
    return f"{line}-{name}"


def handing_over(setup: Setup, seat: int) -> Speech:
    others = ("look-away",) if len(setup.humans) > 1 else ()
    return to_player("pass", setup, seat), *others


def verdict(challenge: Challenge, is_solved: bool) -> Speech:
    if is_solved:
        return "lesson-solved", f"{challenge.id}-success"
    return f"{challenge.id}-retry", "lesson-again"
