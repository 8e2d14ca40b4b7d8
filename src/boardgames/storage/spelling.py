"""Saved data as people spell it: what is plain is obeyed, and the rest is mentioned."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

from boardgames.core.common import quoted
from boardgames.games.options import FIRST, AnyOption
from boardgames.games.players import COLOURS, FACES, FORMER_COLOURS, Player
from boardgames.games.protocol import AnyGame
from boardgames.games.registry import game_named
from boardgames.games.setup import LARGEST_SEED
from boardgames.games.wording import listed

OWN_KEYS = (
    "format",
    "game",
    "players",
    "options",
    "start",
    "moves",
    "id",
    "seed",
    "given_up",
    "tally",
)
BRANCH = "branch"
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "off", "0"), False)
_MOST_NAMED = 5


class Respelled:
    """`data` is the given data in the format's own spelling. Its faults are left for the reader.

    `doubtful` names the rules that the first release passed over, and that the moves may therefore
    not follow. Those that are `distrusted` are passed over here too.
    """

    def __init__(self, given: Mapping[str, Any], distrusted: Collection[str] = ()) -> None:
        self.remarks: list[str] = []
        self.doubtful: list[str] = []
        self._given, self._distrusted = given, distrusted
        self.data = _respelled(given, ("format", "game", "players", "moves", "id"))
        if (version := _as_number(self.data.get("format"))) is not None:
            self.data["format"] = version
        try:
            self._game: AnyGame = game_named(self.data.get("game"))
        except ValueError:
            return
        players = self.data.get("players")
        self._seats = len(players) if isinstance(players, list) else 0
        if self._seats in self._game.seats:
            self.data["players"] = [self._player(each) for each in self.data["players"]]
            self._seed()
            self._start()
            self._options()
            own = (option.key for option in self._game.options if not option.for_engine)
            self._mention_others(self.data, (*OWN_KEYS, BRANCH, *own), "the file")

    def _mention_others(self, data: Mapping[str, Any], known: Collection[str], where: str) -> None:
        if others := [quoted(key) for key in data if key not in known]:
            more = [f"{len(others) - _MOST_NAMED} more"] if len(others) > _MOST_NAMED else []
            keys = listed(others[:_MOST_NAMED] + more)
            self.remarks.append(f"Not understood in {where}, and so not obeyed: {keys}.")

    def _mention_value(self, name: str, value: object) -> None:
        self.remarks.append(f"{name} can't be {quoted(value)}, so that has no effect.")

    def _trusts(self, rule: str) -> bool:
        self.doubtful.append(rule)
        if distrusted := rule in self._distrusted:
            self.remarks.append(f"The game does not fit {rule}, so it opens without that.")
        return not distrusted

    def _player(self, given: object) -> object:
        if not isinstance(given, dict):
            return given
        player = _respelled(given, Player._fields)
        self._mention_others(player, Player._fields, "a player")
        if (hints := player.get("hints")) is not None:
            player["hints"] = _as_flag(hints)
            if player["hints"] is None:
                self._mention_value("A player's hints", hints)
        if (colour := player.get("colour")) not in (None, "") and _tidy(colour) not in (
            *COLOURS,
            *FORMER_COLOURS,
        ):
            self._mention_value("A player's colour", colour)
        if (face := player.get("face")) not in (None, "") and _tidy(face) not in FACES:
            self._mention_value("A player's face", face)
        bot = player.get("bot")
        if "bot" not in given and bot is not None and _tidy(bot) not in self._game.levels:
            self._mention_value("A player's bot", player.pop("bot"))
        return player

    def _seed(self) -> None:
        if (key := _spelling(self.data, "seed")) is not None:
            seed = _as_number(self.data[key])
            if seed is not None and abs(seed) <= LARGEST_SEED:
                del self.data[key]
                self.data["seed"] = seed

    def _start(self) -> None:
        key = _spelling(self.data, "start")
        if key is None or not isinstance(given := self.data[key], dict):
            return
        if key != "start" and not self._trusts("its start"):
            return
        game, start = self._game, dict(given)
        rules = {option.key: option for option in game.options if option.for_engine}
        defaults = {name: option.default for name, option in rules.items()}
        known = [*game.engine.dump(game.new_state(self._seats, defaults)), *rules]
        for name in dict.fromkeys(known):
            spelled = _spelling(start, name)
            is_late = name in rules and not rules[name].saved_at_default
            if spelled is not None and (spelled != name or is_late):
                value = start.pop(spelled)
                if self._trusts(f"{name} in its start"):
                    start[name] = value
        self._mention_others(start, known, "the start")
        del self.data[key]
        self.data["start"] = start

    def _options(self) -> None:
        key = _spelling(self.data, "options")
        if self.data.get("options") is not None and not isinstance(self.data["options"], dict):
            return
        is_usable = key is not None and isinstance(self.data[key], dict)
        inner = dict(self.data.pop(key)) if key is not None and is_usable else {}
        # The engine's own argument, which the list of players gives already.
        if _as_number(inner.get("players")) == self._seats:
            del inner["players"]
        rules: dict[str, object] = {}
        for option in self._game.options:
            places = (inner, self.data) if option.for_engine else (self.data, inner)
            if (value := self._option(option, *places)) is not None:
                (rules if option.for_engine else self.data)[option.key] = value
        self._mention_others(inner, (), "the options")
        self.data["options"] = rules

    def _option(self, option: AnyOption, proper: dict[str, Any], other: dict[str, Any]) -> object:
        """Take an option's value out of whichever place has it. None leaves it at its default."""
        place = other if _spelling(proper, option.key) is None else proper
        if (key := _spelling(place, option.key)) is None:
            return None
        given = place[key]
        value = None if given is None else self._value(option, given)
        is_exact = place is proper and key == option.key
        if not is_exact and value is None and given is not None:
            return None
        del place[key]
        binding = is_exact and option.saved_at_default and "options" in self._given
        if value is None and given is not None:
            if option.for_engine and binding and self.data.get("start") is None:
                return given  # For the engine to refuse, in its own words.
            self._mention_value(f"The option {option.key}", given)
        elif option.for_engine and not binding and value not in (None, option.default):
            return value if self._trusts(f"the option {option.key}") else None
        return value

    def _value(self, option: AnyOption, given: object) -> object:
        default = option.stored(option.default)
        if isinstance(default, dict):
            return self._parts(option, given, default) if isinstance(given, dict) else None
        if option.key == FIRST:
            return seat if (seat := _as_number(given)) in range(self._seats) else None
        if isinstance(default, tuple):
            each = given.split(",") if isinstance(given, str) else given
            value = tuple(_like(default[0], one) for one in each) if isinstance(each, list) else ()
            return value if option.offers(value) else None
        return single if option.offers(single := _like(default, given)) else None

    def _parts(self, option: AnyOption, given: dict[str, Any], known: Collection[str]) -> object:
        """An option that is an object. A part is understood if reading it gives it back."""
        parts, understood = _respelled(given, known), {}
        self._mention_others(parts, known, f"the {option.key}")
        for part in (each for each in known if parts.get(each) is not None):
            for value in (parts[part], _tidy(parts[part])):
                stored = option.stored(option.read({part: value}))
                if isinstance(stored, dict) and stored[part] == value:
                    understood[part] = value
                    break
            else:
                self._mention_value(f"The {option.key}'s {part}", parts[part])
        return understood


def _letters(key: str) -> str:
    return re.sub(r"[\s_-]", "", key.lower()).replace("color", "colour")


def _spelling(data: Mapping[str, Any], key: str) -> str | None:
    """How the data spells a key, if it has it. The exact spelling comes before any other."""
    if key in data:
        return key
    wanted = _letters(key)
    return next((each for each in data if _letters(each) == wanted), None)


def _respelled(data: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    proper = {_spelling(data, key): key for key in keys}
    return {proper.get(key, key): value for key, value in data.items()}


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _like(example: object, value: object) -> object:
    if isinstance(example, bool):
        return _as_flag(value)
    return _as_number(value) if isinstance(example, int) else _tidy(value)


def _as_flag(value: object) -> bool | None:
    return _FLAGS.get(str(value).strip().lower()) if isinstance(value, str | int) else None


def _as_number(value: object) -> int | None:
    # Beyond this, a number with a decimal point has lost some of its digits.
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    if isinstance(value, str | int) and not isinstance(value, bool):
        with suppress(ValueError):
            return int(value)
    return None
