"""From a save's files to a simulation that is ready to go on. Nothing is written, and no time passes."""

from contextlib import suppress
from pathlib import Path

import msgspec

from packschema.bundle import Bundle
from thetree.engine.diagnostics import LogRecord
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.saves import adoption, folder, migrations, world_file
from thetree.saves.errors import SaveError
from thetree.saves.folder import SaveFiles
from thetree.state.game import GameState
from thetree.state.message import Message
from thetree.state.notices import Severity


def read(path: Path) -> SaveFiles:
    """The refusal of a damaged save points to its backup, which is never opened unasked."""
    try:
        return folder.read_save(path)
    except SaveError as error:
        if backup := folder.newest_sound_backup(path):
            raise SaveError(f"{error}. There is a sound backup: {backup}") from error
        raise


def state_of(files: SaveFiles, bundle: Bundle) -> GameState:
    adoption.require_packs(files.manifest.content_packs, bundle)
    return world_file.unpack(files.world, files.manifest.format_version, bundle)


def settle_in(sim: Simulation, kernel: Kernel, files: SaveFiles, bundle: Bundle) -> list[Message]:
    """Carries the journal on, and returns what the player should be told of this load."""
    manifest = files.manifest
    for line in files.journal.splitlines():
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            sim.diagnostics.add(msgspec.json.decode(line, type=LogRecord))
    if manifest.format_version != migrations.current_format():
        sim.log(Severity.WARNING, "saves", "MIGRATED", was=manifest.format_version, now=migrations.current_format())
    notes = adoption.adopt(sim, kernel, bundle, content_changed=manifest.content_digest != bundle.content_digest)
    for pack in adoption.missing_packs(manifest.content_packs, bundle):
        # No notice, since that is state, and a game must play the same without a cosmetic pack.
        sim.log(Severity.WARNING, "saves", "COSMETIC_PACK_MISSING" if pack.cosmetic else "PACK_MISSING", pack.pack_id)
        phrase = sim.phrases.notice.cosmetic_missing if pack.cosmetic else sim.phrases.notice.content_removed
        notes.append(Message(phrase, {"name": str(pack)}))
    return notes
