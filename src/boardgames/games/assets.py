"""The data that is shipped with the program."""

from pathlib import Path

from boardgames.games.protocol import Game

_PACKAGE = Path(__file__).parents[1]
ASSETS = _PACKAGE / "assets"


def rulebook(game: Game) -> str:
    """A game's rulebook, in Markdown."""
    # The wheel carries the folder inside the package; a checkout has it at the top.
    shipped = _PACKAGE / "rulebooks"
    folder = shipped if shipped.is_dir() else _PACKAGE.parents[1] / "rulebooks"
    return (folder / game.rulebook).read_text(encoding="utf-8")
