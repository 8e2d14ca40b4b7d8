"""Reads JSON data one field at a time. A field of the wrong kind raises a Fault that names it."""

from collections.abc import Iterable, Mapping
from typing import Any

from boardgames.core.common import Fault, quoted


def mapping(value: object, name: str) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return value
    if value is None:
        raise Fault("{name} is missing: it must be an object", name=name)
    raise Fault("{name} must be an object, not {value}", name=name, value=quoted(value))


def listing(value: object, name: str) -> list[Any]:
    if isinstance(value, list | tuple):
        return list(value)
    if value is None:
        raise Fault("{name} is missing: it must be a list", name=name)
    raise Fault("{name} must be a list, not {value}", name=name, value=quoted(value))


def text(value: object, name: str) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        raise Fault("{name} is missing: it must be text", name=name)
    raise Fault("{name} must be text, not {value}", name=name, value=quoted(value))


def flag(value: object, name: str) -> bool:
    if isinstance(value, bool):
        return value
    if value is None:
        raise Fault("{name} is missing: it must be true or false", name=name)
    raise Fault("{name} must be true or false, not {value}", name=name, value=quoted(value))


def number(value: object, name: str, lowest: int, highest: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and lowest <= value <= highest:
        return value
    facts = {"name": name, "lowest": lowest, "highest": highest, "value": quoted(value)}
    if value is None:
        raise Fault(
            "{name} is missing: it must be a whole number from {lowest} to {highest}", **facts
        )
    raise Fault("{name} must be a whole number from {lowest} to {highest}, not {value}", **facts)


def choice(value: object, name: str, choices: Iterable[str]) -> str:
    """The one of `choices` that `value` spells, in any letter case and with any spare spaces."""
    by_key = {option.lower(): option for option in choices}
    if isinstance(value, str) and (key := " ".join(value.lower().split())) in by_key:
        return by_key[key]
    facts = {"name": name, "choices": ", ".join(by_key.values()), "value": quoted(value)}
    if value is None:
        raise Fault("{name} is missing: it must be one of {choices}", **facts)
    raise Fault("{name} must be one of {choices}, not {value}", **facts)
