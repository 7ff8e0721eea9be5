"""Every rumour can start and every annal be written, and each says only what it can know."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean
from packschema.markers import Text
from treec.analysis.content import Content
from treec.analysis.text import faults as text_faults
from treeschema.kinds.facility import Facility
from treeschema.kinds.rumour import AfterService, Annal, Rumour
from treeschema.triggers import subjects_of

_TESTIMONY = ("trigger", "testimony_given", "rumour")


def check(content: Content) -> Iterator[Finding]:
    if content.doubts.incomplete_packs:
        return
    given = {use.value for facts in content.in_game.values() for use in facts.references if use.role == "gives"}
    given |= content.doubts.words
    for key, rumour in content.all(Rumour):
        if key not in given and not (rumour.starts_from and rumour.chance):
            help = "give it `starts_from` and a `chance` above 0, or use it in a `start_rumour`"
            yield Finding("never-told", "nothing starts this rumour", content.place(key), help, severity="warning")
        yield from _unmatched(content, key, rumour)
    yield from _never_testified(content)
    for key, annal in content.all(Annal):
        if key not in given and not annal.trigger:
            help = "give it a `trigger`, or use it in a `write_annal`"
            yield Finding("never-told", "nothing writes this annal", content.place(key), help, severity="warning")
        subjects = subjects_of(annal.trigger)
        # The survey tells whether its file need be parsed.
        named = {name for it in content.texts_of(key) for name in it.placeholders if name in it.braced}
        for mark in content.linked(key).marks if named.difference(subjects) else ():
            if isinstance(mark.marker, Text):
                unfilled = tuple(f"{{{name}}}" for name in mark.marker.placeholders if name not in subjects)
                faults = text_faults(mark.node, subjects, True, ())
                yield from (it for it in faults if any(name in it.message for name in unfilled))


def _never_testified(content: Content) -> Iterator[Finding]:
    harmless = {key for key, rumour in content.all(Rumour) if not rumour.evidence}
    for key, facts in content.in_game.items():
        for use in facts.references:
            if use.value in harmless and use.path == _TESTIMONY:
                message, help = f"no inspector takes down {code(use.value)}", "give that rumour some `evidence`"
                yield Finding("never-told", message, content.place(key, use.path), help, severity="warning")


def _unmatched(content: Content, key: str, rumour: Rumour) -> Iterator[Finding]:
    """Another pack may yet bring such a facility, so this is no error."""
    rooms = dict(content.all(Facility))
    tags = {tag for room in rooms.values() for tag in room.tags}
    for index, sight in enumerate(rumour.starts_from):
        if not isinstance(sight, AfterService) or (seen := sight.service).facility not in (None, *rooms):
            continue
        if not any(seen.is_at(*it) for it in rooms.items()) and seen.tag not in content.doubts.words:
            help = did_you_mean(seen.tag, tags) if seen.tag and seen.tag not in tags else None
            place = content.place(key, ("starts_from", index, "service"))
            yield Finding("never-told", "no facility serves guests as this asks", place, help, severity="warning")
    for index, tag in enumerate(rumour.tags):
        if tag not in tags and tag not in content.doubts.words:
            message = f"no facility has the tag {code(tag)}, so there is no demand for it to move"
            place = content.place(key, ("tags", index))
            yield Finding("unknown-reference", message, place, did_you_mean(tag, tags), severity="warning")
