"""Checked reading of JSON data: every fault is a ValueError that names its field."""

from collections.abc import Iterable, Mapping
from typing import Any

from boardgames.core.common import quoted


def _wrong(name: str, wanted: str, value: object) -> ValueError:
    if value is None:
        return ValueError(f"{name} is missing: it must be {wanted}")
    return ValueError(f"{name} must be {wanted}, not {quoted(value)}")


def mapping(value: object, name: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise _wrong(name, "an object", value)
    return value


def listing(value: object, name: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _wrong(name, "a list", value)
    return list(value)


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise _wrong(name, "text", value)
    return value


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise _wrong(name, "true or false", value)
    return value


def number(value: object, name: str, lowest: int, highest: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
        raise _wrong(name, f"a whole number from {lowest} to {highest}", value)
    return value


def choice(value: object, name: str, choices: Iterable[str]) -> str:
    """One of `choices`, whatever its letter case and spare spaces."""
    by_key = {option.lower(): option for option in choices}
    key = " ".join(value.lower().split()) if isinstance(value, str) else None
    if key is None or key not in by_key:
        raise _wrong(name, "one of " + ", ".join(by_key.values()), value)
    return by_key[key]
