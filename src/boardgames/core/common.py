"""The few things that both engines need."""

from collections.abc import Iterator


class IllegalMove(ValueError):
    """A move that the rules do not allow now. Its text says what to do instead."""


class SecretFault(IllegalMove):
    """A fault in something that other players must not see.

    Its text may give the secret away. `discreet` is a sentence with the same cause that does not.
    """

    def __init__(self, message: str, discreet: str) -> None:
        super().__init__(message)
        self.discreet = discreet

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.discreet), self.__dict__


def squares_in(mask: int) -> Iterator[int]:
    """The set bits of a mask, lowest first: on both boards that is reading order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def quoted(value: object) -> str:
    """Someone's input, short and free of control characters, for an error to repeat."""
    if not isinstance(value, str | int | float | None):
        return "a list" if isinstance(value, list | tuple) else "an object"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    if isinstance(value, str) and len(value) > 30:
        value = value[:30] + "..."
    return repr(value)
