"""The choice of a scenario, a difficulty and a seed."""

import secrets
import unicodedata
from collections.abc import Mapping
from functools import partial

import pygame
from pygame import Event

from thetree.saves.results import best_score
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import BODY, MIDDLE, SMALL, Button, Card, Column, Parts, Row, TextBlock, TopRow, Widget
from treeschema.kinds.difficulty import Difficulty, Offered
from treeschema.setup import Setup, in_order

LARGEST_SEED = 2**63 - 1
_DRAWN_SEEDS = 10**6
_LABEL_WIDTH = 110


def new_game(session: Session) -> Sheet:
    say, content, setup = session.kit.say, session.bundle.registry, _setup(session)
    scenario, difficulty = setup.scenario_in(content), setup.difficulty_in(content)
    best = best_score(session.results, setup.scenario, setup.difficulty)
    begin = Button(
        TextBlock(say("new_game.begin"), BODY + 1, bold=True, across=MIDDLE), partial(_begin, session), padding=(10, 8)
    )
    return Sheet(
        say("menu.new_game"),
        [
            bool(content.scenarios)
            and _labelled(
                say("new_game.scenario"),
                _options(session, "scenario", content.scenarios, setup.scenario),
                scenario and _about(session, scenario),
            ),
            bool(content.difficulties)
            and _labelled(
                say("new_game.difficulty"),
                _options(session, "difficulty", content.difficulties, setup.difficulty),
                difficulty and [_about(session, difficulty), parts.note(_adjustments(session, difficulty))],
            ),
            _labelled(say("new_game.seed"), _seed_field(session), parts.note(say("new_game.seed_tip"))),
            begin,
            best is not None and TextBlock(say("new_game.best", score=best.score), SMALL, "gain", across=MIDDLE),
        ],
    )


def handle(session: Session, event: Event) -> bool:
    """Digits go to the seed, and Enter begins. Says whether the event is spent."""
    typed = session.notes.get("seed", "")
    if event.type == pygame.TEXTINPUT:
        # An input method may give them at full width.
        for digit in filter(str.isdecimal, event.text):
            longer = str(int(f"{typed}{unicodedata.decimal(digit)}"))
            session.message = "" if int(longer) <= LARGEST_SEED else session.kit.say("new_game.seed_too_large")
            typed = typed if session.message else longer
        session.notes["seed"] = typed
    elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
        session.notes["seed"], session.message = typed[:-1], ""
    elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        _begin(session)
    else:
        return False
    return True


def _setup(session: Session) -> Setup:
    content, notes = session.bundle.registry, session.notes
    difficulty, scenario = notes.get("difficulty"), notes.get("scenario")
    chosen = Setup(
        difficulty if difficulty in content.difficulties else "", scenario if scenario in content.scenarios else ""
    )
    return chosen.resolved(content)


def _begin(session: Session) -> None:
    typed = session.notes.get("seed")
    session.new_game(int(typed) if typed else secrets.randbelow(_DRAWN_SEEDS), _setup(session))


def _options(session: Session, name: str, offered: Mapping[str, Offered], chosen: str) -> Parts:
    names = {key: session.kit.text(it.display_name) for key, it in in_order(offered).items()}
    return parts.options(names, chosen, partial(session.notes.__setitem__, name), 3)


def _about(session: Session, it: Offered) -> Widget:
    return TextBlock(session.kit.text(it.description), SMALL + 1, most_lines=8)


def _adjustments(session: Session, difficulty: Difficulty) -> str:
    kit, fields = session.kit, Difficulty.model_fields
    own = (name for name in fields if name not in Offered.model_fields)
    changed = ((name, value) for name in own if (value := getattr(difficulty, name)) != fields[name].default)
    return " · ".join(
        kit.say(
            f"new_game.{name}",
            change=kit.numbers.percent(value) if name.endswith("_percent") else kit.numbers.signed(value),
        )
        for name, value in changed
    )


def _seed_field(session: Session) -> Widget:
    typed = session.notes.get("seed", "")
    text = f"{typed}|" if typed else session.kit.say("new_game.any_seed")
    clear = Button("×", partial(session.notes.__setitem__, "seed", ""), wide=False, padding=(7, 0))
    field = Row(TextBlock(text, ink="ink" if typed else "faint_ink", most_lines=1), bool(typed) and clear)
    return Card(field, "bar_ink", "button_edge", (8, 4))


def _labelled(label: str, *body: Parts) -> Widget:
    return TopRow(Column(parts.strong(label), width=_LABEL_WIDTH), Column(body, gap=3))
