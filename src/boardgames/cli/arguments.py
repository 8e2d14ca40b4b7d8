"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from boardgames import __version__


class UsageError(Exception):
    """Wrong usage, in one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    # Suppressed defaults let a flag stand before the subcommand without being reset by it.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--plain", action="store_true", help="play in lines of text")
    shared.add_argument("--ascii", action="store_true", help="draw with ASCII alone")
    shared.add_argument("--version", action="version", version=f"boardgames {__version__}")
    # An abbreviation that works today would break as soon as a similar flag is added.
    parser = _Parser(
        prog="boardgames",
        description="Floaty Fight! and Fearsome Floors. With no command, it opens the menu.",
        parents=[shared],
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=purpose, description=purpose, parents=[shared], allow_abbrev=False
        )

    floaty = _with_table(command("floaty", "play Floaty Fight!"))
    floaty.add_argument("--size", type=int, choices=(6, 7, 8), default=6, help="the pool's size")
    _switch(floaty, "--corners-may-touch", "let floaties lie corner to corner")
    _switch(floaty, "--side-by-side", "show only the tracking grids, with no curtain between turns")

    fearsome = _with_table(command("fearsome", "play Fearsome Floors"))
    _switch(fearsome, "--experienced", "build the floor yourselves, with all the special tiles")
    _switch(fearsome, "--three-hits", "replace the 5 with a 3 hits tile")
    fearsome.add_argument(
        "--no-deadly-stones",
        dest="deadly_stones",
        action="store_false",
        help="stones that the monster pushes shove tokens along instead of crushing them",
    )

    resume = command("resume", "carry on the latest unfinished game, or FILE")
    resume.add_argument("file", metavar="FILE", type=Path, nargs="?")
    command("replay", "step through a saved game").add_argument("file", metavar="FILE", type=Path)
    show = command("show", "print a saved game's position")
    show.add_argument("file", metavar="FILE", type=Path)
    _switch(show, "--json", "print it as JSON, secrets and all")
    rules = command("rules", "print a rulebook")
    rules.add_argument("game", type=str.lower, choices=("floaty", "fearsome"))
    return parser.parse_args(argv, argparse.Namespace(plain=False, ascii=False))


def _switch(parser: argparse.ArgumentParser, flag: str, purpose: str) -> None:
    parser.add_argument(flag, action="store_true", help=purpose)


def _with_table(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument(
        "--players", metavar="Ada,Bo", help="a computer is bot:easy, bot:normal or bot:hard"
    )
    parser.add_argument("--first", metavar="NAME", help="who starts")
    parser.add_argument("--seed", metavar="N", type=int, help="the same N gives the same luck")
    return parser
