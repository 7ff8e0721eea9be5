"""Asks the language server everything, at random places in a file that is half typed."""

import random
import shutil

from packc.lsp import expressions, fields, notes
from packc.lsp.fixes import fixes_for
from packc.lsp.workspace import Workspace
from tests.fuzz.spoiling import spoil_text
from tests.support import CORE


def try_the_editor(folder, seed, places=40):
    """Returns how many of the places had something to offer or to say."""
    dice, packs = random.Random(seed), Workspace()
    pack = shutil.copytree(CORE.with_name(dice.choice(("lantern_murder", "harvest_fair", "rootlands"))), folder / "p")
    file = dice.choice(sorted(pack.resolve().rglob("*.yaml")))
    packs.unsaved[str(file)] = spoil_text(file.read_bytes(), dice)
    for finding in packs.findings():
        line = "".join(packs.lines(finding.place.file)[finding.place.line - 1 :][:1])
        assert all(0 <= it.start <= it.end <= len(line) for it in fixes_for(finding, line))
    lines, answers = packs.lines(str(file)), 0
    for row in dice.choices(range(len(lines)), k=places):
        if site := packs.site(str(file), row, dice.randint(0, len(lines[row]))):
            offers = [*fields.offers(site), *expressions.offers(site, site.cursor.typed)]
            answers += any([offers, notes.hover(site), [*notes.definitions(site)]])
    if site:
        assert all(it.line > 0 for it in packs.references(site, with_declarations=True))
    return answers
