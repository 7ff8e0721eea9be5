"""Works out the files that a sheet's edits give, and proves that they change nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.source_texts import SourceTexts
from packc.analysis.text_keys import is_made_of_words, owner_of, text_marks
from packc.cache import Cache
from packc.diagnostics.finding import Finding
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import code
from packc.edit.locale import check_writable, open_translation
from packc.edit.rekeying import text_changes
from packc.edit.scalars import in_brackets, reworded
from packc.edit.splices import spliced
from packc.edit.translation import Translation
from packc.pipeline import Compilation, compile_packs
from packc.read.disk import Disk
from packc.read.folders import tree_holding
from packc.read.nodes import Scalar, every_node
from packc.read.parser import MAX_FILE_BYTES, parse
from packc.sheets.edits import CellEdit, Comparison, Edits
from packc.sheets.exporting import translations_of
from packc.sheets.reading import Sheet


class CellsRefusedError(Exception):
    def __init__(self, refusals: Iterable[str]) -> None:
        self.refusals = list(dict.fromkeys(refusals))


class Import(NamedTuple):
    files: dict[str, bytes]
    edits: Edits
    made_stale: int


class _Reworded(NamedTuple):
    new_key: str
    old_words: str


def plan_import(texts: SourceTexts, sheet: Sheet, cache: Cache | None = None) -> Import:
    """Raises `CellsRefusedError` unless every edit can be taken."""
    edits, cache = Comparison(texts, sheet).edits(), cache or Cache(keeps_objects=True)
    _refuse(edits.refusals)

    def compiled(files: Mapping[str, bytes]) -> Compilation:
        given = (texts.content.pack_set.packs[it].manifest_path for it in sorted(texts.content.library.given))
        return compile_packs([*given], Disk(files), cache)

    files, after, changed = _source_files(texts, edits.sources), texts, dict[str, _Reworded]()
    if files:
        content, findings = compiled(files)
        after = SourceTexts(content, content.pack_set.packs[texts.pack.id], texts.scope)
        # An old translation may name what only the old source had, and is about to be marked as stale.
        translated = {it.start.file for it in content.locales}
        _refuse(_errors(after, [it for it in findings if it.place.file not in translated], _by_words(edits.sources)))
        changed = _followed(texts, after, set(files), edits.sources)
    made_stale = 0
    own = {it.language for it in texts.content.locales if it.pack_id == texts.pack.id}
    for language in sorted(own | {name for name, it in edits.translations.items() if it}):
        if changes := _changes(texts, after, language, edits, changed):
            file = open_translation(after, language)
            files[file.path] = file.edited(changes)
            check_writable(texts.content, texts.pack, file.path, files[file.path])
            made_stale += sum(it.is_stale for it in changes.values())
            _refuse(_side_effects(after, language, file.path, files[file.path], changes))
    if files:
        cells = (it for each in (edits.sources, *edits.translations.values()) for it in each.values())
        content, findings = compiled(files)
        _refuse(_errors(SourceTexts(content, texts.pack), findings, {it.cell.text: it for it in cells}))
    return Import(files, edits, made_stale)


def _refuse(refusals: Iterable[str]) -> None:
    if found := [*refusals]:
        raise CellsRefusedError(found)


def _by_words(edits: Mapping[str, CellEdit]) -> dict[str, CellEdit]:
    return {it.cell.text: it for it in edits.values()}


def _nodes(texts: SourceTexts, key: str) -> list[Scalar]:
    """A line that a script repeats has one key, and so one row."""
    text, owner = texts.get(key), owner_of(texts.content, key)
    assert text
    marks = text_marks(texts.content, owner) if is_made_of_words(key) and owner and owner in texts.content.facts else []
    repeats = (it.node for it in marks if owner and it.text_key(owner) == key)
    return [text.node, *(it for it in repeats if it.source.pack_id == texts.pack.id)]


def _source_files(texts: SourceTexts, edits: Mapping[str, CellEdit]) -> dict[str, bytes]:
    by_file: dict[str, dict[int, tuple[Scalar, str]]] = defaultdict(dict)
    for key, edit in edits.items():
        for node in _nodes(texts, key):
            by_file[node.source.path].setdefault(node.start, (node, edit.cell.text))
    files = {}
    for path, nodes in by_file.items():
        stored = texts.content.disk.read(path, MAX_FILE_BYTES)
        bracketed = set(in_brackets(parse(path, stored).root))
        files[path] = spliced(stored, [reworded(*it, is_in_brackets=at in bracketed) for at, it in nodes.items()])
    return files


def _followed(
    before: SourceTexts, after: SourceTexts, files: set[str], edits: Mapping[str, CellEdit]
) -> dict[str, _Reworded]:
    """Returns each text that the edits have changed, the heirs of an edited one included, by its old key."""
    by_node = {(it.source.path, it.start): edit for key, edit in edits.items() for it in _nodes(before, key)}
    try:
        changes = text_changes(before.content, after.content, files, {})
    except (ValueError, KeyError):
        reason = "or another, would not be read as a text where it stands; edit it in its file"
        raise CellsRefusedError(it.refusal(reason) for it in edits.values()) from None
    found = {key: _Reworded(key, it.words) for key in edits if (it := before.get(key))}
    rows, refusals = {it.key for it in before.asked()}, []
    for change in changes:
        text, edit = before.get(change.old_key), by_node.get((change.old.source.path, change.old.start))
        # A text that an override has replaced keeps its key, and is not what the key stands for.
        if text and edit and text.node.text == change.old.text:
            found[change.old_key] = _Reworded(change.new_key, text.words)
            other = edits.get(change.old_key)
            if change.old_key in rows and (other is None or other.cell.text != edit.cell.text):
                reason = f"is written once for this and for {code(change.old_key)}; edit both alike, or in their file"
                refusals.append(edit.refusal(reason))
    for key, edit in edits.items() if not refusals else ():
        if (text := after.get(found[key].new_key)) is None or text.words != edit.cell.text:
            refusals.append(edit.refusal("cannot be written where it stands; edit it in its file"))
    _refuse(refusals)
    return found


def _changes(
    before: SourceTexts, after: SourceTexts, language: str, edits: Edits, changed: Mapping[str, _Reworded]
) -> dict[str, Translation]:
    """Returns the entries to write in a language's file, each by the key of the entry that it replaces."""
    own, outdated = edits.translations.get(language, {}), edits.outdated.get(language, {})
    if not (own or outdated or changed):
        return {}
    entries, found = open_translation(before, language).entries, {}
    shown = translations_of(before, language)
    for key in {**own, **outdated, **changed}:
        old = shown.get(key) or entries.get(key)
        new_key = changed[key].new_key if key in changed else key
        if (text := after.get(new_key)) is None or not (old or key in own):
            continue
        entry = old or Translation(key)
        # The line's new key may have an entry already, which is then the one to keep.
        if new_key != entry.key and new_key in entries:
            if entries[new_key].text and key not in own:
                continue
            place = new_key
        else:
            place = entry.key if old else new_key
        if key in own:
            entry = entry._replace(text=own[key].cell.text, source=own[key].source, previous=None)
        elif not entry.source:
            entry = entry._replace(source=outdated.get(key) or changed[key].old_words)
        elif key not in changed:
            continue
        found[place] = entry._replace(key=new_key).under(text.words)
    # Two lines that have been edited into one have one entry.
    return dict({it.key: (place, it) for place, it in found.items()}.values())


