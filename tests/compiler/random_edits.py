"""Edits real packs at random, mostly in ways that leave each definition sound, so that only a rule can tell."""

import os
import re
from collections import defaultdict
from contextlib import contextmanager
from itertools import cycle

from packc.cache import Cache
from packc.cli.checking import findings_of
from packc.diagnostics.finding import RefusalError
from packc.pipeline import check_sets
from packc.read.disk import Disk
from packc.read.nodes import Items, Scalar, Table, every_node
from packc.read.parser import parse

_WORDS = ("{stranger}", "{flag.nowhere}", "{count, plural, one {a} other {b}}", "{gold", "\U00010000", "and so on")
_MANIFEST_LINES = (
    "cosmetic: true",
    "renamed: {flag.fair_sponsor: flag.other}",
    "renamed: {event.a.b: event.a.c}",
    "language: ru",
    "version: '0.1'",
    "dependencies: {core: '>=99'}",
    "load_order: 7",
)


class Editor:
    def __init__(self, root, random):
        self._root, self._random = root, random
        self._texts = {it: it.read_text("utf-8") for it in sorted(root.rglob("*.yaml"))}
        self._images = sorted(root.rglob("*.png"))
        self._nodes = {
            file: [it for it in every_node(parse(str(file), text.encode()).root) if it[0]]
            for file, text in self._texts.items()
        }
        self._by_field = defaultdict(list)
        for path, node in (it for nodes in self._nodes.values() for it in nodes):
            self._by_field[_field(path)] += [node.as_typed] if "\n" not in node.as_typed else []
        self._packs = sorted(it.parent for it in self._texts if it.name == "pack.yaml")
        ways = [self._swap, self._number, self._reword, self._delete, self._rename, self._override, self._translate]
        ways += [self._image, self._manifest, self._remove_file, self._move_file, self._plural, self._alias]
        self._ways = cycle([*ways, self._swap, self._delete, self._reword])

    def next_edit(self):
        """The new content of some files. The kinds of edit take turns."""
        way = next(self._ways)
        while not (edit := way()):
            pass
        return edit

    def _file(self):
        pack = self._random.choice(self._packs)
        files = [it for it in self._texts if it.is_relative_to(pack)]
        return self._random.choice([it for it in files if "art" not in it.parts or self._random.random() < 0.2])

    def _replace(self, is_wanted, new):
        file = self._file()
        if found := [it for it in self._nodes[file] if is_wanted(it[1])]:
            path, node = self._random.choice(found)
            return {file: self._texts[file][: node.start] + new(path, node) + self._texts[file][node.end :]}
        return None

    def _swap(self):
        """A value gives way to one that the same field has elsewhere."""
        return self._replace(
            lambda it: "\n" not in it.as_typed, lambda path, _: self._random.choice(self._by_field[_field(path)])
        )

    def _number(self):
        numbers = ("0", "1", "40", "100", "9000")
        return self._replace(lambda it: it.as_typed.isdigit(), lambda *_: self._random.choice(numbers))

    def _reword(self):
        return self._replace(
            lambda it: isinstance(it, Scalar) and (" " in it.text or not it.text.isascii()) and '"' not in it.text,
            lambda _, node: f'"{node.text.splitlines()[0]} {self._random.choice(_WORDS)}"\n',
        )

    def _delete(self):
        """A definition, a field or an item of a list goes, with its lines."""
        file = self._file()
        text, blocks = self._texts[file], [parse(str(file), self._texts[file].encode()).root]
        blocks += [it for _, it in self._nodes[file] if isinstance(it, Table | Items) and "\n" in it.as_typed.strip()]
        block = self._random.choice([blocks[0], *self._random.choices(blocks, k=2)])
        heads = [*block.keys.values()] if isinstance(block, Table) else block.items
        starts = [*(text.rfind("\n", 0, it.start) + 1 for it in heads), text.rfind("\n", 0, block.end) + 1]
        at = self._random.randrange(len(heads))
        return {file: text[: starts[at]] + text[starts[at + 1] :]}

    def _override(self):
        """Any pack edits a field of any definition."""
        fields = [it for it in self._nodes[self._file()] if len(it[0]) == 2 and "\n" not in it[1].as_typed]
        if not fields:
            return None
        (key, field), _ = self._random.choice(fields)
        edit = self._random.choice([f"{field}: {self._random.choice(self._by_field[field])}", "disabled: true"])
        return {self._random.choice(self._packs) / "added.yaml": f"{key}:\n  override: true\n  {edit}\n"}

    def _translate(self):
        paths = [it for it, _ in self._nodes[self._file()] if it[-1] in ("title", "text", "display_name")]
        if not paths:
            return None
        line = f'{".".join(map(str, self._random.choice(paths)))}: "{self._random.choice(_WORDS)}"\n'
        return {self._random.choice(self._packs) / f"locales/{self._random.choice(['fr', 'ja', 'ja-JP'])}.yaml": line}

    def _image(self):
        image, other = self._random.choices(self._images, k=2)
        return {image: self._random.choice([None, image.read_bytes()[:-20], other.read_bytes()])}

    def _manifest(self):
        file = self._random.choice(self._packs) / "pack.yaml"
        line = self._random.choice(_MANIFEST_LINES)
        others = re.sub(rf"(?m)^{line.partition(':')[0]}:.*\n(?: .*\n)*", "", self._texts[file])
        return {file: f"{others}{line}\n"}

    def _remove_file(self):
        return {self._file(): None}

    def _move_file(self):
        """It may go to another pack."""
        file = self._file()
        return {file: None, self._random.choice(self._packs) / "moved.yaml": self._texts[file]}

    def _rename(self):
        """An ID or a flag gets a new name in one file alone."""
        text = self._texts[file := self._file()]
        names = re.findall(r"(?m)^[a-z]+\.[\w.]+(?=:)|(?<=flag: )\w+", text)
        return names and {file: re.sub(rf"\b{re.escape(self._random.choice(names))}\b", r"\g<0>_2", text)}

    def _plural(self):
        """Its only fault is a form that English lacks, or a character that no font has."""
        words = self._random.choice(["{gold, plural, few {a} one {b} other {c}}", "\U00010000"])
        event = f'event.new.one: {{title: A, text: "{words}", trigger: morning}}\n'
        return {self._random.choice(self._packs) / "added.yaml": event}

    def _alias(self):
        """A new definition takes all the fields of one of its file, by an alias."""
        text = self._texts[file := self._file()]
        if found := re.search(r"(?m)^[a-z]+\.[\w.]+:$", text):
            return {file: f"{text[: found.end()]} &a{text[found.end() :]}\n{found[0][:-1]}_twin: *a\n"}
        return None


