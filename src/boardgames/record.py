"""A session to and from the saved-game format."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from boardgames.core import fields
from boardgames.core.common import LEVELS, Level, quoted
from boardgames.session import AnySession, new_session
from boardgames.session.looks import read_looks
from boardgames.session.players import Player
from boardgames.session.setup import DEFAULT_OPTIONS, LARGEST_SEED, SEATS, TITLES, Setup

FORMAT = 1
MOST_BYTES = 1_000_000
_DEEPEST = 32
_OWN_KEYS = {"format", "game", "players", "options", "start", "moves", "id", "seed"}
_OWN_KEYS |= {"side_by_side", "forecast", "monster"}


class BadRecord(ValueError):
    """Data that is not a whole saved game. `salvaged` is the game up to an illegal move."""

    def __init__(self, cause: str, salvaged: AnySession | None = None) -> None:
        super().__init__(cause)
        self.salvaged = salvaged


def setup_data(setup: Setup) -> dict[str, Any]:
    """The choices that a saved game and the remembered set-up both hold."""
    players = [
        {key: value for key, value in player._asdict().items() if value is not None}
        for player in setup.players
    ]
    data = {"format": FORMAT, "game": setup.game, "players": players, "options": setup.options}
    if setup.game == "floaty":
        return data | {"side_by_side": setup.side_by_side}
    return data | {"forecast": setup.forecast, "monster": setup.monster._asdict()}


def encode(session: AnySession) -> bytes:
    setup = session.setup
    data = setup_data(setup) | setup.unknown | {"id": setup.id, "seed": setup.seed}
    if setup.start is not None:
        data["start"] = setup.start
    text = json.dumps(data | {"moves": session.moves()}, indent=1, ensure_ascii=False)
    # Half a surrogate pair cannot be UTF-8; its backslash form is the same JSON.
    return (text + "\n").encode("utf-8", "backslashreplace")


def decode(content: bytes) -> AnySession:
    """The game that a file holds. Raises BadRecord, and nothing else, if it holds none."""
    try:
        data = fields.mapping(parse_json(content), "a saved game")
        setup = read_setup(data)
        moves = fields.listing(data.get("moves"), "moves")
        session = new_session(setup)
    except ValueError as error:
        raise BadRecord(str(error)) from None
    for number, text in enumerate(moves, 1):
        try:
            session.play(session.parse(text))
        except ValueError as error:
            fault = _move_fault(session, number, text, error)
            raise BadRecord(fault, _identified(session, data)) from None
    return _identified(session, data)


def _move_fault(session: AnySession, number: int, text: object, error: ValueError) -> str:
    if session.setup.game == "floaty" and str(text).strip().lower().startswith("place"):
        from boardgames.wording.floaty import layout_fault

        return f"move {number}, a layout, is illegal: {layout_fault(error)}"
    return f"move {number}, {quoted(text)}, is illegal: {error}"


def parse_json(content: bytes) -> object:
    if len(content) > MOST_BYTES:
        raise ValueError("it is larger than 1 MB, which no saved game is")
    text = _as_text(content)
    if not text.strip():
        raise ValueError("it is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cut_short = text.lstrip().startswith("{") and not text.rstrip().endswith("}")
        fault = "it is cut short" if cut_short else "it is not valid JSON"
        raise ValueError(f"{fault} (line {error.lineno}, column {error.colno})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError:
        raise ValueError("it holds a number that is far too long") from None
    level = [data]
    for _ in range(_DEEPEST):
        containers = (each for each in level if isinstance(each, list | dict))
        level = [item for each in containers for item in _children(each)]
    if level:
        raise ValueError("it is nested too deeply")
    return data


def _children(container: list[Any] | dict[str, Any]) -> list[Any]:
    return list(container.values()) if isinstance(container, dict) else container


def _as_text(content: bytes) -> str:
    # Older Notepads save as Windows-1252, which has no mark of its own.
    for encoding in (json.detect_encoding(content), "cp1252"):
        try:
            return content.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise ValueError("it is not a text file")


def read_setup(data: Mapping[str, Any]) -> Setup:
    """The set-up in saved data, under a new id and seed unless the data has its own."""
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise ValueError(f"it has format {quoted(version)}, from a later boardgames: upgrade first")
    if type(version) is not int or version < 1:
        raise ValueError(f'it does not say "format": {FORMAT}, as a saved game does')
    game = fields.choice(data.get("game"), "game", TITLES)
    players = tuple(map(_player, fields.listing(data.get("players"), "players")))
    fields.number(len(players), "the number of players", SEATS[game][0], SEATS[game][-1])
    given = {} if data.get("options") is None else fields.mapping(data["options"], "options")
    start = data.get("start")
    setup = Setup(
        game,
        players,
        options={name: given[name] for name in DEFAULT_OPTIONS[game] if name in given},
        start=None if start is None else dict(fields.mapping(start, "start")),
        side_by_side=data.get("side_by_side") is True,
        forecast=data.get("forecast") is not False,
        monster=read_looks(data.get("monster")),
        unknown={key: value for key, value in data.items() if key not in _OWN_KEYS},
    )
    if data.get("seed") is not None:
        setup = replace(
            setup, seed=fields.number(data["seed"], "seed", -LARGEST_SEED, LARGEST_SEED)
        )
    if data.get("id") is not None:
        setup = replace(setup, id=str(data["id"]))
    return setup


def _player(value: object) -> Player:
    player = fields.mapping(value, "each player")
    bot, colour = player.get("bot"), player.get("colour")
    return Player(
        name=fields.text(player.get("name"), "a player's name"),
        bot=None if bot is None else cast(Level, fields.choice(bot, "a player's bot", LEVELS)),
        colour=colour.strip().lower() if isinstance(colour, str) else "",
        hints=player.get("hints") is not False,
    )


def _identified(session: AnySession, data: Mapping[str, Any]) -> AnySession:
    """Give a file without an id or a seed the same ones each time, however it is spelled."""
    if data.get("id") is not None and data.get("seed") is not None:
        return session
    names = [player.name for player in session.players]
    essence = json.dumps([names, session.moves(), session.dump()], sort_keys=True)
    digest = hashlib.sha256(essence.encode()).digest()
    derived = {"id": digest[:8].hex(), "seed": int.from_bytes(digest[8:14])}
    session.change(**{key: value for key, value in derived.items() if data.get(key) is None})
    return session
