"""The panels. Each is a function from the context and its subject to a sheet, or to None if its subject is gone."""

from collections.abc import Callable

from thetree.view.island.windows import crafts, destinations, homecoming, pack
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import (
    build,
    employee,
    facility,
    guest,
    hearsay,
    journal,
    law,
    ledger,
    overlays,
    people,
    progress,
    site,
    staff,
    stock,
    talk,
)

PANELS: dict[Panel, Callable[[PanelContext, str], Sheet | None]] = {
    Panel.BUILD: build.palette,
    Panel.STAFF: staff.staff,
    Panel.STOCK: stock.stock,
    Panel.LEDGER: ledger.ledger,
    Panel.PROGRESS: progress.progress,
    Panel.PEOPLE: people.people,
    Panel.LAW: law.law,
    Panel.JOURNAL: journal.journal,
    Panel.OVERLAYS: overlays.overlays,
    Panel.FACILITY: facility.facility,
    Panel.SITE: site.site,
    Panel.GUEST: guest.guest,
    Panel.EMPLOYEE: employee.employee,
    Panel.ITEM: stock.item,
    Panel.TALK: talk.talk,
    Panel.RUMOUR: hearsay.rumour,
    Panel.EXPEDITION: destinations.destinations,
    Panel.PACK: pack.pack,
    Panel.CRAFTS: crafts.crafts,
    Panel.HOMECOMING: homecoming.homecoming,
}
