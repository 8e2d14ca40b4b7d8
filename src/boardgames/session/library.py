"""Setting a game up on a preset from the library."""

from dataclasses import replace

from boardgames.games.library import Preset
from boardgames.games.options import rules_in
from boardgames.games.protocol import AnyGame
from boardgames.games.setup import Setup


def on_preset(game: AnyGame, setup: Setup, preset: Preset) -> Setup:
    """The set-up, starting from the preset. Raises ValueError if that is not a whole one."""
    if game.library is None:
        raise ValueError(f"{game.title} always starts afresh")
    options = {**setup.options, **game.library.settles}
    start = game.library.start_on(preset, len(setup.players), rules_in(game.options, options))
    return replace(setup, options=options, start=game.engine.dump(start))
