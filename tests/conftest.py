import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, so that no test can touch real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BOARDGAMES_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder
