"""Which lessons and puzzles a person has solved."""

from boardgames.core import fields
from boardgames.games.players import Person
from boardgames.games.protocol import Game
from boardgames.storage.settings import Settings

_TICKS = "ticks"
# By a person's id, and then by a challenge's: true if they solved it, and false if they reset it.
_Stored = dict[str, dict[str, bool]]


class Ticks:
    """One person's ticks, over those that belong to nobody in particular, which everybody sees.

    With no person, they are nobody's ticks alone. Earlier releases stored only those.
    """

    def __init__(self, settings: Settings, person: Person | None) -> None:
        self._settings, self._ids = settings, person.ids if person else ()

    def is_solved(self, challenge_id: str) -> bool:
        said = self._said_of(challenge_id)
        return any(said) if said else self._settings.is_solved(challenge_id)

    def is_own(self, challenge_id: str) -> bool:
        return any(self._said_of(challenge_id)) if self._ids else self.is_solved(challenge_id)

    def has_finished(self, game: Game) -> bool:
        """Whether every one of the game's lessons has a tick of their own."""
        lessons = game.teaching().lessons() if game.teaching else ()
        return bool(lessons) and all(self.is_own(each.id) for each in lessons)

    def mark_solved(self, challenge_id: str) -> None:
        def edit() -> dict[str, object]:
            stored, own_id = self._stored(), self._ids[0]
            return {_TICKS: stored | {own_id: stored.get(own_id, {}) | {challenge_id: True}}}

        if self._ids:
            self._settings.edit(edit)
        else:
            self._settings.mark_solved(challenge_id)

    def reset(self) -> None:
        """Start afresh. A person no longer sees nobody's ticks, but everybody else still does."""

        def edit() -> dict[str, object]:
            nobodys = [key.removeprefix("solved-") for key in self._settings.keys("solved-*")]
            if not self._ids:
                return {f"solved-{each}": False for each in nobodys}
            others = {key: each for key, each in self._stored().items() if key not in self._ids}
            return {_TICKS: others | {self._ids[0]: dict.fromkeys(nobodys, False)}}

        self._settings.edit(edit)

    def _said_of(self, challenge_id: str) -> list[bool]:
        """What is stored of a challenge under each of the person's ids."""
        stored = self._stored() if self._ids else {}
        own = (stored.get(each, {}) for each in self._ids)
        return [each[challenge_id] for each in own if challenge_id in each]

    def _stored(self) -> _Stored:
        return self._settings.read(_TICKS, _parse) or {}


def _parse(data: object, _remarks: list[str]) -> _Stored:
    return {
        person: {key: fields.flag(e, "a tick") for key, e in fields.mapping(own, "ticks").items()}
        for person, own in fields.mapping(data, "the ticks").items()
    }
