"""PO files: as other tools save them, as `packc locale` writes them, and under every other command."""

import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from packc.read.po import MAX_ENTRIES, parse_po
from tests.compiler.desk import does, event, override, scripted
from tests.compiler.translating import codes, replace_in, update

A = "event.t.a"
FR = "mod/locales/fr.po"
HEADER = r"""# Translators: someone
#, fuzzy
msgid ""
msgstr ""
"Language: fr_FR\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"X-Crowdin-Project: fair\n"

"""
needs_gettext = pytest.mark.skipif(not shutil.which("msgmerge"), reason="gettext is not installed")


def entry(key, source, text):
    return f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n\n'


TITLE = entry(f"{A}.title", "A title", "Un été")
WHOLE = HEADER + TITLE + entry(f"{A}.text", "Something happens.", r"Il dit \"oui\".")
SAVED = {
    "plain": WHOLE.encode(),
    "BOM and CRLF": WHOLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": WHOLE.encode("utf-16"),
    "Latin-1": WHOLE.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    "saved again as UTF-8": WHOLE.replace("UTF-8", "CP1252").encode(),
    "no header or empty lines": WHOLE.removeprefix(HEADER).replace("\n\n", "\n").strip().encode(),
    "wrapped": WHOLE.replace('"Un é', '""\n"Un "\n  "é').replace(".title", '.ti"\n"tle').encode(),
    "octal": WHOLE.replace("é", r"\303\251").encode(),
    "accents apart": WHOLE.replace("é", "e\u0301").encode(),
    "obsolete": (
        WHOLE + f'#, fuzzy\n#~| msgid "Older"\n#~ msgctxt "{A}.title"\n#~ msgid ""\n#~ "Old"\n#~ msgstr "{{"\n'
    ).encode(),
}


@pytest.fixture
def mod(desk):
    desk.pack(event("a"))


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_alike_however_it_was_saved_and_after_a_rename_and_an_update(desk, mod, form):
    desk.write(FR, SAVED[form])
    desk.rename(A, "event.t.b")
    for _ in range(2):
        desk.accepts()
        fields = desk.fields("event.t.b", "fr")
        assert (fields["title"], fields["text"]) == ("Un été", 'Il dit "oui".')
        once = update(desk)
    assert update(desk) == once


@pytest.mark.parametrize(
    ("typed", "code", "line", "at"),
    [
        ('msgstr ""\n"\\"Le\\"\\n"\n"jour\\t{dya}"', "placeholder", 5, "{dya}"),
        ('msgstr "e\u0301te\u0301 {dya}"', "placeholder", 3, "{dya}"),
        ('msgstr "ouvert', "po-syntax", 3, '"ouvert'),
        ('msgstr "dit "oui""', "po-syntax", 3, 'oui""'),
        ("msgstr “oui”", "po-syntax", 3, "“oui”"),
        ('msgstr "C:\\dir"', "po-syntax", 3, "\\d"),
        ('msgstr "a\\bc"', "encoding", 3, "\\b"),
        ("", "po-syntax", 2, '"Something happens."'),
        ('<<<<<<< HEAD\nmsgstr "a"', "po-syntax", 3, "<<<<<<< HEAD"),
        ('msgid_plural "b"\nmsgstr[0] "c"', "invalid-value", 3, '"b"'),
        (f'msgstr "a"\nmsgctxt "{A}.text"\nmsgid "b"\nmsgstr "c"', "duplicate-key", 4, f'"{A}.text"'),
    ],
)
def test_a_finding_has_its_line_and_column(desk, mod, typed, code, line, at):
    desk.write(FR, f'{TITLE}msgctxt "{A}.text"\nmsgid "Something happens."\n{typed}\n')
    place = desk.finds(code).place
    assert (place.line - 4, place.excerpt[place.column - 1 : place.end_column - 1]) == (line, at)


def test_a_fuzzy_entry_falls_back_and_stops_no_build(desk, mod):
    desk.write(FR, TITLE + "#, fuzzy\n" + entry(f"{A}.text", "Something happens.", "{broken"))
    desk.warns("missing-translation")
    assert desk.fields(A, "fr")["text"] == "Something happens."


def test_an_entry_without_a_key_is_given_one(desk, mod):
    desk.write(FR, TITLE + 'msgid "Something happens."\nmsgstr "Voilà."\n')
    assert "unknown-translation" in codes(desk)
    assert entry(f"{A}.text", "Something happens.", "Voilà.").strip() in update(desk)


def test_there_is_a_limit_on_entries():
    (finding,) = parse_po("fr.po", b'msgid ""\nmsgstr ""\n' * (MAX_ENTRIES + 2)).findings
    assert finding.code == "limit-exceeded"


