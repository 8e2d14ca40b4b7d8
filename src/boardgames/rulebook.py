"""The players' rulebooks."""

from pathlib import Path

_FILES = {"floaty": "floaty-fight.md", "fearsome": "fearsome-floors.md"}


def rulebook(game: str) -> str:
    """A game's rulebook, in Markdown."""
    package = Path(__file__).parent
    # The wheel carries the folder inside the package; a checkout has it at the top.
    shipped = package / "rulebooks"
    folder = shipped if shipped.is_dir() else package.parents[1] / "rulebooks"
    return (folder / _FILES[game]).read_text(encoding="utf-8")
