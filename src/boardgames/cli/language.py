"""Choosing the language. It is done first, so this imports nothing that has words of its own."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Sequence

from boardgames import words
from boardgames.cli import terminal
from boardgames.plain.console import is_terminal
from boardgames.storage.files import data_folder, say_nothing
from boardgames.storage.settings import Settings

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def choose(argv: Sequence[str]) -> None:
    """`--language` decides, then the setting, then the system. Otherwise scripts get English."""
    flags = {word.partition("=")[0] for word in argv}
    settings = Settings(data_folder(), say_nothing)
    is_for_a_person = is_terminal(sys.stdin) and is_terminal(sys.stdout) and "--json" not in flags
    if flags & {"-h", "--help"}:
        wish = words.ENGLISH
    elif "--language" in flags:
        wish = _value_of_the_flag(argv)
    else:
        wish = settings.choice("language") if is_for_a_person else words.ENGLISH
    words.speak(_first_spoken(_of_the_system() if wish == words.SYSTEM else wish))
    has_screens = is_for_a_person and "--plain" not in flags
    is_set = has_screens and settings.choice("ascii") == "on"
    words.spell_in_ascii("--ascii" in flags or is_set or (has_screens and terminal.needs_ascii()))


def _value_of_the_flag(argv: Sequence[str]) -> str:
    """The real parser can't be built yet, and is the one to complain of a missing value."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?", const=words.ENGLISH, default=words.ENGLISH)
    return str(parser.parse_known_args(argv)[0].language)


def _of_the_system() -> str:
    if named := next(filter(None, map(os.environ.get, _VARIABLES)), ""):
        return named
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _first_spoken(wishes: str) -> str:
    """The first of a list like `fr:de_AT.UTF-8` that the program speaks, or else English."""
    spoken = {code.lower(): code for code in words.languages()}
    for wish in wishes.lower().replace("-", "_").split(":"):
        with_country = re.split("[.@]", wish)[0]
        if code := spoken.get(with_country) or spoken.get(with_country.partition("_")[0]):
            return code
    return words.ENGLISH
