"""The endings that the player has found, and the best scores."""

from functools import partial

from thetree.saves.results import Result, best_score
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.segments import shortened
from thetree.view.ui.widgets import MIDDLE, PLAIN, SMALL, Card, Column, Parts, Row, Space, TextBlock, Widget
from treeschema.kinds.progress import Ending, Outcome
from treeschema.setup import in_order

_PICTURE = (143, 54)
_LONGEST_TITLE = 80


def results(session: Session) -> Sheet:
    say, shows_scores = session.kit.say, session.notes.get("scores", False)
    names = {False: say("results.endings"), True: say("results.scores")}
    tabs = parts.options(names, shows_scores, partial(session.notes.__setitem__, "scores"))
    return Sheet(say("menu.results"), _scores(session) if shows_scores else _endings(session), tabs)


def _endings(session: Session) -> Parts:
    endings, reached = session.bundle.registry.endings, {it.ending: it for it in session.results}
    found = sorted((key for key in endings if key in reached), key=lambda key: endings[key].outcome is Outcome.LOST)
    unknown = Card(Column(Space(24), TextBlock("?", 25, "faint_ink", True, MIDDLE), Space(24)))
    return (
        parts.strong(session.kit.say("results.found", count=len(found), total=len(endings))),
        parts.grid(
            3, [(_ending(session, endings[it], reached[it]) for it in found), [unknown] * (len(endings) - len(found))]
        ),
    )


def _ending(session: Session, ending: Ending, result: Result) -> Widget:
    kit = session.kit
    picture = kit.atlas.or_stand_in(ending.picture, "")
    face = Column(
        parts.illustration(kit, picture, _PICTURE) if picture else Space(12),
        TextBlock(_title(session, ending, result), PLAIN - 1, bold=True, across=MIDDLE, most_lines=2),
        TextBlock(
            kit.say(f"ending.{ending.outcome}"),
            SMALL - 1,
            "gain" if ending.outcome is Outcome.WON else "accent",
            across=MIDDLE,
        ),
        gap=1,
    )
    return Card(face, "bar_ink", "button_edge")


def _title(session: Session, ending: Ending, result: Result) -> str:
    """A title with braces can be worded only in its game."""
    varies = "{" in session.bundle.text(ending.title, session.kit.language)
    return shortened(result.title, _LONGEST_TITLE) if varies else session.kit.text(ending.title)


def _scores(session: Session) -> Parts:
    kit, content = session.kit, session.bundle.registry

    def line(name: str, best: Result) -> Widget:
        ending = content.endings.get(best.ending)
        title = _title(session, ending, best) if ending else shortened(best.title, _LONGEST_TITLE)
        about = parts.note(kit.say("results.game", ending=title, day=best.day, seed=str(best.seed)))
        return Row(Column(TextBlock(name), width=120), about, parts.figure(best.score))

    tables: list[Parts] = []
    for scenario_id, scenario in in_order(content.scenarios).items():
        lines = [
            line(kit.text(difficulty.display_name), best)
            for key, difficulty in in_order(content.difficulties).items()
            if (best := best_score(session.results, scenario_id, key))
        ]
        tables += [parts.heading(kit.text(scenario.display_name)), parts.table(lines)] if lines else []
    return tables or parts.note(kit.say("results.no_scores"))
