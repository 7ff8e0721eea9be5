"""One piece of building work."""

from packschema.commands import CancelConstruction
from thetree.view.desk import Desk, Sheet
from thetree.view.ui import parts


def site(desk: Desk, job_id: str) -> Sheet | None:
    found = next((it for it in desk.game.snapshot().sites if it.id == job_id), None)
    if found is None:
        return None
    say, words = desk.say, desk.words.build
    return Sheet(
        found.name,
        [
            parts.strong(found.status),
            parts.meter(say(words.progress), found.progress_percent, shown=f"{found.progress_percent}%"),
            desk.grave_order(say(words.call_off), CancelConstruction(job_id=job_id), say(words.call_off_warning)),
        ],
    )
