"""Compiles the translations whenever the program is built, for an editable install too."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LOCALE = Path(__file__).parent / "src" / "boardgames" / "locale"


def compile_translations():
    for path in LOCALE.glob("*.po"):
        with path.open("rb") as source, path.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(source, abort_invalid=True))


class CompileTranslations(BuildHookInterface):
    def initialize(self, version, build_data):
        compile_translations()
