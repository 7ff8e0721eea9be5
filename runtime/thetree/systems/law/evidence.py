"""Evidence. Each piece names how and where it was found, and no subject counts twice."""

from collections.abc import Iterator

from thetree.engine.grid import cells_apart
from thetree.engine.simulation import Simulation
from thetree.state.authority import Evidence, EvidenceSource
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility
from thetree.state.world import Node
from thetree.systems.place.facilities import status
from thetree.systems.records import accounts, inventory, ledger
from treeschema.kinds.item import LegalStatus
from treeschema.scalars import MINUTES_PER_DAY


def standing_against(sim: Simulation) -> list[Evidence]:
    """Lists the evidence that no verdict has answered for yet."""
    return [it for it in sim.state.authority.evidence.values() if not it.resolution_id and it.expires_at > sim.now]


def points(sim: Simulation) -> int:
    return sum(it.severity for it in standing_against(sim))


def add(
    sim: Simulation,
    subject: str,
    source: EvidenceSource,
    finding: str,
    severity: int,
    node: Node,
    facility_id: str = "",
) -> None:
    held = sim.state.authority.evidence
    if severity and not any(it.subject == subject for it in held.values()):
        found = Evidence(
            sim.next_id("evi"), subject, source, finding, severity, facility_id, node, sim.now, _stale_at(sim)
        )
        sim.journal.put(held, found.id, found)


def weaken(sim: Simulation, percent: int) -> None:
    for it in standing_against(sim):
        sim.journal.edit(it).severity -= it.severity * percent // 100


def is_illicit(sim: Simulation, facility: Facility) -> bool:
    definition = sim.content.facilities.get(facility.definition_id)
    return definition is not None and definition.illicit


def illegal_items(sim: Simulation, facility: Facility) -> list[str]:
    held = {stack.item_id for stack in inventory.stacks(sim, facility.id)}
    return sorted(key for key in held if sim.content.items[key].legal_status is LegalStatus.ILLEGAL)


def search(sim: Simulation, inspection_id: str, facility: Facility, node: Node) -> None:
    for subject, finding, severity in _to_be_found(sim, inspection_id, facility):
        add(sim, subject, EvidenceSource.SEARCH, finding, severity, node, facility.id)
    if is_illicit(sim, facility):
        sim.journal.put(sim.state.authority.known_illegal, facility.id, sim.now)


def points_at_stake(sim: Simulation) -> int:
    """Adds to what stands all that a search of every room and of the books would find now."""
    inspection, held = sim.state.authority.inspection, {it.subject for it in sim.state.authority.evidence.values()}
    judged = {it.id for it in sim.state.authority.resolutions}
    key = inspection.id if inspection and inspection.id not in judged else ""
    findings = [it for room in sim.state.facilities.values() for it in _to_be_found(sim, key, room)]
    return points(sim) + sum(it[2] for it in (*findings, *_in_the_books(sim, key)) if it[0] not in held)


def _to_be_found(sim: Simulation, inspection_id: str, facility: Facility) -> Iterator[tuple[str, str, int]]:
    """Yields the subject, finding and points of all that is wrong with a room."""
    worth, subject = sim.content.authority_balance.evidence, f"{inspection_id}/{facility.id}"
    if is_illicit(sim, facility):
        running = facility.state in status.WORKING or facility.services
        severity = (
            worth.illicit_room + worth.per_guest_caught * len(facility.services) if running else worth.shut_illicit_room
        )
        yield f"{subject}/illicit", "illicit_room", severity
    if facility.policy.high_risk or facility.policy.serve_expired:
        yield f"{subject}/policy", "risky_policy", worth.risky_policy
    if illegal_items(sim, facility):
        yield f"{subject}/goods", "illegal_goods", worth.illegal_goods


def look_for_traces(sim: Simulation, node: Node) -> None:
    """Finds the traces of nearby incidents, on the floor and in the layer where the inspector stands."""
    for incident in sim.state.incidents.values():
        if (
            abs(incident.node - node)
            == cells_apart(incident.node, node)
            <= sim.content.authority_balance.patrol.trace_cells
        ):
            severity = sim.content.incidents[incident.definition_id].evidence
            add(sim, incident.id, EvidenceSource.INCIDENT, "incident", severity, incident.node, incident.facility_id)


def read_the_books(sim: Simulation, inspection_id: str) -> None:
    """Finds evidence in the ledger. Takings that an earlier inspector has read are not counted again."""
    for subject, finding, severity in _in_the_books(sim, inspection_id):
        add(sim, subject, EvidenceSource.BOOKS, finding, severity, sim.state.world.entrance)
    if entries := sim.state.ledger_entries.entries:
        sim.journal.edit(sim.state.authority).books_read_up_to = entries[-1].transaction_id


def _in_the_books(sim: Simulation, inspection_id: str) -> Iterator[tuple[str, str, int]]:
    worth, authority = sim.content.authority_balance.evidence, sim.state.authority
    entries = sim.state.ledger_entries.entries
    hidden = sum(
        ledger.result_of(it)
        for it in entries
        if it.memo == accounts.UNDECLARED and it.transaction_id > authority.books_read_up_to
    )
    severity = min(worth.most_from_books, max(0, hidden) // worth.undeclared_gold_per_point)
    yield f"{inspection_id}/takings", "undeclared", severity
    if any(account.startswith(accounts.STAFF_PAYABLE) for account in sim.state.ledger.balances):
        yield f"{inspection_id}/wages", "unpaid_wages", worth.unpaid_wages


def on_service(sim: Simulation, fact: DomainEvent) -> None:
    """A guest who has seen enough tells the law of the room that they saw it in."""
    facility, guest = sim.state.facilities.get(fact.entity_ids[0]), sim.state.guests.get(fact.entity_ids[1])
    telling = guest and guest.suspicion and guest.suspicion >= sim.content.authority_balance.telling_suspicion
    if telling and facility and is_illicit(sim, facility):
        sim.journal.put(sim.state.authority.testimonies, facility.id, _stale_at(sim))


def drop_stale(sim: Simulation) -> None:
    """Drops stale evidence. That of an incident stays while the incident does, so that it cannot be found afresh."""
    authority, state = sim.journal.edit(sim.state.authority), sim.state
    authority.evidence = {
        key: it for key, it in authority.evidence.items() if it.expires_at > sim.now or it.subject in state.incidents
    }
    authority.testimonies = {
        key: until for key, until in authority.testimonies.items() if until > sim.now and key in state.facilities
    }
    authority.known_illegal = {key: since for key, since in authority.known_illegal.items() if key in state.facilities}


def _stale_at(sim: Simulation) -> int:
    return sim.now + sim.content.authority_balance.evidence.lasts_days * MINUTES_PER_DAY
