"""The Family page in lines, and asking who is there."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from boardgames.core.common import quoted
from boardgames.games import registry
from boardgames.games.players import Person
from boardgames.plain.console import Console
from boardgames.storage import people, scores
from boardgames.storage.scores import FamilyBook, Standings
from boardgames.storage.settings import Settings
from boardgames.text import folded
from boardgames.words import gettext, labelled, listed, paragraph


def learner(settings: Settings, console: Console) -> Person | None:
    """Whose ticks to use. Only a person at a keyboard is asked, and only if there is a choice."""
    if len(members := people.members(settings)) < 2 or not console.interactive:
        return people.called(settings, None)
    names = listed(each.name for each in members)
    console.say(gettext("I remember {names}.", names=names))
    while True:
        try:
            answer = console.ask(gettext("Who are you? A name, or Enter for nobody:"))
            return people.called(settings, answer or None)
        except ValueError as error:
            console.say(str(error))


def change(home: Path, console: Console, command: str) -> None:
    """Obey `rename`, `merge` or `reset`."""
    settings = Settings(home, console.say)
    family = FamilyBook(settings, scores.finished_games(home).values())
    by_name = {folded(family.names[each.id]): each for each in family.members}

    def ask_who(question: str) -> Person:
        if person := by_name.get(folded(name := console.ask(question))):
            return person
        raise ValueError(gettext("Nobody is called {name}.", name=quoted(name)))

    try:
        person = ask_who(gettext("Whose name?"))
        if command == "rename":
            people.rename(settings, person, console.ask(gettext("The new name?")), family.members)
        elif command == "merge":
            into = ask_who(gettext("Who is the same person as {name}?", name=person.name))
            if console.confirm(family.merge_question(person, into)):
                people.merge(settings, person, into)
        elif console.confirm(scores.reset_question(person.name)):
            family.ticks(person).reset()
    except ValueError as error:
        console.say(str(error))


def show(home: Path, console: Console) -> None:
    finished = scores.finished_games(home, console.say)
    console.say(*_lines(FamilyBook(Settings(home, console.say), finished.values())))


def _lines(family: FamilyBook) -> Iterator[str]:
    for period, since in scores.periods(datetime.now()).items():
        tables = {game.title: family.standings(since, game) for game in registry.all_games()}
        tables = {title: each for title, each in tables.items() if each.games}
        if len(tables) != 1:
            tables = {scores.ALL_GAMES: family.standings(since)} | tables
        for title, standings in tables.items():
            yield from (labelled(period, title), *_table(family, standings), "")
    yield from scores.notes()
    for person in family.members:
        yield from ("", family.names[person.id])
        for key, (won, lost) in family.rivals(person).items():
            yield labelled(scores.against(family.names[key]), scores.record(won, lost))
        album = family.album(person)
        earned = [each.task for each, has in album.items() if has]
        yield paragraph(scores.sticker_count(album), *earned)
        if wanted := [each.task for each, has in album.items() if not has]:
            yield labelled(gettext("Still to try"), paragraph(*wanted))


def _table(family: FamilyBook, standings: Standings) -> Iterator[str]:
    for key, score in family.of_members(standings).items():
        facts = {"name": family.names[key], "record": score.record, "points": score.points_said}
        yield gettext("{name}: {record}, {points}", **facts)
    yield family.summed_up(standings)
