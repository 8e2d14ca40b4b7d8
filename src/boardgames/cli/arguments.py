"""The command line's grammar. Like its flags, its help and argparse's errors are always English."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from boardgames import __version__
from boardgames.games import registry
from boardgames.words import languages, listed, one_of, said

# With no arguments the menu opens, and it starts sooner without these.
if TYPE_CHECKING:
    from boardgames.games.options import AnyOption
    from boardgames.games.protocol import Game


class UsageError(Exception):
    """Wrong usage, in one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    defaults = argparse.Namespace(command=None, plain=False, ascii=False)
    if not argv:
        return defaults
    # Suppressed defaults let a flag stand before the subcommand without being reset by it.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--plain", action="store_true", help="play in lines of text")
    shared.add_argument("--ascii", action="store_true", help="draw with ASCII alone")
    shared.add_argument("--language", metavar="CODE", help=f"speak {one_of(languages())}")
    shared.add_argument("--version", action="version", version=f"boardgames {__version__}")
    titles = listed(lid.title for lid in registry.LIDS.values())
    # An abbreviation that works today would break as soon as a similar flag is added.
    parser = _Parser(
        prog="boardgames",
        description=f"{titles}. With no command, it opens the menu.",
        parents=[shared],
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=purpose, description=purpose, parents=[shared], allow_abbrev=False
        )

    for game in registry.all_games():
        _add_set_up(command(game.name, f"play {game.title}"), game)
    resume = command("resume", "carry on the latest unfinished game, or FILE")
    resume.add_argument("file", metavar="FILE", type=Path, nargs="?")
    command("replay", "step through a saved game").add_argument("file", metavar="FILE", type=Path)
    show = command("show", "print a saved game's position")
    show.add_argument("file", metavar="FILE", type=Path)
    show.add_argument("--json", action="store_true", help="print it as JSON, secrets and all")
    review = command("review", "print a saved game's turning points")
    review.add_argument("file", metavar="FILE", type=Path)
    review.add_argument("--json", action="store_true", help="print them as JSON, with the chances")
    puzzle = command("puzzle", "open a puzzle by its NUMBER or NAME, or today's")
    with_puzzles = [game.name for game in registry.all_games() if game.teaching]
    puzzle.add_argument("game", type=str.lower, choices=with_puzzles)
    puzzle.add_argument("which", metavar="NUMBER|NAME", nargs="?")
    puzzle.add_argument("--player", metavar="NAME", help="the person who gets the tick")
    command("rules", "print a rulebook").add_argument("game", type=str.lower, choices=registry.LIDS)
    return parser.parse_args(argv, defaults)


def _add_set_up(parser: argparse.ArgumentParser, game: "Game") -> None:
    from boardgames.session.new_games import computers

    parser.add_argument("--players", metavar="Ada,Bo", help=f"a computer is {computers(game)}")
    parser.add_argument("--first", metavar="NAME", help="who starts")
    parser.add_argument("--seed", metavar="N", type=int, help="the same N gives the same luck")
    parser.set_defaults(preset=None)
    if game.library:
        noun = game.library.noun
        purpose = f"start on a {noun} from the library, shipped or kept"
        parser.add_argument(f"--{noun}", dest="preset", metavar="NAME", help=purpose)
    for option in (each for each in game.options if each.flag):
        add = partial(parser.add_argument, option.flag, dest=option.key, help=option.note)
        if isinstance(option.default, bool):
            add(action="store_false" if option.default else "store_true")
        else:
            add(type=partial(_value_of, option), default=option.default, metavar=option.placeholder)


def _value_of(option: "AnyOption", text: str) -> object:
    try:
        return option.parse(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(said(error)) from None
