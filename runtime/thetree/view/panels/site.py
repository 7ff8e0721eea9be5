"""One piece of building work."""

from thetree.projections.inn import SiteView
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from treeschema.commands import CancelConstruction


def status(ctx: PanelContext, it: SiteView) -> str:
    """Work that waits must still say whether it will put a room up or pull it down."""
    job = ctx.phrase(f"job.{it.kind}")
    return it.status if job in (it.name, it.status) else f"{job} · {it.status}"


def site(ctx: PanelContext, job_id: str) -> Sheet | None:
    found = next((it for it in ctx.game.snapshot().sites if it.id == job_id), None)
    if found is None:
        return None
    say = ctx.say
    return Sheet(
        found.name,
        [
            parts.strong(status(ctx, found)),
            parts.meter(
                say("build.progress"), found.progress_percent, shown=ctx.numbers.percent(found.progress_percent)
            ),
            ctx.orders.grave_order(
                say("build.call_off"), CancelConstruction(job_id=job_id), say("build.call_off_warning")
            ),
        ],
    )
