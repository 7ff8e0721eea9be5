"""Tells which cells of a sheet have been edited, and refuses those that the pack cannot take."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from packc.analysis.source_texts import SourceText, SourceTexts
from packc.analysis.text_keys import stems
from packc.diagnostics.wording import code
from packc.edit.translation import Translation
from packc.link.renames import final_names, rename_steps
from packc.sheets.exporting import translations_of
from packc.sheets.layout import KEY, STALE
from packc.sheets.reading import Sheet, Value
from packschema.languages import language_tag

_FEWEST_SHUFFLED = 3


class CellEdit(NamedTuple):
    key: str
    language: str
    cell: Value
    source: str = ""
    """For a translation, the words that stood beside it in the sheet."""

    def refusal(self, reason: str) -> str:
        return f"cell {self.cell.address}, {self.language} of {code(self.key)}, {reason}"


@dataclass
class Edits:
    sources: dict[str, CellEdit] = field(default_factory=dict)
    translations: dict[str, dict[str, CellEdit]] = field(default_factory=lambda: defaultdict(dict))
    """The edits by language and then by key. A stale translation that has been checked counts as edited."""
    outdated: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    """The exported source of each unedited translation whose source has since changed in the pack, likewise."""
    refusals: list[str] = field(default_factory=list)


def edited_cells(sheet: Sheet) -> Iterator[tuple[str, str, Value]]:
    """Yields the key, the language and the value of each cell that is not as it was exported."""
    for row in sheet.rows:
        key = row[KEY].text.strip()
        for head, cell in row.items():
            if head not in (KEY, STALE) and cell.text != sheet.exported.get(key, {}).get(head, ""):
                yield key, head, cell


class Comparison:
    """Each cell has three versions: as it was exported, as it is in the sheet, and as it is in the pack."""

    def __init__(self, texts: SourceTexts, sheet: Sheet) -> None:
        self._texts, self._sheet, self._edits = texts, sheet, Edits()
        self._tables: dict[str, dict[str, Translation]] = {}
        first = next(iter(sheet.exported.values()), {})
        self._source = next((it for it in first if it not in (KEY, STALE)), texts.language)

    def edits(self) -> Edits:
        self._edits.refusals += self._shuffled_columns()
        keys = self._todays_keys()
        for row in self._sheet.rows if not self._edits.refusals else ():
            key = row[KEY].text.strip()
            self._compare(row, self._sheet.exported.get(key, {}), self._texts.get(keys.get(key, key)))
        return self._edits

    def _todays_keys(self) -> dict[str, str]:
        """Follows the IDs that have been renamed since the export, and the lines that have been edited."""
        texts, exported = self._texts, self._sheet.exported
        renamed, found = final_names(rename_steps(texts.content.pack_set)), {}
        for key in (it for it in exported if not texts.get(it)):
            old = next((it for it in (key, *stems(key)) if renamed.get(it)), None)
            found[key] = f"{renamed[old]}{key.removeprefix(old)}" if old else key
        gone = {it: exported[key].get(self._source, "") for key, it in found.items() if not texts.get(it)}
        taken = {*exported, *found.values()}
        lines = texts.successors(gone, [it for it in texts.asked() if it.key not in taken]) if gone else {}
        # A line that this very sheet has rewritten, in an earlier import, need not be like the old one.
        by_words = {it.words: it.key for it in texts.asked() if it.key not in taken and it.label} if gone else {}
        for row in (it for it in self._sheet.rows if self._source in it and it[self._source].text in by_words):
            lines[found.get(row[KEY].text.strip(), "")] = by_words[row[self._source].text]
        return {key: lines.get(it, it) for key, it in found.items()}

    def _shuffled_columns(self) -> Iterator[str]:
        """Sorting some columns without the others gives each text another row's words."""
        edited = defaultdict(list)
        for key, head, cell in edited_cells(self._sheet):
            edited[head].append((self._sheet.exported.get(key, {}).get(head, ""), cell))
        for head, cells in edited.items():
            olds = {old for old, _ in cells if old}
            moved = [cell.address for _, cell in cells if cell.text in olds]
            if len(moved) >= _FEWEST_SHUFFLED and 2 * len(moved) >= sum(bool(it.text) for _, it in cells):
                yield (
                    f"the column {code(head)} seems to have been sorted or shifted without the keys:"
                    f" {', '.join(moved[:_FEWEST_SHUFFLED])} hold the texts of other rows"
                )

    def _compare(self, row: dict[str, Value], exported: dict[str, str], text: SourceText | None) -> None:
        key = text.key if text else row[KEY].text.strip()
        source = row[self._source].text if self._source in row else exported.get(self._source, "")
        checked = _tags(exported.get(STALE, "")) - _tags(row[STALE].text) if STALE in row else set()
        for head, cell in ((head, it) for head, it in row.items() if head not in (KEY, STALE)):
            old = exported.get(head, "")
            if cell.text.isspace() and cell.text != old and any(map(str.isalnum, source)):
                cell = cell._replace(text="")
            edit = CellEdit(key, head, cell, source or (text.words if text else ""))
            if cell.text == old and not (head in checked and old):
                if text and old and head != self._source and exported.get(self._source, text.words) != text.words:
                    self._edits.outdated[head][key] = exported[self._source]
            elif text:
                self._take(edit, text, old, was_exported=head in exported)
            elif cell.text and (exported or head != self._source):
                reason = "has no text in the pack any more" if exported else "is under a key that no text has"
                self._edits.refusals.append(edit.refusal(f"{reason}; correct the key, or delete the row"))

    def _take(self, edit: CellEdit, text: SourceText, old: str, *, was_exported: bool) -> None:
        new, is_source = edit.cell.text, edit.language == self._source
        if not is_source and edit.language not in self._tables:
            self._tables[edit.language] = translations_of(self._texts, edit.language)
        now = text.words if is_source else self._tables[edit.language].get(text.key, Translation("")).text.strip("\n")
        taken = self._edits.sources if is_source else self._edits.translations[edit.language]
        if new == now != old:
            reason = ""
        elif now != old:
            reason = "has also changed in the pack" if was_exported else "was not exported, and differs in the pack"
            reason += f", which has {code(now)}" if now else ", where it is now empty"
        elif is_source and not self._texts.is_own(text):
            reason = f"is a text of the pack {code(text.pack_id)}, which can be edited only there"
        elif is_source and not new:
            reason = "is empty, and a source text cannot be"
        elif not edit.cell.fault and (other := taken.setdefault(edit.key, edit).cell).text != new:
            reason = f"differs from cell {other.address}, which is for the same text"
        else:
            reason = edit.cell.fault
        self._edits.refusals += [edit.refusal(edit.cell.fault or reason)] if reason else []


def _tags(listed: str) -> set[str]:
    return {language_tag(it) for it in re.findall(r"[\w-]+", listed)}
