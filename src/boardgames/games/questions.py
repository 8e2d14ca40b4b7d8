"""What set-up asks about a lineup: the answers on offer, and where each leads."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from boardgames.games.lineup import Lineup
from boardgames.games.options import AnyOption
from boardgames.games.players import told_apart
from boardgames.games.protocol import Preset

_PERSON, _LITTLE_CHILD, _NOBODY = "Person", "Little child", "Nobody: remove"
_MOST_WIDE_CARDS = 3


class Question(NamedTuple):
    """`words` has each answer, and `value` is the one that holds now."""

    words: Mapping[Any, str]
    value: Any
    answered: Callable[[Any], Lineup]


def holder(seat: int, lineup: Lineup) -> Question:
    """Who has a seat. At a crowded table only the first word shows, so that is the level."""
    is_crowded = len(lineup.players) > _MOST_WIDE_CARDS
    words = {_PERSON: _PERSON}
    if lineup.suits_little_children:
        words[_LITTLE_CHILD] = _LITTLE_CHILD
    for level in lineup.levels:
        words[level] = f"{level.capitalize()} computer" if is_crowded else f"Computer: {level}"
    if len(lineup.players) - 1 in lineup.seats:
        words[_NOBODY] = _NOBODY

    def answered(answer: str) -> Lineup:
        if answer == _NOBODY:
            return lineup.without_seat(seat)
        if answer == _LITTLE_CHILD:
            return lineup.with_little_child(seat)
        return lineup.held_by(seat, None if answer == _PERSON else answer)

    person = _LITTLE_CHILD if lineup.is_little_child(seat) else _PERSON
    return Question(words, lineup.players[seat].bot or person, answered)


def holders(lineup: Lineup) -> str:
    """What the answers to `holder` mean."""
    if lineup.suits_little_children:
        return "A little child gets every help, and a gentle computer or a seat beside you."
    return "A person or a computer."


def hints(seat: int, lineup: Lineup) -> Question:
    return Question({}, lineup.players[seat].hints, lambda on: lineup.with_player(seat, hints=on))


def value_of(option: AnyOption, seat: int | None, lineup: Lineup) -> Question:
    """An option, or one seat's part of it. A value that is not among its `few` is still shown."""
    value = lineup.values[option.key] if seat is None else lineup.values[option.key][seat]
    words = {
        each: said
        for each, said in (option.choices or dict(enumerate(lineup.names))).items()
        if not option.few or each in (*option.few, value)
    }
    return Question(words, value, lambda answer: lineup.with_value(option, answer, seat))


def start(option: AnyOption, lineup: Lineup) -> Question:
    """One list of an option's values and of the presets, which take its place."""
    plain = value_of(option, None, lineup)
    words = {**plain.words, **{each: each.name for each in lineup.presets}}

    def answered(answer: object) -> Lineup:
        if isinstance(answer, Preset):
            return replace(lineup.with_value(option, option.default), preset=answer)
        return replace(plain.answered(answer), preset=None)

    distinct = dict(zip(words, told_apart(words.values()), strict=True))
    return Question(distinct, lineup.preset or plain.value, answered)
