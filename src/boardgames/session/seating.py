"""Players as they are typed: `Ada,bot:easy`."""

from dataclasses import replace

from boardgames.games.options import rules_in
from boardgames.games.players import Player, default_name, parse_player
from boardgames.games.protocol import AnyGame, Preset
from boardgames.games.setup import Setup
from boardgames.games.wording import listed


def parse_players(text: str | None, game: AnyGame) -> tuple[Player, ...]:
    """Without text, the fewest that can play, with default names. Raises ValueError."""
    seats = game.seats
    if text is None:
        return tuple(Player(default_name(seat)) for seat in range(seats[0]))
    players = tuple(parse_player(each, game.levels) for each in text.split(","))
    if len(players) not in seats:
        wanted = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        raise ValueError(f"{game.title} takes {wanted} players, not {len(players)}")
    return players


def computers(game: AnyGame) -> str:
    """How to ask for each of the game's computer players."""
    return listed([f"bot:{level}" for level in game.levels], "or")


def on_preset(game: AnyGame, setup: Setup, preset: Preset) -> Setup:
    """The set-up, starting from the preset. Raises ValueError if that is not a whole one."""
    if game.library is None:
        raise ValueError(f"{game.title} always starts afresh")
    options = {**setup.options, **game.library.settles}
    start = game.library.start_on(preset, len(setup.players), rules_in(game.options, options))
    return replace(setup, options=options, start=game.engine.dump(start))
