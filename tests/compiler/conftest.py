import pytest

from tests.compiler.desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    # A level down, so that no other test's packs stand beside this one's.
    root = tmp_path.resolve() / "desk"
    root.mkdir()
    monkeypatch.chdir(root)
    return Desk(root)
