"""Questions about a remembered person: who is learning, and what somebody shall be called."""

from collections.abc import Callable, Sequence

from boardgames.games.players import Person
from boardgames.session.lesson import ANYBODY
from boardgames.storage import people
from boardgames.storage.settings import Settings
from boardgames.ui.art.faces import who_is
from boardgames.ui.pages.dialogs import NameDialog, PictureDialog
from boardgames.ui.services import Services
from boardgames.words import gettext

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
