import gc
from itertools import count

import pytest
from hypothesis import settings

from tests.platforms import FOLDER_VARIABLES, MovableFolders
from tests.support import core_bundle

gc.set_threshold(100_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_ERROR_PRIVILEGE_NOT_HELD = 1314


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except OSError as error:
        if getattr(error, "winerror", None) == _ERROR_PRIVILEGE_NOT_HELD:
            pytest.skip("Windows makes links only in Developer Mode")
        raise


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """Frees a test's garbage, and sets aside what it keeps: the collector would walk those bundles again and again."""
    result = yield
    assert gc.isenabled(), "the test has left the collector off"
    gc.collect(1)
    gc.freeze()
    return result


def pytest_make_parametrize_id(val):
    """A test's name goes into an environment variable, whose length Windows limits."""
    return ascii(val[:80]) if isinstance(val, str | bytes) and len(val) > 1000 else None


@pytest.fixture(autouse=True)
def _away_from_the_real_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.getbasetemp() / "home"
    monkeypatch.setattr("platformdirs.PlatformDirs", MovableFolders)
    for kind, variable in FOLDER_VARIABLES.items():
        monkeypatch.setenv(variable, str(home / kind))
    # These two are for the commands that a test starts on Windows, which must not lean on UTF-8 mode.
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home / "data"))
    monkeypatch.delenv("PYTHONUTF8", raising=False)
    monkeypatch.setenv("PACKC_CACHE_DIR", str(home / "cache"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def _ticks_take_a_steady_time(monkeypatch):
    """What a frame has time for must not depend on how busy the machine is."""
    monkeypatch.setattr("thetree.engine.pacing.monotonic", count(step=0.0001).__next__)


@pytest.fixture
def core():
    return core_bundle()
