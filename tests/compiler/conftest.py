from contextlib import chdir

import pytest

from tests.compiler.desk import Desk
from tests.support import usual_folder


@pytest.fixture
def desk():
    with usual_folder("around_the_desk") as around:
        # A level down, so that no other packs stand beside these.
        (root := around / "desk").mkdir()
        with chdir(root):
            yield Desk(root)
