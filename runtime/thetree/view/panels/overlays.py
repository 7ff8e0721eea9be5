"""The choice of overlay, and its legend."""

from functools import partial

from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Parts, Row, Swatch, TextBlock
from thetree.view.world.overlays import Overlay


def overlays(ctx: PanelContext, _: str) -> Sheet:
    scene = ctx.scene

    def choices(debug: bool) -> dict[Overlay | None, str]:
        return {it: it.legend(ctx.kit).title for it in Overlay if it.debug == debug}

    choose = partial(setattr, scene, "overlay")
    return Sheet(
        ctx.say("dock.overlays"),
        [
            parts.options({None: ctx.say("overlays.none"), **choices(False)}, scene.overlay, choose, 3),
            ctx.debug
            and [parts.heading(ctx.say("overlays.debug")), parts.options(choices(True), scene.overlay, choose, 2)],
        ],
    )


def legend(ctx: PanelContext) -> Parts:
    if ctx.scene.overlay is None:
        return None
    shown = ctx.scene.overlay.legend(ctx.kit)
    entries = (Row(Swatch(colour), TextBlock(meaning, SMALL), gap=8) for colour, meaning in shown.entries)
    return parts.slip(parts.strong(shown.title), entries)
