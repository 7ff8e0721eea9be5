"""Every entry of a set of packs, sorted into definitions, overrides and patches."""

import re
from bisect import bisect_left
from collections.abc import Collection
from fnmatch import fnmatchcase
from functools import cached_property, partial
from operator import attrgetter
from typing import NamedTuple, Protocol

from packc.cache import Keeper
from packc.diagnostics.finding import Finding, Place, Related, has_errors
from packc.diagnostics.wording import MOST_SUGGESTIONS, a, code, did_you_mean, nearest
from packc.link.outline import PATCH, ContentFile, Entry, EntryHeader, corrected_id
from packc.link.packs import PackSet
from packc.link.renames import final_names, rename_steps
from packc.read.disk import Disk
from packc.read.folders import cannot_read, list_pack
from packc.read.parser import MAX_FILE_BYTES
from packschema.kinds import TEST, kind_of

MAX_ANCESTORS = 64

_ID_AT_MARGIN = re.compile(r"""^[-\s"']{0,8}([\w-]+\.[\w. -]*\w)""", re.MULTILINE)
_INDENTED_ID = re.compile(r"^[ \t]+(\w+\.[\w.]*\w): *(?:#.*)?$", re.MULTILINE)


class Outliner(Protocol):
    def expect(self, files: list[ContentFile]) -> None:
        """Each of these is about to be asked for."""

    def __call__(self, file: ContentFile) -> tuple[list[EntryHeader], list[Finding]]: ...


class Unknown(NamedTuple):
    """Why a pack cannot name an ID."""

    message: str
    help: str | None = None
    cause: str | None = None

    def at(self, place: Place, rule: str = "unknown-reference") -> Finding:
        return Finding(rule, self.message, place, self.help, cause=self.cause)


