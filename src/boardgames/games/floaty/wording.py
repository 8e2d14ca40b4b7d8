"""What is said in Floaty Fight!, and the umbrellas' colours as players read and type them."""

import re
from collections import Counter
from collections.abc import Sequence
from unicodedata import normalize

from boardgames.core.common import Phrase, SecretFault
from boardgames.core.floaty.pool import COLOURS
from boardgames.games.floaty.view import Answer, FloatyView, animal, square_name
from boardgames.games.setup import Setup
from boardgames.games.situation import LogLine
from boardgames.words import (
    ENGLISH,
    gettext,
    language,
    listed,
    ngettext,
    paragraph,
    said,
    spellings,
)

# A word, apart from the `place` that a layout may begin with.
_WORD = re.compile(r"(?i:^\s*place)|[^\W\d_]+")


def _beginning_with(letters: str) -> tuple[Phrase, ...]:
    start = letters.casefold()
    return tuple(each for each in COLOURS if any(way.startswith(start) for way in spellings(each)))


def _shortest_beginning(name: str) -> str:
    beginnings = (name[:length] for length in range(1, len(name)))
    return next((each for each in beginnings if len(_beginning_with(each)) == 1), name)


COLOUR_NAMES = tuple(map(said, COLOURS))
# What each umbrella shows where its name has no room: R for Rot, but Ge for Gelb and Gr for Grün.
COLOUR_LETTERS = tuple(map(_shortest_beginning, COLOUR_NAMES))


def in_notation(typed: str) -> str:
    """What was typed, with its colours in English. Raises SecretFault rather than guess one."""
    return typed if language() == ENGLISH else _WORD.sub(_in_english, normalize("NFC", typed))


def _in_english(word: re.Match[str]) -> str:
    if len(meant := _beginning_with(word[0])) > 1:
        raise SecretFault(
            "Do you mean {colours}? Type {letters}.",
            Phrase("Some colours begin alike: type the letters that the umbrellas show."),
            colours=meant,
            letters=tuple(COLOUR_LETTERS[COLOURS.index(each)] for each in meant),
        )
    return meant[0] if meant else word[0]


def in_words(notation: str) -> str:
    """A square or a layout with its colours in the player's language."""
    return re.sub(
        "|".join(COLOURS), lambda colour: COLOUR_NAMES[COLOURS.index(colour[0])], notation
    )


# By the floaty's `animal`.
_A_FLOATY = {
    "ball": gettext("a ball"),
    "flamingo": gettext("a flamingo"),
    "whale": gettext("a whale"),
    "duck": gettext("a duck"),
    "crocodile": gettext("a crocodile"),
}
_THE_FLOATY = {
    "ball": gettext("the ball"),
    "flamingo": gettext("the flamingo"),
    "whale": gettext("the whale"),
    "duck": gettext("the duck"),
    "crocodile": gettext("the crocodile"),
}
_BOTH_FLOATIES = {
    "flamingo": gettext("both flamingos"),
    "whale": gettext("both whales"),
    "duck": gettext("both ducks"),
    "crocodile": gettext("both crocodiles"),
}
HOW_TO_PLAY = gettext(
    "To hide a floaty, drag it, or click it and then its new place; the wheel turns it. To call a "
    "square, click it twice, or go there with the arrows and press Enter, or type it: Red 4, or r4."
)
DARK_WATER = gettext("Dark water must be empty.")
# Each key of these two is the name of a sprite.
KEY = {
    "hit": gettext("A hit"),
    "miss": gettext("A miss"),
    "shaded": gettext("Must be empty"),
    "hint": gettext("A hint"),
}
LEGEND = {
    "hit": gettext("A hit: part of a floaty. Call again!"),
    "miss": gettext("A miss: only water."),
    "shaded": DARK_WATER,
    "hint": gettext("A hint: call this one."),
    "star": gettext("In a lesson, call the star."),
    "heart-7": gettext("A second chance: it rescues you from a miss, and you call again."),
    "heart-7-asleep": gettext("There is one rescue a turn. After it, your hearts sleep."),
    "ball": gettext("Each player has one ball."),
    "flamingo-across": gettext("Player 1 has two flamingos."),
    "whale-across": gettext("Player 1 has two whales."),
    "duck-across": gettext("Player 2 has two ducks."),
    "crocodile-across": gettext("Player 2 has two crocodiles."),
}
# By how many floaties the loser found.
_CONSOLATIONS = (
    gettext("Your floaties hid for as long as they could."),
    gettext("You found one, and next time it will be more."),
    gettext("You found two of them: good searching!"),
    gettext("You found three of them: good searching!"),
    gettext("You found four: that was so close!"),
)


