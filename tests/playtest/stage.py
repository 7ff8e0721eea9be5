"""Packs for playtests: a small inn in which core's story stays still, and whatever a test writes on top."""

import subprocess
import sys
from pathlib import Path

from packc.pipeline import compile_packs
from tests.runtime.trade.small_inn import PACK
from tests.support import CACHE, quiet_core, write_pack, write_steady_pack
from treec.emit.bundle import make_bundle

_ROOMS = "rooms: {cafe: {facility: facility.t.bath, x: 3, y: 0}}\n  staff: {hand: {role: role.t.waiter}}"
_INN = PACK.replace("rooms: {}", _ROOMS).replace("[serve, clean]", "[serve, clean, build]")
_IDLE = "".join(f"strategy.t.{it}: {{autopilot: {it}, priority: 100}}\n" for it in ("careful", "greedy"))


def write_mod(folder, content, tests=None, manifest=""):
    (write_steady_pack(folder / "inn", _INN + _IDLE, pack_id="inn") / "quiet.yaml").write_text(quiet_core())
    mod = write_pack(folder / "mod", content, manifest)
    (mod / "pack.yaml").write_text((mod / "pack.yaml").read_text().replace("{core:", "{inn:"))
    if tests:
        (mod / "tests").mkdir(exist_ok=True)
        (mod / "tests" / "t.yaml").write_text(tests, encoding="utf-8")
    return mod


def errors_of(folder, content, tests=None, manifest=""):
    compiled = compile_packs([write_mod(folder, content, tests, manifest)], cache=CACHE)
    return compiled.content, [it for it in compiled.findings if it.severity == "error"]


def compiled(folder, content, tests=None, manifest=""):
    content, errors = errors_of(folder, content, tests, manifest)
    assert errors == []
    return content


def bundled(folder, content, manifest=""):
    return make_bundle(compiled(folder, content, manifest=manifest))


def command(*words):
    return [str(Path(sys.executable).with_name(words[0])), *map(str, words[1:])]


def run(folder, *words):
    done = subprocess.run(command(*words), cwd=folder, capture_output=True, encoding="utf-8", timeout=200, check=False)
    assert "Traceback" not in done.stderr, done.stderr
    return done