def _side_effects(
    texts: SourceTexts, language: str, path: str, content: bytes, changes: Mapping[str, Translation]
) -> Iterator[str]:
    """An alias can make one entry's words those of another."""
    old = open_translation(texts, language)
    wanted = {key: it.text for key, it in old.entries.items() if key not in changes} | {
        it.key: it.text for it in changes.values()
    }
    written = type(old)(texts, language, path, content).entries
    for key, words in wanted.items():
        if key not in written or written[key].text.strip("\n") != words.strip("\n"):
            yield f"{code(key)} in `{shown_path(path)}` shares its words with an edited entry; give each its own"
            return


def _errors(texts: SourceTexts, findings: Iterable[Finding], edits: Mapping[str, CellEdit]) -> Iterator[str]:
    """Yields each error with the cell that has caused it. The `edits` are by their words."""
    errors = [it for it in findings if it.severity == "error"]
    cells: dict[tuple[str, int], CellEdit] = {}
    for node in _strings(texts.content, {it.place.file for it in errors}):
        if edit := edits.get(node.text.strip("\n")):
            lines = range(node.place.line, node.source.place(node.end - 1, node.end).line + 1)
            cells |= {(node.source.path, line): edit for line in lines}
    for error in errors:
        message = error.message + (f"; {error.help}" if error.help else "")
        edit = cells.get((error.place.file, error.place.line))
        yield (
            edit.refusal(f"is at fault: {message}")
            if edit
            else f"{shown_path(error.place.file)}:{error.place.line}: {message}"
        )


def _strings(content: Content, files: set[str]) -> Iterator[Scalar]:
    for root in filter(None, (tree_holding(content.disk, it, "", "") for it in sorted(files))):
        yield from (node for _, node in every_node(root) if isinstance(node, Scalar))
