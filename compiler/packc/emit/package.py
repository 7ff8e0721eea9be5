"""A package: the zip file of one pack's own source, as a player gets it."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from packc.analysis.assets import asset_name, read_asset
from packc.analysis.content import Content
from packc.link.packs import Pack
from packc.read.folders import list_pack
from packc.read.names import is_po
from packc.read.nodes import Scalar, every_node
from packc.read.parser import MAX_FILE_BYTES, parse
from packschema.model import Mistake
from packschema.pack_files import ASSET_ENDINGS, MANIFEST_NAMES

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def make_package(content: Content, pack: Pack) -> bytes:
    """Entries are in order, with fixed metadata, and uncompressed, since builds of zlib differ in their output."""
    files = list_pack(content.disk, pack.manifest_path, with_tests=False)
    locales = (it.start.file for it in content.locales if it.pack_id == pack.id)
    names = {path: Path(path).relative_to(pack.folder).as_posix() for path in (*files.content, *locales)}
    names[str(pack.manifest_path)] = MANIFEST_NAMES[0]
    sources = {path: content.disk.read(path, MAX_FILE_BYTES) for path in names}
    entries = [(unicodedata.normalize("NFC", names[path]), _with_unix_lines(it)) for path, it in sources.items()]
    entries += dict(_assets(content, pack, sources)).items()
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, stored in sorted(entries):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            archive.writestr(entry, stored)
    return output.getvalue()


def is_package(path: Path) -> bool:
    """Whether `make_package` wrote the file, which no zip program dates as it does."""
    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(path) as archive:
        return any(it.filename == MANIFEST_NAMES[0] and it.date_time == ZipInfo().date_time for it in archive.filelist)
    return False


def _with_unix_lines(source: bytes) -> bytes:
    """Git for Windows changes line endings as it checks out. A file with zero bytes is UTF-16, which it leaves."""
    return source if b"\0" in source else source.replace(b"\r\n", b"\n")


def _assets(content: Content, pack: Pack, sources: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Every file that the source names, since what is under an `if_pack` or overridden here counts in other sets."""
    endings = (*ASSET_ENDINGS, *{end for uses in content.assets.values() for it in uses for end in it.suffixes})
    roots = filter(None, (parse(path, source).root for path, source in sources.items() if not is_po(path)))
    values = {node.text for root in roots for _, node in every_node(root) if isinstance(node, Scalar)}
    for typed in values:
        with suppress(Mistake):
            yield asset_name(typed), read_asset(content.disk, pack.folder, typed, endings)
