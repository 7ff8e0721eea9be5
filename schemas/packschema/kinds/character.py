"""Named people of the story."""

from pydantic import Field

from packschema.model import Definition
from packschema.scalars import Label, SpriteId, TimeWindow


class Character(Definition):
    """A named person who can play a role in events."""

    display_name: Label = Field(description="The name that fills in a role.")
    adult_verified: bool = Field(False, description="A house member, who may take part in rated events.")
    visiting_hours: TimeWindow | None = Field(
        None,
        description="When `entity_exists` finds them at the inn; left out, always. A role summons them at any hour.",
    )
    portrait: SpriteId | None = Field(None, description="Shown beside events in which they play a role.")
