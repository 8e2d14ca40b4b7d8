"""Where the app can go. A screen names a place, and the app picks the screen for it."""

from typing import TYPE_CHECKING, NamedTuple

from boardgames.games.players import Person

# The menu needs none of these, and starts sooner without them.
if TYPE_CHECKING:
    from boardgames.games.protocol import Game
    from boardgames.session.lesson import Lesson
    from boardgames.session.session import Session
    from boardgames.storage.games import SavedGame


class Menu(NamedTuple):
    pass


class SetUp(NamedTuple):
    game: "Game"
    is_after_lessons: bool = False


class Play(NamedTuple):
    session: "Session"
    opened: "SavedGame | None" = None


class Replay(NamedTuple):
    session: "Session"
    is_reviewed: bool = False


class Lessons(NamedTuple):
    game: "Game"
    puzzles: bool = False
    # Whose ticks they are, if that is known yet.
    who: Person | None = None


class Learn(NamedTuple):
    lesson: "Lesson"
    who: Person | None = None


class Rulebook(NamedTuple):
    game: "Game"


class SavedGames(NamedTuple):
    pass


class Family(NamedTuple):
    pass


Place = Menu | SetUp | Play | Replay | Lessons | Learn | Rulebook | SavedGames | Family
