"""What both engines need: their errors, and a way to read a bit mask."""

from collections.abc import Iterator
from typing import Self


class Phrase(str):
    """English words, which keep their `template` and `facts` so that they can be translated."""

    template: str
    facts: dict[str, object]

    def __new__(cls, template: str, /, **facts: object) -> Self:
        shown = {
            name: " or ".join(map(str, fact)) if isinstance(fact, tuple) else fact
            for name, fact in facts.items()
        }
        # With no facts the words are finished already, and any brace in them is only a brace.
        phrase = super().__new__(cls, template.format(**shown) if shown else template)
        phrase.template, phrase.facts = template, facts
        return phrase


class Fault(ValueError):
    """Something wrong with what an engine was given. Its text is always English.

    `template` is one whole sentence, and `facts` fill its named places. A front end can translate
    the template and fill it again. A fact that is a tuple lists alternatives.
    """

    def __init__(self, template: str, /, **facts: object) -> None:
        self.template, self.facts = template, facts
        super().__init__(Phrase(template, **facts))


class IllegalMove(Fault):
    """A move that the rules do not allow now. Its text says what to do instead."""


class SecretFault(IllegalMove):
    """A fault in something that other players must not see.

    Its text may give the secret away. If so, `discreet` is a second sentence that names the same
    cause and gives nothing away.
    """

    def __init__(self, template: str, discreet: str | None = None, /, **facts: object) -> None:
        super().__init__(template, **facts)
        self.discreet = Phrase(discreet or template, **facts)


def squares_in(mask: int) -> Iterator[int]:
    """The numbers of a mask's set bits, lowest first. On both boards that is reading order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def quoted(value: object) -> str:
    """Someone's input, made short and free of control characters for an error to repeat."""
    if not isinstance(value, str | int | float | None):
        return Phrase("a list") if isinstance(value, list | tuple) else Phrase("an object")
    if isinstance(value, int) and abs(value) > 10**20:
        return Phrase("a huge number")
    if isinstance(value, str) and len(value) > 30:
        value = value[:30] + "..."
    return repr(value)
