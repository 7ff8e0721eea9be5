"""Orders that can still be taken back."""

from msgspec import Struct

from thetree.state.facilities import Policy
from thetree.state.staff import Contract


class OrderedWork(Struct, frozen=True, tag="work"):
    job_ids: list[str]


class ChangedShift(Struct, frozen=True, tag="shift"):
    staff_id: str
    day: int | None
    previous: Contract | None


class ChangedPolicy(Struct, frozen=True, tag="policy"):
    facility_id: str
    previous_pending: Policy | None


Undoable = OrderedWork | ChangedShift | ChangedPolicy
