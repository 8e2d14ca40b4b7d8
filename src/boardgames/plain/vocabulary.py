"""The words that are typed in plain mode. The English ones work in every language."""

from boardgames.words import pgettext, spellings


def _words() -> dict[str, str]:
    """Not a constant, because the console is imported before the language is chosen."""
    return {
        # Translators: each word marked "typed" is a command of plain mode. Give one word in small
        # letters, and use the same in every sentence that tells a player to type it.
        "help": pgettext("typed", "help"),
        "rules": pgettext("typed", "rules"),
        "board": pgettext("typed", "board"),
        "moves": pgettext("typed", "moves"),
        "hint": pgettext("typed", "hint"),
        "undo": pgettext("typed", "undo"),
        "redo": pgettext("typed", "redo"),
        "seat": pgettext("typed", "seat"),
        "give up": pgettext("typed", "give up"),
        "keep": pgettext("typed", "keep"),
        "again": pgettext("typed", "again"),
        "solution": pgettext("typed", "solution"),
        "back": pgettext("typed", "back"),
        "next": pgettext("typed", "next"),
        "pool": pgettext("typed", "pool"),
        "pieces": pgettext("typed", "pieces"),
        "forecast": pgettext("typed", "forecast"),
        "scatter": pgettext("typed", "scatter"),
        "quit": pgettext("typed", "quit"),
        "yes": pgettext("typed", "yes"),
        "resume": pgettext("typed", "resume"),
        "lessons": pgettext("typed", "lessons"),
        "puzzles": pgettext("typed", "puzzles"),
        "scores": pgettext("typed", "scores"),
        "rename": pgettext("typed", "rename"),
        "merge": pgettext("typed", "merge"),
        "reset": pgettext("typed", "reset"),
        "number": pgettext("typed", "number"),
        "y": pgettext("typed, short for yes", "y"),
    }


def word_for(english: str) -> str:
    return _words().get(english, english)


def meant(typed: str) -> str:
    """A command in English and in small letters, whichever language it was typed in."""
    found = (english for english, word in _words().items() if typed.casefold() in spellings(word))
    return next(found, typed.lower())


def each_meant(line: str) -> list[str]:
    return list(map(meant, line.split()))
