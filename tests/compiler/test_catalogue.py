import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import packc
import packschema
import treec
import treeschema
from packc.diagnostics.catalogue import rules
from packc.diagnostics.text import render_text
from packc.plugins import installed


@pytest.mark.parametrize("code", rules(installed().get()))
def test_the_bad_example_gives_its_finding_and_no_other(desk, snapshot, code):
    desk.example(rules(installed().get())[code].bad)
    finding = desk.finds(code, severity=rules(installed().get())[code].severity)
    # What it points at in core would tie the snapshot to core's lines, and to where the repository is.
    own = tuple(it for it in finding.related if desk.root in Path(it.place.file).parents)
    # Other games may be installed too.
    message = re.sub(r"installed, only .*", "installed, only `the_tree`", finding.message)
    assert render_text([replace(finding, related=own, message=message)]).rstrip() == snapshot


@pytest.mark.parametrize("code", rules(installed().get()))
def test_the_good_example_is_clean(desk, code):
    desk.example(rules(installed().get())[code].good)
    desk.accepts()


def test_every_code_in_the_source_can_be_explained():
    files = [
        file
        for package in (packc, packschema, treec, treeschema)
        for file in Path(package.__file__).parent.rglob("*.py")
    ]
    source = "".join(file.read_text("utf-8") for file in files)
    used = set(re.findall(r'(?:Finding\(\s*|refuse\(\s*|code=|RULE = )"([a-z-]+)"', source))
    assert len(used) > 25
    assert used <= rules(installed().get()).keys()
