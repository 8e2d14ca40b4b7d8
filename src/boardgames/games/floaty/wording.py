"""What is said in Floaty Fight! All of it is plain ASCII, but for the players' names."""

from collections import Counter
from collections.abc import Sequence

from boardgames.games.floaty.view import Answer, FloatyView, square_name
from boardgames.games.situation import LogLine
from boardgames.games.wording import counted, listed, owned, sentence

CHARACTERS = {1: "ring", 2: "duck", 3: "crocodile"}
HOW_TO_PLAY = (
    "To hide a floaty, drag it, or click it and then its new place; the wheel turns it. To call a "
    "square, click it twice, or go there with the arrows and press Enter, or type it: Red 4, or r4."
)
LOOKED_AT = "This curtain has been lifted since your last move."
LEGEND = {
    "ring": "The ring.",
    "duck": "A duck. There are two.",
    "crocodile": "A crocodile. There are two.",
    "hit": "A hit: part of a floaty. Call again!",
    "miss": "A miss: only water.",
    "empty": "Dark water must be empty.",
    "free": "While you hide, pale water is free.",
    "star": "A hint: call this one.",
    "hearts": "Second chances: a miss spends one, and you call again. The rest sleep that turn.",
}


def last_move(view: FloatyView, names: Sequence[str]) -> str:
    if view.answer:
        return answer(view.answer, names)
    hidden = (sentence(f"{owned(names[each.seat])} floaties are hidden.") for each in view.events)
    return next(hidden, "")


def log_line(view: FloatyView, names: Sequence[str]) -> LogLine:
    told = last_move(view, names)
    if not (given := view.answer):
        return LogLine(view.events[0].seat, told, told)
    deed = "found" if given.found else "hit" if given.hit else "missed"
    brief = f"{names[given.caller]} {deed} {square_name(given.square)}"
    return LogLine(given.caller, told, brief, stands_out=bool(given.found))


def answer(given: Answer, names: Sequence[str]) -> str:
    caller, owner = names[given.caller], names[1 - given.caller]
    square = square_name(given.square)
    if given.found:
        found = CHARACTERS[given.found.length]
        return f"Pop! {caller} hit {square} and found {owned(owner)} {found}!"
    if given.hit:
        return f"Hit! {caller} struck a floaty on {square}."
    if given.spared:
        return f"Splash! {caller} missed {square}, and spends a second chance."
    return f"Splash! {caller} missed: {square} is only water."


def going_again(given: Answer, name: str) -> str:
    """For a caller whose turn goes on."""
    again = "Go again!" if name == "You" else f"Go again, {name}."
    if given.spared:
        return f"A heart saved you! {again} Only one a turn: the next miss ends it."
    return (
        f"You found a {CHARACTERS[given.found.length]}! {again}"
        if given.found
        else f"A hit! {again}"
    )


def pool_title(name: str) -> str:
    return sentence(f"{owned(name)} pool")


def fleet(lengths: Sequence[int]) -> str:
    counts = sorted(Counter(lengths).items())
    return listed([counted(count, CHARACTERS[length]) for length, count in counts] or ["none"])


def kind_word(view: FloatyView, loser: int, names: Sequence[str]) -> str:
    praise = (
        "Your floaties hid for as long as they could.",
        "You found one, and next time it will be more.",
        "You found two of them: good searching!",
        "You found three of them: good searching!",
        "You found four: that was so close!",
    )[len(view.known.found(loser))]
    return f"Well played, {names[loser]}. {praise}"


def ending(view: FloatyView, names: Sequence[str]) -> str:
    if (result := view.known.result) is None:
        return ""
    winner = result.winner
    return (
        f"{names[winner]} wins, with all five floaties found! {kind_word(view, 1 - winner, names)}"
    )
