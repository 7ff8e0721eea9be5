"""Language tags: their one spelling, and which may stand in for which. Babel is loaded only when CLDR must be asked."""

import re
from collections.abc import Collection
from functools import lru_cache

LANGUAGE_PATTERN = r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$"


def is_language_tag(typed: str) -> bool:
    return re.fullmatch(LANGUAGE_PATTERN, typed) is not None


def language_tag(typed: str) -> str:
    """Returns the normal form: `pt_br` and `PT-BR` are both `pt-BR`."""
    language, *rest = typed.replace("_", "-").lower().split("-")
    return "-".join([language, *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def base_language(tag: str) -> str:
    return tag.partition("-")[0]


def fallbacks(wanted: str, available: Collection[str]) -> list[str]:
    """Returns the available tags that serve a reader of `wanted`, best first. All are in the normal form.

    They are `wanted` itself, or else one of its regions, and then its parents. One region never serves for another.
    """
    related = sorted(it for it in available if base_language(it) == base_language(wanted))
    if related in ([], [wanted]):
        return related
    full = _in_full(wanted)
    regions = [it for it in related if {*wanted.split("-")} <= {*_in_full(it)}]
    # The region that differs least from what CLDR takes `wanted` to mean.
    first = min(regions, key=lambda it: (it != wanted, len({*_in_full(it)} - {*full})), default=None)
    return [it for it in dict.fromkeys([first, *_parents(wanted)]) if it and it in related]


def closest(typed: str, available: Collection[str]) -> str | None:
    """Returns the available tag that best serves a reader of `typed`, however that is spelt."""
    return next(iter(fallbacks(language_tag(typed), available)), None)


@lru_cache(maxsize=256)
def is_known(tag: str) -> bool:
    """Whether CLDR knows the language, and the script, region and variant that follow it."""
    from babel import Locale, localedata

    if not is_language_tag(tag):
        return False
    if tag.isalpha() and localedata.exists(tag):
        return True
    names = Locale("en")
    language, *rest = tag.split("-")
    for known, spelt in ((names.scripts, str.title), (names.territories, str.upper), (names.variants, str.upper)):
        rest = rest[1:] if rest and spelt(rest[0]) in known else rest
    return not rest and (language in names.languages or localedata.exists(language))


@lru_cache(maxsize=256)
def _in_full(tag: str) -> tuple[str, ...]:
    """Returns the language, script and region, with CLDR's likely ones where the tag has none, and then any variant."""
    from babel.core import get_global

    language, *rest = tag.split("-")
    script = rest.pop(0) if rest and len(rest[0]) == 4 and rest[0].isalpha() else ""
    region = rest.pop(0) if rest and len(rest[0]) <= 3 else ""
    likely = get_global("likely_subtags")
    guess = likely.get(f"{language}_{script or region}") or likely.get(language) or "__"
    _, usual_script, usual_region = guess.split("_")
    return language, script or usual_script, region or usual_region, *rest


def _parents(tag: str) -> list[str]:
    """`es-MX` has `es-419` and `es`, and `zh-HK` has `zh-Hant` and `zh`."""
    from babel.core import get_global

    parts = tag.split("-")
    if not parts[1:]:
        return []
    language, script, region, *_ = _in_full(tag)
    group = str(get_global("parent_exceptions").get("_".join(parts), "")).replace("_", "-")
    shorter = ["-".join(parts[:end]) for end in range(len(parts) - 1, 1, -1)]
    return [f"{language}-{script}-{region}", *shorter, group, f"{language}-{script}", language]
