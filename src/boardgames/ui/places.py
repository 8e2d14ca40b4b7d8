"""Where the app can go. A screen names a place, and the app picks the screen for it."""

from typing import NamedTuple

from boardgames.games.protocol import Game
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage.games import SavedGame


class Menu(NamedTuple):
    pass


class SetUp(NamedTuple):
    game: Game


class Play(NamedTuple):
    session: Session
    opened: SavedGame | None = None


class Replay(NamedTuple):
    session: Session
    is_reviewed: bool = False


class Lessons(NamedTuple):
    game: Game
    puzzles: bool = False


class Learn(NamedTuple):
    lesson: Lesson


class Rulebook(NamedTuple):
    game: Game


class SavedGames(NamedTuple):
    pass


class Scoreboard(NamedTuple):
    pass


Place = Menu | SetUp | Play | Replay | Lessons | Learn | Rulebook | SavedGames | Scoreboard


def closes_the_rest(place: Place) -> bool:
    """Other places open on top, and Esc leads back from them."""
    return isinstance(place, Menu) or (isinstance(place, Play) and not place.session.original)
