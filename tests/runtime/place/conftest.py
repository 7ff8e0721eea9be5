import pytest

from tests.runtime.place.site import Site


@pytest.fixture
def site():
    return Site()
