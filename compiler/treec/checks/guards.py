"""No edit may loosen a content rating."""

from packc.diagnostics.wording import code
from packc.link.reading import BOOLEANS
from packc.link.safety import Guard
from packc.read.nodes import Items, Node, Scalar
from treeschema.kinds.event import NO_REPLACEMENT


def _is_on(node: Node | None, default: object) -> bool | None:
    """Whether a boolean is on, or None for a value that is refused anyway."""
    return BOOLEANS.get(node.text.lower()) if isinstance(node, Scalar) else bool(default) if node is None else None


def _words(node: Node | None) -> set[str]:
    return {item.text.lower() for item in node.items if isinstance(item, Scalar)} if isinstance(node, Items) else set()


def _loss(name: str, before: Node | None, after: Node | None, default: object) -> str | None:
    was_on, is_on = _is_on(before, default), _is_on(after, default)
    if name == "adult_content":
        return "turn `adult_content` off" if was_on and is_on is False else None
    if name == "adult_verified":
        return "turn `adult_verified` on" if is_on and was_on is False else None
    if name == "content_tags":
        dropped = sorted(_words(before) - _words(after)) if isinstance(after, Items | None) else []
        return f"drop {code(dropped[0])} from `content_tags`" if dropped else None
    had_one = isinstance(before, Scalar) and before.text.lower() != NO_REPLACEMENT
    has_none = after is None or (isinstance(after, Scalar) and after.text.lower() == NO_REPLACEMENT)
    return f"remove the replacement in `{name}`" if had_one and has_none else None


_GUARD = Guard(_loss, "players' content filters rely on it; write a new definition if you need a different one")
GUARDS = {
    **dict.fromkeys(("adult_content", "content_tags", "replacement_event_id", "content_replacement_id"), _GUARD),
    "adult_verified": _GUARD._replace(binds_own_pack=False),
}
