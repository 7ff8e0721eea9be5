from contextlib import chdir

import pytest

from tests.compiler.desk import Desk
from tests.support import usual_folder


@pytest.fixture
def desk():
    with usual_folder("room") as room:
        # A level down, so that no other packs stand beside these.
        (root := room / "desk").mkdir()
        with chdir(root):
            yield Desk(root)
