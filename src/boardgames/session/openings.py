"""Setting a game up on an opening from the library."""

from dataclasses import replace

from boardgames.games.opening import Opening
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup


def on_opening(game: AnyGame, setup: Setup, opening: Opening) -> Setup:
    """The set-up, starting from the opening. Raises ValueError if that is not a whole one."""
    if game.openings is None:
        raise ValueError(f"{game.title} always starts afresh")
    options = {**setup.options, **game.openings.settles}
    rules = {
        option.key: options.get(option.key, option.default)
        for option in game.options
        if option.for_engine
    }
    start = game.openings.start_on(opening, len(setup.players), rules)
    return replace(setup, options=options, start=game.engine.dump(start))
