"""Finds the one pack that a player's file or folder holds, and tells what it says of itself."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from packc.analysis.assets import read_thumbnail
from packc.diagnostics.finding import Finding, RefusalError
from packc.diagnostics.text import sanitize, shown_path
from packc.diagnostics.wording import code, listed
from packc.game import Game
from packc.link.locales import read_locale, translation_files
from packc.link.packs import Pack, PackResolver
from packc.plugins import Games, installed
from packc.read.discovery import find_manifests
from packc.read.disk import Disk
from packc.read.folders import list_pack
from packc.read.names import ARCHIVE_ENDINGS, is_archive_name
from packc.read.parser import MAX_FILE_BYTES
from packschema.manifest import MAX_DESCRIPTION_LENGTH, TRANSLATED_FIELDS, listing_key
from packschema.model import Mistake
from packschema.queries import Describe, Description, ListingText, Unreadable


class _UnloadedGames(Games):
    """A manifest is the same for every game, and to load one's models would double the time that describing takes."""

    def __init__(self) -> None:
        self.default = installed().default

    def get(self, name: str | None = None, part: str = "packages") -> Game:
        return Game(name or self.default)


def describe(query: Describe) -> list[Description | Unreadable]:
    game = installed().get(query.game, "packs")
    own = (
        {it.id: it.folder for it in PackResolver(Disk(), [], _UnloadedGames()).built_in(game)} if query.built_in else {}
    )
    paths = [*(own.get(it, game.packs / it) for it in query.built_in), *(Path(it).absolute() for it in query.paths)]
    return [_describe(path, game) for path in paths]


def _describe(path: Path, game: Game) -> Description | Unreadable:
    disk = Disk()
    try:
        pack = pack_at(disk, path, game, _UnloadedGames())
    except RefusalError as refusal:
        return Unreadable(sanitize(str(refusal).replace(f"`{shown_path(str(path.resolve()))}", f"`{path.name}")))
    manifest, thumbnail = pack.manifest, None
    # A bad picture is for the build to report, and until then the pack can be shown without it.
    with suppress(Mistake):
        thumbnail = read_thumbnail(disk, pack.folder, manifest.thumbnail) if manifest.thumbnail else None
    return Description(
        pack_id=pack.id,
        version=manifest.version,
        name=manifest.name or pack.id,
        author=manifest.author or "",
        description=manifest.description or "",
        homepage=manifest.homepage or "",
        license=manifest.license or "",
        thumbnail=thumbnail,
        dependencies=manifest.dependencies,
        optional_dependencies=manifest.optional_dependencies,
        language=manifest.language,
        translations=tuple(_listing_texts(disk, pack, game)),
    )


def _listing_texts(disk: Disk, pack: Pack, game: Game) -> Iterator[ListingText]:
    """A fault in a translation is for the build to report, so whatever can be read counts."""
    ids = (pack.id, *pack.manifest.dependencies, *pack.manifest.optional_dependencies)
    keys = {listing_key(name, field): (name, field) for name in ids for field in TRANSLATED_FIELDS}
    for path in translation_files(pack, list_pack(disk, pack.manifest_path, with_tests=False).locales, []):
        with suppress(OSError):
            content = disk.read(path, MAX_FILE_BYTES)
            # With its zero bytes gone, UTF-16 spells a key as UTF-8 does.
            if b"pack." in content.replace(b"\0", b""):
                locale = read_locale(game.wording, path, content, pack.id)[0]
                for key in filter(locale.texts.__contains__, keys):
                    text = locale.texts[key].text.strip()[:MAX_DESCRIPTION_LENGTH]
                    yield ListingText(*keys[key], locale.language, text, locale.sources.get(key))


def pack_at(disk: Disk, path: Path, game: Game, games: Games) -> Pack:
    """Raises RefusalError unless there is one pack for the game, with a sound manifest, and inside the path."""
    name = code(path.name)
    if disk.resolve(str(path)) is None:
        raise RefusalError(f"there is no file or folder {name}")
    if path.suffix.lower() == ".bundle" and not path.is_dir():
        raise RefusalError(f"{name} is a whole game, which is played alone and not as a mod")
    if not (path.is_dir() or is_archive_name(path.name)):
        raise RefusalError(
            f"{name} is no pack: a pack is a folder, or a file that ends in {listed(ARCHIVE_ENDINGS, 'or')}"
        )
    found = [it for it in find_manifests(disk, [path]) if it.is_relative_to(path.resolve()) or it.is_relative_to(path)]
    folders = {it.parent for it in found}
    resolver = PackResolver(disk, [it for it in found if folders.isdisjoint(it.parent.parents)], games)
    if not resolver.given:
        raise RefusalError(f"{name} holds no `pack.yaml`, so it is no pack")
    pack, *others = resolver.given
    if others:
        ids = listed(it.id for it in resolver.given)
        raise RefusalError(f"{name} holds several packs, {ids}, and each must be a file or a folder of its own")
    if errors := [it for it in pack.findings if it.severity == "error"]:
        raise RefusalError(in_a_line(errors[0], pack))
    if (theirs := resolver.game_name(pack)) != game.name:
        raise RefusalError(f"{name} is for another game, {code(theirs)}")
    return pack


def in_a_line(finding: Finding, pack: Pack) -> str:
    """Gives a finding with its place, if that is in the pack."""
    file = Path(finding.place.file)
    where = f"{file.relative_to(pack.folder).as_posix()}:{finding.place.line}: " if pack.folder in file.parents else ""
    return sanitize(where + finding.message)
