import unicodedata

import pytest

from packc.read.nodes import bare
from packc.read.parser import MAX_FILE_BYTES, parse
from tests.compiler.desk import event, needs

CLEAN = event("a", "priority: 60", "foreground: true", "start_window: [06:00, 18:00]", "once_scope: per_day") + (
    "  choices:\n    go:\n      text: |\n        Café でお客さま 🍎\n"
)

SAME = {
    "utf-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16, big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "accents apart from their letters": unicodedata.normalize("NFD", CLEAN),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line break": CLEAN.rstrip("\n"),
    "document markers": f"# notes\n---\n{CLEAN}---\n",
    "a tab on an empty line": CLEAN.replace("  priority", "\t\n  priority"),
    "quoted number": CLEAN.replace("60", '"60"'),
    "leading zero": CLEAN.replace("60", "060"),
    "letter case": CLEAN.replace("per_day", "Per_Day").replace("true", "YES"),
    "short hour": CLEAN.replace("06:00", "6:00"),
    "merge key": CLEAN.replace("priority: 60", "<<: [{priority: 60, title: Lost}, {priority: 1}]"),
    "comment": CLEAN.replace("A title", "A title # working name"),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_gives_the_same_bundle_however_it_is_saved(desk, form):
    desk.pack(CLEAN, at="one")
    desk.pack(SAME[form], at="another folder")
    assert desk.built("another folder") == desk.built("one")


@pytest.mark.parametrize(
    "typed", ["no", "1.10", "007", "06:00", "null", "~", "“Hi”\u00a0１：２", "a\u2028b", "C#", "\ufa10"]
)
def test_text_is_what_was_typed(desk, typed):
    desk.pack(event("a", text=typed))
    assert desk.fields("event.t.a")["text"] == typed


@pytest.mark.parametrize(
    "prose",
    [
        "She said: come",
        '"Hi," she says.',
        "'Tis late",
        "{gold} is all",
        "[Aside] Hi",
        "*sighs* Hi",
        "*sigh",
        "!Hi",
        "@home",
    ],
)
def test_prose_that_yaml_mistakes_gets_a_quoted_form_that_works(desk, prose):
    desk.pack(event("a", text=prose))
    finding = desk.finds("yaml-syntax", prose)
    desk.pack(event("a", text=finding.help.partition("in quotes: ")[2]))
    assert desk.fields("event.t.a")["text"] == prose


SLIPS = [
    ("priority：60", "confusing-character", "full-width colon"),
    ("priority:\u300060", "confusing-character", "full-width space"),
    ("priority: ６０", "confusing-character", "`6`"),
    ("\u00a0\u00a0priority: 60", "confusing-character", "no-break space"),
    ("category: ‘fair’", "confusing-character", "curly quote"),
    ("priority:60", "yaml-syntax", "a space must follow"),
    ("priority 60", "yaml-syntax", "no `: `"),
    (" priority: 60", "yaml-syntax", "indented"),
    ("\tpriority: 60", "yaml-syntax", "tab"),
    ("priority: !!int 60", "yaml-syntax", "tag"),
    ("priority: !<%ff> 60", "yaml-syntax", ""),
    ("conditions: &loop [*loop]", "yaml-syntax", "inside"),
    ("conditions: [{day: {gte: 3}}", "yaml-syntax", "never closed"),
    ("conditions: [{day: {gte:3}}]", "yaml-syntax", "space"),
    ("choices: {go: {text: Yes, I do, thanks}}", "yaml-syntax", '"Yes, I do, thanks"'),
    ("choices: {go: {text: &c Go}}", "cut-text", '"&c Go"'),
    ("priority: 1.0", "invalid-value", "write `1`"),
    ("priority: true", "invalid-value", "whole number"),
    (f"priority: {'9' * 5000}", "invalid-value", "whole number"),
    ("priority: 101", "invalid-value", "at most 100"),
    ("priority:", "invalid-value", "has no value"),
    ("foreground: 1", "invalid-value", "`true` or `false`"),
    ("conditions: [{day: 3}]", "invalid-value", "{gte: 3}"),
    ("conditions: [{day: {gtee: 3}}]", "unknown-field", "`gte`"),
    ("conditions: [{day: {gte: 3}, gold: {gte: 3}}]", "invalid-value", "one key"),
    ("conditions: [{has_flag: Met Reeve}]", "invalid-value", "`met_reeve`"),
    ("choices: {Go On: {text: Go}}", "invalid-value", "`go_on`"),
    ("choices: {go: {txet: Go}}", "unknown-field", "`text`"),
    ("choices: {go: {text: Go}, actions: []}", "invalid-value", "under `go`"),
    ("choices: {go: {result: Gone}}", "missing-field", "`text`"),
    ("start_window: [25:00, 03:00]", "invalid-value", "time of day"),
    ("start_window: [6:00、18:00]", "confusing-character", "`,`"),
    ("ｐｒｉｏｒｉｔｙ: 60", "confusing-character", "`p`"),
    ("priority: 60 ＃メモ", "confusing-character", "`#`"),
    ("＃メモ", "confusing-character", "`#`"),
    ("cooldown_minutes: ー4", "confusing-character", "`-`"),
    ("conditions: [{day: {gte: 3、lte: 5}}]", "confusing-character", "`,`"),
    ("participants: ｛guest: any｝", "confusing-character", "`{`"),
    ("choices: {go: はい、どうぞ。}", "invalid-value", "{text: はい、どうぞ。}"),
    ("choices: {go: {text: はい, どうぞ。}}", "yaml-syntax", '"はい, どうぞ。"'),
    ("choices: {go: {text: Pay {gold}, result: Paid}}", "yaml-syntax", '"Pay {gold}"'),
    ("choices: {go: {text: Say: no}}", "yaml-syntax", '"Say: no"'),
    ("choices: {go: {text: Room #3}}", "yaml-syntax", '"Room #3"'),
    ("choices: {go: {text: Go, cost: {gold: 1,000}}}", "yaml-syntax", "write `1000`"),
    ("choices: {go: {label: Go}}", "unknown-field", "did you mean `text`"),
    (r'choices: {go: {text: "C:\art"}}', "encoding", "backslash"),
    ("choices.go.text: Go", "unknown-field", "choices: {go: {text: …}}"),
    ("event.t.b: {title: Indented}", "unknown-field", "left edge"),
]


@pytest.mark.parametrize(("line", "code", "says"), SLIPS, ids=[slip[0][:40] for slip in SLIPS])
def test_a_slip_gives_one_finding_on_its_own_line(desk, line, code, says):
    desk.pack(event("a", line, "chance: 50"))
    assert desk.finds(code, says=says).place.line == 5


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (event("a", text="Café").encode("cp1252"), "encoding", 3),
        (event("a", text="収穫祭").encode("shift_jis"), "encoding", 3),
        (event("a").encode("utf-16-le"), "encoding", 1),
        (event("a") + "---\n" + event("b"), "yaml-syntax", 5),
        (f"<<<<<<< ours\n{event('a')}=======\n{event('a')}>>>>>>> theirs\n", "yaml-syntax", 1),
        (event("a").replace("\n  ", "\n"), "invalid-id", 2),
        (event("a", text="a\u2028b") + "  priorty: 1\n", "unknown-field", 5),
        (event("a", "priority：5", text="|\n    \u3000全角：のまま"), "confusing-character", 6),
        (f"```yaml\n{event('a')}```\n", "yaml-syntax", 1),
        ("- a list\n", "invalid-value", 1),
        (event("a", text="\ufffd").encode() + b"  category: \xff\n", "encoding", 5),
        ("{\\rtf1\\ansi\n\\f0 event.t.a:\\\n}", "encoding", 1),
        (event("a", text="｜\n    本文"), "confusing-character", 3),
        (event("a", text="Room #1\n    is free"), "yaml-syntax", 3),
        (event("a", text='"Hello,"\n    she says'), "yaml-syntax", 3),
        ("site_name: Notes\nnav: [a]\ntheme: plain\n", "invalid-id", 1),
        ("event.t.a.title: 題\nevent.t.a.text: 本文\n", "invalid-value", 1),
    ],
)
def test_a_broken_file_is_blamed_at_the_right_line(desk, content, code, line):
    desk.pack(content)
    assert desk.finds(code).place.line == line