def a_floaty(owner: int, length: int) -> str:
    return _A_FLOATY[animal(owner, length)]


def the_floaty(owner: int, length: int) -> str:
    return _THE_FLOATY[animal(owner, length)]


def both_floaties(owner: int, length: int) -> str:
    return _BOTH_FLOATIES[animal(owner, length)]


def log_line(view: FloatyView, setup: Setup) -> LogLine:
    names = setup.names
    if not (given := view.answer):
        seat = view.events[0].seat
        text = gettext("{name}'s floaties are hidden.", name=names[seat])
        return LogLine(seat, text, text)
    facts = {"name": names[given.caller], "square": square_name(given.square)}
    if given.found:
        brief = gettext("{name} found {square}", **facts)
    elif given.hit:
        brief = gettext("{name} hit {square}", **facts)
    else:
        brief = gettext("{name} missed {square}", **facts)
    return LogLine(given.caller, answer(given, names), brief, stands_out=bool(given.found))


def answer(given: Answer, names: Sequence[str]) -> str:
    facts = {"name": names[given.caller], "square": square_name(given.square)}
    if given.found:
        found = _A_FLOATY[given.animal]
        return gettext("Pop! {name} hit {square} and found {floaty}!", floaty=found, **facts)
    if given.hit:
        return gettext("Hit! {name} struck a floaty on {square}.", **facts)
    if given.spared:
        return gettext("Splash! {name} missed {square}, and spends a second chance.", **facts)
    return gettext("Splash! {name} missed: {square} is only water.", **facts)


def going_again(given: Answer, name: str | None) -> str:
    """For a caller whose turn goes on. The learner in a lesson has no `name`."""
    again = gettext("Go again, {name}.", name=name) if name else gettext("Go again!")
    if given.spared:
        return gettext("A miss, but a heart saved you! Go again.")
    if given.found:
        return paragraph(gettext("You found {floaty}!", floaty=_A_FLOATY[given.animal]), again)
    return paragraph(gettext("A hit!"), again)


def openings(count: int) -> str:
    """For the curtain. Nobody can tell who lifted it, so this blames nobody."""
    return ngettext(
        "Opened once since your last move. If that was you, all is well.",
        "Opened {count} times since your last move. If that was you, all is well.",
        count,
    )


def fleet(lengths: Sequence[int], owner: int = 1) -> str:
    """Like "1 ball and 2 ducks". In a lesson or a puzzle, the second seat owns what is sought."""
    counts = Counter(animal(owner, length) for length in sorted(lengths))
    kinds = {
        "ball": ngettext("{count} ball", "{count} balls", counts["ball"]),
        "flamingo": ngettext("{count} flamingo", "{count} flamingos", counts["flamingo"]),
        "whale": ngettext("{count} whale", "{count} whales", counts["whale"]),
        "duck": ngettext("{count} duck", "{count} ducks", counts["duck"]),
        "crocodile": ngettext("{count} crocodile", "{count} crocodiles", counts["crocodile"]),
    }
    return listed(kinds[kind] for kind in counts) if counts else gettext("none")


def ending(view: FloatyView, setup: Setup) -> str:
    """Who won, with a kind word for the loser. Empty while the game is on."""
    if (result := view.known.result) is None:
        return ""
    loser = 1 - result.winner
    return paragraph(
        gettext("{name} wins!", name=setup.names[result.winner]),
        gettext("Well played, {name}.", name=setup.names[loser]),
        _CONSOLATIONS[len(view.known.found(loser))],
    )
