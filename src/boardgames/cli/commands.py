"""What each command does. Imports wait until they are needed: Textual above all is slow."""

from __future__ import annotations

import json
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.cli import terminal
from boardgames.cli.arguments import UsageError
from boardgames.rulebook import rulebook
from boardgames.storage.files import data_folder

if TYPE_CHECKING:
    from boardgames.plain.console import Console
    from boardgames.session import AnySession
    from boardgames.storage.games import SavedGame
    from boardgames.ui.app import BoardgamesApp


def run(args: Namespace) -> int:
    if args.command is None:
        return _menu(args)
    if args.command == "rules":
        print(rulebook(args.game), end="")
        return 0
    if args.command in ("floaty", "fearsome"):
        return _play(args, _new_game(args))
    from boardgames.storage.games import BadFile

    try:
        return {"resume": _resume, "replay": _replay, "show": _show}[args.command](args)
    except BadFile as error:
        terminal.complain(str(error))
        return 1


def _is_plain(args: Namespace) -> bool:
    return args.plain or not terminal.can_show_screens()


def _console(args: Namespace) -> Console:
    from boardgames.plain.console import Console

    return Console(ascii_only=args.ascii)


def _app(args: Namespace) -> BoardgamesApp:
    from boardgames.ui.app import BoardgamesApp

    return BoardgamesApp(data_folder(), force_ascii=args.ascii or terminal.needs_ascii())


def _menu(args: Namespace) -> int:
    if not _is_plain(args):
        from boardgames.ui import navigation

        return _app(args).launch(navigation.main_menu)
    from boardgames.plain import front

    front.menu(data_folder(), _console(args))
    return 0


def _new_game(args: Namespace) -> AnySession:
    from boardgames.session import new_session
    from boardgames.session.players import display_names, parse_player
    from boardgames.session.setup import (
        DEFAULT_OPTIONS,
        LARGEST_SEED,
        Setup,
        new_seed,
        parse_players,
    )
    from boardgames.storage import setups
    from boardgames.storage.settings import Settings

    game = args.command
    try:
        players = parse_players(args.players, game)
        first = players[0] if args.first is None else parse_player(args.first)
    except ValueError as error:
        raise UsageError(error) from None
    wanted = display_names([first])[0].casefold()
    names = display_names(players)
    if wanted not in (folded := [name.casefold() for name in names]):
        raise UsageError(f"--first must name one of the players: {', '.join(names)}")
    if args.seed is not None and abs(args.seed) > LARGEST_SEED:
        raise UsageError("--seed takes a number of at most 20 digits")
    options = {name: getattr(args, name) for name in DEFAULT_OPTIONS[game]}
    return new_session(
        Setup(
            game,
            players,
            options | {"first": folded.index(wanted)},
            seed=new_seed() if args.seed is None else args.seed,
            side_by_side=getattr(args, "side_by_side", False),
            monster=setups.remembered(Settings(data_folder()), game).monster,
        )
    )


def _play(args: Namespace, session: AnySession, opened: SavedGame | None = None) -> int:
    if not _is_plain(args):
        from boardgames.ui import navigation

        return _app(args).launch(lambda shell: navigation.play(shell, session, opened))
    from boardgames.plain import front

    front.play(data_folder(), session, _console(args), opened)
    return 0


def _resume(args: Namespace) -> int:
    from boardgames.storage import games

    path: Path | None = args.file
    try:
        saved = games.open_game(path) if path else games.latest_unfinished(data_folder())
    except games.BadFile as error:
        if error.salvaged is None:
            raise
        terminal.complain(str(error))
        return _play(args, error.salvaged) if _wants_salvage(args) else 1
    if saved is None:
        terminal.complain("There is no unfinished game to resume.")
        return 1
    return _play(args, saved.session, saved)


def _wants_salvage(args: Namespace) -> bool:
    from boardgames.plain.console import Leave

    try:
        return _console(args).confirm("Carry on from just before that move, in a copy?")
    except Leave:
        return False


def _replay(args: Namespace) -> int:
    from boardgames.storage.games import open_game

    session = open_game(args.file).session
    if not _is_plain(args):
        from boardgames.ui import navigation

        return _app(args).launch(lambda shell: navigation.replay(shell, session))
    from boardgames.plain import front

    front.replay(session, _console(args))
    return 0


def _show(args: Namespace) -> int:
    from boardgames.plain.front import plain_game
    from boardgames.storage.games import open_game
    from boardgames.summaries import who

    session, console = open_game(args.file).session, _console(args)
    if args.json:
        print(json.dumps(session.dump()))
    else:
        console.say(who(session), *plain_game(session, console).board())
    return 0
