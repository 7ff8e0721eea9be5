"""What becomes of a translation file whose name is no language that CLDR knows."""

from pathlib import Path

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code
from packschema.languages import base_language, is_known, is_language_tag, language_tag

RULE = "unknown-language"


def is_left_out(name: str) -> bool:
    """A bare code may be an invented language. Anything else that is unknown is taken for a stray copy of a file."""
    tag = language_tag(name)
    return not is_language_tag(name) or (tag != base_language(tag) and not is_known(tag))


def unknown_language(path: str) -> Finding:
    name, ending = Path(path).stem, Path(path).suffix
    effect = "so this file is not read" if is_left_out(name) else "so players see this code, with English's plurals"
    help = f"name it {code(meant + ending)}" if (meant := likely_tag(name)) else None
    help = help or f"name it like `ja{ending}` or `pt-BR{ending}`; if it is a copy, take what you need and delete it"
    return Finding(
        RULE, f"{code(name)} is not the code of a known language, {effect}", Place(path), help, severity="warning"
    )


def likely_tag(typed: str) -> str | None:
    """Returns the tag that was meant by `Japanese`, `jpn`, `jp`, `en-UK` or `sr@latin`."""
    from babel import Locale
    from babel.core import get_global

    names = Locale("en")
    language, _, rest = typed.lower().replace("_", "-").replace("@", "-").partition("-")
    languages = {it.lower(): tag for tag, it in names.languages.items()} | dict(get_global("language_aliases"))
    of_the_country = get_global("likely_subtags").get(f"und_{language.upper()}", "").partition("_")[0]
    language = language if is_known(language) else languages.get(language) or of_the_country
    scripts = {it.lower(): tag for tag, it in names.scripts.items()}
    rest = scripts.get(rest) or get_global("territory_aliases").get(rest.upper(), [rest])[0]
    tag = language_tag(f"{language}-{rest}" if rest else language)
    return tag if is_known(tag) else None
