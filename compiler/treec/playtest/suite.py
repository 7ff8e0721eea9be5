"""A set of packs' tests, and what came of them."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from xml.etree import ElementTree

from packc.diagnostics.finding import Finding
from packc.diagnostics.text import render_text, sanitize, shown_path
from packc.diagnostics.wording import code
from treec.analysis.content import Content
from treec.emit.bundle import make_bundle
from treec.playtest.pack_tests import PackTestCase, run_case
from treec.playtest.workers import pack_up
from treeschema.kinds import kind_of
from treeschema.kinds.pack_test import PackTest

_FAILED = "test-failed"
"""It is shown like a finding, but it is no rule of `validate`."""


@dataclass(frozen=True)
class PackTestVerdict:
    id: str
    pack_id: str
    file: str
    seconds: float
    failure: Finding | None


def run_tests(pool: Executor, content: Content, words: str) -> Iterator[PackTestVerdict]:
    """Runs the tests whose IDs hold the words."""
    cases = []
    for key, test in content.all(PackTest):
        pack = content.pack_set.packs[content.library.definitions[key].pack_id]
        foreign = foreign_to(content, (pack.id, *test.other_events))
        cases += [PackTestCase(key, test, pack.manifest.language, foreign)] if words in key else []
    results = pool.map(partial(run_case, pack_up(make_bundle(content))), cases) if cases else ()
    for case, result in zip(cases, results, strict=True):
        finding = None
        if failure := result.failure:
            message = f"{code(case.id)}: {failure.message}"
            finding = Finding(_FAILED, message, content.place(case.id, failure.path), failure.help)
        pack_id = content.library.definitions[case.id].pack_id
        yield PackTestVerdict(case.id, pack_id, content.place(case.id).file, result.seconds, finding)


def foreign_to(content: Content, pack_ids: Sequence[str]) -> frozenset[str]:
    """Returns the events, quests and raids that none of these packs writes."""
    starters = (key for key in content.in_game if kind_of(key) in ("event", "quest", "raid"))
    return frozenset(key for key in starters if content.authors(key).isdisjoint(pack_ids))


def render_junit(verdicts: Sequence[PackTestVerdict]) -> bytes:
    def totals(of: Sequence[PackTestVerdict]) -> dict[str, str]:
        failures = sum(it.failure is not None for it in of)
        return {"tests": str(len(of)), "failures": str(failures), "time": f"{sum(it.seconds for it in of):.3f}"}

    root = ElementTree.Element("testsuites", totals(verdicts))
    for pack_id in dict.fromkeys(it.pack_id for it in verdicts):
        own = [it for it in verdicts if it.pack_id == pack_id]
        suite = ElementTree.SubElement(root, "testsuite", totals(own), name=pack_id)
        for it in own:
            names = {"name": it.id, "classname": pack_id, "file": sanitize(shown_path(it.file))}
            case = ElementTree.SubElement(suite, "testcase", names, time=f"{it.seconds:.3f}")
            if it.failure:
                failure = ElementTree.SubElement(case, "failure", message=sanitize(it.failure.message))
                failure.text = render_text([it.failure])
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml
