"""The small dialogs: a question with answers in words or pictures, a name, and who is there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid
from textual.widgets import OptionList

from boardgames.games.players import Person
from boardgames.session.lesson import ANYBODY
from boardgames.storage import people
from boardgames.storage.settings import Settings
from boardgames.ui.art.faces import who_is
from boardgames.ui.pages.base import Dialog, Page
from boardgames.ui.services import Services
from boardgames.ui.terminal.stock import ChoiceList
from boardgames.ui.widgets.buttons import Icon, IconButton
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.frame import ButtonRow
from boardgames.words import gettext

T = TypeVar("T")
Callback = Callable[[], object]
_MOST_TALL_ANSWERS, _MOST_PICTURES_ACROSS = 4, 5


class ChoiceDialog(Dialog[T]):
    """A question. It is dismissed with the chosen answer's value, but not by a doubled Enter."""

    def __init__(self, question: str, answers: Sequence[tuple[str, T]], cursor: int = 0) -> None:
        super().__init__(question)
        self._answers, self._cursor = answers, cursor

    def compose_answers(self) -> ComposeResult:
        # A few answers have room to be easy targets for the mouse.
        gap = "\n" * (len(self._answers) <= _MOST_TALL_ANSWERS)
        rows = (Text(f"{gap}  {words}{gap}", "bold") for words, _ in self._answers)
        choices = ChoiceList(*rows, compact=True)
        choices.highlighted = self._cursor
        yield choices

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.app.is_meant(lambda why: self.say(f"{self.question}\n{why}".strip())):
            self.dismiss(self._answers[event.option_index][1])


class PauseDialog(ChoiceDialog[Callback]):
    """For a child who cannot read, carrying on and going `home` are pictures as well."""

    DEFAULT_CSS = """
    PauseDialog ButtonRow { margin-top: 1; }
    PauseDialog IconButton { height: 6; }
    """

    def __init__(self, answers: Sequence[tuple[str, Callback]], home: Callback) -> None:
        super().__init__(gettext("Paused"), answers)
        self._home = home

    def compose_answers(self) -> ComposeResult:
        yield from super().compose_answers()
        if self.app.graphics.pictures:
            carry_on = IconButton("", "play", "close", classes="-next")
            yield ButtonRow(carry_on, IconButton("", "home", partial(self.dismiss, self._home)))


def confirm(page: Page[Any], question: str, yes: str, then: Callback) -> None:
    """Call `then` if the answer is yes. The cursor starts on no."""
    answers = [(gettext("No, go back"), False), (yes, True)]
    page.ask(ChoiceDialog(question, answers), lambda agreed: agreed and then())


class PictureDialog(Dialog[T]):
    """A question whose answers are pictures. Each is a label, an icon and a value."""

    DEFAULT_CSS = """
    PictureDialog Grid {
        height: auto; max-height: 14; overflow-y: auto; scrollbar-size-vertical: 1;
        grid-rows: 7; grid-gutter: 0 1;
    }
    PictureDialog Grid > IconButton { height: 7; }
    """

    def __init__(self, question: str, answers: Sequence[tuple[str, Icon, T]]) -> None:
        super().__init__(question)
        self._answers = answers
        self.set_class(len(answers) > 3, "-broad")

    def compose_answers(self) -> ComposeResult:
        with Grid() as grid:
            grid.styles.grid_size_columns = min(len(self._answers), _MOST_PICTURES_ACROSS)
            for label, icon, value in self._answers:
                yield IconButton(label, icon, partial(self.dismiss, value))
        yield IconButton(gettext("Never mind"), None, "close")


class NameDialog(Dialog[str]):
    """Asks for a name, until `accept` takes one without raising ValueError."""

    DEFAULT_CSS = "NameDialog NameInput { margin-bottom: 1; }"

    def __init__(self, question: str, accept: Callable[[str], str], yes: str = "") -> None:
        super().__init__(question)
        self._accept, self._yes = accept, yes or gettext("Keep it")
        self._was_warned = False

    def compose_answers(self) -> ComposeResult:
        yield NameInput()
        with ButtonRow():
            yield IconButton(self._yes, "done", self.on_input_submitted, classes="-next")
            yield IconButton(gettext("Never mind"), None, "dismiss")

    def on_input_submitted(self) -> None:
        try:
            self.dismiss(self._accept(self.query_one(NameInput).value))
        except ValueError as error:
            self.say(str(error))

    def action_close(self) -> None:
        if self._was_warned or not self.query_one(NameInput).value:
            self.dismiss()
        else:
            self._was_warned = True
            self.say(gettext("Enter keeps it. Esc again throws the name away."))


# A guest has no id, so their ticks belong to nobody in particular.
GUEST = Person(ANYBODY)


def with_learner(app: Services, known: Person | None, then: Callable[[Person], None]) -> None:
    """Call `then` with the learner. The question is asked only if several are remembered."""
    members = [known] if known else people.members(app.settings)
    if len(members) > 1:
        faces = [(each.name, who_is(each.player), each) for each in members]
        guest = gettext("A guest"), "plus", GUEST
        dialog = PictureDialog(gettext("Who are you? Click your face."), [*faces, guest])
        dialog.spoken = ("who",)
        app.push_screen(dialog, lambda chosen: then(chosen or GUEST))
    else:
        then(members[0] if members else GUEST)


def renaming(
    settings: Settings, person: Person, others: Sequence[Person], can_merge: bool = True
) -> NameDialog:
    """Stores a new name. It must be no other remembered person's, and none of the `others`'."""

    def rename(name: str) -> str:
        people.rename(settings, person, name.strip(), others, can_merge)
        return name

    question = gettext(
        "What shall {name} be called? Games, stickers and ticks follow.", name=person.name
    )
    return NameDialog(question, rename, gettext("Rename"))
