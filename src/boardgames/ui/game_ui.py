"""What the shared screens need of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from textual.widget import Widget

from boardgames.games.challenge import Challenge
from boardgames.games.options import AnyOption
from boardgames.games.situation import Situation
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.widgets.play_area import Frame, PlayArea
from boardgames.ui.widgets.questions import Draft
from boardgames.ui.widgets.stage import Stage

View = TypeVar("View")


@dataclass(frozen=True)
class GameUI(Generic[View]):
    """What a game lacks is None, and is then not offered."""

    play_area: type[PlayArea[View, Any]]
    how_to_play: str
    # The picture of the ending.
    ending: type[Stage[View]] = Stage
    # For a game with secrets: the picture for a seat, or for nobody, with some words.
    curtain: Callable[[Situation[View], int | None, str], Widget] | None = None
    # The frames of chance's last move, to be stepped through.
    steps: Callable[[Situation[View]], Sequence[Frame[Any]]] | None = None
    legend: Callable[[], Iterable[Widget]] | None = None
    # With this, lessons are chosen from pictures and not from a list.
    paint_lesson: Callable[[Canvas, Challenge], None] | None = None
    # Draws a block of the rulebook's text art.
    diagram: Callable[[str], Iterable[Widget]] | None = None
    # Set-up's picture of a game that has not begun, and the option that is chosen above it, in one
    # list with the library's presets.
    preview: Callable[[View, Canvas], None] | None = None
    previewed: AnyOption | None = None
    # The options that set-up asks in pictures, by key.
    fields: Mapping[str, Callable[[Draft], Widget]] = field(default_factory=dict)
