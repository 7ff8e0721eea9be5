"""Fits a loaded game to a bundle that may have changed since it was saved."""

from collections.abc import Sequence

from packschema.bundle import Bundle
from packschema.kinds.balance import BalanceTable
from thetree.engine.pacing import Pacer
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.projections.snapshot import take_snapshot
from thetree.projections.words import Translator
from thetree.saves import limits, references, repairs, vanished
from thetree.saves.errors import SaveError, damaged_by
from thetree.saves.manifest import SavedPack
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.services import interruptions
from thetree.systems.place import changes
from thetree.systems.records import notices


def packs_of(bundle: Bundle) -> list[SavedPack]:
    return [SavedPack(pack.pack_id, pack.version, pack.cosmetic, pack.removable) for pack in bundle.packs]


def missing_packs(saved: Sequence[SavedPack], bundle: Bundle) -> list[SavedPack]:
    present = {pack.pack_id for pack in bundle.packs}
    return [pack for pack in saved if pack.pack_id not in present]


def require_packs(saved: Sequence[SavedPack], bundle: Bundle) -> None:
    if missing := [str(pack) for pack in missing_packs(saved, bundle) if not (pack.cosmetic or pack.removable)]:
        raise SaveError(
            f"needs packs that this bundle lacks: {', '.join(missing)}. Open it with a bundle that has them"
        )


def balance_versions(sim: Simulation) -> dict[str, int]:
    return {key: table.balance_version for key, table in sim.content.all(BalanceTable).items()}


def adopt(sim: Simulation, kernel: Kernel, bundle: Bundle, *, content_changed: bool) -> list[Message]:
    """Returns what it changed, which for a sound game under the content that it was saved with is nothing."""
    try:
        limits.check_state(sim.state, bundle.source_text)
        counts = {notice.number: notice.count for notice in sim.state.notices}
        repairs.repair(sim)
        if content_changed:
            _fit_to_content(sim)
        kernel.deliver()
        if violation := next(references.dangling(sim), None) or next(repairs.beyond_repair(sim), None):
            raise SaveError(f"is damaged: {violation}")
        changes.warm_up(sim)
        # Better to refuse now than to fail in the first frame.
        take_snapshot(sim, Translator(bundle, ""), Pacer(sim.content.time_balance), 0)
    except SaveError:
        raise
    except Exception as error:
        # The rules assume a state that they made, and a stranger's can break that in any way at all.
        raise damaged_by(error) from error
    return [notice.message for notice in sim.state.notices if counts.get(notice.number) != notice.count]


def _fit_to_content(sim: Simulation) -> None:
    vanished.forget_all(sim)
    changes.settle_everything(sim)
    for facility in sim.state.facilities.values():
        interruptions.review(sim, facility)
    for guest in sim.state.guests.values():
        needs.retune(sim, guest)
        stay.keep_to_deadline(sim, guest)
    if sim.state.standing.balance_versions != balance_versions(sim):
        sim.state.standing.balance_versions = balance_versions(sim)
        sim.log(Severity.WARNING, "saves", "REBALANCED")
        notices.notify(sim, Severity.INFO, "rebalanced", Message(sim.phrases.notice.rebalanced))
