"""A tag or a category that nothing has. Another pack may yet bring it, so this is no error."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, did_you_mean
from treec.analysis.content import Content
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest


def check(content: Content) -> Iterator[Finding]:
    selectors = [(key, selector) for key, event in content.events.items() for selector in event.selectors]
    if not selectors or content.pack_set.incomplete:
        return
    words = {
        "event": {event.category for event in content.events.values() if event.category},
        "guest": {tag for _, guest in content.all(Guest) for tag in guest.tags},
        "facility": {tag for _, facility in content.all(Facility) for tag in facility.tags},
    }
    unmatched = [(key, each) for key, each in selectors if each.word not in words[each.kind]]
    for number, (key, selector) in enumerate(unmatched):
        if selector.word not in content.library.doubtful:
            message = f"no {selector.kind} has the {selector.path[-1]} {code(selector.word)}, so this matches nothing"
            help = did_you_mean(selector.word, words[selector.kind]) if number < MOST_SUGGESTIONS else None
            yield Finding("unknown-reference", message, content.place(key, selector.path), help, severity="warning")
