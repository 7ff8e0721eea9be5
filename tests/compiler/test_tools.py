import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from packc.diagnostics.catalogue import rules
from packc.emit.json_schema import schema_files
from packc.plugins import installed
from tests.compiler.desk import event, override
from tools.generate import ROOT, write_all
from tools.validate import compiler_findings, schema_refusals, stale_files


def test_a_generated_file_that_is_stale_or_missing_is_named(tmp_path):
    write_all(tmp_path)
    assert list(stale_files(tmp_path)) == []
    (tmp_path / "schemas/json/pack.schema.json").write_text("{}")
    (tmp_path / "docs/reference/rules.md").unlink()
    assert [fault.split()[0] for fault in stale_files(tmp_path)] == [
        "schemas/json/pack.schema.json",
        "docs/reference/rules.md",
    ]


def test_the_shipped_packs_have_no_findings():
    assert list(compiler_findings(installed().get().packs)) == []


def test_the_schemas_accept_what_packc_accepts(desk):
    for code, rule in rules(installed().get()).items():
        for name, text in rule.good.items():
            desk.write(f"{code}/{name}", text)
            if not (manifest := desk.root / code / name.partition("/")[0] / "pack.yaml").exists():
                manifest.write_text("pack_id: any\nversion: 1.10\ndependencies:\n")
    desk.pack(
        event("a", "priority: '60'", "foreground: No", "once_scope: PER_DAY", "start_window: [6:00, 18:00]", text="007")
    )
    desk.write(
        "mod/edits.yaml",
        override("event.t.b", "priority: {percent: 5}", "choices: {x: {cost: {gold: 1}}}", "remove: [chance]"),
    )
    assert list(schema_refusals(desk.root)) == []


@pytest.mark.parametrize(
    "content",
    [
        event("a", "priorty: 1"),
        event("a", "priority: 400"),
        event("a", "priority: {add: 1}"),
        event("a", "conditions: [{has_flg: x}]"),
        event("a").replace("  title: A title\n", ""),
        event("Big-Day"),
        override("event.t.a", "priorty: 1"),
    ],
)
def test_the_content_schema_refuses_mistakes_of_form(content):
    validator = Draft7Validator(json.loads(schema_files(installed().get())["content.schema.json"]))
    assert not validator.is_valid(YAML(typ="safe").load(content))


def test_the_hook_sees_a_commit_that_only_deletes_a_file(desk):
    (hook,) = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    assert (hook["pass_filenames"], hook["always_run"]) == (False, True)
    desk.pack(event("a", "conditions: [{happened: event.t.b}]"))
    target = desk.write("mod/b.yaml", event("b"))
    words = hook["entry"].split()[1:]
    assert desk.run(*words).returncode == 0
    target.unlink()
    assert desk.run(*words).returncode == 1
