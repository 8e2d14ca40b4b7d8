"""Plain mode's menu, and its replay."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.games import registry
from boardgames.games.protocol import Game
from boardgames.games.setup import Setup
from boardgames.plain import family
from boardgames.plain.console import Console, Leave
from boardgames.plain.game import play
from boardgames.plain.puzzle import LessonList
from boardgames.plain.vocabulary import each_meant, meant, word_for
from boardgames.session.new_games import parse_players
from boardgames.session.session import Session
from boardgames.storage import games
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from boardgames.words import gettext, labelled

_LISTS = {"lessons": gettext("learn to play"), "puzzles": gettext("pick a puzzle")}


def _choices() -> list[str]:
    taught = [game.name for game in registry.all_games() if game.teaching]
    return [
        *(f"{name}: {lid.title}: {lid.blurb}" for name, lid in registry.LIDS.items()),
        _line(["resume"], gettext("carry on the latest unfinished game")),
        *(_line([kind], meaning, taught) for kind, meaning in _LISTS.items()),
        _line(["rules"], gettext("a rulebook"), [*registry.LIDS]),
        _line(["scores"], gettext("the Family page: standings, rivals and stickers")),
        _line(
            ["rename", "merge", "reset"],
            gettext("change a name, join two spellings, or clear ticks"),
        ),
        word_for("quit"),
    ]


def _line(commands: Sequence[str], meaning: str, games: Sequence[str] = ("",)) -> str:
    ways = (f"{word_for(command)} {game}".strip() for command in commands for game in games)
    return labelled(", ".join(ways), meaning)


def replay(session: Session, console: Console) -> None:
    """Step through a game; where nobody is at the keyboard, print all of it."""
    dialogue, setup = session.game.dialogue(), session.setup
    steps = ((session.view_after(n), setup.at_move(n)) for n in range(session.move_count + 1))
    story = [dialogue.narrate(*step) + dialogue.board(*step) for step in steps]
    last, index = len(story) - 1, 0
    with suppress(Leave):
        while index <= last:
            console.say(gettext("Move {number} of {last}.", number=index, last=last), *story[index])
            answer = ""
            if console.interactive:
                answer = console.ask(
                    gettext("Enter for the next move, or back, a move's number, or quit:")
                )
            if meant(answer) in ("b", "back"):
                index = max(0, index - 1)
            elif answer.isdecimal():
                index = min(int(answer[:6]), last)
            else:
                index += 1


def menu(home: Path, console: Console) -> None:
    with suppress(Leave):
        console.say(*_choices())
        question = gettext("What would you like?")
        while not _choose(home, console, each_meant(console.ask(question))):
            pass


def _choose(home: Path, console: Console, words: list[str]) -> bool:
    """Obey one line of the menu. Says whether a game was played."""
    by_name = {game.name: game for game in registry.all_games()}
    match words:
        case [name] if name in by_name:
            play(home, _set_up(by_name[name], console), console)
            return True
        case ["resume"]:
            if saved := games.latest_unfinished(home):
                play(home, saved.session, console, saved)
                return True
            console.say(games.why_nothing_to_resume(home))
        case [kind, name] if kind in _LISTS and name in by_name and by_name[name].teaching:
            settings = Settings(home, console.say)
            ticks = Ticks(settings, family.learner(settings, console))
            if LessonList(ticks, console, by_name[name], kind == "puzzles").run():
                return _choose(home, console, [name])
        case ["rules", name] if name in by_name:
            console.say(*by_name[name].read_rulebook().splitlines())
        case ["scores"]:
            family.show(home, console)
        case ["rename" | "merge" | "reset" as command]:
            family.change(home, console, command)
        case _:
            console.say(gettext("Type one of these:"), *_choices())
    return False


def _set_up(game: Game, console: Console) -> Session:
    while True:
        answer = console.ask(
            gettext("Who plays? Names with commas between, like Ada,bot:easy, or Enter:")
        )
        console.remember(answer)
        try:
            return Session(game, Setup(parse_players(answer or None, game)))
        except ValueError as error:
            console.say(gettext("That won't do: {cause}.", cause=error))
