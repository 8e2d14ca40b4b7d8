"""One game in progress: seats, history, undo, whose eyes are on the screen, the tile draw."""

from typing import Any

from boardgames.session.base import Session
from boardgames.session.setup import Setup

AnySession = Session[Any, Any]


def new_session(setup: Setup) -> AnySession:
    """Raises ValueError if the engine refuses the options or the starting position."""
    # Each engine is imported when it is first played, which keeps the menu quick to open.
    if setup.game == "floaty":
        from boardgames.session.floaty import FloatySession

        return FloatySession(setup)
    from boardgames.session.fearsome import FearsomeSession

    return FearsomeSession(setup)
