"""Why mods cannot be played, and what the player can do about it."""

from collections.abc import Iterable
from functools import partial

from thetree.mods import Broken, Clash, Problem
from thetree.view.mod_words import ModWords, short, with_version
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Button, Card, Column, Parts, Row, TextBlock, Tip, Widget

_MOST_SHOWN = 100
_LONGEST_REASON = 1000


def problems(session: Session) -> Sheet:
    """It is about the chosen mods, or about those of a save if there is a load to try again."""
    say, retry = session.kit.say, session.notes.get("retry")
    found = session.notes.get("problems", session.mods.problems)
    broken = [
        _card(TextBlock(say("mods.unreadable", name=short(it.path.name)), bold=True), reason(it.reason))
        for it in ([] if retry else session.mods.library.broken[:_MOST_SHOWN])
    ]
    go_on = Button(say("mods.try_again" if retry else "mods.done"), retry or session.back, padding=(10, 8))
    return Sheet(
        say("mods.problems"),
        [
            TextBlock(say("mods.problems_of_save" if retry else "mods.problems_about")),
            cards(session, found),
            broken,
            go_on,
        ],
    )


def missing(session: Session) -> Sheet:
    say, packs = session.kit.say, session.notes.get("missing", [])
    more = len(packs) > _MOST_SHOWN and parts.note(say("saves.more_losses", count=len(packs) - _MOST_SHOWN))
    return Sheet(
        say("mods.missing"),
        [
            parts.card([TextBlock(with_version(session.kit, it), bold=True) for it in packs[:_MOST_SHOWN]], more),
            TextBlock(say("mods.missing_about")),
            not session.notes.get("combined") and TextBlock(say("mods.missing_bundle")),
            Button(say("mods.open_folder"), session.mods.open_folder, padding=(10, 8)),
        ],
    )


def cards(session: Session, found: Iterable[Problem], pairs: Iterable[tuple[str, str]] = ()) -> list[Widget]:
    """All the clashes of two mods share a card, since one winner settles them. Each of `pairs` has one in any case."""
    words, shown = session.mods.words, {}
    clashes: dict[tuple[str, ...], list[Clash]] = {tuple(sorted(it)): [] for it in pairs}
    for problem in found:
        if isinstance(problem, Clash):
            clashes.setdefault(tuple(sorted((problem.pack_id, problem.other))), []).append(problem)
        elif (text := words.problem(problem)) not in shown:
            detail = isinstance(problem, Broken) and reason(problem.reason)
            shown[text] = _card(TextBlock(text, bold=True), detail, _switches(session, words, problem.pack_id))
    return [*(_clash(session, words, one, other, it) for (one, other), it in clashes.items()), *shown.values()][
        :_MOST_SHOWN
    ]


def reason(text: str) -> Widget:
    """The compiler's own words, for whoever would mend the mod."""
    return TextBlock(text[:_LONGEST_REASON], SMALL, "faint_ink", most_lines=8)


def _clash(session: Session, words: ModWords, one: str, other: str, clashes: list[Clash]) -> Widget:
    say, manager = session.kit.say, session.mods
    told = Tip(TextBlock(words.clash(one, other, clashes), bold=True), clashes[0].reason[:300] if clashes else "")
    if not all(it.can_be_won for it in clashes):
        return _card(told, parts.note(say("mods.only_one")), _switches(session, words, one, other))
    chosen = manager.choice.winner_between(one, other)
    winners = Row(
        Button(say("mods.wins", name=words.name(winner)), partial(manager.prefer, winner, loser), on=winner == chosen)
        for winner, loser in ((one, other), (other, one))
    )
    return _card(told, parts.note(say("mods.choose_winner")), winners, is_settled=chosen is not None)


def _switches(session: Session, words: ModWords, *ids: str) -> Parts:
    """A save cannot do without its mods, and the Mods screen has switches of its own."""
    manager = session.mods
    if "retry" in session.notes or "picked" in session.notes:
        return None
    return Row(
        Button(
            session.kit.say("mods.switch_off_named", name=words.name(it)),
            partial(manager.switch_off if it in manager.choice.on else manager.switch_on, it),
            on=it not in manager.choice.on,
        )
        for it in ids
        if it in manager.library.mods
    )


def _card(*lines: Parts, is_settled: bool = False) -> Widget:
    return Card(Column(lines, gap=5), edge="button_edge" if is_settled else "accent", padding=(10, 8))