def _field(path):
    return next(it for it in reversed(path) if isinstance(it, str))


@contextmanager
def _applied(edit):
    before = {file: file.read_bytes() if file.exists() else None for file in edit}
    for file, content in edit.items():
        _write(file, content.encode() if isinstance(content, str) else content)
    yield
    for file, content in before.items():
        _write(file, content)


def _write(file, content):
    """It keeps the file's time, which a cache must not go by."""
    if content is None:
        file.unlink(missing_ok=True)
        return
    times = file.stat() if file.exists() else None
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content)
    if times:
        os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))


def compare_with_uncached(root, random, edits):
    """Holds the stored cache, and one in memory, against no cache. Returns the codes that were found."""
    editor, in_memory, codes = Editor(root, random), Cache(keeps_objects=True), set()

    def outcomes(paths, *ways):
        for way in ways:
            try:
                yield way(paths)
            except RefusalError as refusal:
                yield str(refusal)

    def using(cache):
        return lambda paths: check_sets(paths, Disk(), cache, each=each)

    def stored(paths):
        return findings_of(paths, each=each)

    for _ in range(edits):
        edit, each = editor.next_edit(), random.random() < 0.15
        paths = [random.choice([root, root / next(iter(edit)).relative_to(root).parts[0]])]
        # Rules pass on the packs as they are, so that each has a pass which the edit must overturn.
        [*outcomes(paths, stored, using(in_memory))]
        with _applied(edit):
            uncached, *cached = outcomes(paths, using(Cache()), stored, stored, using(in_memory))
            assert cached == [uncached] * 3, (paths, each, [*edit])
        codes.update(it.code for it in uncached if not isinstance(it, str))
    return codes
