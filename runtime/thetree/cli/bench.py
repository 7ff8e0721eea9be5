"""`thetree bench`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from thetree.benchmark import measure
from thetree.bundles import BUILT_IN_BUNDLE
from thetree.cli import headless, options
from treeschema.scalars import MINUTES_PER_DAY


def bench(
    scale: Annotated[int, typer.Option(metavar="N", min=1, max=40, help="Times as many guests and staff.")] = 1,
    minutes: Annotated[int, typer.Option(metavar="N", min=1, help="Game minutes to run.")] = MINUTES_PER_DAY,
    output: options.FormatOption = options.Format.TEXT,
) -> None:
    """Time the simulation on a crowded inn.

    It has 200 guests, 50 staff and 150 facilities.

    Example: thetree bench --scale 10 --minutes 600
    """
    bundle = options.open_bundle(BUILT_IN_BUNDLE.with_name("bench.bundle"))
    with headless.sparing_what_is_loaded():
        result, _ = measure(bundle, scale, minutes)
    figures = asdict(result)
    if output is options.Format.JSON:
        print(json.dumps(figures))
        return
    ticks = figures.pop("tick_ms")
    for name, figure in figures.items():
        print(f"{name.replace('_', ' ').capitalize():<28}{figure:>8,}")
    for name, milliseconds in ticks.items():
        print(f"{f'Tick, {name}':<28}{milliseconds:>8.2f} ms")
