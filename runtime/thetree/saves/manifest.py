"""What can be known of a save without opening its world."""

from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from thetree.engine.pacing import Speed
from thetree.saves import migrations
from thetree.saves.errors import SaveError

Short = Annotated[str, Meta(max_length=255)]
Whole = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class SavedPack(Struct, frozen=True):
    pack_id: str
    version: str
    cosmetic: bool
    removable: bool = False
    name: str = ""
    combined: bool = False
    """The game itself put it together with the others, so a built-in pack that is not listed was switched off."""
    wins_over: tuple[str, ...] = ()
    """The mods whose clashes with it were settled in its favour."""

    def __str__(self) -> str:
        return f"{self.pack_id} {self.version}"


class SaveHeader(Struct):
    """The part of a manifest that every format has."""

    format_version: int


class SaveManifest(SaveHeader, kw_only=True):
    """Migrations leave it alone, so a later format may only add fields that have defaults."""

    game_version: Short
    save_id: Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")]
    """It names autosave folders, so it may hold nothing else."""
    display_name: Short
    created_at_real: Short
    updated_at_real: Short
    absolute_minute: Whole
    day: Whole
    seed: int
    speed: Speed
    checksum_world: Short
    content_digest: Short
    """The digest of the definitions that it was played with, so that a load can tell whether any has changed."""
    content_packs: list[SavedPack]
    enabled_filter_profile: Short
    names: dict[str, Short] = {}
    """The player's names for the definitions in use, by ID, for when a later bundle no longer has them."""
    origin: Short = ""
    """How `thetree run` made it from nothing, if it did. The same command may then replace it."""

    @property
    def progress(self) -> tuple[int, str]:
        """The greatest among a game's saves is its furthest point."""
        return self.absolute_minute, self.updated_at_real

    def __post_init__(self) -> None:
        for time in (self.created_at_real, self.updated_at_real):
            moment = datetime.fromisoformat(time)
            if moment.tzinfo is None or not 1970 <= moment.year < 3000:
                raise ValueError(f"{time!r} is not a time of saving")


def encode_manifest(manifest: SaveManifest) -> bytes:
    return msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"


def decode_manifest(content: bytes) -> SaveManifest:
    try:
        text = content.decode("utf-8-sig")
        migrations.require_known(msgspec.json.decode(text, type=SaveHeader).format_version)
        return msgspec.json.decode(text, type=SaveManifest)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SaveError(f"is damaged: manifest.json cannot be read ({error})") from error
