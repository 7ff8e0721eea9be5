"""Turns a writer's findings into what a player can act on: which pack is broken, and which two clash over what."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import code, dotted
from packc.link.edits import Dispute
from packc.queries.describing import in_a_line
from packc.read.nodes import Scalar
from packschema.queries import Broken, Clash, Problem

_CLASHES = ("duplicate-id", "override-conflict")


class Blame:
    def __init__(self, content: Content, suspects: set[str]) -> None:
        self._content = content
        self.suspects = suspects
        """The packs that can be at fault, since the others are the game's own."""
        self._packs = content.pack_set.packs
        self._folders = {pack.folder: pack.id for pack in self._packs.values()}
        edited = sorted({*content.library.overrides, *content.library.patches})
        self._disputes = [(key, it) for key in edited for it in content.linker.disputes(key)]

    def settled(self) -> tuple[Clash, ...]:
        return tuple(self._disputed(settled=True))

    def problems(self, errors: Sequence[Finding]) -> tuple[Problem, ...]:
        """Gives each broken pack once, and then the clashes. An error that touches no suspect gives nothing."""
        disputed = {it.one.place for _, it in self._disputes if not it.loser}
        broken: dict[str, Broken] = {}
        clashes = list(self._disputed(settled=False))
        for error in (it for it in errors if not (it.code in _CLASHES and it.place in disputed)):
            places = [error.place, *(it.place for it in error.related)]
            owners = [*dict.fromkeys(filter(None, map(self._owner, places)))]
            if (culprit := next((it for it in owners if it in self.suspects), None)) is None:
                continue
            if error.code in _CLASHES and len(owners) == 2 and self._are_strangers(*owners):
                key = next((it for it in self._content.library.definitions if self._is_at(it, places)), "")
                clashes.append(self._clash(owners, key, "", sanitize(error.message), can_be_won=False))
            else:
                broken.setdefault(culprit, Broken(culprit, in_a_line(error, self._packs[culprit])))
        return (*broken.values(), *clashes)

    def _is_at(self, key: str, places: Sequence[Place]) -> bool:
        entry = self._content.library.definitions[key]
        return any(it.file == entry.file.path for it in places) and entry.key.place in places

    def _are_strangers(self, one: str, other: str) -> bool:
        pack_set = self._content.pack_set
        return not (pack_set.sees(one, other) or pack_set.sees(other, one) or pack_set.game.base_pack in (one, other))

    def _owner(self, place: Place) -> str | None:
        return next((self._folders[it] for it in Path(place.file).parents if it in self._folders), None)

    def _disputed(self, *, settled: bool) -> Iterator[Clash]:
        told: dict[object, tuple[str, Dispute]] = {}
        for key, it in self._disputes:
            if bool(it.loser) == settled:
                told.setdefault((key, it.path, frozenset((it.one.pack_id, it.other.pack_id))), (key, it))
        for key, it in told.values():
            packs = [it.other.pack_id, it.one.pack_id]
            reason = sanitize(f"the packs {' and '.join(map(code, packs))} {it.clash}")
            is_guarded = bool(it.path) and it.path[0] in self._content.game.rules.guards
            yield self._clash(packs, key, dotted(it.path), reason, can_be_won=not is_guarded)

    def _clash(self, packs: Sequence[str], key: str, field: str, reason: str, *, can_be_won: bool) -> Clash:
        other, later = sorted(packs, key=lambda it: (it in self.suspects, list(self._packs).index(it)))
        return Clash(later, other, key, self._names(key) if key else {}, field, can_be_won, reason)

    def _names(self, key: str) -> dict[str, str]:
        content = self._content
        fields = content.linker.link(key).tree.values
        for field in content.game.title_fields:
            if isinstance(source := fields.get(field), Scalar):
                text = next((it for it in content.texts_of(key) if it.key == f"{key}.{field}"), None)
                translations = {it: text and content.translation(text, it) for it in content.languages}
                return {"": source.text} | {language: it.text for language, it in translations.items() if it}
        return {}
