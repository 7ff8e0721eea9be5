"""A translation shows each name and number that its source shows."""

from collections.abc import Iterator

from packc.analysis.braces import RULE
from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import listed
from packc.link.renames import final_names, rename_steps
from packc.read.nodes import Scalar
from packschema.model import Mistake
from packschema.text import COUNTING, Form, Parts, parse_text


def faults(content: Content, source: str, node: Scalar) -> Iterator[Finding]:
    try:
        wanted, given = (dict(_shown(it, parse_text(it), "")) for it in (source, node.text))
    except Mistake:
        return
    dropped = {key: it for key, it in wanted.items() if key not in given and not content.may_be_dropped(it)}
    # A former name is reported by itself.
    for key in map(final_names(rename_steps(content.pack_set)).get, given) if dropped else ():
        dropped.pop(key or "", None)
    if dropped:
        message = f"this translation drops {listed((f'{{{it}}}' for it in dropped.values()), most=5)}"
        help = "put it in; or, if the language does without it, silence this with `# packc: ignore[placeholder]`"
        yield Finding(RULE, f"{message}, which its source shows", node.place, help, severity="warning")


def _shown(text: str, parts: Parts, counted: str) -> Iterator[tuple[str, str]]:
    """Yields each expression whose value is shown, without and with its spaces. One that only picks a case is not."""
    for form in (it for it in parts if isinstance(it, Form)):
        typed = text[form.expr.start : form.expr.end].strip() if form.expr else counted
        if form.kind in ("value", "#"):
            yield "".join(typed.split()), typed
        for option in form.options:
            yield from _shown(text, option, typed if form.kind in COUNTING else counted)
