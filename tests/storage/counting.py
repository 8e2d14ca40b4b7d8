"""The Family page's figures, by the names that it shows."""

from collections import Counter
from types import SimpleNamespace

from boardgames.games.registry import game_named
from boardgames.storage import scores
from boardgames.storage.settings import Settings


def family_in(home):
    return scores.FamilyBook(Settings(home), scores.finished_games(home).values())


def member(home, name):
    return next(each for each in family_in(home).members if each.name == name)


def stickers(home, name):
    album = family_in(home).album(member(home, name))
    return {sticker.name for sticker, is_earned in album.items() if is_earned}


def table(home, game="floaty"):
    family = family_in(home)
    standings = family.standings(game=game_named(game))

    def column(figure):
        return +Counter({family.names[k]: getattr(e, figure) for k, e in standings.scores.items()})

    return SimpleNamespace(
        games=standings.games,
        nobody_won=standings.unwon.total(),
        won=column("wins"),
        helped=column("helped_wins"),
        played=column("games"),
        left=column("left"),
        points=column("points"),
        beat={
            (family.names[person.id], family.names[rival]): won
            for person in family.members
            for rival, (won, _) in family.rivals(person).items()
            if won
        },
    )
