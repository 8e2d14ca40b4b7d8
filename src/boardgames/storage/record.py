"""The saved-game format: a session to bytes, and bytes to a session. See docs/saves.md."""

import hashlib
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from boardgames.core import fields
from boardgames.core.common import quoted
from boardgames.games.options import FIRST, AnyOption
from boardgames.games.players import COLOURS, FACES, FORMER_COLOURS, Person, Player, with_colours
from boardgames.games.protocol import Game
from boardgames.games.registry import game_named
from boardgames.games.setup import LARGEST_SEED, Handover, Setup, Tally
from boardgames.session.session import Session
from boardgames.storage.files import MOST_BYTES, Dates, parse_json
from boardgames.text import folded, printable
from boardgames.words import as_a_cause, gettext, listed, said

T = TypeVar("T")
FORMAT = 1
_CHOICE_KEYS = ("format", "game", "players", "options")
_HISTORY_KEYS = ("start", "moves", "given_up", "tally", "handovers")
_GAME_KEYS = ("id", "seed", "person_ids", *_HISTORY_KEYS, *Dates._fields)
_COLOUR = partial(fields.choice, choices=("", *COLOURS, *FORMER_COLOURS))
_FACE = partial(fields.choice, choices=("", *FACES))
# Earlier releases wrote this key. It is kept like an unknown one, but needs no remark.
_BRANCH = "branch"
_DEEPEST = 32
_MOST_KEYS_NAMED = 5


class BadRecord(ValueError):
    """Data that is not a whole saved game. `salvaged` is the game up to an illegal move."""

    def __init__(self, cause: str, salvaged: Session | None = None) -> None:
        super().__init__(cause)
        self.salvaged = salvaged


class Record(NamedTuple):
    """All that was read from a saved game."""

    session: Session
    dates: Dates
    # A sentence for each thing that was not understood.
    remarks: tuple[str, ...]
    # Whether saving the session would write those things again.
    is_whole: bool


def setup_data(game: Game, setup: Setup) -> dict[str, Any]:
    """The players and the options, which a saved game and the last set-up both hold."""
    players = list(map(player_data, setup.players))
    options: dict[str, object] = {}
    data = {"format": FORMAT, "game": game.name, "players": players, "options": options}
    for option in sorted(game.options, key=_place_in_file):
        if (value := setup.options[option.key]) != option.default or option.saved_at_default:
            (options if option.for_engine else data)[option.key] = option.stored(value)
    return data


def player_data(player: Player) -> dict[str, Any]:
    return {key: value for key, value in player._asdict().items() if value is not None}


def _place_in_file(option: AnyOption) -> tuple[bool, bool]:
    """A file lists numbers, then who starts, then each yes or no, whatever the form's order."""
    return not option.for_engine or isinstance(option.default, bool), option.key == FIRST


def encode(session: Session, dates: Dates | None = None) -> bytes:
    setup = session.setup
    data = setup_data(session.game, setup) | setup.unknown | {"id": setup.id, "seed": setup.seed}
    optional = (dates.stored() if dates else {}) | {
        "person_ids": setup.ids,
        "tally": setup.tally.stored(),
        "given_up": setup.is_given_up,
        "handovers": [
            each._asdict() | {"player": player_data(each.player)} for each in setup.handovers
        ],
        "start": setup.start,
    }
    data |= {key: value for key, value in optional.items() if value} | {"moves": session.moves()}
    content = _as_bytes(json.dumps(data, indent=1, ensure_ascii=False))
    if len(content) > MOST_BYTES:
        return _as_bytes(json.dumps(data, separators=(",", ":"), ensure_ascii=False))
    return content


def _as_bytes(text: str) -> bytes:
    # Half a surrogate pair cannot be UTF-8. Its backslash form means the same in JSON.
    return (text + "\n").encode("utf-8", "backslashreplace")


def decode(content: bytes) -> Session:
    return read(content).session


def read(content: bytes) -> Record:
    """Raises BadRecord, and nothing else, if the bytes hold no whole game."""
    try:
        return Reader([]).record(content)
    except BadRecord:
        raise
    except ValueError as error:
        raise BadRecord(said(error)) from None


