"""Puts a made-up pack through each of a writer's commands."""

import json
import random
from contextlib import chdir

import yaml
from typer.testing import CliRunner

from packc.cli.app import make_app
from tests.fuzz.valid_packs import Writer, valid_pack
from treeschema.bundle import encode_bundle


def packc(*words, may_fail=False):
    """Returns what it printed. A refusal is raised."""
    words = [*map(str, words)]
    done = CliRunner().invoke(make_app(words), words, catch_exceptions=False)
    assert done.exit_code in (0, may_fail), (words, done.output)
    return done.stdout


def try_the_tools(folder, seed):
    dice, (bundle, entries) = random.Random(seed), valid_pack(folder, seed)
    pack = folder / "made_up"
    with chdir(folder):
        _report(pack, entries, dice)
        _translate(pack, dice)
        _release(pack, bundle, entries, dice)


def try_the_economy(folder, seed):
    valid_pack(folder, seed, Writer.economy)
    _balance(folder / "made_up")


def _balance(pack):
    assert yaml.load(packc("balance", pack), yaml.CSafeLoader)
    assert "</html>" in packc("balance", pack, "--format", "html")


def _report(pack, entries, dice):
    _balance(pack)
    assert packc("graph", pack, "--all", "--format", dice.choice(("html", "mermaid", "dot")))
    assert json.loads(packc("validate", pack, "--format", dice.choice(("json", "sarif"))))
    key = dice.choice([*entries])
    assert key in packc("show", key, pack, "--format", dice.choice(("text", "json")))
    form, seed = dice.choice(("text", "json", "html")), dice.randrange(1000)
    assert packc("explore", pack, "--runs", 1, "--days", 1, "--workers", 1, "--seed", seed, "--format", form)


def _translate(pack, dice):
    """Neither a blank translation nor a workbook that nobody has edited changes anything."""
    packc("locale", "fr", pack, "--format", dice.choice(("yaml", "po")))
    before = {it: it.read_bytes() for it in pack.rglob("*.*")}
    packc("sheet", "export", pack, "-o", "texts.xlsx")
    packc("sheet", "import", "texts.xlsx", pack)
    assert {it: it.read_bytes() for it in pack.rglob("*.*")} == before
    for file in pack.glob("locales/*"):
        file.unlink()


def _release(pack, bundle, entries, dice):
    """Its package builds the same game, and a rename costs no save anything."""
    packc("package", pack, "-o", "first.pack")
    packc("build", "first.pack", "-o", "first.bundle")
    assert pack.with_name("first.bundle").read_bytes() == encode_bundle(bundle)
    key = dice.choice([key for key, fields in entries.items() if "override" not in fields])
    packc("rename", key, f"{key}_again", pack)
    packc("build", pack, "-o", "second.bundle")
    packc("diff", "first.bundle", "second.bundle")
