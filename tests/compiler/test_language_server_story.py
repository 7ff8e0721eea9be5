"""The language server inside expressions, braces and scripts."""

from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pytest_lsp import LanguageClient

from tests.compiler.desk import Desk
from tests.compiler.lsp_client import Editor, server

OTHERS = """\
event.t.first:
  title: First
  text: "{witness} looks up."
  trigger: morning
  participants:
    witness: {guest: any, remember_as: victim}
  automatic_actions:
    - set_flag: met
    - add_counter: {name: clues}
    - schedule_event: {event: event.t.b, after_minutes: 5}
event.t.apart:
  title: Apart
  trigger: morning
  participants: {stranger: {guest: any}, cook: {staff: any}}
  script:
    - label: elsewhere
    - cook: "{stranger} and {cook}"
"""
HEAD = "event.t.b:\n  title: B\n  trigger: scheduled\n  participants: {cook: {staff: role.cook}}\n"
SCRIPT = "  script:\n    - label: hub\n"
NESTED = SCRIPT + "    - choices:\n        a:\n          text: A\n          script:\n            - choices:\n"
NESTED += "                b:\n                  "
WHOLE = f"""{HEAD}\
  conditions: >
    flag.met and happened(event.t.first)
    and cook.trust < counter.clues
  script:
    - label: hub
    - cook: "旅𠮟{{cook.They}} saw {{person.victim}}, {{witness}}{{if flag.met, {{bold, !}}}}"
    - if: "cook != character.mira\\tand flag.met"
      then: ["{{counter.clues, plural, one {{# clue}} other {{{{min(gold, 2)}}}}}}"]
    - choices:
        again: {{text: Again, script: [{{goto: hub}}]}}
        leave: {{text: Leave, actions: [{{add_value: {{reputation: cook.fear}}}}], script: [{{goto: end}}]}}
"""
pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_lsp.fixture(config=server(), scope="module", loop_scope="module")
async def client(lsp_client: LanguageClient, tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("editor").resolve())
    desk.pack(OTHERS)
    await lsp_client.initialize_session(lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=desk.root.as_uri()))
    lsp_client.editor, lsp_client.translator = (Editor(lsp_client, desk.root, it) for it in ("b", "locales/ja"))
    for editor in (lsp_client.editor, lsp_client.translator):
        desk.write(editor.file, "")
        await editor.open()
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client):
    return client.editor


async def completions(editor, text):
    await editor.type(text)
    items = await editor.client.text_document_completion_async(lsp.CompletionParams(editor.document, editor.at))
    return {it.label: it for it in items}


def split(line, span):
    units = line.encode("utf-16-le")
    start, end = 2 * span.start.character, 2 * span.end.character
    return [it.decode("utf-16-le") for it in (units[:start], units[start:end], units[end:])]


def edited(text, *edits):
    lines = text.replace("‸", "").split("\n")
    for edit in sorted(edits, key=lambda it: it.range.start, reverse=True):
        before, _, after = split(lines[edit.range.start.line], edit.range)
        lines[edit.range.start.line] = before + edit.new_text + after
    return "\n".join(lines)


def at(marked):
    assert WHOLE.count(marked.replace("‸", "")) == 1
    return WHOLE.replace(marked.replace("‸", ""), marked)


