"""Writes PO files. What has not changed stays as the translator's own tool wrapped it.

Babel's `write_po` would mark "10% sure" as a format string, which `msgfmt` then refuses, and mangles previous msgids.
"""

from collections.abc import Iterable, Mapping, Sequence

from babel.messages.plurals import get_plural
from babel.messages.pofile import normalize

from packc.analysis.source_texts import SourceText, SourceTexts
from packc.diagnostics.text import sanitize
from packc.edit.splices import Splice, spliced
from packc.edit.translation import Translation
from packc.read.po import CHARSET, PoEntry, parse_po
from packschema.rendering import locale_of


class PoFile:
    def __init__(self, texts: SourceTexts, language: str, path: str, content: bytes) -> None:
        """A template's `language` is empty."""
        self.path, self.content = path, content
        self._texts, self._language = texts, language
        self._parsed = parse_po(path, content, texts.pack.id)
        self._keyed = self._parsed.keyed
        self._header = next((it for it in self._parsed.entries if it.is_header), None)
        self.entries = {key: _translation(it) for key, it in self._keyed.items()}
        others = (it for it in self._parsed.entries if it is not self._header)
        self.set_aside = [_translation(it) for it in others if it.is_obsolete or not it.text("msgctxt")]
        """The entries that are obsolete or have no key."""

    @property
    def credits(self) -> list[str]:
        """What the header says of the translators."""
        fields = self._header.text("msgstr").splitlines() if self._header else []
        named = (it for it in fields if it.startswith(("Last-Translator:", "Language-Team:")) and it.split()[1:])
        return [*(self._header.comments.get("#", ()) if self._header else ()), *named]

    def relisted(self, key: str, words: str) -> list[Splice]:
        """Returns the edit that puts other words above an entry, and leaves it as fresh or as stale as it is."""
        node = self._keyed[key].strings["msgid"]
        return [Splice(node.source, node.start, node.end, normalize(words))]

    def edited(self, changes: Mapping[str, Translation]) -> bytes:
        """Each change takes the place of the entry whose key it is under, or is added."""
        source, splices, added = self._parsed.source, [], []
        for key, it in changes.items():
            written = self._written(it, self._texts.get(it.key), old := self._keyed.get(key))
            splices += [Splice(source, old.start, old.end, written)] if old else []
            added += [] if old else ["\n" + written]
        if added:
            end = max((it.end for it in self._parsed.entries if not it.is_obsolete), default=0)
            splices.append(Splice(source, end, end, "".join([self._new_header() * (not end), *added])))
        # gettext refuses a file in which an obsolete entry repeats one in use.
        used = {(it.key, it.source): it.text for it in changes.values()}
        for entry in (it for it in self._parsed.entries if it.is_obsolete):
            if (entry.text("msgctxt"), entry.text("msgid")) in used:
                splices.append(Splice(source, entry.start, entry.end, f"# {sanitize(entry.text('msgstr'))}\n"))
        return spliced(self.content, splices)

    def updated(self, entries: Iterable[Translation]) -> bytes:
        """Returns the file with these entries and an empty one for each text that it lacks, as `msgmerge` would."""
        texts, own = self._texts, {it.key: it for it in entries}
        gone = [own.pop(key) for key in [*own] if texts.is_gone(key)]
        keys = [*own, *(it.key for it in self.set_aside if it.text and it.key not in own)]
        listed = {it.key: it for it in texts.asked(self._language or None, keys)}
        spare = self._reuse(own, listed, [*gone, *self.set_aside], newly_gone=len(gone))
        live = [own.get(key, Translation(key)).under(it.words) for key, it in listed.items()]
        live += [it._replace(source=it.source or it.key) for key, it in own.items() if key not in listed]
        blocks = [self._kept_header(), *(self._written(it, listed.get(it.key), self._keyed.get(it.key)) for it in live)]
        seen = {(it.key, it.source) for it in live}
        for it in (it._replace(source=it.source or it.key) for it in spare if it.text or it.notes):
            is_repeated = (it.key, it.source) in seen
            seen.add((it.key, it.source))
            blocks.append(f"# {sanitize(it.text)}\n" if is_repeated else self._written(it, None, None, "#~ "))
        last = self._parsed.entries[-1].end if self._parsed.entries else 0
        text = "\n".join(filter(None, [*blocks, self._parsed.source.text[last:].lstrip()]))
        return (text.replace("\n", "\r\n") if b"\r\n" in self.content else text).encode()

    def _reuse(
        self, own: dict[str, Translation], listed: Mapping[str, SourceText], spare: list[Translation], newly_gone: int
    ) -> list[Translation]:
        """Gives texts that have no translation one that is out of use, if one fits. Returns those that are left."""

        def is_open(key: str) -> bool:
            return key in listed and not (key in own and own[key].text)

        def take(at: int, key: str) -> None:
            it = left.pop(at)
            notes = (*it.notes, *(own[key].notes if key in own else ()))
            # What was made for another key may have had another speaker or sense, so it is to be checked.
            previous = it.previous if it.key == key or it.previous is not None else it.source
            own[key] = it._replace(key=key, notes=notes, previous=previous)

        left = dict(enumerate(spare))
        for at, it in enumerate(spare):
            if it.text and is_open(it.key):
                take(at, it.key)
        recent = {it.key: at for at, it in left.items() if it.text and at < newly_gone}
        open_texts = [it for it in listed.values() if is_open(it.key)]
        for old, new in self._texts.successors(
            {key: left[at].source for key, at in recent.items()}, open_texts
        ).items():
            take(recent[old], new)
        by_words = {
            " ".join(it.source.split()): at for at, it in left.items() if it.text and (at < newly_gone or not it.key)
        }
        for text in open_texts:
            if is_open(text.key) and (found := by_words.pop(" ".join(text.words.split()), None)) is not None:
                take(found, text.key)
        return [*left.values()]

    def _written(self, it: Translation, text: SourceText | None, old: PoEntry | None, lead: str = "") -> str:
        comments = {**(old.comments if old else {}), "#": [*it.notes]}
        if text:
            name = f"\u2068{sanitize(text.location)}\u2069" if " " in text.location else sanitize(text.location)
            inside = "" if text.pack_id == self._texts.pack.id else f"{text.pack_id}/"
            comments |= {"#.": [*map(sanitize, text.hints)], "#:": [f"{inside}{name}:{text.node.place.line}"]}
        marks = ["fuzzy"] * it.is_stale + [mark for mark in (old.marks if old else ()) if mark != "fuzzy"]
        lines = [f"{sign} {each}".rstrip() for sign in ("#", "#.", "#:") for each in comments.get(sign, ())]
        lines += [f"#, {', '.join(marks)}"] * bool(marks)
        if it.is_stale and it.previous:
            lines += [f"{lead.strip() or '#'}| {each}" for each in f"msgid {normalize(it.previous)}".split("\n")]
        strings = {"msgctxt": it.key} if it.key else {}
        for keyword, words in (strings | {"msgid": it.source, "msgstr": it.text.strip("\n")}).items():
            typed = (
                old.strings[keyword].as_typed if old and keyword in old.strings and old.text(keyword) == words else ""
            )
            typed = typed or normalize(words, width=0 if keyword == "msgctxt" else 76)
            lines += [lead + each for each in f"{keyword} {typed}".split("\n")]
        return "\n".join(lines) + "\n"

    def _kept_header(self) -> str:
        if not (self._header and self._language and "charset=" in self._header.text("msgstr")):
            return self._new_header(self._header.comments.get("#", ()) if self._header else ())
        typed = self._parsed.source.text[self._header.start : self._header.end]
        return CHARSET.sub(b"UTF-8", typed.encode(), count=1).decode()

    def _new_header(self, comments: Sequence[str] = ()) -> str:
        """Its date is fixed, so that a template changes only when its texts do. Some readers fail on a blank one."""
        manifest = self._texts.pack.manifest
        fields = {
            "Project-Id-Version": f"{manifest.pack_id} {manifest.version.strip()}",
            "PO-Revision-Date": "1970-01-01 00:00+0000",
            **dict.fromkeys(("Last-Translator", "Language-Team"), ""),
            "Language": self._language.replace("-", "_"),
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=UTF-8",
            "Content-Transfer-Encoding": "8bit",
            **({"Plural-Forms": get_plural(locale_of(self._language)).plural_forms} if self._language else {}),
            "X-Source-Language": self._texts.language.replace("-", "_"),
        }
        lines = [f'"{name}: {value}\\n"\n' for name, value in fields.items()]
        return "".join([*(f"# {it}".rstrip() + "\n" for it in comments), 'msgid ""\nmsgstr ""\n', *lines])


def _translation(entry: PoEntry) -> Translation:
    plurals = " / ".join(it.text for keyword, it in entry.strings.items() if keyword.startswith("msgstr[") and it.text)
    previous = (entry.previous or "") if "fuzzy" in entry.marks or plurals else None
    notes = tuple(entry.comments.get("#", ()))
    return Translation(entry.text("msgctxt"), entry.text("msgstr") or plurals, entry.text("msgid"), previous, notes)
