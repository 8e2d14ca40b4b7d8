"""What each command does: it prints something, or names a place for either front end to open."""

import json
from argparse import Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path

from boardgames.cli.arguments import UsageError
from boardgames.cli.terminal import launch
from boardgames.games.options import FIRST
from boardgames.games.players import Player, display_names, parse_player
from boardgames.games.protocol import Game
from boardgames.games.registry import game_named
from boardgames.games.setup import LARGEST_SEED, Setup, new_seed
from boardgames.plain.console import Console, Leave
from boardgames.session.catalogue import Catalogue
from boardgames.session.lesson import Lesson
from boardgames.session.new_games import on_preset, parse_players
from boardgames.session.session import Refused, Session
from boardgames.storage import games, library, people, scores, setups, summaries
from boardgames.storage.files import data_folder, warn_on_stderr
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from boardgames.text import folded
from boardgames.ui import places
from boardgames.words import gettext


def run(args: Namespace) -> int:
    console = Console(ascii_only=args.ascii)
    try:
        if args.command == "rules":
            print(game_named(args.game).read_rulebook(), end="")
        elif args.command in ("show", "review"):
            _print(args, _open(args.file), console)
        elif (place := _place(args, console)) is None:
            return 1
        elif args.plain:
            _open_in_lines(place, data_folder(), console)
        else:
            return launch(args, place)
    except (games.BadFile, Refused) as error:
        warn_on_stderr(str(error))
        return 1
    return 0


def _print(args: Namespace, session: Session, console: Console) -> None:
    from boardgames.plain import review

    if args.json:
        print(json.dumps(session.dump() if args.command == "show" else review.as_data(session)))
    elif args.command == "show":
        board = session.game.dialogue().board(session.view(), session.setup)
        console.say(summaries.heading(session.game.title, session.names), *board)
    else:
        review.print_review(session, console)


def _place(args: Namespace, console: Console) -> places.Place | None:
    """None if there is nothing to open, which has then been said."""
    match args.command:
        case None:
            return places.Menu()
        case "resume":
            return _resumed(args.file, console)
        case "replay":
            return places.Replay(_open(args.file))
        case "puzzle":
            return _puzzle(args)
    game = game_named(args.command)
    return places.Play(Session(game, _setup(args, game)))


def _open_in_lines(place: places.Place, home: Path, console: Console) -> None:
    # Imported here, so that a command which opens the screens does not load the other front end.
    from boardgames.plain import game, menu, puzzle

    match place:
        case places.Play(session, opened):
            game.play(home, session, console, opened)
        case places.Replay(session):
            menu.replay(session, console)
        case places.Learn(lesson, who):
            puzzle.play_puzzle(home, lesson, console, who)
        case _:
            menu.menu(home, console)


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
    if not args.plain:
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


def _resumed(path: Path | None, console: Console) -> places.Play | None:
    home = data_folder()
    try:
        if saved := games.reopen(home, path) if path else games.latest_unfinished(home):
            return places.Play(saved.session, saved)
        warn_on_stderr(games.why_nothing_to_resume(home))
    except games.BadFile as error:
        warn_on_stderr(str(error))
        with suppress(Leave):
            if error.salvaged and console.confirm(games.SALVAGE_QUESTION):
                return places.Play(error.salvaged)
    return None


def _open(path: Path) -> Session:
    saved = games.open_game(path)
    for remark in saved.remarks:
        warn_on_stderr(remark)
    return saved.session


def _puzzle(args: Namespace) -> places.Learn:
    settings = Settings(data_folder())
    finished = scores.finished_games(data_folder()).values() if args.player else ()
    try:
        who = people.called(settings, args.player, scores.FamilyBook(settings, finished).members)
        catalogue = Catalogue(game_named(args.game), True, Ticks(settings, who).is_solved)
        puzzle = (
            catalogue.todays(date.today()) if args.which is None else catalogue.find(args.which)
        )
    except ValueError as error:
        raise UsageError(error) from None
    return places.Learn(Lesson.of(catalogue.game, puzzle), who)
