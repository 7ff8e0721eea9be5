import io
import os
import shutil
from contextlib import contextmanager
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from packc.cache import Cache
from packc.diagnostics.catalogue import rules
from packc.diagnostics.finding import has_errors
from packc.diagnostics.fingerprints import identify
from packc.diagnostics.formats import render_github, render_json, render_sarif
from packc.diagnostics.text import render_text
from packc.emit import show
from packc.pipeline import compile_packs
from packc.plugins import installed
from packc.read.disk import Disk
from packc.read.nodes import Scalar, bare, every_node
from packc.read.parser import parse
from tests.compiler.desk import Desk, does, event, needs, override, schedules
from tests.released import unpack_packs
from tests.support import CACHE, usual_folder
from treec.analysis.constraints import clash
from treec.emit.bundle import make_bundle
from treeschema.bundle import decode_bundle, encode_bundle
from treeschema.conditions import all_of
from treeschema.kinds.event import Variant
from treeschema.terms import PASSING, contains

PACKS = {
    "base": (
        ["core"],
        [
            event("a", "priority: 30", does("set_flag: f", schedules("b")), "participants: {who: {guest: any}}"),
            event(
                "b",
                "choices:",
                "  pay: {text: Pay, cost: {gold: 5}}",
                "  flee: {text: Flee}",
                trigger="scheduled",
                text="Hi {who}",
            ),
            event("c", needs("has_flag: f", "any: [{day: {gte: 2}}, {not: {happened: event.t.b}}]")),
            "event.t.mould: {abstract: true, title: Mould, trigger: anytime}\n",
            "event.t.cast: {extends: event.t.mould, text: Cast}\n",
            "guest.t: {extends: guest.pilgrim, tags: [x]}\n",
        ],
    ),
    "one": (
        ["base"],
        [
            override("guest.t", "tags: {add: [y]}"),
            override("event.t.b", "choices: {beg: {text: Beg}}", "remove: [choices.flee]"),
            "patch.b: {select: event.t.*, edit: {priority: {add: 3}}}\n",
            "patch.a: {select: event.t.*, edit: {priority: {percent: 50}}}\n",
        ],
    ),
    "two": (["base"], [override("guest.t", "tags: {add: [z]}"), override("event.t.b", "choices: {ask: {text: Ask}}")]),
}
TRANSLATION = "event.t.a.title: 題\nevent.t.b.text: やあ{who}\n"
FILES = [f"{pack_id}/{name}.yaml" for pack_id in PACKS for name in ("e", "e", "e", "pack")] + ["base/locales/ja.yaml"]
SCRAPS = [
    *" \n\t:#-[]{},&*!|>'\"%\\\u3000：\u2028\x00é",
    *[
        "",
        "0",
        "-1",
        "999",
        "true",
        "{}",
        "[]",
        "f",
        "event.t.a",
        "event.t.b",
        "event.t.mould",
        "guest.t",
        "none",
        "base",
        "one",
    ],
    *[
        "override",
        "extends",
        "abstract",
        "remove",
        "add",
        "percent",
        "replace",
        "disabled: true",
        "select",
        "if_pack",
        "<<",
    ],
    *["{add: 1}", "{add: [x]}", "[x]", "{x: y}", "choices", "trigger", "priority", "scheduled", "not", "any", "text"],
]


@contextmanager
def sample_packs():
    with usual_folder("samples") as scratch:
        desk = Desk(scratch / "desk")
        for pack_id, (dependencies, entries) in PACKS.items():
            desk.pack("".join(entries), pack_id, dependencies)
        desk.write("base/locales/ja.yaml", TRANSLATION)
        yield desk


def mutate(desk, random):
    """Changes a value or a key, which keeps the file YAML, or else a few characters or a line."""
    path = desk.root / random.choice(FILES)
    text = path.read_text("utf-8")
    root = parse("f", text.encode()).root
    nodes = [node for _, node in every_node(root)] if root else []
    spans = [(n.start, n.end) for node in nodes for n in [node, *getattr(node, "keys", {}).values()] if n is not root]
    if spans and random.random() < 0.75:
        start, end = random.choice(spans)
    else:
        start = random.randrange(len(text) + 1)
        end = start + random.choice([0, 1, 30])
    scrap = text[slice(*random.choice(spans))] if spans and random.random() < 0.3 else random.choice(SCRAPS)
    times = path.stat()
    path.write_text(text[:start] + scrap + text[end:], "utf-8")
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


@cache
def sample_bundle():
    with sample_packs() as desk:
        return desk.built()


