"""Fits a loaded game to a bundle that may have changed since it was saved."""

from packschema.bundle import Bundle
from packschema.kinds.balance import BalanceTable
from thetree.engine.simulation import Simulation
from thetree.saves import vanished
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SavedPack
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.services import interruptions
from thetree.systems.inn.staff import tasks
from thetree.systems.place import changes
from thetree.systems.records import notices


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


def adopt(sim: Simulation, *, content_changed: bool) -> None:
    """Under the content that it was saved with, a sound game is not changed at all."""
    tasks.reopen_orphans(sim)
    if not content_changed:
        return
    vanished.forget_all(sim)
    changes.settle_everything(sim)
    for facility in sim.state.facilities.values():
        interruptions.review(sim, facility)
    for guest in sim.state.guests.values():
        needs.retune(sim, guest)
        stay.keep_to_deadline(sim, guest)
    if sim.state.standing.balance_versions != balance_versions(sim):
        sim.state.standing.balance_versions = balance_versions(sim)
        notices.notify(sim, Severity.INFO, "rebalanced", Message(sim.phrases.notice.rebalanced))