def shown(client, locations):
    """Gives each place as its file, its line and the characters that it covers."""
    texts = {it.uri: it.text for it in (client.editor, client.translator)}
    return [
        (Path(it.uri).stem, row + 1, split(texts.get(it.uri, OTHERS).split("\n")[row], it.range)[1])
        for it in locations
        for row in [it.range.start.line]
    ]


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("  conditions: ‸", "gold flag.met counter.clues person.victim cook witness happened min not", "stranger if"),
        ("  conditions:\n    g‸", "gold", "stranger"),
        ("  conditions: gold > 1 and flag.‸", "flag.met", "gold counter.clues"),
        ("  conditions: flag.me‸", "flag.met", "flag.me"),
        ("  conditions: gold > ‸", "day counter.clues max", "flag.met happened not"),
        ("  conditions: gold > 1 ‸", "and or", "gold"),
        ('  conditions: "not (cook.‸', "cook.trust cook.mood", "cook.they cook.gender gold"),
        ("  conditions: stranger.‸", "", "stranger.trust"),
        ("  conditions: >-\n    gold > 1\n    and person.victim.‸", "person.victim.fear", "gold"),
        ("  conditions: |\n    ‸", "gold", "has_flag"),
        ("  conditions: gold > 1\n    or happened(‸", "event.t.first", "gold character.mira"),
        ("  conditions: [day > 1, cook == ‸", "character.mira witness", "gold event.t.first"),
        ("  conditions:\n    - any: ['min(1, 2) > 1 or fl‸', day > 1]", "flag.met", "has_flag"),
        ("  conditions: [{gold: {gte: 2 * ‸}}]", "counter.clues", "flag.met lte"),
        ('  automatic_actions: [{add_ledger_entry: {gold: "min(gold / 10, ‸', "day", "flag.met category"),
        ("  text: It's {‸", "gold cook witness person.victim if random cycle sequence italic bold", "stranger plural"),
        ('  text: "Note: {cook.‸', "cook.they cook.Their cook.gender cook.trust", "gold"),
        ("  text: |\n    a: b\n    # {if ‸", "flag.met happened", "random"),
        ("  text: x {if flag.met, a|{random, b|{‸", "cook italic", "flag.met"),
        ("  text: x {min(gold, 2), ‸", "plural selectordinal", "select gold"),
        ("  text: x {cook.gender, ‸", "select", "plural"),
        ("  text: x {cook.gender, select, male {a, b} ‸", "female other", "one"),
        ("  text: x {gold, plural, ‸", "one few other", "female"),
        ("  text: x {gold, plural, one {{‸", "cook", "other"),
        ("  speaker: ‸", "cook witness none", "stranger owner"),
        ("  conditions: [{trust: {with: ‸", "cook witness character.mira", "stranger owner none"),
        (SCRIPT + "    - ‸", "choices do if label goto cook witness owner", "stranger gold"),
        (SCRIPT + "    - goto: ‸\n    - label: later", "hub later end", "elsewhere cook"),
        (SCRIPT + "    - if: ‸", "flag.met", "random"),
        (SCRIPT + "    - do: [{‸", "set_flag", "has_flag cook"),
        (SCRIPT + '    - cook: "{‸\n    - owner: "Yes."', "cook", "stranger"),
        (SCRIPT + "    - It is {‸", "cook", "goto"),
        (NESTED + "on‸", "once unavailable_text script", "title"),
        (NESTED + "script:\n                    - do:\n                        - ‸", "set_flag", "goto"),
        (NESTED + "script: [{goto: ‸", "hub", "elsewhere"),
        ("  choices:\n    a:\n      bef‸", "before text", ""),
        ("  choices:\n    a: {text: A}\n    b: {text: B, before: ‸}", "a", "b"),
        ("  variants:\n    a: {text: A}\n    b: {text: B, before: ‸}", "a", "b"),
        ("  participants:\n    a:\n      bef‸", "", "before"),
    ],
)
async def test_what_fits_is_offered(editor, typed, offered, withheld):
    labels = (await completions(editor, HEAD + typed)).keys()
    assert (set(offered.split()) - labels, set(withheld.split()) & labels) == (set(), set())


@pytest.mark.parametrize(
    "typed",
    [
        "  text: Ask the ‸",
        "  text: x {{‸",
        "  text: x {cook} ‸",
        "  text: x {if flag.met, ‸",
        "  text: x {gold, plural, one {‸",
        "  conditions: gold > 1 # or ‸",
        "  conditions: 'gold > 1' ‸",
        "  conditions: &an‸",
        SCRIPT + "    - label: ‸",
        SCRIPT + "    - The ‸",
    ],
)
async def test_nothing_is_offered_in_prose_or_for_a_new_name(editor, typed):
    assert await completions(editor, HEAD + typed) == {}


