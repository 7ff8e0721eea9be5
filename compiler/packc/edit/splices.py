"""Replaces stretches of a file, and leaves its other bytes, its encoding and its line ends as they were."""

import codecs
import io
import os
import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.read.names import archive_of, is_po
from packc.read.nodes import Source, Table
from packc.read.po import CHARSET, charset_of
from packschema.renaming import rename

_LINE_END = re.compile(r"\r\n|\r|\n")
_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF8: "utf-8"}


class Splice(NamedTuple):
    """Offsets are in the source's text, where every line ends in one newline."""

    source: Source
    start: int
    end: int
    text: str


def spliced(content: bytes, splices: Sequence[Splice]) -> bytes:
    is_po_file = any(is_po(it.source.path) for it in splices[:1])
    charset = charset_of(content) if is_po_file else "utf-8"
    mark, encoding = next((it for it in _MARKS.items() if content.startswith(it[0])), (b"", charset))
    text = content.removeprefix(mark).decode(encoding)
    ends = [*_LINE_END.finditer(text)]
    starts, line_end = [0, *(it.end() for it in ends)], ends[0][0] if ends else "\n"

    def offset(source: Source, at: int) -> int:
        place = source.place(at, at)
        return starts[place.line - 1] + place.column - 1 if place.line <= len(starts) else len(text)

    pieces, done = [], 0
    for splice in sorted(splices, key=lambda it: (it.start, it.end)):
        start = offset(splice.source, splice.start)
        is_past_an_open_line = splice.source.place(splice.start, splice.start).line > len(starts)
        pieces += [text[done:start], line_end * is_past_an_open_line, splice.text.replace("\n", line_end)]
        done = offset(splice.source, splice.end)
    text = "".join([*pieces, text[done:]])
    with suppress(UnicodeEncodeError):
        if not is_po_file or encoding != "utf-8":
            return mark + text.encode(encoding)
    # The header's charset may lack a character of the new text.
    return mark + CHARSET.sub(b"UTF-8", text.encode(), count=1)


def as_yaml(entries: CommentedMap | Mapping[str, object], *, flow: bool = False) -> str:
    writer, output = YAML(), io.StringIO()
    writer.width, writer.default_flow_style = 10**6, flow
    writer.dump(entries, output)
    return output.getvalue()


def addition(table: Table, entries: CommentedMap | Mapping[str, object]) -> Splice:
    """Adds to a map in its own style. To load and dump the whole file instead would respace the rest of it."""
    source, last = table.source, [*table.values.values()][-1:]
    if source.text[table.end - 1] == "}" and table.as_typed.startswith("{"):
        inner = as_yaml(dict(entries), flow=True).strip()[1:-1]
        return Splice(source, table.start + 1, table.start + 1, inner + ", " * bool(last))
    indent = " " * (next(iter(table.keys.values())).place.column - 1)
    while isinstance(last[0], Table) and last[0].values and not last[0].as_typed.startswith("{"):
        last = [*last[0].values.values()][-1:]
    end = max(last[0].start, last[0].start + len(last[0].as_typed.rstrip()) - 1)
    after = min(source.line_span(end)[1] + 1, len(source.text))
    return Splice(source, after, after, "".join(indent + it for it in as_yaml(entries).splitlines(keepends=True)))


def refuse_archived(files: Iterable[str]) -> None:
    if archive := next(filter(None, map(archive_of, files)), None):
        raise RefusalError(f"`{shown_path(archive)}` is an archive, which is never edited; unzip it first")


def write_all(files: Mapping[str, bytes]) -> None:
    """Every draft is written before any takes its file's place. If one of those steps fails, the rest are undone."""
    refuse_archived(files)
    paths = {Path(name).resolve(): content for name, content in files.items()}
    token = os.urandom(6).hex()
    drafts, backups = ({it: it.with_name(f".{it.name}.{token}.{end}") for it in paths} for end in ("tmp", "bak"))
    done: list[Path] = []
    try:
        for path, content in paths.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path].write_bytes(content)
            if path.exists():
                path.open("ab").close()  # A file that is read-only is not to be replaced either.
                shutil.copy2(path, backups[path])
                shutil.copymode(path, drafts[path])
        for path in paths:
            rename(drafts[path], path)
            done.append(path)
    except BaseException as error:
        for it in done:
            rename(backups[it], it) if backups[it].exists() else it.unlink()
        if isinstance(error, OSError):
            cause = (error.strerror or "").lower()
            raise RefusalError(f"`{path}` cannot be written ({cause}), so no file has been changed") from None
        raise
    finally:
        for leftover in (*drafts.values(), *backups.values()):
            with suppress(OSError):
                leftover.unlink()
