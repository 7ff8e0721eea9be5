"""Two workers against one, on an idle machine: python -m tests.benchmarks.worker_speed."""

import subprocess
import sys
import time
from pathlib import Path

CORE = Path(__file__).parents[2] / "packs" / "core"
TARGET = 1.7


def explore(workers):
    words = [Path(sys.executable).with_name("packc"), "explore", CORE, "--runs", "16", "--workers", str(workers)]
    started = time.perf_counter()
    report = subprocess.run(words, check=True, capture_output=True).stdout
    return time.perf_counter() - started, report


def main():
    (one, report), (two, same_report) = explore(1), explore(2)
    print(f"One worker: {one:.1f} s; two: {two:.1f} s; the same report: {report == same_report}")
    print(f"Times as fast: {one / two:.2f}  target {TARGET}{'' if one / two >= TARGET else ', MISSED'}")
    return one / two < TARGET or report != same_report


if __name__ == "__main__":
    sys.exit(main())
