"""Small pieces of English that the games share."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def owned(name: str) -> str:
    """A name as an owner. The learner in a lesson is called You."""
    return "your" if name == "You" else f"{name}'s"


def sentence(text: str) -> str:
    """Start a sentence that may begin with `owned`, leaving real names as they are spelled."""
    return "Your" + text[4:] if text.startswith("your ") else text


def object_name(name: str) -> str:
    """A name in the middle of a sentence."""
    return "you" if name == "You" else name
