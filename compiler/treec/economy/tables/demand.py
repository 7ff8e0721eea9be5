"""How much custom a room would have if it had no rival."""

from collections.abc import Sequence
from fractions import Fraction

from treec.economy.amounts import Number
from treec.economy.definitions import Definitions
from treec.economy.process import Process
from treec.economy.tables.consumption import Consumption
from treeschema.kinds.facility import Facility

_HEADS = ""
_Crowd = tuple[int, bool, bool]
"""Guests of one rank, who are or are not members, and do or do not refuse what is illicit."""


class RoomDemand:
    def __init__(self, definitions: Definitions, consumption: Sequence[Consumption]) -> None:
        self._points: dict[_Crowd, dict[str, Number]] = {}
        crowds = {}
        for key, guest in definitions.guests.items():
            crowd = (guest.unlock_rank, guest.adult_verified, guest.legal_sensitivity == 100)
            crowds[key] = points = self._points.setdefault(crowd, {})
            points[_HEADS] = points.get(_HEADS, 0) + guest.arrivals_per_day
        for row in consumption:
            if row.per_visit_points:
                points, arrivals = crowds[row.consumer], definitions.guests[row.consumer].arrivals_per_day
                points[row.need] = points.get(row.need, 0) + arrivals * row.per_visit_points

    def visits_per_day(self, room: Facility, service: Process) -> Number:
        """Enough to relieve its chief need in all whom it admits at its own rank, and at most one each."""
        admitted = [
            points
            for (rank, is_member, refuses), points in self._points.items()
            if rank <= room.unlock_rank and (is_member or not room.adult_content) and not (refuses and room.illicit)
        ]
        heads = sum(points[_HEADS] for points in admitted)
        if not service.relieves:
            return heads
        most = max(service.relieves.values())
        chief = (need for need, relief in service.relieves.items() if relief == most)
        return min(heads, Fraction(max(sum(points.get(need, 0) for points in admitted) for need in chief), most))
