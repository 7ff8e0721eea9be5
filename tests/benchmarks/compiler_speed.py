"""Times `packc validate` on a large pack, beside check-jsonschema on the same files, as whole processes.

python -m tests.benchmarks.compiler_speed --peer PATH/TO/check-jsonschema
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

import packc
import packschema
from tests.benchmarks import large_pack

PACKC = Path(sys.executable).with_name("packc")
PEER_SCHEMA = Path(__file__).with_name("peer.schema.json")
FILES = 500
SPEED_TARGETS = {"cold": 8, "after one edit": 25, "unchanged": 100}
MEMORY_TARGET_MB = 500
GROWTH_TARGET = 12


class Timing(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_mb: float


def timed(command, cache):
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, "PACKC_CACHE_DIR": str(cache)})
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command[0]} refused the pack")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Timing(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def one_round(peer, pack, tenfold, cache):
    def validate(folder):
        return timed([PACKC, "validate", folder], cache)

    timings = {"check-jsonschema": timed([peer, "--schemafile", PEER_SCHEMA, *sorted(pack.glob("events/*"))], cache)}
    shutil.rmtree(cache, ignore_errors=True)
    timings["cold"] = validate(pack)
    book = pack / "events/book7.yaml"
    book.write_text(book.read_text("utf-8").replace("Pretend to be", "Pretend to be fast", 1), "utf-8")
    timings["after one edit"] = validate(pack)
    timings["unchanged"] = validate(pack)
    timings["cold, ten times the input"] = validate(tenfold)
    return timings


def report(medians):
    """Prints the table, and gives the targets that were missed."""
    peer, cold, tenfold = medians["check-jsonschema"], medians["cold"], medians["cold, ten times the input"]
    missed = []
    print("| Run | Wall (s) | CPU (s) | Peak (MB) | Times faster, wall | Times faster, CPU | Target |")
    print("|---|---|---|---|---|---|---|")
    for name, timing in medians.items():
        ratios = peer.wall_seconds / timing.wall_seconds, peer.cpu_seconds / timing.cpu_seconds
        target = SPEED_TARGETS.get(name)
        against_peer = f"{ratios[0]:.1f} | {ratios[1]:.1f} | {target}" if target else " |  | "
        print(
            f"| {name} | {timing.wall_seconds:.2f} | {timing.cpu_seconds:.2f} | {timing.peak_mb:.0f} | {against_peer} |"
        )
        # The targets are for how long a writer waits. A cold run spends some more processor time to use every core.
        missed += [name] if target and ratios[0] < target else []
    growth = tenfold.wall_seconds / cold.wall_seconds, tenfold.cpu_seconds / cold.cpu_seconds
    print(f"\nTen times the input: {growth[0]:.1f} times the wall time, {growth[1]:.1f} times the CPU time.")
    missed += ["growth"] if max(growth) > GROWTH_TARGET else []
    return missed + (["memory"] if cold.peak_mb > MEMORY_TARGET_MB else [])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", default="check-jsonschema", help="the command of check-jsonschema 0.40.0")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if not shutil.which(options.peer):
        parser.error("install check-jsonschema==0.40.0 in an environment of its own, and name its command with --peer")
    # An installed package has bytecode, as the peer does; an editable one may not.
    for package in (packc, packschema):
        compileall.compile_dir(Path(package.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        pack, tenfold = Path(scratch, "one/large"), Path(scratch, "ten/large")
        large_pack.write(pack, FILES)
        large_pack.write(tenfold, 10 * FILES)
        rounds = [one_round(options.peer, pack, tenfold, Path(scratch, "cache")) for _ in range(options.rounds)]
    medians = {
        name: Timing(*map(statistics.median, zip(*(r[name] for r in rounds), strict=True))) for name in rounds[0]
    }
    missed = report(medians)
    sys.exit(f"Missed: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
