"""A template, its styles and its scripts, put together as one page that needs no other file."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_SHARED_STYLES = ("pages/base.css",)
_SHARED_SCRIPTS = ("pages/address.js", "pages/search.js", "pages/header.js")


def render_page(
    template: str,
    context: Mapping[str, Any],
    *,
    styles: Sequence[str] = (),
    scripts: Sequence[str] = (),
    filters: Mapping[str, Callable[..., Any]] | None = None,
) -> str:
    """Files are named from the root of `treec`. The scripts become one module, and the page may run no other."""
    environment = Environment(
        loader=PackageLoader("treec", "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters.update(filters or {})
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    script = _joined([*_SHARED_SCRIPTS, *scripts])
    return environment.get_template(template).render(
        context,
        page_style=_joined([*_SHARED_STYLES, *styles]),
        page_script=script,
        page_script_digest=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _joined(names: Sequence[str]) -> Markup:
    return Markup("\n".join(files("treec").joinpath(name).read_text(encoding="utf-8") for name in names))
