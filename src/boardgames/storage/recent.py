"""The games that the menu offers to carry on."""

from pathlib import Path

from boardgames.storage.index import Index
from boardgames.storage.summaries import Summary, summarise_file


def unfinished_among_newest(home: Path, most: int) -> list[Summary]:
    """Looks at no more than the `most` newest files, so that a full folder costs little."""
    with Index(home) as index:
        newest = [file for file in index.files if not file.is_archived][:most]
        return [summarise_file(home / file.name) for file in newest if index.can_resume(file)]
