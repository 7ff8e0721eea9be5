"""What can be known of a save without opening its world."""

from typing import Annotated

from msgspec import Meta, Struct

from thetree.engine.pacing import Speed

FORMAT_VERSION = 1


class SavedPack(Struct, frozen=True):
    pack_id: str
    version: str
    cosmetic: bool


class Header(Struct):
    """The part of a manifest that every format has."""

    format_version: int


class Manifest(Header, kw_only=True):
    game_version: str
    save_id: Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")]
    """It names autosave folders, so it may hold nothing else."""
    display_name: str
    created_at_real: str
    updated_at_real: str
    absolute_minute: int
    day: int
    seed: int
    speed: Speed
    checksum_world: str
    content_digest: str
    """Of the definitions that it was played with, so that a load can tell whether any has changed."""
    content_packs: list[SavedPack]
    enabled_filter_profile: str
