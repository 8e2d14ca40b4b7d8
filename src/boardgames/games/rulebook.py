"""The players' rulebooks."""

from pathlib import Path

from boardgames.games.protocol import AnyGame


def rulebook(game: AnyGame) -> str:
    """A game's rulebook, in Markdown."""
    package = Path(__file__).parents[1]
    # The wheel carries the folder inside the package; a checkout has it at the top.
    shipped = package / "rulebooks"
    folder = shipped if shipped.is_dir() else package.parents[1] / "rulebooks"
    return (folder / game.rulebook).read_text(encoding="utf-8")