@pytest.mark.parametrize("prose", ['"Hi," she says.', "*sighs* Hi", "{gold} is all"])
def test_prose_on_the_line_below_its_key_gets_a_quoted_form_too(desk, prose):
    desk.pack(event("a", text=f"\n    {prose}"))
    desk.pack(event("a", text=desk.finds("yaml-syntax", prose).help.partition("in quotes: ")[2]))
    assert desk.fields("event.t.a")["text"] == prose


@pytest.mark.parametrize("bullet", ["– ", "• ", "* ", "・", "-"])
def test_a_word_processors_bullet_is_named(desk, bullet):
    desk.pack(event("a", "conditions:", "  - day: {gte: 3}", f"  {bullet}gold: {{gte: 3}}"))
    desk.finds("yaml-syntax", "gold", "`- gold: {gte: 3}`")


def test_a_japanese_comma_does_not_join_two_tags(desk):
    desk.pack("guest.t.g: {extends: guest.pilgrim, tags: [祭り、静か]}")
    desk.finds("confusing-character", says="`,`")


@pytest.mark.parametrize("keyword", ["extend: event.t.a", "abstrct: true", "overide: true"])
def test_a_misspelt_keyword_is_the_only_finding(desk, keyword):
    desk.pack(event("a") + f"event.t.b: {{{keyword}}}\n")
    desk.finds("unknown-field", keyword, "did you mean")