async def test_roles_are_known_in_an_event_that_has_never_been_readable(editor):
    caller = "event.t.c:\n  title: C\n  text: C\n  trigger: morning\n  participants: {maid: {staff: any}}\n"
    caller += "  automatic_actions: [{schedule_event: {event: event.t.d, after_minutes: 1}}]\n"
    offered = await completions(editor, caller + 'event.t.d:\n  text: "{‸\n  participants: {lord: {guest: any}}\n')
    assert offered.keys() & {"lord", "maid", "cook", "witness"} == {"lord", "maid"}


@pytest.mark.parametrize(
    ("typed", "word", "result"),
    [
        ('  text: "旅𠮟{cook.th‸ey}です"', "cook.them", '  text: "旅𠮟{cook.them}です"'),
        ("  text: 𠮟𠮟{if fl‸, 雨}", "flag.met", "  text: 𠮟𠮟{if flag.met, 雨}"),
        ("  text: 雨{ra‸}", "random", "  text: 雨{random, }"),
        ("  conditions: 1<2*co‸+1", "counter.clues", "  conditions: 1<2*counter.clues+1"),
        ("  conditions: not ha‸", "happened", "  conditions: not happened("),
        ("  conditions: not ha‸(event.t.b)", "happened", "  conditions: not happened(event.t.b)"),
        (SCRIPT + "    - co‸", "cook", SCRIPT + "    - cook: "),
    ],
)
async def test_a_completion_replaces_just_the_word(editor, typed, word, result):
    offered = await completions(editor, HEAD + typed)
    assert edited(HEAD + typed, offered[word].text_edit) == HEAD + result


async def test_a_translation_is_offered_the_roles_of_its_own_event(client, editor):
    await editor.type(WHOLE)
    roles = {"cook", "witness", "stranger"}
    (line,) = (it for it in await completions(client.translator, "e‸") if it.startswith("event.t.apart.script."))
    for key, expected in (("event.t.b.title", {"cook", "witness"}), (line, {"cook", "stranger"})):
        assert (await completions(client.translator, f'{key}: "𠮟{{‸')).keys() & roles == expected
    await client.translator.type("")


@pytest.mark.parametrize(
    ("marked", "says"),
    [
        ("flag.m‸et and", "A flag, set at"),
        ("happ‸ened", "has been resolved"),
        ("event.t.fi‸rst", "First"),
        ("cook.tr‸ust", "trusts the owner"),
        ("< coun‸ter.clues", "A counter, set at"),
        ("{co‸ok.They}", "{staff: role.cook}"),
        ("cook.Th‸ey", "pronoun"),
        ("- co‸ok:", "A role of this event"),
        ("{co‸ok: {", "A role of this event"),
        ("wit‸ness", "handed on by event.t.first"),
        ("person.vic‸tim", "A person, set at"),
        ("character.mi‸ra", "Mira"),
        ("{i‸f flag", "if the condition holds"),
        ("bo‸ld,", "in bold"),
        ("plu‸ral", "plural rules"),
        ("o‸ne {", "class as `one`"),
        ("mi‸n(", "least"),
        ("go‸ld,", "The inn's cash"),
        ("goto: h‸ub", "A label of event.t.b"),
        ("goto: e‸nd", "Ends the event"),
    ],
)
async def test_hover_says_what_a_word_is(client, editor, marked, says):
    await editor.type(at(marked))
    assert says in (await client.text_document_hover_async(lsp.HoverParams(editor.document, editor.at))).contents.value


@pytest.mark.parametrize(
    ("marked", "word", "places"),
    [
        ("{if flag.m‸et", "met", "e8 b6 b10 b11 ja1"),
        ("< counter.clu‸es", "clues", "e9 b7 b12"),
        ("person.vic‸tim", "victim", "e6 b10"),
        ("event.t.fi‸rst", "event.t.first", "e1 b6"),
        ("co‸ok.trust", "cook", "b4 b7 b10 b10 b11 b15 ja1"),
        ("{co‸ok: {", "cook", "b4 b7 b10 b10 b11 b15 ja1"),
        ("wit‸ness", "witness", "e6 b10 e3"),
        ("goto: h‸ub", "hub", "b9 b14"),
    ],
)
async def test_a_name_leads_to_its_definition_and_to_each_use(client, editor, marked, word, places):
    await client.translator.type('event.t.b.title: "旅𠮟{if flag.met, {cook}}"\n')
    assert [it.message for it in await editor.type(at(marked)) if it.severity == lsp.DiagnosticSeverity.Error] == []
    defined = await client.text_document_definition_async(lsp.DefinitionParams(editor.document, editor.at))
    params = lsp.ReferenceParams(lsp.ReferenceContext(True), editor.document, editor.at)
    found = shown(client, [*defined, *await client.text_document_references_async(params)])
    await client.translator.type("")
    first, *uses = (f"{file}{row}" for file, row, _ in found)
    assert (first, sorted(uses), {it[2] for it in found}) == (places.split()[0], sorted(places.split()), {word})


