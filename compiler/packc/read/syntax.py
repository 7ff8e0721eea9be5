"""Finds the writer's slip behind an error of libyaml, which often blames a later line, and in its own terms."""

import re
from collections.abc import Iterator

import yaml

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, mend_leading_bang, quote_it
from packc.read.characters import ODD_SPACES, confusing_character, misplaced_character
from packc.read.nodes import Scalar, Source

_LEAD = r" *(?:- +)*"
_FIELD = re.compile(rf"{_LEAD}[\w.]+: +(?P<value>\S.*?)(?: +# .*)? *$")
_PROSE_ENTRY = re.compile(r""" *- +(?=["'*{]|[A-Z][\w' ]*: .*: )(?P<value>.*?)(?: +# .*)?$""")
_VALUE_BELOW_KEY = re.compile(r""" +(?P<value>["'*\[{].*)""")
_PROSE_IN_BRACES = re.compile(r"(?:\{[^{}]*\}|(?!, *[a-z_]+: )[^{}])+")
_ODD_STRUCTURE = re.compile(rf" *-?[{ODD_SPACES}]|{_LEAD}[A-Za-z0-9_.]+ ?(?:：|:[{ODD_SPACES}])")
_NO_SPACE = re.compile(rf"{_LEAD}(?P<name>[a-z][a-z0-9_.]*):(?=[^\s/])")
_NO_COLON = re.compile(r" *(?P<name>[a-z][a-z0-9_.]*)(?: [^:]*)?$")
_BULLET = re.compile(r" *(?P<bullet>[*•・●–—−－ー] ?|-)(?=[a-z_]+:(?: |$))")
_FULL_WIDTH_BRACKET = re.compile(rf"{_LEAD}(?:[\w.]+: +)?[｛［](?=[a-z_]+: )")
_FIELD_IN_BRACES = re.compile(r"[{,] *[\w.]+: +(?=[^\s\[{])")
_CONFLICT = re.compile(r"^<{7} .*", re.MULTILINE)
_WHOLE_QUOTATION = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""")
_STRUCTURE = re.compile(r"[\[{ ]*(?:$|[\w.]+ *[:,]|[\d\"'])|\[[\w.]+$")
_BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}$")
_COMPARISONS = {">": "gt", ">=": "gte", "!=": "ne"}
_RUNS_PAST_QUOTE = "YAML ends this text at its closing quote, but more follows"
_LINES_SEARCHED = 50
_COLUMNS_SEARCHED = 4000


def too_deep(source: Source, offset: int, limit: int) -> Finding:
    message = f"lists and maps are nested more than {limit} levels deep here"
    return Finding("limit-exceeded", message, source.place(offset, offset + 1))


def explain_syntax_error(
    source: Source, error: yaml.MarkedYAMLError | UnicodeDecodeError, last_read: Scalar | None, max_depth: int
) -> Finding:
    read_to = last_read.end if last_read else 0
    if isinstance(error, UnicodeDecodeError):
        at = max(source.text.find("!", read_to), 0)
        return _syntax(source, at, "YAML reads a leading `!` as a tag, and packs have no tags", "delete it")
    at = min(error.problem_mark.index if error.problem_mark else read_to, len(source.text))
    problem, context = error.problem or "", error.context or ""
    opened = min(error.context_mark.index, at) if error.context_mark else at
    if "depth" in problem or "nesting" in problem:
        return too_deep(source, at, max_depth)
    if conflict := _CONFLICT.search(source.text):
        help = "keep the lines that you want, and delete those that start with `<<<<<<<`, `=======` and `>>>>>>>`"
        return _syntax(source, conflict.start(), "a merge conflict is left in this file", help)
    # The lines of a finished `|` or quoted text are prose, and may hold anything.
    is_prose = last_read is not None and not last_read.plain and "\n" in last_read.as_typed
    suspect_from = read_to if is_prose or last_read is None else last_read.start
    lines = list(_lines(source, min(suspect_from, at), at))
    for start, line in lines:
        if finding := _mistake_in_line(source, start, line, holds_error=start <= at <= start + len(line)):
            return finding
    if "flow" in context and (finding := _mistake_in_braces(source, min(opened, at), at)):
        return finding
    return _text_that_runs_on(source, last_read, at) or _from_libyaml(source, problem, context, at, opened, lines)


def _lines(source: Source, start: int, end: int) -> Iterator[tuple[int, str]]:
    for _ in range(_LINES_SEARCHED):
        first, last = source.line_span(start)
        yield first, source.text[first : min(last, first + _COLUMNS_SEARCHED)]
        if last >= end:
            return
        start = last + 1


def _syntax(source: Source, at: int, message: str, help: str | None, length: int | None = None) -> Finding:
    end = source.line_span(at)[1] if length is None else at + length
    return Finding("yaml-syntax", message, source.place(at, end), help)


def _mistake_in_line(source: Source, start: int, line: str, *, holds_error: bool) -> Finding | None:
    if line.lstrip(" ").startswith("#"):
        return None
    return _mistake_in_structure(source, start, line) or _mistake_in_value(source, start, line, holds_error)


def _mistake_in_structure(source: Source, start: int, line: str) -> Finding | None:
    if line.startswith("```"):
        return _syntax(source, start, "this line is Markdown's fence around an example, and not YAML", "delete it")
    if odd := _ODD_STRUCTURE.match(line) or _FULL_WIDTH_BRACKET.match(line) or re.match(" *＃", line):
        return confusing_character(source, start, start + odd.end())
    if bullet := _BULLET.match(line):
        at, help = start + bullet.start("bullet"), f"write {code('- ' + line[bullet.end() :])}"
        return _syntax(source, at, "an entry of a list starts with a plain `-` and a space", help, 1)
    if tab := re.match(r" *-?\t", line):
        return _syntax(source, start + tab.end() - 1, "this line is indented with a tab", "indent with spaces only", 1)
    if tight := _NO_SPACE.match(line):
        help = f"write {code(tight['name'] + ': ' + line[tight.end() :])}"
        return _syntax(source, start + tight.end() - 1, "a space must follow this colon", help, 1)
    return None


def _mistake_in_value(source: Source, start: int, line: str, holds_error: bool) -> Finding | None:
    field = _PROSE_ENTRY.match(line.rstrip()) or _FIELD.match(line.rstrip())
    if field is None and start and source.text[slice(*source.line_span(start - 1))].rstrip().endswith(":"):
        field = _VALUE_BELOW_KEY.match(line.rstrip())
    if not (field and (cause := _mistaken_prose(field["value"], holds_error))):
        return None
    value, at = field["value"], start + field.start("value")
    following = source.line_span(start)[1] + 1
    goes_on = value.endswith(":") and _indentation(source, following) > _indentation(source, start)
    return _syntax(source, at, cause, quote_it(value + "\n") if goes_on else _help(value), len(value))


def _indentation(source: Source, offset: int) -> int:
    line = source.text[slice(*source.line_span(offset))]
    return len(line) - len(line.lstrip(" "))


def _mistake_in_braces(source: Source, opened: int, at: int) -> Finding | None:
    """Prose inside `{…}` may not hold a colon, a bracket or a `#`."""
    first, last = source.line_span(opened)
    line = source.text[first : min(last, first + _COLUMNS_SEARCHED)]
    fields = list(_FIELD_IN_BRACES.finditer(line, 0, at - first))
    value = fields and _PROSE_IN_BRACES.match(line, fields[-1].end())
    if not value:
        return None
    start, prose = first + value.start(), value[0].rstrip()
    if comma := re.search(r"[、，](?= ?[a-z_]+: )", prose):
        return misplaced_character(source, start + comma.start())
    lacks_a_comma = re.match(r"\S+ [a-z_]+: [-\d\[{]", prose)
    if lacks_a_comma or not (prose[0].isalpha() and re.search(r": |[{\[]| #", prose)):
        return None
    message = "inside braces, YAML takes a part of this text for structure"
    return _syntax(source, start, message, quote_it(prose), len(prose))


def _text_that_runs_on(source: Source, last_read: Scalar | None, at: int) -> Finding | None:
    """Text of several lines that YAML has ended early, so that it stumbles over the rest."""
    if last_read is None or last_read.as_typed.startswith(("|", ">")):
        return None
    gap = re.fullmatch(r" *(#.*)?\n(?: *#.*\n)* *", source.text[last_read.end : at])
    is_deeper = _indentation(source, at) > _indentation(source, last_read.start)
    if not (gap and is_deeper) or _FIELD.match(source.rest_of_line(at)[:_COLUMNS_SEARCHED]):
        return None
    if not last_read.plain:
        return _syntax(source, last_read.start, _RUNS_PAST_QUOTE, quote_it("\n"))
    if "#" not in gap[0]:
        return None
    message = "YAML takes this `#` for the start of a comment, which ends the text, but more follows"
    return _syntax(source, last_read.end + gap[0].index("#"), message, quote_it("\n"))


def _help(value: str) -> str:
    if value.lstrip("[").startswith("!"):
        return mend_leading_bang(value.lstrip("["))
    if comparison := re.fullmatch(r"(>=?|!=) *(-?[0-9]+)", value):
        return f"to compare, write `{{{_COMPARISONS[comparison[1]]}: {comparison[2]}}}`"
    if re.fullmatch(r"[a-z_]+: (?:[a-z0-9_.]+|[\[{].*)", value):
        return f"if it is a map, write {code('{' + value + '}')}; if it is text, put it in quotes"
    return quote_it(value[1:-1] if value[0] == value[-1] == "'" else value)


def _mistaken_prose(value: str, holds_error: bool) -> str | None:
    first = value[0]
    if first in "\"'":
        quotation = _WHOLE_QUOTATION.match(value)
        runs_on = holds_error and quotation is not None and quotation.end() < len(value)
        return _RUNS_PAST_QUOTE if runs_on else None
    if value.startswith("[!"):
        return "YAML gives a leading ! a meaning of its own" if holds_error else None
    if first in "[{":
        is_prose = not _STRUCTURE.match(value) or (value[-1] not in ",]}[{" and re.search(r"[\]}] *[^\s,\]}]", value))
        noun = "list" if first == "[" else "map"
        return f"YAML reads text that opens with `{first}` as a {noun}" if is_prose and not _is_whole(value) else None
    if first == "#" or _BLOCK_HEADER.match(value) or not holds_error:
        return None
    if first in "*&!|>%@`,]}" or value.startswith(("- ", "? ")):
        return f"YAML gives a leading {first} a meaning of its own"
    return "YAML reads the colon inside this text as the end of a field's name" if re.search(r":( |$)", value) else None


def _is_whole(value: str) -> bool:
    """Whether it is a list or a map that YAML can read by itself, so that the slip is in something else."""
    try:
        return value[-1] in "]}" and all(yaml.parse(f"- {value}", yaml.CSafeLoader))
    except (yaml.YAMLError, UnicodeDecodeError):
        return False


def _from_libyaml(
    source: Source, problem: str, context: str, at: int, opened: int, lines: list[tuple[int, str]]
) -> Finding:
    if "escape" in problem or "hexdecimal" in problem:
        help = "write `\\\\` for a backslash, or put the text in single quotes"
        return _syntax(source, at, "inside double quotes a backslash starts an escape, and this is not one", help, 2)
    if "quoted scalar" in context:
        help = f"close it, or if it is part of the text, {quote_it(source.rest_of_line(opened))}"
        return _syntax(source, opened, "this quote is never closed", help, 1)
    if "flow" in context:
        return _unclosed_bracket(source, at, opened, context)
    if "simple key" in context and re.fullmatch(r"\w+(\.\w+)+", name_alone := source.rest_of_line(opened)):
        return _syntax(source, opened, f"a colon is missing after {code(name_alone)}", None)
    if "simple key" in context:
        help = "write `name: value`; if it continues the text above, indent it further"
        return _syntax(source, opened, "this line has no `: `, so it is not a field", help)
    if "mapping values" in problem and len(lines) > 1 and (name := _NO_COLON.match(lines[0][1])):
        at = lines[0][0] + name.start("name")
        return _syntax(source, at, f"a colon is missing after {code(name['name'])}", None, len(name["name"]))
    start, end = source.line_span(at)
    indented = end - len(source.text[start:end].lstrip())
    if "mapping values" in problem:
        help = "line it up with the fields beside it; if it is part of the text above, put that whole text in quotes"
        return _syntax(source, indented, "this line is indented as if it continued the line above", help)
    return _misplaced(source, at, problem, starts_line=at == indented)


def _unclosed_bracket(source: Source, at: int, opened: int, context: str) -> Finding:
    if "node" in context:
        opened = max(source.text.rfind("[", 0, at), source.text.rfind("{", 0, at), 0)
    bracket = source.text[opened : opened + 1]
    closing = "]" if bracket == "[" else "}"
    if source.line_span(at) == source.line_span(opened) and at < len(source.text):
        help = f"put a comma between entries, close with `{closing}`, and quote text that holds any of , : [ ] {{ }}"
        return _syntax(source, at, f"YAML cannot read this inside `{bracket}…{closing}`", help, 1)
    return _syntax(source, opened, f"this `{bracket}` is never closed", f"add the `{closing}`, or a missing comma", 1)


def _misplaced(source: Source, at: int, problem: str, *, starts_line: bool) -> Finding:
    if "directive" in problem or "YAML document" in problem:
        return _syntax(source, source.line_span(at)[0], "a line that starts with `%` has no use in a pack", "delete it")
    if starts_line and "cannot start" not in problem:
        help = "indent the fields of one map alike, and the `-` of one list alike"
        return _syntax(source, at, "this line does not line up with those above it", help)
    return _syntax(source, at, "YAML cannot read the line from here on", "if this is text, put all of it in quotes")
