"""Plain mode's menu, and its way into a game or a replay."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgames import summaries
from boardgames.plain.console import Console, Leave
from boardgames.plain.fearsome import PlainFearsome
from boardgames.plain.floaty import PlainFloaty
from boardgames.plain.game import PlainGame
from boardgames.rulebook import rulebook
from boardgames.session import AnySession, new_session
from boardgames.session.fearsome import FearsomeSession
from boardgames.session.floaty import FloatySession
from boardgames.session.setup import TITLES, Setup, parse_players
from boardgames.storage import games, scores
from boardgames.storage.autosave import Autosave

_MENU = (
    "floaty: Floaty Fight!, hide-and-seek in a swimming pool, for two",
    "fearsome: Fearsome Floors, a race past a monster, for two to seven",
    "resume: carry on the latest unfinished game",
    "rules floaty, rules fearsome: a rulebook",
    "scores: the family scoreboard",
    "quit",
)


def plain_game(session: AnySession, console: Console) -> PlainGame[Any]:
    if isinstance(session, FloatySession):
        return PlainFloaty(session, console)
    assert isinstance(session, FearsomeSession)
    return PlainFearsome(session, console)


def play(
    home: Path, session: AnySession, console: Console, opened: games.SavedGame | None = None
) -> None:
    autosave = Autosave(home, session, console.say, opened)
    autosave.save()
    try:
        plain_game(session, console).run()
    except Leave:
        if autosave.failing:
            autosave.save()
        saved = "The game is saved: boardgames resume carries it on."
        console.say("The latest moves could not be saved." if autosave.failing else saved)


def replay(session: AnySession, console: Console) -> None:
    """Step through a game; where nobody is at the keyboard, print all of it."""
    story = plain_game(session, console).story()
    last, index = len(story) - 1, 0
    with suppress(Leave):
        while index <= last:
            console.say(f"Move {index} of {last}.", *story[index])
            answer = ""
            if console.interactive:
                answer = console.ask("Enter for the next move, or back, a move's number, or quit:")
            if answer.lower() in ("b", "back"):
                index = max(0, index - 1)
            elif answer.isdecimal():
                index = min(int(answer[:6]), last)
            else:
                index += 1


def menu(home: Path, console: Console) -> None:
    with suppress(Leave):
        console.say(*_MENU)
        while not _choose(home, console, console.ask("What would you like?").lower().split()):
            pass


def _choose(home: Path, console: Console, words: list[str]) -> bool:
    """Obey one line of the menu. Says whether a game was played."""
    match words:
        case [game] if game in TITLES:
            play(home, _set_up(game, console), console)
            return True
        case ["resume"]:
            if saved := games.latest_unfinished(home):
                play(home, saved.session, console, saved)
                return True
            console.say("There is no unfinished game.")
        case ["rules", game] if game in TITLES:
            console.say(*rulebook(game).splitlines())
        case ["scores"]:
            for game, table in scores.scoreboard(home).items():
                console.say(TITLES[game], *summaries.scores(table), "")
        case _:
            console.say("Type one of these:", *_MENU)
    return False


def _set_up(game: str, console: Console) -> AnySession:
    while True:
        answer = console.ask("Who plays? Names with commas between, like Ada,bot:easy, or Enter:")
        try:
            return new_session(Setup(game, parse_players(answer or None, game)))
        except ValueError as error:
            console.say(f"That won't do: {error}.")