class Library:
    def __init__(self, disk: Disk, pack_set: PackSet, outline: Outliner, given: set[str], keep: Keeper) -> None:
        self._keep = keep
        self.pack_set = pack_set
        self.given = given
        """The packs that the writer named. Only their tests are read."""
        self.findings: list[Finding] = []
        self.definitions: dict[str, Entry] = {}
        """The definitions, in ID order."""
        self.overrides: dict[str, list[Entry]] = {}
        self.patches: dict[str, list[Entry]] = {}
        """The patches, by the ID of each definition that they match. Like overrides, they are in load order."""
        self.locale_files: dict[str, list[str]] = {}
        self.inactive: dict[str, Entry] = {}
        """Definitions whose `if_pack` is not in the set."""
        self.unread_ids: set[str] = set()
        """What may be defined in an entry or a file that could not be read. To name it is no second mistake."""
        self.doubtful: set[str] = set()
        """Every word of what is broken or inactive. Any of them may be used there."""
        self.orphans: set[str] = set()
        """Definitions whose `extends` leads nowhere."""
        self.dormant: list[Entry] = []
        """Every entry whose `if_pack` is not in the set, overrides and patches too."""
        self._test_files: set[str] = set()
        self._guesses: dict[tuple[str, tuple[str, ...]], str | None] = {}
        files = {pack_id: self._read(disk, pack_id) for pack_id in pack_set.packs}
        outline.expect([file for each in files.values() for file in each])
        entries = [entry for each in files.values() for entry in self._entries_of(each, outline)]
        for entry in entries:
            if not entry.header.override:
                self._define(entry)
        patches = [entry for entry in self.definitions.values() if entry.header.select is not None]
        self.definitions = {
            key: entry for key, entry in sorted(self.definitions.items()) if entry.header.select is None
        }
        for entry in entries:
            if entry.header.override:
                self._override(entry)
        ids = [key for key in self.definitions if kind_of(key) != TEST] if patches else []
        for entry in patches:
            self._patch(entry, ids)
        self._check_parents()

    def doubt(self, text: str) -> None:
        words = re.findall(r"[\w.-]+", text)
        spaces = self.pack_set.game.schema.name_spaces
        self.doubtful.update(words, (word.partition(".")[2] for word in words if kind_of(word) in spaces))

    def _read(self, disk: Disk, pack_id: str) -> list[ContentFile]:
        files = list_pack(disk, self.pack_set.packs[pack_id].manifest_path, with_tests=pack_id in self.given)
        self.findings += files.findings
        self.locale_files[pack_id] = files.locales
        self._test_files.update(files.tests)
        read = []
        for path in (*files.content, *files.tests):
            try:
                content = disk.read(path, MAX_FILE_BYTES), disk.digest_of(path, MAX_FILE_BYTES)
                read.append(ContentFile(path, *content, pack_id, self.pack_set.game))
            except OSError as error:
                self.findings.append(cannot_read(path, error))
                self.pack_set.lacks_part_of(pack_id)
        if has_errors(files.findings):
            self.pack_set.lacks_part_of(pack_id)
        return read

    def _entries_of(self, files: list[ContentFile], outline: Outliner) -> list[Entry]:
        entries = []
        for it in files:
            among_tests = it.path in self._test_files
            identity = it.path, it.content, it.pack_id, among_tests
            file, headers, findings, sound, misplaced = self._keep(identity, partial(_opened, outline, it, among_tests))
            if findings:
                self.findings += findings
                self._salvage(file, headers)
            for entry in misplaced:
                self._refuse_place(entry, among_tests)
            entries += sound
        return sorted(
            [it for it in entries if it.header.if_pack is None or self._counts(it)], key=attrgetter("header.id")
        )

    def _refuse_place(self, entry: Entry, among_tests: bool) -> None:
        key = entry.header.id
        message = f"{code(key)} is a test, but it is not in the pack's `tests` folder"
        help = "move it there"
        if among_tests:
            message, help = f"the `tests` folder holds only tests, and {code(key)} is none", "move it out"
        self.unread_ids.add(key)
        self._refuse(entry, Finding("invalid-id", message, entry.key.place, help))

    def _salvage(self, file: ContentFile, headers: list[EntryHeader]) -> None:
        text = file.document.source.text
        if not text or "\x00" in text:
            self.pack_set.lacks_part_of(file.pack_id)
        names = [header.id for header in headers if header.broken] if headers else _ID_AT_MARGIN.findall(text)
        self.unread_ids.update(names, (corrected_id(file.game.schema, it) for it in names), _INDENTED_ID.findall(text))
        if not headers or any(finding.code == "duplicate-key" for finding in file.document.findings):
            self.doubt(text)
        else:
            self.doubt(" ".join(file.root.values[name].as_typed for name in names))

    def _counts(self, entry: Entry) -> bool:
        name = entry.header.if_pack or ""
        manifest = self.pack_set.packs[entry.pack_id].manifest
        declared = [*manifest.optional_dependencies, *manifest.dependencies]
        if name in declared and name in self.pack_set.packs:
            return True
        if name in declared:
            self.dormant.append(entry)
            if not entry.header.override:
                self.inactive[entry.header.id] = entry
            self.doubt(entry.body.as_typed)
        else:
            help = did_you_mean(name, declared) or "list it under `optional_dependencies` in `pack.yaml`"
            message = f"{code(name)} is not an optional dependency of this pack"
            self.unread_ids.add(entry.header.id)
            finding = Finding("missing-dependency", message, entry.place_of("if_pack"), help)
            self._refuse(entry, None if self.pack_set.packs[entry.pack_id].findings else finding)
        return False

    def _refuse(self, entry: Entry, finding: Finding | None) -> None:
        self.findings += [finding] if finding else []
        self.doubt(entry.body.as_typed)

    def _define(self, entry: Entry) -> None:
        first = self.definitions.setdefault(entry.header.id, entry)
        if first is entry:
            return
        can_override = first.pack_id != entry.pack_id and kind_of(entry.header.id) != PATCH
        help = "add `override: true` to edit it, or choose another ID" if can_override else "keep one, or rename one"
        related = (Related(first.key.place, "first defined here"),)
        message = f"{code(entry.header.id)} is defined twice"
        self._refuse(entry, Finding("duplicate-id", message, entry.key.place, help, related))

    def unknown(self, target: str, kinds: Collection[str], pack_id: str) -> Unknown | None:
        """Why the pack cannot name this ID. None if it can, or if the cause is reported elsewhere."""
        entry = self.definitions.get(target)
        wanted = " or ".join(kinds)
        if entry and kind_of(target) not in kinds:
            return Unknown(f"{code(target)} is {a(kind_of(target))}, but {a(wanted)} is needed here")
        if pack_id in self.pack_set.incomplete or (entry and self.pack_set.sees(pack_id, entry.pack_id)):
            return None
        if entry:
            message = f"{code(target)} belongs to the pack {code(entry.pack_id)}, which this one does not depend on"
            help = f"add {code(entry.pack_id)} to `dependencies` in `pack.yaml`"
            return Unknown(message, help, cause=f"{pack_id} lacks {entry.pack_id}")
        if target in self.inactive:
            name = self.inactive[target].header.if_pack
            return Unknown(f"{code(target)} exists only with the pack {code(name)}", f"add `if_pack: {name}` here too")
        if target in self.unread_ids:
            return None
        return Unknown(f"there is no {wanted} {code(target)}", self._suggestion(target, kinds, pack_id))

    @cached_property
    def _final_names(self) -> dict[str, str | None]:
        return final_names(rename_steps(self.pack_set))

    def _suggestion(self, target: str, kinds: Collection[str], pack_id: str) -> str | None:
        if successor := self._final_names.get(target):
            return f"it has been renamed {code(successor)}"
        if meant := self.likeliest(target, tuple(kinds)):
            return f"did you mean {code(meant)}?"
        optional = self.pack_set.packs[pack_id].manifest.optional_dependencies
        absent = [name for name in optional if name not in self.pack_set.packs]
        unless = f"; or, if it is in {code(absent[0])}, add `if_pack: {absent[0]}` here" if absent else ""
        return f"define it, or name another{unless}"

    def likeliest(self, target: str, kinds: tuple[str, ...]) -> str | None:
        """The ID that was probably meant. Each search reads every ID, so a flood of typos gets only so many."""
        if (target, kinds) not in self._guesses and len(self._guesses) < MOST_SUGGESTIONS:
            self._guesses[target, kinds] = nearest(target, [key for key in self.definitions if kind_of(key) in kinds])
        return self._guesses.get((target, kinds))

    def _reaches(self, entry: Entry, target: str, rule: str, keyword: str | None) -> bool:
        kind = kind_of(entry.header.id)
        if fault := self.unknown(target, [kind], entry.pack_id):
            place = entry.place_of(keyword) if keyword else entry.key.place
            self._refuse(entry, fault.at(place, rule))
        elif target not in self.definitions:
            self._refuse(entry, None)
        return fault is None and target in self.definitions

    def _override(self, entry: Entry) -> None:
        target = entry.header.id
        if not self._reaches(entry, target, "override-target", None):
            self.unread_ids.add(target)
            return
        if self.definitions[target].pack_id == entry.pack_id and not entry.header.if_pack:
            related = (Related(self.definitions[target].key.place, "it is defined here"),)
            message = f"{code(target)} is this pack's own, and an override edits another pack's definition"
            self._refuse(entry, Finding("override-target", message, entry.key.place, "edit it where it is", related))
        else:
            self.overrides.setdefault(target, []).append(entry)

    def _patch(self, entry: Entry, ids: list[str]) -> None:
        pattern = entry.header.select or ""
        stem = pattern.partition("*")[0]
        candidates = ids[bisect_left(ids, stem) : bisect_left(ids, stem + "~")]
        matches = [key for key in candidates if fnmatchcase(key, pattern)]
        for key in matches:
            self.patches.setdefault(key, []).append(entry)
        is_unsure = entry.pack_id in self.pack_set.incomplete
        if matches or is_unsure or any(fnmatchcase(name, pattern) for name in self.unread_ids):
            return
        families = (f"{key.rpartition('.')[0]}.*" for key in ids)
        help = did_you_mean(pattern, {*families, *ids}) if len(self.findings) < MOST_SUGGESTIONS else None
        message = f"no ID matches {code(pattern)}"
        self._refuse(entry, Finding("override-target", message, entry.place_of("select"), help))

    def _check_parents(self) -> None:
        parents = {
            key: entry.header.extends for key, entry in self.definitions.items() if entry.header.extends is not None
        }
        lost = {
            k for k in parents if not self._reaches(self.definitions[k], parents[k], "unknown-reference", "extends")
        }
        for key in parents:
            line = [key]
            while line[-1] in parents and line[-1] not in lost and line[-1] not in line[:-1]:
                if len(line) > MAX_ANCESTORS + 1:
                    break
                line.append(parents[line[-1]])
            if line[-1] in parents or len(line) > MAX_ANCESTORS + 1:
                self.orphans.add(key)
                entry = self.definitions[key]
                self._refuse(entry, _ancestry_fault(line, entry.place_of("extends")))


class _Opened(NamedTuple):
    file: ContentFile
    headers: list[EntryHeader]
    findings: list[Finding]
    sound: list[Entry]
    misplaced: list[Entry]
    """Tests outside the `tests` folder, or anything else inside it."""


def _opened(outline: Outliner, file: ContentFile, among_tests: bool) -> _Opened:
    opened = _Opened(file, *outline(file), [], [])
    for header in (it for it in opened.headers if not it.broken):
        is_in_its_place = (kind_of(header.id) == TEST) == among_tests
        (opened.sound if is_in_its_place else opened.misplaced).append(Entry(header, file))
    return opened


def _ancestry_fault(line: list[str], place: Place) -> Finding | None:
    """A loop is reported once, at its first ID."""
    if len(line) > 1 and line[0] == line[-1] == min(line):
        return Finding("extends-cycle", f"`extends` goes round in a loop: {' → '.join(map(code, line))}", place)
    if len(set(line)) > MAX_ANCESTORS + 1:
        return Finding("limit-exceeded", f"`extends` goes back through more than {MAX_ANCESTORS} definitions", place)
    return None
