"""What each command does. Each imports only the front end that it needs."""

import json
from argparse import Namespace
from datetime import date
from pathlib import Path

from boardgames.cli import terminal
from boardgames.cli.arguments import UsageError
from boardgames.cli.screens import is_plain, launch
from boardgames.games.assets import rulebook
from boardgames.games.options import FIRST
from boardgames.games.players import Player, display_names, parse_player
from boardgames.games.protocol import Game
from boardgames.games.registry import game_named
from boardgames.games.setup import LARGEST_SEED, Setup, new_seed
from boardgames.plain.console import Console, Leave
from boardgames.session.catalogue import Catalogue
from boardgames.session.lesson import Lesson
from boardgames.session.seating import on_preset, parse_players
from boardgames.session.session import Refused, Session
from boardgames.storage import games, library, people, setups, summaries
from boardgames.storage.files import data_folder
from boardgames.storage.settings import Settings
from boardgames.storage.ticks import Ticks
from boardgames.text import folded
from boardgames.ui import places
from boardgames.words import gettext


def run(args: Namespace) -> int:
    commands = {None: _menu, "rules": _rules, "resume": _resume, "replay": _replay, "show": _show}
    commands |= {"review": _review, "puzzle": _puzzle}
    try:
        return commands.get(args.command, _start)(args)
    except (games.BadFile, Refused) as error:
        terminal.complain(str(error))
        return 1


def _console(args: Namespace) -> Console:
    return Console(ascii_only=args.ascii)


def _menu(args: Namespace) -> int:
    from boardgames.plain import menu

    menu.menu(data_folder(), _console(args))
    return 0


def _rules(args: Namespace) -> int:
    print(rulebook(game_named(args.game)), end="")
    return 0


def _start(args: Namespace) -> int:
    game = game_named(args.command)
    return _play(args, Session(game, _setup(args, game)))


def _setup(args: Namespace, game: Game) -> Setup:
    try:
        players = parse_players(args.players, game)
        first = 0 if args.first is None else _seat_named(args.first, players, game)
    except ValueError as error:
        raise UsageError(error) from None
    if args.seed is not None and abs(args.seed) > LARGEST_SEED:
        raise UsageError(gettext("--seed takes a number of at most 20 digits"))
    options = {option.key: getattr(args, option.key) for option in game.options if option.flag}
    # Nothing remembered reaches plain mode, so that a script always gets the same game.
    if not is_plain(args):
        options |= setups.cosmetics(Settings(data_folder()), game)
    seed = new_seed() if args.seed is None else args.seed
    setup = Setup(players, options | {FIRST: first}, seed=seed, is_seeded=args.seed is not None)
    return _on_named_preset(args.preset, game, setup)


def _on_named_preset(name: str | None, game: Game, setup: Setup) -> Setup:
    if name is None or game.library is None:
        return setup
    flag, settles = f"--{game.library.noun}", game.library.settles
    for option in game.options:
        if option.key in settles and setup.options[option.key] != settles[option.key]:
            raise UsageError(
                gettext("{flag} and {other} can't go together", flag=flag, other=option.flag)
            )
    presets = library.presets(data_folder(), game)
    for preset in presets:
        if folded(name) in (folded(preset.name), folded(preset.title)):
            return on_preset(game, setup, preset)
    names = ", ".join(each.title for each in presets)
    raise UsageError(gettext("{flag} must be one of: {names}", flag=flag, names=names))


def _seat_named(text: str, players: tuple[Player, ...], game: Game) -> int:
    """Finds a seat by its name as it was typed, or as it is shown, which may be shorter."""
    wanted, names = parse_player(text, game.levels), display_names(players)
    typed = [(folded(player.name), player.bot) for player in players]
    if (key := (folded(wanted.name), wanted.bot)) in typed:
        return typed.index(key)
    if key[0] in (shown := [folded(name) for name in names]) and not wanted.bot:
        return shown.index(key[0])
    raise ValueError(
        gettext("--first must name one of the players: {names}", names=", ".join(names))
    )


def _play(args: Namespace, session: Session, opened: games.SavedGame | None = None) -> int:
    if not is_plain(args):
        return launch(args, places.Play(session, opened))
    from boardgames.plain.game import play

    play(data_folder(), session, _console(args), opened)
    return 0


def _resume(args: Namespace) -> int:
    path: Path | None = args.file
    try:
        saved = games.open_game(path) if path else games.latest_unfinished(data_folder())
    except games.BadFile as error:
        if error.salvaged is None:
            raise
        terminal.complain(str(error))
        return _play(args, error.salvaged) if _wants_salvage(args) else 1
    if saved is None:
        terminal.complain(games.why_nothing_to_resume(data_folder()))
        return 1
    return _play(args, saved.session, saved)


def _wants_salvage(args: Namespace) -> bool:
    try:
        return _console(args).confirm(games.SALVAGE_QUESTION)
    except Leave:
        return False


def _open(path: Path) -> Session:
    saved = games.open_game(path)
    for remark in saved.remarks:
        terminal.complain(remark)
    return saved.session


def _replay(args: Namespace) -> int:
    session = _open(args.file)
    if not is_plain(args):
        return launch(args, places.Replay(session))
    from boardgames.plain import menu

    menu.replay(session, _console(args))
    return 0


def _review(args: Namespace) -> int:
    from boardgames.plain.review import as_data, print_review

    session = _open(args.file)
    if args.json:
        print(json.dumps(as_data(session)))
    else:
        print_review(session, _console(args))
    return 0


def _puzzle(args: Namespace) -> int:
    settings = Settings(data_folder())
    try:
        who = people.called(settings, args.player)
        catalogue = Catalogue(game_named(args.game), True, Ticks(settings, who).is_solved)
        puzzle = (
            catalogue.todays(date.today()) if args.which is None else catalogue.find(args.which)
        )
    except ValueError as error:
        raise UsageError(error) from None
    lesson = Lesson.of(catalogue.game, puzzle)
    if not is_plain(args):
        return launch(args, places.Learn(lesson, who))
    from boardgames.plain.puzzle import play_puzzle

    play_puzzle(data_folder(), lesson, _console(args), who)
    return 0


def _show(args: Namespace) -> int:
    session = _open(args.file)
    if args.json:
        print(json.dumps(session.dump()))
    else:
        board = session.game.dialogue().board(session.view(), session.setup)
        _console(args).say(summaries.heading(session.game.title, session.names), *board)
    return 0
