"""Packs as a careless writer would make them are caught or explained, and sound ones that look like them are not."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from packc.pipeline import compile_packs
from tests.support import CACHE, write_steady_pack
from treec.emit.bundle import make_bundle
from treec.playtest.explore import Stop, explore
from treec.playtest.report import make_report
from treec.playtest.scope import Scope


def each(file):
    """A pack starts at a line `--- # its name`, which may end in `: what is expected`."""
    text = Path(__file__).with_name(file).read_text("utf-8")
    packs = re.findall(r"^--- # ([^:\n]+):? ?(.*)\n((?:(?!---).*\n)+)", text, re.MULTILINE)
    return pytest.mark.parametrize(("expected", "text"), [it[1:] for it in packs], ids=[it[0] for it in packs])


def compiled(folder, text):
    return compile_packs([write_steady_pack(folder / "mod", text)], cache=CACHE)


@each("caught.yaml")
def test_validate_names_the_cause_once(tmp_path, expected, text):
    assert [it.code for it in compiled(tmp_path, text).findings] == [expected]


@each("sound.yaml")
def test_a_look_alike_is_left_alone(tmp_path, expected, text):
    assert compiled(tmp_path, text).findings == []


@each("explained.yaml")
def test_explore_explains_what_cannot_be_proved(tmp_path, expected, text):
    content = compiled(tmp_path, text).content
    scope = Scope(content, make_bundle(content))
    with ThreadPoolExecutor(1) as pool:
        report = make_report(scope, [*explore(pool, scope, range(1, 2), 1, 16, Stop.NEVER)])
    assert expected in " ".join([*(it.reason for it in report.unused), *(it.message for it in report.concerns)])
