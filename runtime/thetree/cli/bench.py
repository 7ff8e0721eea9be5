"""`thetree bench`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from thetree.benchmark import BenchResult, measure
from thetree.benchmark.tally import FLOORS
from thetree.bundles import BUILT_IN_BUNDLE
from thetree.cli import options, tuning
from treeschema.scalars import MINUTES_PER_DAY


def bench(
    scale: Annotated[int, typer.Option(metavar="N", min=1, max=40, help="Times as many guests and staff.")] = 1,
    minutes: Annotated[int, typer.Option(metavar="N", min=1, help="Game minutes to run.")] = MINUTES_PER_DAY,
    output: options.FormatOption = options.Format.TEXT,
) -> None:
    """Time the simulation on a crowded inn.

    It has 200 guests, 50 staff on duty and 150 facilities. A whole day fails if any part of its load is too light.

    Example: thetree bench --scale 10 --minutes 600
    """
    bundle = options.open_bundle(BUILT_IN_BUNDLE.with_name("bench.bundle"))
    with tuning.for_play():
        result, _ = measure(bundle, scale, minutes)
    if output is options.Format.JSON:
        print(json.dumps({**asdict(result.load), "tick_ms": result.tick_ms}))
    else:
        _print_table(result)
    if minutes >= MINUTES_PER_DAY and (shortfalls := result.load.shortfalls()):
        too_light = ", ".join(f"{name.replace('_', ' ')} under {floor:,}" for name, floor in shortfalls.items())
        options.refuse(f"the load was too light for these times to count: {too_light}")


def _print_table(result: BenchResult) -> None:
    for name, figure in asdict(result.load).items():
        floor = f"  a day needs {FLOORS[name]:,}" if name in FLOORS else ""
        print(f"{name.replace('_', ' ').capitalize():<28}{figure:>8,}{floor}")
    for name, milliseconds in result.tick_ms.items():
        print(f"{f'Tick, {name}':<28}{milliseconds:>8.2f} ms")
