"""Fits a loaded game to a bundle that may have changed since it was saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from thetree.bundles import Combination
from thetree.engine.pacing import Pacer
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.projections.snapshot import take_snapshot
from thetree.projections.words import Translator
from thetree.saves import limits, missing_content, names, references, repairs
from thetree.saves.errors import SaveError, damaged_by
from thetree.saves.manifest import SavedPack
from thetree.saves.names import Glossary
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.inn.guests import needs, stay
from thetree.systems.inn.services import interruptions
from thetree.systems.place import changes
from thetree.systems.records import notices
from thetree.systems.story import retelling
from treeschema.bundle import Bundle
from treeschema.kinds.balance import BalanceTable
from treeschema.setup import Setup


@dataclass
class LoadChanges:
    """What opening a game did to it, which for a sound game under the content that it was saved with is nothing."""

    notes: list[Message] = field(default_factory=list)
    losses: dict[str, Message] = field(default_factory=dict)
    """The notes that tell of something dropped, by pack or definition."""


def packs_of(bundle: Bundle) -> list[SavedPack]:
    combined, winners = (True, bundle.winners) if isinstance(bundle, Combination) else (False, ())
    losers = {it.pack_id: tuple(loser for winner, loser in winners if winner == it.pack_id) for it in bundle.packs}
    return [
        SavedPack(it.pack_id, it.version, it.cosmetic, it.removable, it.name, combined, losers[it.pack_id])
        for it in bundle.packs
    ]


def missing_packs(saved: Sequence[SavedPack], bundle: Bundle) -> list[SavedPack]:
    present = {pack.pack_id for pack in bundle.packs}
    return [pack for pack in saved if pack.pack_id not in present]


def require_packs(saved: Sequence[SavedPack], bundle: Bundle) -> None:
    if missing := [str(pack) for pack in missing_packs(saved, bundle) if not (pack.cosmetic or pack.removable)]:
        packs = ", ".join(missing)
        message = f"needs packs that this bundle lacks: {packs}. Open it with a bundle that has them"
        raise SaveError(message, "lacks_packs", packs=packs)


def require_setup(setup: Setup, bundle: Bundle) -> Setup:
    """Gives a replay's setup by today's IDs. Its game cannot be begun again without them."""
    found = Setup(*(bundle.renamed.get(it, it) for it in (setup.difficulty, setup.scenario)))
    for key, known in ((found.difficulty, bundle.registry.difficulties), (found.scenario, bundle.registry.scenarios)):
        if key and key not in known:
            raise SaveError(
                f"was played with {key[:100]!r}, which this bundle lacks. Open it with a bundle that has it"
            )
    return found


def balance_versions(sim: Simulation) -> dict[str, int]:
    return {key: table.balance_version for key, table in sim.content.all(BalanceTable).items()}


def adopt(
    sim: Simulation, kernel: Kernel, bundle: Bundle, *, content_changed: bool, glossary: Glossary | None = None
) -> LoadChanges:
    losses = {}
    try:
        limits.check_state(sim.state, bundle.source_text)
        counts = {notice.number: notice.count for notice in sim.state.notices}
        repairs.repair(sim)
        if content_changed:
            losses = _drop_what_has_gone(sim, bundle, glossary or Glossary())
            _fit_to_content(sim)
        retelling.read_what_is_new(sim)
        kernel.deliver()
        if violation := next(references.dangling(sim, bundle), None) or next(repairs.beyond_repair(sim), None):
            raise SaveError(f"is damaged: {violation}")
        changes.warm_up(sim)
        # Better to refuse now than to fail in the first frame.
        take_snapshot(sim, Translator(bundle, ""), Pacer(sim.content.time_balance), 0)
    except SaveError:
        raise
    except Exception as error:
        # The rules assume a state that they made, and a stranger's can break that in any way at all.
        raise damaged_by(error) from error
    return LoadChanges([it.message for it in sim.state.notices if counts.get(it.number) != it.count], losses)


def _drop_what_has_gone(sim: Simulation, bundle: Bundle, glossary: Glossary) -> dict[str, Message]:
    unmet, losses = names.unmet(sim), {}
    lost = missing_content.forget_all(sim)
    gone = [it for it in lost if it not in sim.content.definitions and it not in unmet]
    known_as = glossary.of_definitions(gone)
    for definition_id in lost:
        if definition_id in unmet:
            note = sim.phrase("notice.story_removed")
        elif definition_id in sim.content.definitions:
            key = names.of_definition(bundle, definition_id)
            note = sim.phrase("notice.content_misfit", name=Message(key) if key else definition_id)
        else:
            note = sim.phrase("notice.content_removed", name=known_as[definition_id])
        losses[definition_id] = note
        code = "DEFINITION_CHANGED" if definition_id in sim.content.definitions else "DEFINITION_MISSING"
        sim.log(Severity.WARNING, "saves", code, definition_id)
        notices.notify(sim, Severity.WARNING, "content_removed", note, "" if definition_id in unmet else definition_id)
    return losses


def _fit_to_content(sim: Simulation) -> None:
    changes.settle_everything(sim)
    for facility in sim.state.facilities.values():
        interruptions.review(sim, facility)
    for guest in sim.state.guests.values():
        needs.retune(sim, guest)
        stay.keep_to_deadline(sim, guest)
    if sim.state.standing.balance_versions != balance_versions(sim):
        sim.state.standing.balance_versions = balance_versions(sim)
        sim.log(Severity.WARNING, "saves", "REBALANCED")
        notices.notify(sim, Severity.INFO, "rebalanced", sim.phrase("notice.rebalanced"))
