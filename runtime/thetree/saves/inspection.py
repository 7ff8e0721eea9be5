"""What `thetree inspect` finds in a save. It only reads, and tells as much as it can of one that will not open."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from thetree import invariants
from thetree.engine.digest import as_plain, digest_of
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.projections import diagnostics
from thetree.projections.words import Translator
from thetree.saves import folder, limits, loading
from thetree.saves.errors import SaveError, describe
from thetree.timetable import TIMETABLE
from treeschema.bundle import Bundle

_SHOWN_RECORDS = 10


@dataclass(frozen=True)
class Questions:
    entity_id: str | None = None
    command_id: int | None = None
    guest_id: str | None = None
    task_id: str | None = None


def inspect_save(path: Path, bundle: Bundle, questions: Questions) -> tuple[dict[str, Any], list[str]]:
    """Gives each diagnostic as plain data, and the problems met, each of which completes "<the folder> ..."."""
    try:
        files = folder.read_save(path)
        sim = Simulation(loading.state_of(files, bundle), bundle.registry, bundle.versions)
    except SaveError as error:
        return {}, [str(error)]
    words, report, problems = Translator(bundle, "en"), dict[str, Any](), []
    try:
        notes = loading.settle_in(sim, Kernel(sim, TIMETABLE), files, bundle).notes
        report["changed_by_loading"] = [words.say(note) for note in notes]
    except SaveError as error:
        problems.append(str(error))
        # The attempt may have changed it halfway.
        sim = Simulation(loading.state_of(files, bundle), bundle.registry, bundle.versions)
        try:
            limits.check_state(sim.state, bundle.source_text)
        except (SaveError, ValueError, RecursionError):
            return {}, problems
    for name, diagnostic in _diagnostics(sim, words, questions).items():
        try:
            report[name] = msgspec.to_builtins(diagnostic(), enc_hook=as_plain)
        except diagnostics.NotInGameError as error:
            problems.append(f"has no {error}")
        except Exception as error:
            problems.append(f"is too damaged for `{name}` ({describe(error)})")
    return report, problems


def _diagnostics(sim: Simulation, words: Translator, questions: Questions) -> dict[str, Callable[[], object]]:
    asked: dict[str, tuple[Callable[..., object], object]] = {
        "dump_entity": (diagnostics.dump_entity, questions.entity_id),
        "trace_command": (diagnostics.trace_command, questions.command_id),
        "trace_guest_decision": (diagnostics.trace_guest_decision, questions.guest_id),
        "trace_task": (diagnostics.trace_task, questions.task_id),
    }
    answers: dict[str, Callable[[], object]] = {
        name: partial(answer, sim, words, subject) for name, (answer, subject) in asked.items() if subject is not None
    }
    return answers or {
        "compute_digest": lambda: digest_of(sim.state),
        "validate_world": lambda: {"violations": [*invariants.violations(sim)]},
        "validate_ledger": partial(diagnostics.validate_ledger, sim, words),
        "rebuild_derived_graphs": lambda: {
            **diagnostics.rebuild_derived_graphs(sim, words),
            "stale_caches": [*invariants.stale_caches(sim)],
        },
        "export_balance_snapshot": partial(diagnostics.export_balance_snapshot, sim, words),
        "entities": partial(diagnostics.entities, sim, words),
        "journal": lambda: [
            " ".join([f"minute {it.absolute_minute}", it.severity, it.code, *it.entity_ids])
            + "".join(f" {key}={value}" for key, value in it.context.items())
            for it in sim.diagnostics.records()
            if it.severity != "info"
        ][-_SHOWN_RECORDS:],
    }