@settings(max_examples=8)
@given(st.randoms(use_true_random=True))
def test_shuffled_files_and_packs_give_the_same_bundle(random):
    expected = sample_bundle()
    with sample_packs() as desk:
        folders = dict(zip(PACKS, random.sample("pqr", 3), strict=True))
        for pack_id, (_, entries) in PACKS.items():
            shutil.move(desk.root / pack_id, desk.root / folders[pack_id])
            desk.write(f"{folders[pack_id]}/e.yaml", "")
            for entry in random.sample(entries, len(entries)):
                path = desk.root / folders[pack_id] / random.choice(["a.yaml", "m.yml", "z.yaml"])
                path.write_text((path.read_text() if path.exists() else "") + entry)
        assert desk.built(*random.sample(sorted(folders.values()), 3)) == expected


@settings(max_examples=5)
@given(st.randoms(use_true_random=True))
def test_cached_and_uncached_runs_agree_after_any_edit(random):
    with sample_packs() as desk:
        # Each round compiles core from nothing, so it is the first release's, which is small and never grows.
        unpack_packs(desk.root, "core")
        paths, originals = desk.paths(PACKS), {name: (desk.root / name).read_bytes() for name in FILES}
        in_memory = Cache(keeps_objects=True)
        for _ in range(5):
            stored, disk = Cache(paths, only_checks=True), Disk()
            if (findings := stored.recall("set")) is None:
                findings = compile_packs(paths, disk, stored).findings
                stored.save_run("set", disk, findings)
            assert findings == compile_packs(paths).findings == Cache(paths).recall("set")
            assert findings == compile_packs(paths, cache=in_memory).findings
            name = random.choice(FILES)
            desk.write(name, originals[name])
            mutate(desk, random)
            if random.random() < 0.2:
                desk.write("two/new.yaml", event("a"))


@settings(max_examples=120)
@given(st.randoms(use_true_random=True))
def test_a_mutated_pack_gives_findings_or_a_bundle_that_loads(random):
    with sample_packs() as desk:
        for _ in range(random.randint(1, 2)):
            mutate(desk, random)
        content, findings = compile_packs([desk.root], cache=CACHE)
        assert {finding.code for finding in findings} <= rules(installed().get()).keys()
        plain, named = findings, identify(findings)
        for text in (render_text(plain), render_json(named), render_github(plain), render_sarif(named)):
            assert all(finding.code in text for finding in findings)
        for key in content.facts.keys() & {"event.t.a", "event.t.b", "event.t.cast", "guest.t"}:
            assert show.render_text(show.show(content, key, "ja")).startswith(key)
        if not has_errors(findings):
            assert (
                decode_bundle(encode_bundle(make_bundle(content))).registry.definitions.keys() == content.in_game.keys()
            )


_WORDS = st.text("ab1 :#-'\"[{,\néあ🍎", max_size=8)
_TREES = st.recursive(
    _WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=3), max_leaves=12
)


@settings(max_examples=150)
@given(st.dictionaries(_WORDS, _TREES, min_size=1, max_size=3), st.sampled_from([None, True, False]))
def test_the_reader_agrees_with_ruamel_on_structure(tree, flow_style):
    writer, written = YAML(typ="safe", pure=True), io.StringIO()
    writer.default_flow_style, writer.allow_unicode, writer.version = flow_style, True, (1, 1)
    writer.dump(tree, written)
    document = parse("f", written.getvalue().encode())
    assert bare(document.root) == YAML(typ="base", pure=True).load(written.getvalue())
    for _, node in every_node(document.root):
        if isinstance(node, Scalar) and node.plain and "\n" not in node.as_typed:
            assert node.as_typed == node.text


_TESTS = st.dictionaries(
    st.sampled_from(["eq", "ne", "lt", "lte", "gt", "gte"]), st.integers(0, 8), min_size=1, max_size=2
)
_CONDITIONS = st.recursive(
    st.builds(lambda tests: {"rank": tests}, _TESTS) | st.sampled_from([{"has_flag": "f"}, {"not_has_flag": "f"}]),
    lambda inner: (
        st.builds(lambda each: {"not": each}, inner)
        | st.builds(lambda key, parts: {key: parts}, st.sampled_from(["all", "any"]), st.lists(inner, max_size=3))
    ),
    max_leaves=6,
)


def _holds(condition, rank, flag):
    key, body = condition.key, condition.body
    if key in ("all", "any"):
        return {"all": all, "any": any}[key](_holds(each, rank, flag) for each in body)
    if key == "not":
        return not _holds(body, rank, flag)
    if key == "rank":
        return all(contains(PASSING[operator](bound), rank) for operator, bound in body.bounds())
    return flag == (key == "has_flag")


@settings(max_examples=300)
@given(st.lists(_CONDITIONS, max_size=3))
def test_conditions_are_called_impossible_exactly_when_no_game_satisfies_them(written):
    conditions = Variant.model_validate({"conditions": written, "text": "x"}).conditions
    games = [(rank, flag) for rank in range(1, 8) for flag in (False, True)]
    can_hold = any(all(_holds(each, *game) for each in conditions) for game in games)
    assert (clash(all_of(conditions, ())) is None) == can_hold
