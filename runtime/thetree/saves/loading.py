"""From a save's files to a simulation that is ready to go on. Nothing is written, and no time passes."""

from contextlib import suppress

import msgspec

from thetree.engine.diagnostics import LogRecord
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.saves import migrations, reconcile, world_file
from thetree.saves.folder import SaveFiles
from thetree.saves.names import Glossary
from thetree.state.game import GameState
from thetree.state.notices import Severity
from treeschema.bundle import Bundle


def state_of(files: SaveFiles, bundle: Bundle) -> GameState:
    reconcile.require_packs(files.manifest.content_packs, bundle)
    return world_file.unpack(files.world, files.manifest.format_version, bundle)


def settle_in(
    sim: Simulation, kernel: Kernel, files: SaveFiles, bundle: Bundle, glossary: Glossary | None = None
) -> reconcile.LoadChanges:
    """Carries the journal on, and returns what the player should be told of this load."""
    manifest, glossary = files.manifest, glossary or Glossary(files.manifest.names)
    for line in files.journal.splitlines():
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            sim.diagnostics.add(msgspec.json.decode(line, type=LogRecord))
    if manifest.format_version != migrations.current_format():
        sim.log(Severity.WARNING, "saves", "MIGRATED", was=manifest.format_version, now=migrations.current_format())
    changed = manifest.content_digest != bundle.content_digest
    changes = reconcile.adopt(sim, kernel, bundle, content_changed=changed, glossary=glossary)
    for pack in reconcile.missing_packs(manifest.content_packs, bundle):
        # No notice, since that is state, and a game must play the same without a cosmetic pack.
        sim.log(Severity.WARNING, "saves", "COSMETIC_PACK_MISSING" if pack.cosmetic else "PACK_MISSING", pack.pack_id)
        if pack.cosmetic:
            changes.notes.append(sim.phrase("notice.cosmetic_missing", name=str(pack)))
        else:
            changes.notes.append(note := sim.phrase("notice.content_removed", name=glossary.of_pack(pack)))
            changes.losses = {pack.pack_id: note, **changes.losses}
    return changes
