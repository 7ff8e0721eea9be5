"""The choice of overlay."""

from functools import partial

from thetree.view.desk import Desk, Sheet
from thetree.view.ui import parts
from thetree.view.world.overlays import Overlay


def overlays(desk: Desk, _: str) -> Sheet:
    scene, words = desk.scene, desk.words.overlays

    def choices(debug: bool) -> dict[Overlay | None, str]:
        return {it: desk.say(it.legend(desk.kit.atlas).title) for it in Overlay if it.debug == debug}

    choose = partial(setattr, scene, "overlay")
    return Sheet(
        desk.say(desk.words.dock.overlays),
        [
            parts.options({None: desk.say(words.none), **choices(False)}, scene.overlay, choose, 3),
            desk.debug
            and [parts.heading(desk.say(words.debug)), parts.options(choices(True), scene.overlay, choose, 2)],
        ],
    )
