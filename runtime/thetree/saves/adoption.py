"""Fits a loaded game to a bundle that may have changed since it was saved."""

from packschema.bundle import Bundle
from packschema.kinds.balance import BalanceTable
from thetree.engine.simulation import Simulation
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SavedPack
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.inn import guests, services
from thetree.systems.records import notices
from thetree.systems.story import resolution


def packs_of(bundle: Bundle) -> list[SavedPack]:
    return [SavedPack(pack.pack_id, pack.version, pack.cosmetic) for pack in bundle.packs]


def require_packs(saved: list[SavedPack], bundle: Bundle) -> None:
    present = {pack.pack_id for pack in bundle.packs}
    missing = [f"{pack.pack_id} {pack.version}" for pack in saved if not pack.cosmetic and pack.pack_id not in present]
    if missing:
        raise SaveError(
            f"needs packs that this bundle lacks: {', '.join(missing)}. Open it with a bundle that has them"
        )


def balance_versions(sim: Simulation) -> dict[str, int]:
    return {key: table.balance_version for key, table in sim.content.all(BalanceTable).items()}


def adopt(sim: Simulation) -> None:
    """Under the bundle that it was saved with, a game is not changed at all."""
    _drop_vanished_events(sim)
    _send_away_vanished_guests(sim)
    if sim.state.standing.balance_versions != balance_versions(sim):
        sim.state.standing.balance_versions = balance_versions(sim)
        notices.notify(sim, Severity.INFO, "rebalanced", Message(sim.phrases.notice.rebalanced))


def _drop_vanished_events(sim: Simulation) -> None:
    story, events = sim.state.story, sim.content.events
    for instances in (story.scheduled, story.waiting):
        for instance in [instance for instance in instances.values() if instance.event_id not in events]:
            _report(sim, instances.pop(instance.id).event_id)
    if story.open and story.open.event_id not in events:
        _report(sim, story.open.event_id)
        story.open = None
    if story.open and not events[story.open.event_id].choices:
        resolution.close_with(sim, story.open, ())


def _send_away_vanished_guests(sim: Simulation) -> None:
    for guest in [*sim.state.guests.values()]:
        facility = sim.state.facilities.get(guest.facility_id)
        if guest.definition_id not in sim.content.guests:
            services.turn_out(sim, guest)
            guests.depart(sim, guest)
            _report(sim, guest.definition_id)
        elif facility and facility.definition_id not in sim.content.facilities:
            services.turn_out(sim, guest)


def _report(sim: Simulation, definition_id: str) -> None:
    sim.log(Severity.WARNING, "saves", "DEFINITION_MISSING", definition_id)
    notice = Message(sim.phrases.notice.content_removed, {"name": definition_id})
    notices.notify(sim, Severity.WARNING, "content_removed", notice, definition_id)
