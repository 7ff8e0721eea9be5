"""What has happened in a game so far."""

from msgspec import Struct

from thetree.engine.diagnostics import LogRecord
from thetree.engine.simulation import Simulation
from thetree.projections import reports, story
from thetree.projections.words import Translator


class History(Struct, frozen=True):
    _sim: Simulation
    _words: Translator

    def pages(self, after: int = 0) -> list[story.PageView]:
        """Lists the recent pages numbered above `after`."""
        pages = self._sim.state.pages.entries
        return [story.page_view(self._sim, self._words, page) for page in pages if page.number > after and page.texts]

    def days(self, after: int = 0) -> list[reports.DayView]:
        """Sums up the closed days after that one."""
        return [
            reports.day_view(self._sim, self._words, day) for day in self._sim.state.days.entries if day.day > after
        ]

    def notices(self, after: int = 0) -> list[reports.NoticeView]:
        """Lists the recent notices numbered above `after`."""
        return [reports.notice_view(self._sim, self._words, it) for it in self._sim.state.notices if it.number > after]

    def events_happened(self) -> list[str]:
        happened = self._sim.state.story.happened
        return sorted(happened, key=lambda event_id: (happened[event_id], event_id))

    def diagnostics(self) -> list[LogRecord]:
        return self._sim.diagnostics.records()
