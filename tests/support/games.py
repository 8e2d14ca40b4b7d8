"""Saved games and sessions to start tests from."""

import json
from pathlib import Path

from boardgames.games.entry import MakeMove, Signal
from boardgames.session.catalogue import Catalogue
from boardgames.session.flow import Entering, Showing, Thinking
from boardgames.session.lesson import Lesson
from boardgames.session.referee import Referee
from boardgames.session.replay import ReviewJob, hint_job
from boardgames.storage import record
from boardgames.storage.games import open_game
from boardgames.storage.index import Index

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
NAMES = ("Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus")
WHOLE_GAMES = {"basic": 0, "experienced": 3, "seven": 5, "monster-wins": 6, "floaty": 7, "big": 9}
LAYOUT = "place Red 1, Yellow 1-Green 1, Purple 1-Purple 2, Red 3-Red 5, Yellow 4-Blue 4"
# The same but for the last crocodile, which lies two rows further down.
TWIN_LAYOUT = "place Red 1, Yellow 1-Green 1, Purple 1-Purple 2, Red 3-Red 5, Yellow 6-Blue 6"


def save(game, moves=(), players=NAMES[:2], **more):
    seats = [{"name": each} if isinstance(each, str) else each for each in players]
    return {"format": 1, "game": game, "players": seats, "moves": list(moves), "seed": 4, **more}


def whole_game(name, moves=None):
    """One of the recorded games, cut short after `moves` of them."""
    lines = (Path(__file__).parents[1] / "cases" / "whole-games.jsonl").read_text("utf-8")
    data = json.loads(lines.splitlines()[WHOLE_GAMES[name]])["save"]
    names = NAMES[: len(data["players"])]
    return save(data["game"], data["moves"][:moves], names, options=data["options"])


def advice_case(name):
    """A game on which advice is easy to get wrong."""
    return json.loads(
        (Path(__file__).parents[1] / "cases" / "advice" / f"{name}.json").read_bytes()
    )


def from_move(data, number):
    """The same game, starting after so many of its moves."""
    start = session_of(data | {"moves": data["moves"][:number]}).dump()
    return data | {"start": start, "moves": data["moves"][number:]}


def session_of(data):
    return record.decode(json.dumps(data).encode())


def play(session, *moves):
    for move in moves:
        session.play(session.parse(move))


def verdict(challenge, moves):
    return challenge.verdict(moves)


def catalogue_of(game, puzzles=True, solved=()):
    return Catalogue(game, puzzles, set(solved).__contains__)


def series_of(game, puzzles):
    return catalogue_of(game, puzzles).series


def lesson_of(game, puzzles=False, place=0):
    return Lesson.of(game, catalogue_of(game, puzzles).in_series(place))


def lessons_of(game, puzzles):
    catalogue = catalogue_of(game, puzzles)
    return [Lesson.of(game, catalogue.in_series(place)) for place in range(len(catalogue.series))]


def puzzle_called(game, number_or_name):
    return Lesson.of(game, catalogue_of(game).find(str(number_or_name)))


def challenges_of(game):
    return series_of(game, puzzles=False) + series_of(game, puzzles=True)


def game_files(home):
    """Newest first."""
    return [home / file.name for file in Index(home).files if not file.is_archived]


def saved_games(home):
    return [open_game(path) for path in game_files(home)]


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def saves_in(home):
    return [json.loads(path.read_bytes()) for path in sorted(home.rglob("*.json"))]


def hint_of(session, step=None):
    return hint_job(session, step)()


def review_of(session):
    return ReviewJob(session).finish()


def views_of(session):
    return [session.view_after(step) for step in range(session.move_count + 1)]


def verdict_on(lesson, session):
    return lesson.challenge.verdict(session.moves())


def chance_move(session):
    return session.game.rules.chance_move(session.state, session.setup.seed)


def bot_move(session):
    return Referee().thinking_job(session)().move


def run_on(flow, *moves):
    """Make these moves, and then let everything happen that needs no person's choice."""
    left = list(moves)
    while True:
        match flow.phase:
            case Showing():
                flow.send(Signal.SHOWN)
            case Thinking():
                flow.send(flow.thinking_job()())
            case Entering(None):
                flow.send(MakeMove(None))
            case Entering() if left:
                flow.send(MakeMove(flow.game.rules.parse_move(str(left.pop(0)))))
            case _:
                return flow
