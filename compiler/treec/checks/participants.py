"""An action that names a role names one that its event has."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean


def check(content: Content) -> Iterator[Finding]:
    for key, facts in content.in_game.items():
        for use in facts.names if facts.sound else ():
            if use.space == "role" and (roles := content.story.roles(key)) is not None and use.value not in roles:
                help = did_you_mean(use.value, roles) or "add it under `participants`"
                message = f"nobody plays the role {code(use.value)} here"
                finding = Finding("unknown-reference", message, content.place(key, use.path), help)
                yield content.traced(finding, content.former_uses(use.value))
