"""A save is taken in a moment between two ticks. All that is slow is then done on the copy, so a thread may do it."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Self

import msgspec

from thetree.engine.clock import day_of
from thetree.engine.diagnostics import LogRecord, real_timestamp
from thetree.engine.pacing import Speed
from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.saves import autosaves, folder, migrations, names, reconcile, thumbnail, world_file, writing
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SaveManifest
from thetree.timetable import TIMETABLE
from treeschema.bundle import Bundle


@dataclass(frozen=True)
class Identity:
    """What all the saves of one game have in common."""

    save_id: str = field(default_factory=lambda: secrets.token_hex(4))
    created_at_real: str = field(default_factory=real_timestamp)
    origin: str = ""

    def without(self, lost_ids: Iterable[str]) -> Self:
        """A game that has lost something is another game, so that it replaces none of the whole one's saves."""
        if not (lost := sorted(lost_ids)):
            return self
        return replace(self, save_id=sha256(" ".join([self.save_id, *lost]).encode()).hexdigest()[:8])


@dataclass(frozen=True)
class Capture:
    """A copy of a game to be saved, which shares nothing that can change with that game."""

    bundle: Bundle
    identity: Identity
    state: bytes
    speed: Speed
    journal: list[LogRecord]
    thumbnail: bytes | None
    language: str


@cache
def game_version() -> str:
    return version("the-tree")


def save(capture: Capture, path: Path, generations: int = writing.BACKUP_GENERATIONS) -> None:
    world, bundle = world_file.compress(capture.state), capture.bundle
    sim = _trial_load(world, bundle)
    manifest = SaveManifest(
        format_version=migrations.current_format(),
        game_version=game_version(),
        save_id=capture.identity.save_id,
        display_name=folder.real_path(path).name.encode(errors="replace").decode(),
        created_at_real=capture.identity.created_at_real,
        updated_at_real=real_timestamp(),
        absolute_minute=sim.now,
        day=day_of(sim.now),
        seed=sim.state.seed,
        speed=capture.speed,
        checksum_world=folder.checksum(world),
        content_digest=bundle.content_digest,
        content_packs=reconcile.packs_of(bundle),
        enabled_filter_profile=sim.state.standing.content_filter.value,
        names=names.in_use(sim, bundle, capture.language),
        origin=capture.identity.origin,
    )
    journal = msgspec.json.Encoder().encode_lines(capture.journal)
    picture = capture.thumbnail or thumbnail.render(sim)
    writing.write_save(path, folder.SaveFiles(manifest, world, journal, picture), generations)


def autosave(capture: Capture) -> Path:
    """Autosaves are one another's backups, so they keep none of their own."""
    path = autosaves.next_autosave_folder(capture.identity.save_id)
    save(capture, path, generations=0)
    return path


def _trial_load(world: bytes, bundle: Bundle) -> Simulation:
    """A save that would not open must never take the place of one that does."""
    try:
        sim = Simulation(world_file.decode(world_file.inflate(world)), bundle.registry, bundle.versions)
        reconcile.adopt(sim, Kernel(sim, TIMETABLE), bundle, content_changed=False)
    except SaveError as error:
        raise SaveError(f"is unchanged, because the new save would not have opened: it {error}", "unsound") from error
    return sim
