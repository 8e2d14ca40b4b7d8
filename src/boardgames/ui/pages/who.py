"""Asking who is about to try the lessons and puzzles, so that the ticks are theirs."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.widgets import Label

from boardgames.games.players import Person
from boardgames.session.lesson import ANYBODY
from boardgames.storage import people
from boardgames.ui.art.faces import who_is
from boardgames.ui.pages.base import Dialog
from boardgames.ui.services import Services
from boardgames.ui.widgets.buttons import IconButton
from boardgames.words import gettext

# A guest has no id, so their ticks belong to nobody in particular.
GUEST = Person(ANYBODY)


def with_learner(app: Services, known: Person | None, then: Callable[[Person], None]) -> None:
    """Call `then` with the learner. The question is asked only if several are remembered."""
    members = [known] if known else people.members(app.settings)
    if len(members) > 1:
        app.push_screen(WhoDialog(members), lambda chosen: then(chosen or GUEST))
    else:
        then(members[0] if members else GUEST)


class WhoDialog(Dialog[Person]):
    DEFAULT_CSS = """
    WhoDialog Grid {
        height: auto; max-height: 18; overflow-y: auto;
        grid-size: 5; grid-rows: 6; grid-gutter: 0 1;
    }
    WhoDialog Grid IconButton { height: 6; }
    """
    spoken = ("who",)

    def __init__(self, members: Sequence[Person]) -> None:
        super().__init__()
        self._members = members

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog form"):
            yield Label(gettext("Who are you? Click your face."), classes="question")
            with Grid():
                for each in self._members:
                    yield IconButton(each.name, who_is(each.player), partial(self.dismiss, each))
                yield IconButton(gettext("A guest"), "plus", "close")
