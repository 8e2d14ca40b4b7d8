"""A game that is being set up, and the steps that change it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from boardgames.games.options import FIRST, AnyOption, PerSeatOption, little_children
from boardgames.games.players import (
    COLOURS,
    COMPUTER,
    Person,
    Player,
    default_name,
    display_names,
    handed_over,
    is_chosen,
    merged,
    numbered,
    person_key,
    spare_face,
    with_colours,
)
from boardgames.games.protocol import Preset
from boardgames.games.setup import Setup


@dataclass(frozen=True)
class Lineup:
    """The players and options on a set-up form. Each step gives a new lineup.

    People are known here by their names, so no step gives two of them one name.
    """

    players: tuple[Player, ...]
    levels: tuple[str, ...]
    seats: range
    options: tuple[AnyOption, ...] = ()
    # The value of each option, by its key.
    values: Mapping[str, Any] = field(default_factory=dict)
    # Everybody who is remembered, seated or not, the latest first.
    people: tuple[Person, ...] = ()
    presets: tuple[Preset, ...] = ()
    preset: Preset | None = None
    # In a game that has begun, a seat keeps its name and its helps whoever takes it.
    is_under_way: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return display_names(self.players)

    @property
    def helps(self) -> list[PerSeatOption[Any]]:
        return [each for each in self.options if isinstance(each, PerSeatOption)]

    @property
    def has_room(self) -> bool:
        return len(self.players) + 1 in self.seats

    @property
    def absent(self) -> list[Person]:
        seated = set(map(person_key, self.players))
        return [each for each in self.people if each.key not in seated]

    def applies(self, option: AnyOption) -> bool:
        return not option.needs_company or sum(not each.bot for each in self.players) > 1

    def everybody(self) -> tuple[Person, ...]:
        """The people to remember. Somebody who had to borrow a colour today keeps their own."""
        colours = {each.key: each.player.colour for each in self.people}
        seated = (
            Person(player, {each.key: self.values[each.key][seat] for each in self.helps})
            for seat, player in enumerate(self.players)
        )
        return merged([*_in_colours(seated, colours), *self.people])

    def with_value(self, option: AnyOption, value: object, seat: int | None = None) -> Self:
        if seat is not None:
            value = _with_item(self.values[option.key], seat, value)
        return replace(self, values={**self.values, option.key: value})

    def with_player(self, seat: int, **changes: Any) -> Self:
        player = self.players[seat]._replace(**changes)
        return replace(self, players=_with_item(self.players, seat, player))

    def recoloured(self, seat: int, colour: str) -> Self:
        """If another seat has the colour, the two swap. Both keep their new colours for good."""
        swapped = self._with_colour(seat, colour)
        pairs = zip(swapped.players, self.players, strict=True)
        changed = {person_key(new): new.colour for new, old in pairs if new != old}
        changed[person_key(self.players[seat])] = colour
        return replace(swapped, people=_in_colours(self.people, changed))

    def _with_colour(self, seat: int, colour: str) -> Self:
        lineup = self
        for other, player in enumerate(self.players):
            if player.colour == colour:
                lineup = self.with_player(other, colour=self.players[seat].colour)
        return lineup.with_player(seat, colour=colour)

    def renamed(self, seat: int, name: str) -> Self:
        """A remembered name brings its face and helps. A new name does not get the old one's."""
        old = self.players[seat]
        new = numbered(old._replace(name=name), self.players[:seat] + self.players[seat + 1 :])
        if (key := person_key(new)) == person_key(old):
            return self.with_player(seat, name=new.name)
        lineup = self
        if known := next((each for each in self.absent if each.key == key), None):
            new = known.player
        elif person_key(old) or not old.face:
            spare = spare_face([*self.players, *(each.player for each in self.people)])
            new = new._replace(face=spare if key else None)
        if not self.is_under_way and (known or person_key(old)):
            lineup = self.seating(known, seat) if known else self._vacated(seat)
            # A name that is replaced before any game was played under it may be a typing slip,
            # so it is not remembered.
            keys = {each.key for each in self.people}
            lineup = replace(lineup, people=tuple(p for p in lineup.people if p.key in keys))
        return lineup.with_player(seat, name=new.name, face=new.face)

    def free_seat(self, for_a_computer: bool = False) -> int | None:
        """The first unnamed seat, or else a new one. A computer takes the last, never seat 0."""
        waiting = [i for i, p in enumerate(self.players) if not p.bot and not person_key(p)]
        if for_a_computer:
            waiting = [
                each for each in reversed(waiting) if each and not self.is_little_child(each)
            ]
        return next(iter(waiting), len(self.players) if self.has_room else None)

    def _reaching(self, seat: int) -> Self:
        """The lineup with that seat in it, which may be the next new one."""
        return self.with_another_seat() if seat == len(self.players) else self

    def seating(self, person: Person, seat: int | None = None) -> Self:
        """With no seat given, take a free one, or else the last."""
        if seat is None:
            free = self.free_seat()
            seat = len(self.players) - 1 if free is None else free
        lineup = self._reaching(seat)._vacated(seat).as_remembered(seat, person)
        return lineup._suited_to_a_child(seat) if lineup.is_little_child(seat) else lineup

    def with_newcomer(self, name: str, seat: int) -> Self:
        lineup = self._reaching(seat)
        return (lineup._vacated(seat) if lineup.players[seat].bot else lineup).renamed(seat, name)

    def with_computer(self, seat: int) -> Self:
        """It is the gentlest if a little child plays, and otherwise of the middling level."""
        has_child = any(
            self.is_little_child(each) for each in range(len(self.players)) if each != seat
        )
        level = self.levels[0] if has_child or "normal" not in self.levels else "normal"
        return self._reaching(seat).held_by(seat, level)

    def freeing(self, seat: int) -> Self:
        """Take the seat away, or if the game needs it, leave it empty."""
        is_spare = len(self.players) - 1 in self.seats
        return self.without_seat(seat) if is_spare else self._vacated(seat)

    def as_remembered(self, seat: int, person: Person) -> Self:
        """Give the seat the person's face and helps, and their colour if nobody else owns it."""
        name, _, colour, hints, face = person.player
        lineup = self.with_player(seat, name=name, hints=hints, face=face)
        holders = {person_key(each) for each in self.players if each.colour == colour}
        if colour and not any(
            p.key in holders and p.player.colour == colour for p in self.everybody()
        ):
            lineup = lineup._with_colour(seat, colour)
        return lineup._with_helps(seat, lambda option: person.helps.get(option.key))

    def _with_helps(self, seat: int, wanted: Callable[[AnyOption], object]) -> Self:
        """A wanted value that the option does not offer is replaced by its default."""
        lineup = self
        for option in self.helps:
            is_offered = option.offers(_with_item(option.default, seat, wanted(option)))
            value = wanted(option) if is_offered else option.default[seat]
            lineup = lineup.with_value(option, value, seat)
        return lineup

    def _vacated(self, seat: int) -> Self:
        """Empty the seat. Whoever had it is remembered, and takes their colour with them."""
        key, colour = person_key(self.players[seat]), self.players[seat].colour
        people = merged([*(each for each in self.everybody() if each.key == key), *self.people])
        if key:
            taken = {each.colour for each in (*self.players, *(p.player for p in people))}
            colour = next((each for each in COLOURS if each not in taken), colour)
        players = _with_item(self.players, seat, Player(default_name(seat), colour=colour))
        return replace(self, players=players, people=people)._with_helps(seat, lambda _: None)

    def forgetting(self, seat: int) -> Self:
        key = person_key(self.players[seat])
        others = tuple(each for each in self.people if each.key != key)
        return replace(self._vacated(seat), people=others) if key else self

    def with_another_seat(self) -> Self:
        if not self.has_room:
            return self
        newcomer = Player(default_name(len(self.players)))
        return replace(self, players=with_colours([*self.players, newcomer]))

    def without_seat(self, seat: int) -> Self:
        """The later seats move up with their helps, and whoever was to start still does."""
        others = self.players[:seat] + self.players[seat + 1 :]
        players = tuple(
            each if each.bot or is_chosen(each.name) else each._replace(name=default_name(index))
            for index, each in enumerate(others)
        )
        first = self.values.get(FIRST, 0)
        values = {**self.values, FIRST: 0 if first == seat else first - (first > seat)}
        for option in self.helps:
            each = values[option.key]
            values[option.key] = (*each[:seat], *each[seat + 1 :], option.default[-1])
        return replace(self._vacated(seat), players=players, values=values)

    def held_by(self, seat: int, level: str | None) -> Self:
        """Give the seat to a computer of that level, or with None, to a person without helps."""
        old = self.players[seat]
        if self.is_under_way or (old.bot and level):
            return self.with_player(seat, **handed_over(old, seat, level)._asdict())
        if level:
            return self._vacated(seat).with_player(seat, name=COMPUTER, bot=level)
        if old.bot:
            return self._vacated(seat).renamed(seat, handed_over(old, seat, None).name)
        return self._with_helps(seat, lambda _: None)

    @property
    def suits_little_children(self) -> bool:
        return any(each.for_little_child is not None for each in self.helps)

    def is_little_child(self, seat: int) -> bool:
        return seat in little_children(self.options, Setup(self.players, dict(self.values)))

    def with_little_child(self, seat: int) -> Self:
        lineup = self.held_by(seat, None).with_player(seat, hints=True)
        helped = lineup._with_helps(seat, lambda option: option.for_little_child)
        return helped._suited_to_a_child(seat)

    def _suited_to_a_child(self, seat: int) -> Self:
        """Make every computer its gentlest, and set the whole table's options for this child."""
        players = tuple(p._replace(bot=self.levels[0]) if p.bot else p for p in self.players)
        values = {
            each.key: seat if each.key == FIRST else each.for_little_child
            for each in self._for_a_child
            if each.label
        }
        return replace(self, players=players, values={**self.values, **values})

    @property
    def _for_a_child(self) -> list[AnyOption]:
        """The options of the whole table that a little child changes."""
        return [
            each
            for each in self.options
            if each.for_little_child is not None and each not in self.helps and self.applies(each)
        ]

    def setup(self) -> Setup:
        """A new game. What set-up never asks is set for a child only now, so it is not kept."""
        setup = Setup(self.players, dict(self.values))
        if little_children(self.options, setup):
            unasked = (each for each in self._for_a_child if not each.label)
            setup.options.update({each.key: each.for_little_child for each in unasked})
        return setup


def _in_colours(people: Iterable[Person], colours: Mapping[str, str]) -> tuple[Person, ...]:
    """The people, each in the colour that is given for their key, if one is."""
    return tuple(
        each._replace(player=each.player._replace(colour=colours.get(each.key, each.player.colour)))
        for each in people
    )


def _with_item(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
