import shutil
from random import Random

import pytest

from tests.compiler.random_edits import compare_with_uncached
from tests.support import CORE


@pytest.mark.parametrize("seed", range(4))
def test_no_edit_to_the_shipped_packs_gives_other_findings_with_a_cache(tmp_path, seed):
    shutil.copytree(CORE.parent, tmp_path / "packs")
    assert len(compare_with_uncached(tmp_path / "packs", Random(seed), edits=50)) > 8