def test_an_indented_id_is_the_only_finding(desk):
    desk.pack(event("a") + "  " + event("b", "priority: 1") + event("c", needs("happened: event.t.b")))
    desk.finds("unknown-field", "event.t.b", "left edge")


def test_entries_that_are_not_indented_under_their_map_are_one_finding(desk):
    desk.pack(event("a", "choices:", "pay: {text: Pay}", "flee: {text: Flee}"))
    desk.finds("invalid-value", "choices", "indent")


def test_an_ending_that_notepad_adds_is_noticed(desk):
    desk.pack()
    desk.write("mod/more.yaml.txt", event("a"))
    desk.warns("unreadable-file", says="`more.yaml`")


def test_columns_count_characters(desk):
    desk.pack(event("a", "choices: {go: {text: 𠮟りんご, reslt: x}}"))
    place = desk.finds("unknown-field").place
    assert place.excerpt[place.column - 1 : place.end_column - 1] == "reslt"


def test_a_file_that_does_not_parse_gives_no_other_findings(desk):
    desk.pack(event("a", "automatic_actions: [{set_flag: seen}]", text="Oops: no") + event("c"))
    desk.write("mod/more.yaml", event("b", needs("happened: event.t.c", "has_flag: seen")))
    desk.finds("yaml-syntax", "Oops")


def test_a_mistake_does_not_hide_a_dangling_reference_in_its_file(desk):
    desk.pack(event("Bad") + event("b", needs("happened: event.t.nowhere", "happened: event.t.bad")))
    assert [finding.code for finding in desk.findings()] == ["invalid-id", "unknown-reference"]


def _doubling(levels):
    return "".join(f"k{n}: &a{n} [{f'*a{n - 1}, ' * 2 if n else 'x'}]\n" for n in range(levels))


@pytest.mark.parametrize(
    "content",
    [
        "a: " + "[" * 64 + "]" * 64,
        "a: " + "[" * 100_000,
        "a: &deep " + "[" * 40 + "]" * 40 + "\nb: " + "[" * 40 + "*deep" + "]" * 40,
        _doubling(30),
        "#" * (MAX_FILE_BYTES + 1),
    ],
    ids=["deep", "very deep", "deep through an alias", "aliases that multiply", "large"],
)
def test_input_past_a_limit_is_refused(content):
    assert [finding.code for finding in parse("f", content.encode()).findings] == ["limit-exceeded"]


def test_a_flood_of_repeated_keys_is_cut_short():
    assert len(parse("f", b"a: 1\n" * 5000).findings) == 100


def test_input_at_the_limit_is_read():
    document = parse("f", ("a: " + "[" * 63 + "]" * 63).encode())
    assert str(bare(document.root)["a"]) == "[" * 63 + "]" * 63


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_every_control_character_is_refused_by_its_number(encoding):
    for point in {*range(1, 0x20), *range(0x7F, 0xA0), 0xFFFE, 0xFFFF} - {*b"\t\n\r"}:
        (finding,) = parse("a.yaml", f"a: b{chr(point)}c\n".encode(encoding)).findings
        assert (finding.code, finding.place.column) == ("encoding", 5)
        assert f"U+{point:04X}" in finding.message
