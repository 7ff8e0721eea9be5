from pathlib import Path
from typing import Annotated

import typer

from packc.cli.terminal import checked_content, say
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import counted, listed


def locale(
    language: Annotated[str, typer.Argument(metavar="LANG", help="A language's code, such as ja or pt-BR.")],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The pack.")] = Path(),
) -> None:
    """Start or update a translation file.

    Each text that it lacks gets a blank entry, under the words to translate. No translation is ever deleted.

    Example: packc locale ja {pack}
    """
    import re

    from packc.edit.locale import update_locale
    from packc.edit.splices import refuse_archived, write_all
    from packschema.languages import LANGUAGE_PATTERN, language_tag

    if not re.fullmatch(LANGUAGE_PATTERN, language):
        raise RefusalError(f"`{language}` is not a language's code, such as `ja` or `pt-BR`")
    content = checked_content([path])
    if len(content.library.given) > 1:
        raise RefusalError(f"there are several packs here; name one of {listed(sorted(content.library.given), 'or')}")
    pack = content.pack_set.packs[min(content.library.given)]
    refuse_archived([str(pack.manifest_path)])
    if language_tag(language) == pack.manifest.language:
        raise RefusalError(f"this pack is written in `{pack.manifest.language}`, so that needs no translation")
    update = update_locale(content, pack, language_tag(language))
    if update.content:
        write_all({update.path: update.content})
    say(f"{shown_path(update.path)}: {counted(update.added, 'text')} added, and {update.blank:,} left to translate.")
    if update.content and not update.added:
        say("The lines of its scripts have been put in order, each under its source.")
    if update.obsolete:
        say(f"Marked OBSOLETE, since the source has been edited or deleted: {counted(update.obsolete, 'line')}.")
