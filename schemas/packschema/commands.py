"""What a player can order: the payload of each command. Payloads hold only IDs and values."""

from typing import ClassVar

from pydantic import Field

from packschema.model import Model
from packschema.scalars import ContentFilter


class Payload(Model):
    command: ClassVar[str]


class ChooseEventOption(Payload):
    """Answers the open event."""

    command = "choose_event_option"
    instance_id: str = Field(description="The opening of the event that is being answered.")
    choice: str = Field(description="The choice's name.")


class OpenFacility(Payload):
    """Lets a closed facility take guests again."""

    command = "open_facility"
    facility_id: str = Field(description="The built facility.")


class CloseFacility(Payload):
    """Stops a facility taking guests. Services under way are finished."""

    command = "close_facility"
    facility_id: str = Field(description="The built facility.")


class SetContentFilter(Payload):
    """Decides what becomes of rated content."""

    command = "set_content_filter"
    content_filter: ContentFilter = Field(description="The new setting.")


class RetryBoundary(Payload):
    """Recounts the books and tries a failed settlement again."""

    command = "retry_boundary"
