"""Giving a person another name."""

from collections.abc import Sequence

from boardgames.games.players import Person
from boardgames.storage import people
from boardgames.ui.pages.dialogs import NameDialog
from boardgames.words import gettext


class RenameDialog(NameDialog):
    """Stores a person's new name, and is dismissed with it. A remembered one is given by name.

    The name must be no other remembered person's, and none of the `others`' either.
    """

    def __init__(self, who: Person | str, others: Sequence[Person] = ()) -> None:
        person = people.called(self.app.settings, who) if isinstance(who, str) else who
        assert person
        self._person, self._others = person, others
        question = gettext(
            "What shall {name} be called? Games, stickers and ticks follow.", name=person.name
        )
        super().__init__(question, self._rename, gettext("Rename"))

    def _rename(self, name: str) -> str:
        people.rename(self.app.settings, self._person, name.strip(), self._others)
        return name.strip()
