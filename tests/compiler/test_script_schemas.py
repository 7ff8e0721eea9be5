"""The JSON Schemas and `packc show` know scripts and expressions."""

import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from packc.emit.json_schema import schema_files
from packc.emit.show import render_text
from packc.plugins import installed
from tests.compiler.test_script_renames import FAN, STORY, spelt


@pytest.fixture(scope="module")
def accepts():
    validator = Draft7Validator(json.loads(schema_files(installed().get())["content.schema.json"]))
    return lambda text: validator.is_valid(YAML(typ="safe").load(text))


def scripted(step):
    return f"event.t.a: {{title: T, trigger: morning, script: [{step}]}}"


@pytest.mark.parametrize(
    "text",
    [
        spelt(STORY),
        spelt(FAN),
        scripted("{if: gold > 1, then: [A], else: [{owner: B}]}"),
        scripted("{if: {has_flag: a}, then: [{do: [{add_ledger_entry: {gold: -day * 2}}]}]}"),
        "event.t.a: {override: true, conditions: {add: day > 1}, variants: {a: {before: b}}}",
    ],
)
def test_the_schema_accepts_the_forms_of_a_script(accepts, text):
    assert accepts(text)


@pytest.mark.parametrize(
    "step",
    [
        "{if: gold > 1}",
        "{if: 3, then: [A]}",
        "{if: gold > 1, then: A}",
        "{cook: A, owner: B}",
        "{cook: [A]}",
        "{goto: Not a name}",
        "{choices: {a: {txt: A}}}",
        "{choices: {a: {text: A, before: b}}}",
        "{choices: {a: {text: A, cost: {gold: '1,000'}}}}",
        "{do: [{no_action: 1}]}",
    ],
)
def test_the_schema_refuses_a_wrong_step(accepts, step):
    assert not accepts(scripted(step))


def test_what_show_prints_can_be_pasted_back(desk):
    desk.pack(spelt(STORY).replace('"No.\\nI', '"No: I').replace("conditions: >", "conditions: >-"))
    shown = desk.shown("event.t.a")
    text = render_text(shown)
    assert "  conditions: not flag.heard and cook.trust > counter.lies " in text
    desk.pack(text + spelt(STORY[STORY.index("‹event.t.b›:") :]))
    assert desk.fields("event.t.a") == shown.definition
