import pytest

from tests.runtime.saves.keeping import busy_game


@pytest.fixture(autouse=True)
def _a_data_folder_of_its_own(_away_from_the_real_home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture(autouse=True)
def _without_waiting_for_the_disk(monkeypatch):
    """Syncing matters only in a power cut, and one test checks that it is asked for."""
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def slot(tmp_path):
    return tmp_path / "slot"


@pytest.fixture
def game(slot):
    """Saved in `slot`."""
    game = busy_game()
    game.saver.save(slot)
    return game
