"""What is said in Floaty Fight!"""

from collections import Counter
from collections.abc import Sequence

from boardgames.games.floaty.view import Answer, FloatyView, square_name
from boardgames.games.situation import LogLine
from boardgames.words import gettext, listed, ngettext, paragraph

# By the floaty's length.
A_FLOATY = {1: gettext("a ring"), 2: gettext("a duck"), 3: gettext("a crocodile")}
THE_FLOATY = {1: gettext("the ring"), 2: gettext("the duck"), 3: gettext("the crocodile")}
HOW_TO_PLAY = gettext(
    "To hide a floaty, drag it, or click it and then its new place; the wheel turns it. To call a "
    "square, click it twice, or go there with the arrows and press Enter, or type it: Red 4, or r4."
)
LOOKED_AT = gettext("This curtain has been lifted since your last move.")
LEGEND = {
    "ring": gettext("The ring."),
    "duck": gettext("A duck. There are two."),
    "crocodile": gettext("A crocodile. There are two."),
    "hit": gettext("A hit: part of a floaty. Call again!"),
    "miss": gettext("A miss: only water."),
    "empty": gettext("Dark water must be empty."),
    "free": gettext("While you hide, pale water is free."),
    "star": gettext("A hint: call this one."),
    "hearts": gettext(
        "Second chances: a miss spends one, and you call again. The rest sleep that turn."
    ),
}
# By how many floaties the loser found.
_CONSOLATIONS = (
    gettext("Your floaties hid for as long as they could."),
    gettext("You found one, and next time it will be more."),
    gettext("You found two of them: good searching!"),
    gettext("You found three of them: good searching!"),
    gettext("You found four: that was so close!"),
)


def log_line(view: FloatyView, names: Sequence[str]) -> LogLine:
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
        found = A_FLOATY[given.found.length]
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
        only_one = gettext("Only one a turn: the next miss ends it.")
        return paragraph(gettext("A heart saved you!"), again, only_one)
    if given.found:
        return paragraph(gettext("You found {floaty}!", floaty=A_FLOATY[given.found.length]), again)
    return paragraph(gettext("A hit!"), again)


def pool_title(name: str) -> str:
    return gettext("{name}'s pool", name=name)


def fleet(lengths: Sequence[int]) -> str:
    """Like "1 ring and 2 ducks"."""
    counts = Counter(lengths)
    kinds = {
        1: ngettext("{count} ring", "{count} rings", counts[1]),
        2: ngettext("{count} duck", "{count} ducks", counts[2]),
        3: ngettext("{count} crocodile", "{count} crocodiles", counts[3]),
    }
    return listed(kinds[length] for length in sorted(counts)) if counts else gettext("none")


def ending(view: FloatyView, names: Sequence[str]) -> str:
    """Who won, with a kind word for the loser. Empty while the game is on."""
    if (result := view.known.result) is None:
        return ""
    loser = 1 - result.winner
    return paragraph(
        gettext("{name} wins, with all five floaties found!", name=names[result.winner]),
        gettext("Well played, {name}.", name=names[loser]),
        _CONSOLATIONS[len(view.known.found(loser))],
    )
