import pytest

from tests.support import driver


@pytest.fixture(autouse=True)
def _close_apps():
    yield
    driver.close_all()
