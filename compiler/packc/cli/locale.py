from collections.abc import Collection
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packc.cli.terminal import checked_content, say
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import code, counted, listed

if TYPE_CHECKING:
    from packc.analysis.content import Content
    from packc.edit.locale import Update
    from packc.link.packs import Pack

OnePack = Annotated[Path, typer.Argument(metavar="PATH", help="The pack.")]
OtherPacks = Annotated[
    list[str] | None,
    typer.Option("--of", metavar="PACK_ID", help="List the texts of this dependency too. It may be repeated."),
]


class LocaleFormat(StrEnum):
    YAML = "yaml"
    PO = "po"


def locale(
    language: Annotated[str, typer.Argument(metavar="LANG", help="A language's code, such as ja or pt-BR.")],
    path: OnePack = Path(),
    file_format: Annotated[
        LocaleFormat | None,
        typer.Option("--format", case_sensitive=False, help="The default is that of the file that is there."),
    ] = None,
    others: OtherPacks = None,
) -> None:
    """Start or update a translation file.

    Each text that it lacks gets a blank entry, under the words to translate. A translation whose source has changed is
    marked, and none is ever deleted. The pack's own language, with --format po, writes the template for translators.

    Example: packc locale ja {pack}
    """
    from packc.edit.locale import update_locale
    from packc.edit.splices import refuse_archived, write_all

    tag = translatable_language(language)
    content, pack = one_pack(path, others or ())
    refuse_archived([str(pack.manifest_path)])
    update = update_locale(content, pack, tag, file_format, tuple(others or ()))
    if update.content:
        write_all({update.path: update.content})
    if update.replaced:
        _remove(update.replaced, update.path)
    _report(update)


def one_pack(path: Path, others: Collection[str] = ()) -> tuple["Content", "Pack"]:
    """A built-in pack that this one is to translate joins the set, even if it is only an optional dependency."""
    from packc.analysis.source_texts import has_content

    content = checked_content([path])
    if len(content.library.given) > 1:
        raise RefusalError(f"there are several packs here; name one of {listed(sorted(content.library.given), 'or')}")
    pack = content.pack_set.packs[min(content.library.given)]
    absent = (pack.manifest.optional_dependencies.keys() - content.pack_set.packs.keys()) & {
        *content.game.default_packs
    }
    if wanted := sorted(absent & {*others} if has_content(content, pack) else absent):
        content = checked_content([path, *(content.game.packs / it for it in wanted)])
    return content, content.pack_set.packs[pack.id]


def translatable_language(typed: str) -> str:
    """Returns the tag, if a file of that name would be read."""
    from packc.link.language_names import is_left_out, likely_tag
    from packschema.languages import is_known, language_tag

    if not is_known(language_tag(typed)):
        help = f"did you mean `{meant}`?" if (meant := likely_tag(typed)) else "codes are like `ja` and `pt-BR`"
        message = f"{code(typed)} is not the code of a known language; {help}"
        if is_left_out(typed):
            raise RefusalError(message)
        say(f"Warning: {message}")
    return language_tag(typed)


def _remove(old: str, new: str) -> None:
    try:
        Path(old).unlink()
    except OSError as error:
        Path(new).unlink()
        cause = (error.strerror or "").lower()
        raise RefusalError(f"`{shown_path(old)}` cannot be removed ({cause}), so no file has been changed") from None


def _report(update: "Update") -> None:
    path = shown_path(update.path)
    if path.endswith(".pot"):
        say(f"{path}: a template of {counted(update.blank, 'text')}, {update.added:,} of them new.")
        return
    say(f"{path}: {counted(update.added, 'text')} added, and {update.blank:,} left to translate.")
    if update.replaced:
        say(f"It has all that {shown_path(update.replaced)} had, and takes its place.")
    if update.stale:
        mark = "fuzzy" if path.lower().endswith(".po") else "STALE"
        say(f"Marked {mark}, to be checked against the source: {counted(update.stale, 'translation')}.")
    if update.obsolete:
        say(
            f"Kept as obsolete, since the source has been edited or deleted: {counted(update.obsolete, 'translation')}."
        )
