import io
import os
import sys

import pytest
from hypothesis import settings

from boardgames import words
from boardgames.cli import main
from hatch_build import compile_translations
from tests.support import garbage

# Whatever the developer's locale, and for the programs that the tests start too.
os.environ["LANGUAGE"] = "en"

garbage.collect_rarely()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """A translation may have changed since it was installed. Workers leave this to their leader."""
    if not hasattr(session.config, "workerinput"):
        compile_translations()


def pytest_runtest_logfinish():
    garbage.sweep()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, so that no test can touch real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BOARDGAMES_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture(autouse=True)
def _no_real_speakers(monkeypatch):
    monkeypatch.setattr("boardgames.ui.sound.BACKENDS", ("NULL",))


@pytest.fixture(autouse=True)
def _accents_come_back():
    yield
    words.spell_in_ascii(False)


@pytest.fixture
def talk(monkeypatch, capsys):
    """Run the command with these lines piped in, and give what it printed."""

    def run(arguments, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main([str(word) for word in arguments]) == 0
        return capsys.readouterr().out

    return run
