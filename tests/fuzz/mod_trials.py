"""Each trial spoils, by its seed, a file that a translator or a player was sent. It returns what became of it."""

import io
import json
import random
import shutil
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

from packc.diagnostics.finding import RefusalError
from packc.queries.building import build
from packc.queries.describing import describe
from packschema.queries import Build, Describe, Unreadable
from tests.fuzz.file_trials import PLAYED, REFUSED, noting, refused, try_a_folder
from tests.fuzz.inventing import AWKWARD_TEXTS, FILES
from tests.fuzz.ordeal import draw, play_checked
from tests.fuzz.spoiling import spoil_bytes, spoil_text
from tests.fuzz.tool_trial import packc
from tests.support import CORE
from thetree.bundles import open_bundle
from thetree.game import Game

MYSTERY = CORE.with_name("lantern_murder")
_CELLS = (None, 0, -1.5, True, "=1+1", "{", "{gold}", "a: b", "# c", " d ", "'", '"', "e\nf", "\\", "- g", "null")


def try_a_spoiled_package(folder, seed):
    """As the game has it described and built."""
    dice, file, output = random.Random(seed), folder / "mod.pack", folder / "game.bundle"
    with noting() as note:
        file.write_bytes(_spoiled_zip(_sound()["mod.pack"], dice, note))
        (description,) = describe(Describe([str(file)]))
        if isinstance(description, Unreadable):
            return refused(description.reason)
        if build(Build(str(output), [str(file)], ["core"])).problems:
            return REFUSED
        play_checked(game := Game.new(open_bundle(output), seed), 30)
        draw(game, dice, panels=0)
    return PLAYED


def try_a_spoiled_po_file(folder, seed):
    dice, pack = random.Random(seed), shutil.copytree(MYSTERY, folder / "pack")
    (pack / "locales/ja.yaml").unlink()
    (pack / "locales/ja.po").write_bytes(spoil_text(_sound()["ja.po"], dice))
    if (outcome := try_a_folder(pack, seed)) == PLAYED:
        packc("locale", "ja", pack)
        assert try_a_folder(pack, seed) == PLAYED
    return outcome


def try_a_spoiled_workbook(folder, seed):
    """Whatever is taken back leaves a pack that validates, and a refusal leaves it as it was."""
    dice, file, pack = random.Random(seed), folder / "texts.xlsx", shutil.copytree(MYSTERY, folder / "pack")
    before = {it: it.read_bytes() for it in pack.rglob("*.*")}
    with noting() as note:
        file.write_bytes(dice.choice((_spoiled_zip, _edited_workbook))(_sound()["texts.xlsx"], dice, note))
        try:
            packc("sheet", "import", file, pack, may_fail=True)
        except RefusalError as refusal:
            refused(refusal)
        if {it: it.read_bytes() for it in pack.rglob("*.*")} == before:
            return REFUSED
        assert try_a_folder(pack, seed) == PLAYED
    return PLAYED


def _spoiled_zip(sound, dice, note):
    if dice.random() < 0.3:
        return spoil_bytes(sound, dice)
    with zipfile.ZipFile(io.BytesIO(sound)) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    note(name := dice.choice([*entries]))
    entries[name] = (spoil_text if name.endswith((".yaml", ".xml")) else spoil_bytes)(entries[name], dice)
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return output.getvalue()


def _edited_workbook(sound, dice, note):
    book = openpyxl.load_workbook(io.BytesIO(sound))
    # The two languages' columns are the ones that get edited.
    cells = [cell for row in book.worksheets[0] for cell in (*row, *row[1:3] * 4)]
    for cell in dice.sample(cells, dice.choice((1, 1, 3))):
        scrap = dice.choice((*_CELLS, *(it for it in AWKWARD_TEXTS if "\0" not in it)))
        cell.value = dice.choice((scrap, f"{cell.value}{scrap}", f"{scrap}{cell.value}", dice.choice(cells).value))
        note((cell.coordinate, cell.value))
    book.save(output := io.BytesIO())
    return output.getvalue()


@cache
def _sound():
    """The mystery, with a font and each kind of recording, in the forms that it travels in."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        packc("sheet", "export", MYSTERY, "-o", folder / "texts.xlsx")
        pack = shutil.copytree(MYSTERY, folder / "pack")
        for name, content in FILES.items():
            (pack / name).write_bytes(content)
        files = {f"{'font' if it.endswith('.ttf') else 'sound'}.extra.{Path(it).stem}": {"file": it} for it in FILES}
        (pack / "files.yaml").write_text(json.dumps(files))
        packc("package", pack, "-o", folder / "mod.pack")
        packc("locale", "ja", pack, "--format", "po")
        return {it.name: it.read_bytes() for it in (*folder.glob("*.*"), pack / "locales/ja.po")}
