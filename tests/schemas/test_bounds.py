"""A field may narrow the range of its type."""

from typing import Annotated

import pytest
from pydantic import Field, ValidationError

from packschema.model import Model
from packschema.scalars import Percent


class Narrowed(Model):
    pace: Annotated[Percent, Field(ge=1)] = Field(50, description="It is divided by.")
    kept: Annotated[Percent, Field(le=99)] = Field(50, description="Some must be lost.")


@pytest.mark.parametrize(("name", "lowest", "highest"), [("pace", 1, 100), ("kept", 0, 99)])
def test_both_the_fields_bound_and_its_types_hold(name, lowest, highest):
    """Pydantic before 2.12 applies them in the other order, which loses the field's."""
    for number in (lowest, highest):
        assert getattr(Narrowed(**{name: number}), name) == number
    for number in (lowest - 1, highest + 1):
        with pytest.raises(ValidationError):
            Narrowed(**{name: number})
