import pytest

from tests.runtime.view.player import Player
from thetree.view.display import unseen_display


@pytest.fixture
def sit_down(tmp_path, tmp_path_factory, monkeypatch):
    """Opens a game in a window."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    with unseen_display():
        yield Player