@pytest.mark.parametrize(
    ("typed", "culprit", "mended"),
    [
        ("  conditions: gold = 1", "=", "  conditions: gold == 1"),
        ("  conditions: flag.met&&day>1", "&&", "  conditions: flag.met and day>1"),
        (
            "  conditions: >\n    day >= 1 and\n    !flag.met",
            "!",
            "  conditions: >\n    day >= 1 and\n    not flag.met",
        ),
        ("  conditions: day > 1 and met", "met", "  conditions: day > 1 and flag.met"),
        ("  conditions: cook.trsut > 1", "cook.trsut", "  conditions: cook.trust > 1"),
        ("  conditions: cok.trust > 1", "cok", "  conditions: cook.trust > 1"),
        ("  conditions: happened(event.t.frist)", "event.t.frist", "  conditions: happened(event.t.first)"),
        ("  choices: {a: {text: '𠮟{if day => 2, 雨}'}}", "=>", "  choices: {a: {text: '𠮟{if day >= 2, 雨}'}}"),
        ("  choices: {a: {text: '𠮟{cok}'}}", "{cok}", "  choices: {a: {text: '𠮟{cook}'}}"),
    ],
)
async def test_a_slip_is_shown_at_its_own_characters_and_has_a_fix(client, editor, typed, culprit, mended):
    head = HEAD + "  text: B\n"
    (found,) = await editor.type(head + typed)
    assert shown(client, [lsp.Location(editor.uri, found.range)])[0][2] == culprit
    params = lsp.CodeActionParams(editor.document, found.range, lsp.CodeActionContext([found]))
    (fix,) = await client.text_document_code_action_async(params)
    assert edited(head + typed, *fix.edit.changes[editor.uri]) == head + mended


@pytest.mark.parametrize(("marked", "old"), [("{if flag.m‸et", "flag.met"), ("person.vic‸tim", "person.victim")])
async def test_a_name_is_renamed_from_inside_braces(client, editor, marked, old):
    await editor.type(at(marked))
    edit = await client.text_document_rename_async(lsp.RenameParams(editor.document, editor.at, "new"))
    assert edited(WHOLE, *edit.changes[editor.uri]) == WHOLE.replace(old, old.partition(".")[0] + ".new")


@pytest.mark.parametrize(
    ("marked", "old"), [("{co‸ok.They", "cook"), ("wit‸ness", "witness"), ("goto: h‸ub", "hub"), ("aga‸in:", "again")]
)
async def test_a_role_a_label_or_a_choice_is_renamed_only_where_it_is_the_same_one(client, editor, marked, old):
    await editor.type(at(marked))
    edit = await client.text_document_rename_async(lsp.RenameParams(editor.document, editor.at, "new"))
    assert edited(WHOLE, *edit.changes[editor.uri]) == WHOLE.replace(old, "new").replace("role.new", "role.cook")
    others = edit.changes.get((editor.root / "mod/e.yaml").as_uri(), ())
    assert edited(OTHERS, *others) == (OTHERS.replace(old, "new") if old == "witness" else OTHERS)


async def test_the_outline_has_the_choices_of_a_script(client, editor):
    await editor.type(HEAD + NESTED + "text: B\n")
    (event,) = await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(editor.document))
    assert [(it.name, [inner.name for inner in it.children]) for it in event.children] == [("a", ["b"])]
