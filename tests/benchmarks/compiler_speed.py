"""Times `packc validate` on a large pack beside other validators, and on a small one beside the first release.

python -m tests.benchmarks.compiler_speed --peer PATH/TO/check-jsonschema [--ajv PATH/TO/ajv]
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import large_pack

ROOT = Path(__file__).parents[2]
PACKC = Path(sys.executable).with_name("packc")
PEER_SCHEMA = Path(__file__).with_name("peer.schema.json")
FILES = 500
SPEED_TARGETS = {"cold": 14, "after one edit": 45, "unchanged": 200}
MEMORY_TARGET_MB = 500
GROWTH_TARGET = 12
RELEASE = "54594f9"
RELEASE_TARGET = 2
SMALL_PACK_ROUNDS = 11

_SOURCES = ("compiler", "schemas")
_TENFOLD = "cold, ten times the input"


class Timing(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_mb: float


def timed(command, cache, **variables):
    environment = {**os.environ, "PACKC_CACHE_DIR": str(cache), **variables}
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command[0]} refused the pack")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Timing(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def _edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def _compile_bytecode(root):
    """An installed package has it, as the peer does; a checkout may not."""
    for name in _SOURCES:
        compileall.compile_dir(root / name, quiet=1)


def _medians(rounds):
    return {it: Timing(*map(statistics.median, zip(*(each[it] for each in rounds), strict=True))) for it in rounds[0]}


def one_round(peer, ajv, pack, tenfold, cache):
    def validate(folder, *options):
        return timed([PACKC, "validate", folder, *options], cache)

    timings = {"check-jsonschema": timed([peer, "--schemafile", PEER_SCHEMA, *sorted(pack.glob("events/*"))], cache)}
    if ajv:
        files = pack / "events/*.yaml"
        timings["ajv-cli"] = timed([ajv, "validate", "--spec=draft2020", "-s", PEER_SCHEMA, "-d", files], cache)
    shutil.rmtree(cache, ignore_errors=True)
    timings["cold"] = validate(pack)
    timings["with --no-cache"] = validate(pack, "--no-cache")
    book = pack / "events/book7.yaml"
    _edit(book, "Pretend to be", "Pretend to be fast")
    timings["after one edit"] = validate(pack)
    timings["unchanged"] = validate(pack)
    _edit(book, "day: {gte: ", "day: {gte: 1")
    timings["after an edit to a condition"] = validate(pack)
    _edit(book, "day: {gte: 1", "day: {gte: ")
    timings[_TENFOLD] = validate(tenfold)
    return timings


def report(medians):
    """Prints the table, and gives the targets that were missed."""
    peer, cold, tenfold = medians["check-jsonschema"], medians["cold"], medians[_TENFOLD]
    missed = []
    print("| Run | Wall (s) | CPU (s) | Peak (MB) | Times faster, wall | Times faster, CPU | Target |")
    print("|---|---|---|---|---|---|---|")
    for name, timing in medians.items():
        ratios = peer.wall_seconds / timing.wall_seconds, peer.cpu_seconds / timing.cpu_seconds
        target = SPEED_TARGETS.get(name, "")
        against_peer = " | " if timing in (peer, tenfold) else f"{ratios[0]:.1f} | {ratios[1]:.1f}"
        figures = f"{timing.wall_seconds:.3f} | {timing.cpu_seconds:.3f} | {timing.peak_mb:.0f}"
        print(f"| {name} | {figures} | {against_peer} | {target} |")
        # The targets are for how long a writer waits. A cold run spends some more processor time to use every core.
        missed += [name] if target and ratios[0] < target else []
    growth = tenfold.wall_seconds / cold.wall_seconds, tenfold.cpu_seconds / cold.cpu_seconds
    print(f"\nTen times the input: {growth[0]:.1f} times the wall time, {growth[1]:.1f} times the CPU time.")
    missed += ["growth"] if max(growth) > GROWTH_TARGET else []
    return missed + (["memory"] if cold.peak_mb > MEMORY_TARGET_MB else [])


def against_the_release(scratch):
    """Times each compiler, turn about, on its own harvest_fair after an edit. Gives the targets that were missed."""
    release, archive = scratch / RELEASE, scratch / "release.zip"
    command = ["git", "-C", ROOT, "archive", "--output", archive, RELEASE, *_SOURCES, "packs"]
    if not shutil.which("git") or subprocess.run(command, check=False).returncode:
        print(f"\nharvest_fair is not timed: that needs git, and a clone that has the commit {RELEASE}.")
        return ["harvest_fair"]
    shutil.unpack_archive(archive, release)
    _compile_bytecode(release)
    roots = {RELEASE: release, "today": ROOT}
    for name, root in roots.items():
        shutil.copytree(root / "packs/harvest_fair", scratch / "small" / name / "harvest_fair")

    def after_an_edit(name):
        pack = scratch / "small" / name / "harvest_fair"
        _edit(pack / "events/fair.yaml", "by the millpond", "by the millpond there")
        sources = os.pathsep.join(str(roots[name] / it) for it in _SOURCES)
        return timed([PACKC, "validate", pack], scratch / f"cache-{name}", PYTHONPATH=sources)

    # The first round fills the caches.
    rounds = [{name: after_an_edit(name) for name in roots} for _ in range(SMALL_PACK_ROUNDS + 1)][1:]
    old, new = _medians(rounds).values()
    ratios = old.wall_seconds / new.wall_seconds, old.cpu_seconds / new.cpu_seconds
    print(
        f"\nharvest_fair after one edit: {new.wall_seconds:.3f} s, where {RELEASE} takes {old.wall_seconds:.3f} s. "
        f"That is {ratios[0]:.2f} times as fast ({ratios[1]:.2f} by CPU time); the target is {RELEASE_TARGET}."
    )
    return ["harvest_fair"] if ratios[0] < RELEASE_TARGET else []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", default="check-jsonschema", help="the command of check-jsonschema 0.40.0")
    parser.add_argument("--ajv", default="ajv", help="the command of ajv-cli 5.0.0")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if not shutil.which(options.peer):
        parser.error("install check-jsonschema==0.40.0 in an environment of its own, and name its command with --peer")
    if not (ajv := shutil.which(options.ajv)):
        print("ajv-cli is left out, since it is not installed, which takes npm.\n")
    _compile_bytecode(ROOT)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        pack, tenfold = scratch / "one/large", scratch / "ten/large"
        large_pack.write(pack, FILES)
        large_pack.write(tenfold, 10 * FILES)
        rounds = [one_round(options.peer, ajv, pack, tenfold, scratch / "cache") for _ in range(options.rounds)]
        missed = report(_medians(rounds)) + against_the_release(scratch)
    sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