class Reader:
    """Turns stored JSON into players, set-ups and games, and notes what it did not understand.

    Keys may be in any letter case. A fault that would change the game raises ValueError. Any
    other gets a sentence in `remarks`, and the default takes its place.
    """

    def __init__(self, remarks: list[str]) -> None:
        self._remarks, self._is_whole = remarks, True

    def record(self, content: bytes) -> Record:
        if len(content) > MOST_BYTES:
            raise ValueError(gettext("it is larger than 1 MB, which no saved game is"))
        parsed = parse_json(content, self._object)
        if _is_too_deep(parsed):
            raise ValueError(gettext("it is nested too deeply"))
        data = _with_keys(_not_text(parsed, "a saved game"), "a saved game", _GAME_KEYS)
        game, setup = self.setup(data, is_of_a_game=True)
        setup = self._with_history(game, setup, data)
        moves = fields.listing(_not_text(data.get("moves"), "moves"), "moves")
        session = _replayed(game, setup, moves, data)
        if setup.start is not None:
            known = [*session.dump(), *setup.options]
            self._note_unknown([key for key in setup.start if key not in known], is_kept=True)
        # Set last, since an earlier release let a computer move after the game was given up.
        if self._optional(data, "given_up", fields.flag, False):
            session.change(is_given_up=True)
        dates = Dates.read(data)
        for key, date in dates._asdict().items():
            if date is None and data.get(key) is not None:
                self._note_value(key, data[key])
        remarks = tuple(map(printable, dict.fromkeys(self._remarks)))
        return Record(session, dates, remarks, self._is_whole)

    def setup(self, value: object, is_of_a_game: bool = False) -> tuple[Game, Setup]:
        """The players and the options. Only a game is refused for a rule that makes no sense."""
        data = _with_keys(value, "a set-up", _CHOICE_KEYS)
        if type(version := data.get("format")) is not int or version < 1:
            raise ValueError(gettext('it does not say "format": 1, as a saved game does'))
        if version > FORMAT:
            cause = gettext(
                "it has format {number}, from a later boardgames: upgrade first",
                number=quoted(version),
            )
            raise ValueError(cause)
        game = game_named(data.get("game"))
        seated = fields.listing(data.get("players"), "players")
        fields.number(len(seated), "the number of players", game.seats[0], game.seats[-1])
        players = tuple(self.player(each, game.levels) for each in seated)

        rule_keys = [option.key for option in game.options if option.for_engine]
        other_keys = [option.key for option in game.options if not option.for_engine]
        data = _with_keys(data, "", other_keys)
        known = (*_CHOICE_KEYS, *other_keys, *_GAME_KEYS)
        unknown = {key: each for key, each in data.items() if key not in known}
        self._note_unknown([key for key in unknown if key != _BRANCH], is_kept=True)
        rules = {} if data.get("options") is None else data["options"]
        rules = self._known(rules, "options", rule_keys)

        is_strict, options = is_of_a_game and data.get("start") is None, {}
        for option in game.options:
            if (given := (rules if option.for_engine else data).get(option.key)) is not None:
                # A game's rules go to the engine as they are. It refuses a bad one in its words.
                is_rule = is_strict and option.for_engine
                chosen = option.read(given) if is_rule else self._option(option, given, players)
                options[option.key] = chosen
        return game, Setup(players, options, unknown=unknown)

    def player(self, value: object, levels: Sequence[str]) -> Player:
        data = self._known(value, "each player", Player._fields)
        bot, colour = data.get("bot"), self._optional(data, "colour", _COLOUR, "")
        return Player(
            name=fields.text(data.get("name"), "a player's name"),
            bot=None if bot is None else fields.choice(bot, "a player's bot", levels),
            colour=FORMER_COLOURS.get(colour, colour),
            hints=self._optional(data, "hints", fields.flag, True),
            face=self._optional(data, "face", _FACE, "") or None,
        )

    def person(self, value: object) -> Person:
        """An entry in the file of people. Each game checks that it offers the person's helps."""
        data = _with_keys(value, "each person", ["helps", "ids"])
        helps = {}
        for key, each in fields.mapping(data.pop("helps", {}), "helps").items():
            if isinstance(each, int):
                helps[key.lower()] = each
            else:
                self._note_value(key, each)
        ids = tuple(fields.text(e, "an id") for e in fields.listing(data.pop("ids", []), "ids"))
        return Person(self.player(data, levels=()), helps, ids)

    def _with_history(self, game: Game, setup: Setup, data: Mapping[str, Any]) -> Setup:
        """The set-up with what belongs to this one game. The id and the seed may be missing."""
        seats = with_colours(setup.players)
        handovers = fields.listing(data.get("handovers") or (), "handovers")
        tally = _with_keys(data.get("tally") or {}, "tally", Tally._fields)
        setup = replace(
            setup,
            tally=Tally.read(tally, len(seats)),
            handovers=tuple(self._handover(each, game, seats) for each in handovers),
            ids=self._optional(data, "person_ids", _person_ids, {}),
        )
        for key, counts in tally.items():
            if key not in Tally._fields or list(getattr(setup.tally, key)) != counts:
                self._note_value(key, counts)
        if data.get("start") is not None:
            start = fields.mapping(_not_text(data["start"], "start"), "start")
            setup = replace(setup, start=_with_keys(start, "", [key.lower() for key in start]))
        if data.get("seed") is not None:
            seed = fields.number(data["seed"], "seed", -LARGEST_SEED, LARGEST_SEED)
            setup = replace(setup, seed=seed)
        return setup if data.get("id") is None else replace(setup, id=str(data["id"]))

    def _handover(self, value: object, game: Game, seats: Sequence[Player]) -> Handover:
        data = self._known(value, "each handover", Handover._fields)
        seat = fields.number(data.get("seat"), "a handover's seat", 0, len(seats) - 1)
        move = fields.number(data.get("move"), "a handover's move", 0, MOST_BYTES)
        player = self.player(data.get("player"), game.levels)
        return Handover(seat, move, player._replace(colour=player.colour or seats[seat].colour))

    def _option(self, option: AnyOption, given: object, players: Sequence[Player]) -> object:
        if isinstance(default := option.stored(option.default), dict):
            return self._parts(option, given, default)
        value = tuple(given) if isinstance(given, list) else given
        is_a_seat = type(value) is int and value in range(len(players))
        if is_a_seat if option.key == FIRST else option.offers(value):
            return value
        self._note_value(option.key, given)
        return option.default

    def _parts(self, option: AnyOption, given: object, known: Collection[str]) -> object:
        """An option that is an object. A part is understood if it would be saved again."""
        if not isinstance(given, dict):
            self._note_value(option.key, given)
            return option.default
        understood = {}
        for part, value in _with_keys(given, option.key, known).items():
            for spelling in (value, str(value).strip().lower()):
                stored = option.stored(option.read({part: spelling}))
                if isinstance(stored, dict) and stored.get(part) == spelling:
                    understood[part] = spelling
                    break
            else:
                self._note_value(part, value)
        return option.read(understood)

    def _known(self, value: object, name: str, keys: Collection[str]) -> dict[str, Any]:
        """A JSON object that should have only these keys."""
        data = _with_keys(value, name, keys)
        self._note_unknown([key for key in data if key not in keys])
        return data

    def _optional(
        self, data: Mapping[str, Any], key: str, read: Callable[[object, str], T], default: T
    ) -> T:
        """What `read` makes of a value that is no rule, or else the default."""
        try:
            return default if data.get(key) is None else read(data[key], key)
        except ValueError:
            self._note_value(key, data[key])
            return default

    def _object(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        last = dict(pairs)
        if twice := [quoted(key) for key, value in pairs if value != last[key]]:
            self._note(gettext("{key} is given twice, and only the last is obeyed.", key=twice[0]))
        return last

    def _note_unknown(self, keys: Sequence[str], is_kept: bool = False) -> None:
        if keys:
            named = listed(map(quoted, keys[:_MOST_KEYS_NAMED]))
            self._note(gettext("Not understood, and so not obeyed: {keys}.", keys=named), is_kept)

    def _note_value(self, key: str, value: object) -> None:
        facts = {"key": quoted(key), "value": quoted(value)}
        self._note(gettext("{key} can't be {value}, so that has no effect.", **facts))

    def _note(self, remark: str, is_kept: bool = False) -> None:
        self._remarks.append(remark)
        self._is_whole &= is_kept


def _with_keys(value: object, name: str, keys: Collection[str]) -> dict[str, Any]:
    """The JSON object, with those of its keys in small letters that are then among `keys`."""
    given, data = fields.mapping(value, name), {}
    for key, each in given.items():
        small = key.strip().lower()
        is_free = small not in given and small not in data
        data[small if small in keys and is_free else key] = each
    return data


def _person_ids(value: object, name: str) -> dict[str, str]:
    return {folded(key): fields.text(e, name) for key, e in fields.mapping(value, name).items()}


def _not_text(value: object, name: str) -> object:
    """Refuses text in a field that holds secrets. The usual refusal would repeat the text."""
    if isinstance(value, str):
        raise ValueError(gettext("{key} must not be text", key=name))
    return value


def _is_too_deep(data: object) -> bool:
    """Unknown keys are saved again, and writing a deep one would exhaust Python's stack."""
    level = [data]
    for _ in range(_DEEPEST):
        level = [list(each.values()) if isinstance(each, dict) else each for each in level]
        level = [part for each in level if isinstance(each, list) for part in each]
    return bool(level)


def _replayed(game: Game, setup: Setup, moves: Sequence[Any], data: Mapping[str, Any]) -> Session:
    try:
        session: Session = Session(game, setup)
    except ValueError as error:
        fault = as_a_cause(game.words().public_fault(error))
        if setup.start is not None:
            fault = gettext("its start can't be used: {fault}", fault=fault)
        raise BadRecord(fault) from None
    for number, text in enumerate(moves, 1):
        try:
            session.play(session.parse(text))
        except ValueError as error:
            cause = gettext(
                "move {number}, {move}, is illegal: {fault}",
                number=number,
                move=game.words().public_move(session.view(), text),
                fault=as_a_cause(game.words().public_fault(error)),
            )
            raise BadRecord(cause, _identified(session, data)) from None
    return _identified(session, data)


def _identified(session: Session, data: Mapping[str, Any]) -> Session:
    """Give a file without an id or a seed the same ones each time that it is opened."""
    if data.get("id") is not None and data.get("seed") is not None:
        return session
    names = [player.name for player in session.setup.players]
    essence = json.dumps([names, session.moves(), session.dump()], sort_keys=True)
    digest = hashlib.sha256(essence.encode()).digest()
    derived = {"id": digest[:8].hex(), "seed": int.from_bytes(digest[8:14])}
    session.change(**{key: value for key, value in derived.items() if data.get(key) is None})
    return session
