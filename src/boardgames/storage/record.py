"""A session to and from the saved-game format."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from boardgames.core import fields
from boardgames.core.common import quoted
from boardgames.games.options import FIRST, AnyOption
from boardgames.games.players import FACES, FORMER_COLOURS, Player
from boardgames.games.protocol import AnyGame
from boardgames.games.registry import game_named
from boardgames.games.setup import LARGEST_SEED, Setup, Tally
from boardgames.session.session import Session
from boardgames.storage.files import MOST_BYTES
from boardgames.storage.spelling import BRANCH, OWN_KEYS, Respelled
from boardgames.text import printable

FORMAT = 1
_DEEPEST = 32


class BadRecord(ValueError):
    """Data that is not a whole saved game. `salvaged` is the game up to an illegal move."""

    def __init__(self, cause: str, salvaged: Session | None = None) -> None:
        super().__init__(cause)
        self.salvaged = salvaged


def setup_data(game: AnyGame, setup: Setup) -> dict[str, Any]:
    """The choices that a saved game and the remembered set-up both hold."""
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
    """Whatever the set-up form's order, the rules go: numbers, who starts, each yes or no."""
    return not option.for_engine or isinstance(option.default, bool), option.key == FIRST


def branch_of(setup: Setup) -> str:
    """What tells a game apart from another with its id that was played on differently."""
    return str(setup.unknown.get(BRANCH, ""))


def encode(session: Session, branch: str = "") -> bytes:
    setup = session.setup
    data = setup_data(session.game, setup) | setup.unknown | {"id": setup.id, "seed": setup.seed}
    if tally := setup.tally.stored():
        data["tally"] = tally
    if setup.is_given_up:
        data["given_up"] = True
    if branch:
        data[BRANCH] = branch
    if setup.start is not None:
        data["start"] = setup.start
    data["moves"] = session.moves()
    content = _as_bytes(json.dumps(data, indent=1, ensure_ascii=False))
    if len(content) > MOST_BYTES:
        return _as_bytes(json.dumps(data, separators=(",", ":"), ensure_ascii=False))
    return content


def _as_bytes(text: str) -> bytes:
    # Half a surrogate pair cannot be UTF-8; its backslash form is the same JSON.
    return (text + "\n").encode("utf-8", "backslashreplace")


def decode(content: bytes) -> Session:
    """The game that a file holds. Raises BadRecord, and nothing else, if it holds none."""
    return read(content)[0]


def read(content: bytes) -> tuple[Session, tuple[str, ...]]:
    """As `decode`, with a sentence for each thing in the file that was not understood."""
    remarks: list[str] = []
    try:
        parsed = _unquoted(_parse_json(content, remarks), "a saved game", "an object")
        given = fields.mapping(parsed, "a saved game")
    except ValueError as error:
        raise BadRecord(str(error)) from None
    session, reading = _best_reading(given)
    return session, tuple(map(printable, dict.fromkeys(remarks + reading.remarks)))


def _best_reading(given: Mapping[str, Any]) -> tuple[Session, Respelled]:
    """The game with all of its rules obeyed, or else without those that its moves do not follow."""
    reading = Respelled(given)
    try:
        return _replayed(reading.data), reading
    except BadRecord:
        rules = tuple(reading.doubtful)
        for distrusted in filter(None, dict.fromkeys([*((rule,) for rule in rules), rules])):
            reading = Respelled(given, distrusted)
            with suppress(BadRecord):
                return _replayed(reading.data), reading
        raise


def _replayed(data: Mapping[str, Any]) -> Session:
    try:
        game, setup = read_setup(data)
        moves = fields.listing(_unquoted(data.get("moves"), "moves", "a list"), "moves")
    except ValueError as error:
        raise BadRecord(str(error)) from None
    try:
        session: Session = Session(game, setup)
    except ValueError as error:
        where = "" if setup.start is None else "its start can't be used: "
        raise BadRecord(where + game.public_fault(error)) from None
    for number, text in enumerate(moves, 1):
        try:
            session.play(session.parse(text))
        except ValueError as error:
            move = game.public_move(session.public_view(), text)
            fault = f"move {number}, {move}, is illegal: {game.public_fault(error)}"
            raise BadRecord(fault, _identified(session, data)) from None
    return _identified(session, data)


