"""What a pack says about itself, and the keywords by which its definitions build on others."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from packschema.model import Mistake, Model
from packschema.scalars import ID_PATTERN, Change, Label, Language, Name

LISTING_FIELDS = ("author", "description", "homepage", "license", "thumbnail")
"""The fields that present a pack to players. They change no bundle."""
TRANSLATED_FIELDS = ("name", "description")
MAX_DESCRIPTION_LENGTH = 2000
MAX_THUMBNAIL_SIDE = 1024
MAX_THUMBNAIL_BYTES = 2 * 2**20


def listing_key(pack_id: str, field: str) -> str:
    """Returns the locale key of one of a manifest's `TRANSLATED_FIELDS`."""
    return f"pack.{pack_id}.{field}"


def _version(typed: str) -> str:
    from packaging.version import InvalidVersion, Version

    try:
        Version(typed)
    except InvalidVersion:
        raise Mistake(f"`{typed}` is not a version", help="write numbers with dots between, as in `1.2`") from None
    return typed


def _version_range(typed: str) -> str:
    from packaging.specifiers import InvalidSpecifier, SpecifierSet

    try:
        SpecifierSet(typed)
    except InvalidSpecifier:
        example = typed if typed[:1].isdigit() else "1.0"
        help = f'write `">={example}"` for that version or later, or `"=={example}"` for that one alone'
        raise Mistake(f"`{typed}` is not a range of versions", help=help) from None
    return typed


def _web_address(typed: str) -> str:
    if not (re.fullmatch(r"https?://[^\s/\\?#@]+([/?#][^\s\\]*)?", typed, re.IGNORECASE) and typed.isprintable()):
        raise Mistake("this is not a web page's address", help="start it with `https://`, and write no spaces")
    return typed


_Short = Annotated[str, StringConstraints(max_length=200)]
DefinitionId = Annotated[str, StringConstraints(pattern=ID_PATTERN)]
VersionRange = Annotated[_Short, AfterValidator(_version_range)]


class PackManifest(Model):
    """The file `pack.yaml`, which makes its folder a pack."""

    pack_id: Name = Field(description="The name by which other packs and saves know it.")
    game: Name | None = Field(None, description="The installed game that it is for, if that is not the default one.")
    version: Annotated[_Short, AfterValidator(_version)] = Field(description="Ordered as PEP 440: 1.10 is after 1.9.")
    name: Label | None = Field(None, description="What players call it.")
    author: Annotated[Label, StringConstraints(max_length=200)] | None = Field(None, description="Who made it.")
    description: Annotated[Label, StringConstraints(max_length=MAX_DESCRIPTION_LENGTH)] | None = Field(
        None, description="What it adds or changes, for a player who is choosing mods."
    )
    homepage: Annotated[str, StringConstraints(max_length=500), AfterValidator(_web_address)] | None = Field(
        None, description="Its web page, starting with `https://` or `http://`."
    )
    license: _Short | None = Field(None, description="The terms on which others may use it, such as `CC-BY-4.0`.")
    thumbnail: _Short | None = Field(
        None, description=f"A PNG file in the pack, of up to {MAX_THUMBNAIL_SIDE:,} pixels each way."
    )
    language: Language = Field("en", description="The language of the text that is written in its definitions.")
    dependencies: dict[Name, VersionRange] = Field(
        default_factory=dict, description='The packs whose definitions it names, as in `other_pack: ">=1.0"`.'
    )
    optional_dependencies: dict[Name, VersionRange] = Field(
        default_factory=dict, description="Packs that load first if they are in the set. See `if_pack`."
    )
    load_order: Change = Field(0, description="Orders packs that do not depend on each other; the higher wins.")
    cosmetic: bool = Field(False, description="It holds only art and text, so a save opens without it.")
    removable: bool = Field(False, description="A save opens without it, and drops whatever of it was under way.")
    renamed: dict[DefinitionId, DefinitionId] = Field(
        default_factory=dict,
        description="From each former ID, name or locale key to its new one, so that saves follow.",
    )


class Keywords(Model):
    """What any definition may hold beside the fields of its kind."""

    extends: str | None = Field(None, description="Starts from this definition of the same kind.")
    abstract: bool = Field(False, description="A template for `extends`, kept out of the game. It is not inherited.")
    override: bool = Field(False, description="Edits the definition of this ID in a pack that this one depends on.")
    remove: tuple[str, ...] = Field((), description="With `override` or `extends`: what to delete, as `field.key`.")
    if_pack: Name | None = Field(None, description="It counts only when this optional dependency is in the set.")


class Patch(Model):
    """One edit to every definition in the set that matches, made after all overrides."""

    select: str = Field(description="An ID, in which `*` stands for anything: `kind.family.*`.")
    edit: dict[str, object] = Field(description="The fields to change, written as in an override.")
    if_pack: Name | None = Field(None, description="It counts only when this optional dependency is in the set.")
