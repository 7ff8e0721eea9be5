"""A tag or a category that nothing has. Another pack may yet bring it, so this is no error."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, did_you_mean
from treec.analysis.content import Content
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.kinds.item import Item
from treeschema.kinds.staff import Role

_LACKS = {
    "event": "no event has the category",
    "guest": "no guest has the tag",
    "facility": "no facility has the tag",
    "service": "no facility has the tag",
    "taste": "no facility has the tag",
    "liking": "no guest's `preference_weights` have the tag",
}


def check(content: Content) -> Iterator[Finding]:
    selectors = [(key, selector) for key, source in content.sources.items() for selector in source.selectors]
    if not selectors or content.doubts.incomplete_packs:
        return
    words = _words(content)
    unmatched = [(key, each) for key, each in selectors if each.word not in words[each.kind]]
    for number, (key, selector) in enumerate(unmatched):
        if selector.word not in content.doubts.words:
            message = f"{_LACKS[selector.kind]} {code(selector.word)}, so this matches nothing"
            help = did_you_mean(selector.word, words[selector.kind]) if number < MOST_SUGGESTIONS else None
            place = content.place(key, selector.path, key=selector.path[-1] == selector.word != "tag")
            finding = Finding("unknown-reference", message, place, help, severity="warning")
            yield content.traced(finding, content.former_uses(selector.word))


def _words(content: Content) -> dict[str, set[str]]:
    guests = [it for _, it in content.all(Guest)]
    rooms = {tag for _, facility in content.all(Facility) for tag in facility.tags}
    services = rooms | {tag for _, item in content.all(Item) for tag in item.consumption_tags}
    return {
        "event": {event.category for event in content.events.values() if event.category},
        "guest": {tag for guest in guests for tag in guest.tags},
        "facility": rooms,
        "service": services,
        "taste": services | {tag for _, role in content.all(Role) for tag in role.uniform_tags},
        "liking": {tag for guest in guests for tag in guest.preference_weights},
    }