def test_an_edited_line_keeps_its_translation_and_a_deleted_one_comes_back(desk):
    desk.pack(scripted("owner: The kitchen falls quiet.", "Rain."))
    assert "#. Speaker: owner\n#: e.yaml:5\n" in update(desk, wanted="po")
    replace_in(desk, FR, 'quiet."\nmsgstr ""', 'quiet."\nmsgstr "Silence."')
    replace_in(desk, FR, 'Rain."\nmsgstr ""', 'Rain."\nmsgstr "Pluie."')
    desk.pack(scripted("owner: Now the kitchen falls quiet."))
    assert "stale-translation" in codes(desk)
    merged = update(desk)
    assert '#, fuzzy\n#| msgid "The kitchen falls quiet."\nmsgctxt "event.t.a.script.now_' in merged
    assert '#~ msgstr "Pluie."' in merged
    desk.pack(scripted("Rain."))
    update(desk)
    assert desk.fields(A, "fr")["script"] == ["Pluie."]


def test_a_pack_of_translations_lists_the_texts_of_its_dependency(desk):
    desk.pack(event("a"), "base", extra="name: The base")
    desk.pack(on=["base"], extra="language: fr")
    listed = update(desk, wanted="po")
    assert (listed.count("msgctxt"), "#: base/e.yaml:2" in listed, "pack.base.name" in listed) == (3, True, True)


def test_a_later_packs_rewording_drops_the_translation(desk, mod):
    desk.write(FR, WHOLE)
    desk.pack(override(A, "title: Another"), "fan", ["mod"])
    desk.accepts()
    assert desk.fields(A, "fr")["title"] == "Another"


def test_a_package_plays_its_po_files_and_leaves_out_the_rest(desk, mod):
    desk.write(FR, WHOLE)
    desk.write("mod/locales/fr (copy).po", WHOLE)
    update(desk, "en", "po")
    assert desk.run("package", "mod", "-o", "out/mod.pack").returncode == 0
    assert not any(it in (desk.root / "out/mod.pack").read_bytes() for it in (b"mod.pot", b"(copy)"))
    assert desk.bundle("out/mod.pack").text(f"{A}.title", "fr") == "Un été"


@needs_gettext
def test_gettext_and_babel_agree_with_us(desk):
    text = '"10% sure, \\"100%s\\"\\nand a \\\\ in a line that is long enough to be wrapped by any tool at all."'
    desk.pack(event("a", does("random: {x: {result: Gone}}"), text=text))
    update(desk, "pt-BR", "po")
    name = "mod/locales/pt-BR.po"
    replace_in(desk, name, 'msgstr ""\n\n', 'msgstr "Um %d"\n\n')
    desk.pack(event("a", text=text.replace("sure", "certain")))
    update(desk, "en", "po")
    theirs = subprocess.run(
        ["msgmerge", "-q", "--previous", name, "mod/locales/mod.pot"], capture_output=True, check=True
    )
    ours = update(desk, "pt-BR").encode()
    for it in (name, "mod/locales/mod.pot"):
        done = subprocess.run(["msgfmt", "--check", "-o", "out.mo", it], capture_output=True, check=False)
        # A template has no language, which draws a warning.
        assert (done.returncode, done.stderr.count(b"\n")) == (0, it.endswith(".pot"))

    def read(content):
        entries = parse_po("a.po", content).entries[1:]
        return [
            (*map(it.text, ("msgctxt", "msgid", "msgstr")), it.marks, it.previous, it.is_obsolete) for it in entries
        ]

    assert read(ours) == read(theirs.stdout)
    with (desk.root / name).open("rb") as file:
        assert [(it.context, it.id, it.string) for it in read_po(file)][1:] == [
            it[:3] for it in read(ours) if not it[5]
        ]


def test_validate_imports_neither_babels_catalogues_nor_openpyxl(desk, mod):
    desk.write(FR, WHOLE)
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "packc", "validate", "mod"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "packc.read.po" in done.stderr
    assert "babel.messages" not in done.stderr
    assert "openpyxl" not in done.stderr


def test_an_optional_built_in_pack_is_listed_and_its_absence_is_no_fault(desk):
    desk.pack(extra='optional_dependencies: {rootlands: ">=1.0"}')
    assert desk.run("locale", "fr", "mod", "--format", "po").returncode == 0
    assert "pack.rootlands.name" in (desk.root / FR).read_text("utf-8")
    desk.accepts()


def test_the_cache_and_diff_see_an_edit_to_a_po_file(desk, mod):
    desk.write(FR, WHOLE)
    assert desk.run("build", "mod", "-o", "old.bundle").returncode == desk.run("validate", "mod").returncode == 0
    replace_in(desk, FR, '"A title"', '"Old title"')
    assert "stale-translation" in desk.run("validate", "mod").stdout
    assert "1 translation into fr" in desk.run("diff", "old.bundle", "mod").stdout


def test_the_template_has_a_retired_text_only_if_it_is_translated(desk):
    desk.pack("retired.t: {texts: {event.t.gone.text: Once, event.t.gone.title: Gone}}")
    desk.write(FR, entry("event.t.gone.text", "Once", "Jadis"))
    template = update(desk, "en", "po")
    assert ("Once" in template, "Gone" in template, "Jadis" in template) == (True, False, False)


def test_a_rename_keeps_the_template_in_step_with_the_translations(desk, mod):
    update(desk, "fr", "po")
    update(desk, "en", "po")
    assert "mod.pot" in desk.run("rename", A, "event.t.b", "mod").stderr
    template = (desk.root / "mod/locales/mod.pot").read_text("utf-8")
    assert "event.t.b.title" in template
    assert A not in template
