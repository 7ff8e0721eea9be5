"""A rated facility's replacement is unrated."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from treec.analysis.content import Content
from treeschema.kinds.facility import Facility


def check(content: Content) -> Iterator[Finding]:
    for key, facility in content.all(Facility):
        if (replacement := content.get(facility.content_replacement_id, Facility)) and replacement.adult_content:
            message = f"the replacement {code(facility.content_replacement_id or '')} is rated too"
            place = content.place(key, ("content_replacement_id",))
            finding = Finding("content-rating", message, place, "name an unrated facility")
            yield content.traced(finding, [(facility.content_replacement_id or "", "adult_content")])