def _parse_json(content: bytes, remarks: list[str]) -> object:
    def last_of_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        last = dict(pairs)
        if len(last) < len(pairs) and not remarks:
            twice = (key for key, value in pairs if value != last[key])
            if (key := next(twice, None)) is not None:
                remarks.append(f"{quoted(key)} is given twice, and only the last is obeyed.")
        return last

    if len(content) > MOST_BYTES:
        raise ValueError("it is larger than 1 MB, which no saved game is")
    text = _as_text(content)
    if not text.strip():
        raise ValueError("it is empty")
    try:
        data = json.loads(text, object_pairs_hook=last_of_each)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"{_json_fault(text, error.pos)} ({place})") from None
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


def _json_fault(text: str, at: int) -> str:
    if text.startswith(("//", "/*", "#", "```"), at):
        return "it is not valid JSON, which has no comments or fences"
    # Python stops at such a comma from 3.13 on, and at the bracket after it until then.
    if re.match(r",\s*[]}]", text[max(0, text.rfind(",", 0, at + 1)) :]):
        return "it is not valid JSON, which has no comma before a closing bracket"
    if text.startswith(tuple("'“”"), at):
        return "it is not valid JSON, which needs straight double quotes"
    cut_short = text.lstrip().startswith("{") and not text.rstrip().endswith("}")
    return "it is cut short" if cut_short else "it is not valid JSON"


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


def read_setup(data: Mapping[str, Any]) -> tuple[AnyGame, Setup]:
    """The game and set-up in saved data, under a new id and seed unless the data has its own."""
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise ValueError(f"it has format {quoted(version)}, from a later boardgames: upgrade first")
    if type(version) is not int or version < 1:
        raise ValueError(f'it does not say "format": {FORMAT}, as a saved game does')
    game = game_named(data.get("game"))
    seated = fields.listing(data.get("players"), "players")
    players = tuple(read_player(each, game.levels) for each in seated)
    fields.number(len(players), "the number of players", game.seats[0], game.seats[-1])
    given = {} if data.get("options") is None else fields.mapping(data["options"], "options")
    own_keys = {*OWN_KEYS, *(option.key for option in game.options if not option.for_engine)}
    start = data.get("start")
    setup = Setup(
        players,
        options={
            option.key: option.read(source[option.key])
            for option in game.options
            if option.key in (source := given if option.for_engine else data)
        },
        start=None
        if start is None
        else dict(fields.mapping(_unquoted(start, "start", "an object"), "start")),
        tally=Tally.read(data.get("tally"), len(players)),
        is_given_up=data.get("given_up") is True,
        unknown={key: value for key, value in data.items() if key not in own_keys},
    )
    if data.get("seed") is not None:
        setup = replace(
            setup, seed=fields.number(data["seed"], "seed", -LARGEST_SEED, LARGEST_SEED)
        )
    if data.get("id") is not None:
        setup = replace(setup, id=str(data["id"]))
    return game, setup


def _unquoted(value: object, name: str, wanted: str) -> object:
    """Refuses text without repeating it, for a field that holds secrets."""
    if isinstance(value, str):
        raise ValueError(f"{name} must be {wanted}, not text")
    return value


def read_player(value: object, levels: Sequence[str]) -> Player:
    player = fields.mapping(value, "each player")
    bot = player.get("bot")
    colour, face = (
        word.strip().lower() if isinstance(word := player.get(key), str) else ""
        for key in ("colour", "face")
    )
    return Player(
        name=fields.text(player.get("name"), "a player's name"),
        bot=None if bot is None else fields.choice(bot, "a player's bot", levels),
        colour=FORMER_COLOURS.get(colour, colour),
        hints=player.get("hints") is not False,
        face=face if face in FACES else None,
    )


def _identified(session: Session, data: Mapping[str, Any]) -> Session:
    """Give a file without an id or a seed the same ones each time, however it is spelled."""
    if data.get("id") is not None and data.get("seed") is not None:
        return session
    names = [player.name for player in session.setup.players]
    essence = json.dumps([names, session.moves(), session.dump()], sort_keys=True)
    digest = hashlib.sha256(essence.encode()).digest()
    derived = {"id": digest[:8].hex(), "seed": int.from_bytes(digest[8:14])}
    session.change(**{key: value for key, value in derived.items() if data.get(key) is None})
    return session
