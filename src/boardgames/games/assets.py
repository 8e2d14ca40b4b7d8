"""The data that is shipped with the program."""

from pathlib import Path

from boardgames.games.protocol import Game
from boardgames.words import language, spelled

_PACKAGE = Path(__file__).parents[1]
ASSETS = _PACKAGE / "assets"


def rulebook(game: Game) -> str:
    """A game's rulebook, in Markdown. It is the English one where the language has none."""
    # The wheel carries the folder inside the package; a checkout has it at the top.
    shipped = _PACKAGE / "rulebooks"
    folder = shipped if shipped.is_dir() else _PACKAGE.parents[1] / "rulebooks"
    own = folder / language() / game.rulebook
    return spelled((own if own.exists() else folder / game.rulebook).read_text(encoding="utf-8"))
