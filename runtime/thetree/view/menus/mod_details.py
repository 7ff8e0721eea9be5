"""The right half of the Mods screen: all about one mod, or a question about it."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from thetree import bundles, mods
from thetree.mods import BrokenFile, Clash, Effect, Mod, Problem
from thetree.saves.manifest import SavedPack
from thetree.saves.reconcile import packs_of
from thetree.view.menus import mod_problems, saves
from thetree.view.mod_words import about_of, listed, short
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.segments import initial
from thetree.view.ui.widgets import (
    HEADING,
    SMALL,
    Act,
    Button,
    Card,
    Column,
    Icon,
    Parts,
    Row,
    Space,
    TextBlock,
    Thumbnail,
    TopRow,
    Widget,
)

_PICTURE = 148
_LONGEST_DESCRIPTION = 5000
_LONGEST_FACT = 300
_MOST_DEPENDENCIES = 50


def details(session: Session, entry: Mod | BrokenFile | Path) -> Parts:
    if isinstance(entry, Mod):
        asked = session.notes.get("asking")
        return [_header(session, entry), _question(session, entry, asked) if asked else _about(session, entry)]
    say = session.kit.say
    if isinstance(entry, BrokenFile):
        return [
            _name(entry.path.name),
            parts.card(parts.strong(say("mods.broken_about"), "accent"), mod_problems.reason(entry.reason)),
            Row(parts.small_button(say("mods.remove"), partial(session.mods.remove, entry))),
        ]
    play = parts.small_button(say("mods.play_bundle"), partial(session.open_bundle, entry))
    return [_name(entry.name), TextBlock(say("mods.bundle_about")), Row(play)]


def toggle(session: Session, mod: Mod) -> None:
    """It asks first if switching off would touch other mods, or any save. A second try is a yes."""
    manager = session.mods
    has_asked = (session.notes.get("picked"), session.notes.get("asking")) == (mod.id, "off")
    pick(session, mod.id)
    if mod.id not in manager.choice.on:
        manager.switch_on(mod.id)
    elif not has_asked and (manager.dependants(mod.id) or any(_has(packs, mod) for _, packs in _games(session))):
        session.notes["asking"] = "off"
    else:
        manager.switch_off(mod.id)


def pick(session: Session, key: str | Path) -> None:
    session.notes |= {"picked": key, "asking": None}


def problems_of(session: Session, mod: Mod) -> list[Problem]:
    """Gives what is known to keep a mod out of play. A dependency that is not installed needs no build to tell."""
    manager = session.mods
    known = {*manager.library.mods, *(it.pack_id for it in bundles.built_in_packs())}
    absent = [mods.MissingDependency(mod.id, *it) for it in mod.about.dependencies.items() if it[0] not in known]
    found = [it for it in manager.problems if mod.id in _parties(it) and _parties(it) <= manager.choice.on]
    return [*absent, *found]


def is_settled(session: Session, problem: Problem) -> bool:
    choice = session.mods.choice
    return isinstance(problem, Clash) and problem.can_be_won and bool(choice.winner_between(*_parties(problem)))


def picture(mod: Mod, side: int, *, dimmed: bool = False) -> Widget:
    return Thumbnail(mod.about.thumbnail, initial(short(mod.about.name) or mod.id), side, dimmed)


def _parties(problem: Problem) -> set[str]:
    return {problem.pack_id, problem.other} if isinstance(problem, Clash) else {problem.pack_id}


def _name(name: str) -> Widget:
    return TextBlock(short(name), HEADING, "accent", bold=True, most_lines=2)


def _header(session: Session, mod: Mod) -> Widget:
    say, about = session.kit.say, about_of(session.kit, session.mods.library, mod)
    facts = {
        "mods.version": about.version,
        "mods.author": about.author,
        "mods.license": about.license,
        "mods.homepage": about.homepage,
        "mods.file": mod.path.name if mod.path else say("mods.built_in"),
    }
    lines = [
        TopRow(Column(parts.note(say(key)), width=88), TextBlock(value[:_LONGEST_FACT], SMALL, most_lines=3))
        for key, value in facts.items()
        if value.strip()
    ]
    return TopRow(picture(mod, _PICTURE), Column(_name(about.name), lines, gap=3), gap=14)


def _about(session: Session, mod: Mod) -> Parts:
    say, manager, about = session.kit.say, session.mods, mod.about
    is_on = mod.id in manager.choice.on
    buttons = Row(
        parts.small_button(say("mods.switch_off" if is_on else "mods.switch_on"), partial(toggle, session, mod)),
        mod.path is not None
        and parts.small_button(say("mods.remove"), partial(session.notes.__setitem__, "asking", "remove")),
    )
    settled = [it for it in manager.settled if mod.id in _parties(it) and _parties(it) <= manager.choice.on]
    pairs = sorted(it for it in manager.choice.winners if mod.id in it and {*it} <= manager.choice.on)
    needed_by = [it.id for it in manager.library.mods.values() if mod.id in it.about.dependencies]
    needs = _dependencies(session, about.dependencies, optional=False)
    needs += _dependencies(session, about.optional_dependencies, optional=True)
    description = about_of(session.kit, manager.library, mod).description[:_LONGEST_DESCRIPTION].strip()
    return [
        buttons,
        mod_problems.cards(session, [*problems_of(session, mod), *settled], pairs),
        TextBlock(description) if description else parts.note(say("mods.no_description")),
        bool(needs) and [parts.heading(say("mods.dependencies")), parts.table(needs)],
        bool(needed_by) and [parts.heading(say("mods.needed_by")), TextBlock(manager.words.names(needed_by))],
    ]


def _dependencies(session: Session, wanted: dict[str, str], *, optional: bool) -> list[Widget]:
    say, icons, manager, words = session.kit.say, session.kit.interface.icons, session.mods, session.mods.words
    fixed = {it.pack_id for it in bundles.built_in_packs() if not it.removable}
    lines: list[Widget] = []
    for mod_id, versions in list(wanted.items())[:_MOST_DEPENDENCIES]:
        is_there, is_on = mod_id in manager.library.mods, mod_id in fixed or mod_id in manager.choice.on
        state = "" if is_on else say("common.disabled" if is_there else "mods.absent")
        remark = " · ".join(filter(None, (say("mods.optional") if optional else "", state)))
        line = [
            Icon(icons.met if is_on else icons.unmet),
            TextBlock(words.wanted(mod_id, versions), most_lines=2),
            TextBlock(remark, SMALL, "faint_ink" if optional else "accent", snug=True),
        ]
        go = partial(pick, session, mod_id)
        lines.append(parts.link(go, line) if is_there else Card(Row(line, gap=8), None, padding=(8, 4)))
    return lines


def _question(session: Session, mod: Mod, asked: str) -> Widget:
    say, manager, name = session.kit.say, session.mods, session.mods.words.name(mod.id)

    def answer(act: Act) -> None:
        pick(session, mod.id)
        session.message = ""
        act()

    if asked == "remove":
        title, yes, act = say("mods.ask_remove", name=name), say("mods.remove"), partial(manager.remove, mod)
        effect = cache(partial(mods.effect_of_removing, manager.library, mod.id))
        told = [
            _saves(session, say("mods.remove_refused"), lambda it: effect(it) is Effect.REFUSED),
            _saves(session, say("mods.remove_loses"), lambda it: effect(it) is Effect.LOSES),
            _saves(session, say("mods.remove_looks"), lambda it: effect(it) is Effect.LOOKS),
        ]
        effects = [told if any(told) else TextBlock(say("mods.no_saves")), parts.note(say("mods.remove_about"))]
    else:
        title, yes, act = say("mods.ask_off", name=name), say("mods.switch_off"), partial(manager.switch_off, mod.id)
        effects = [_saves(session, say("mods.off_saves"), lambda it: _has(it, mod))]
    others = manager.dependants(mod.id)
    lines = Column(
        TextBlock(title, ink="accent", bold=True),
        bool(others) and TextBlock(say("mods.goes_with_it", names=manager.words.names(others))),
        effects,
        Space(),
        Row(Button(yes, partial(answer, act)), Button(say("common.cancel"), partial(pick, session, mod.id))),
    )
    return Card(lines, edge="accent", padding=(12, 10))


def _saves(session: Session, text: str, is_meant: Callable[[tuple[SavedPack, ...]], bool]) -> Widget | None:
    names = [name for name, packs in _games(session) if is_meant(packs)]
    if not names:
        return None
    return Column(TextBlock(text), TextBlock(listed(session.kit, names), SMALL + 1, bold=True), gap=2)


def _games(session: Session) -> list[tuple[str, tuple[SavedPack, ...]]]:
    """Names the game in progress and each save, with its packs."""
    say = session.kit.say
    games = [(say("mods.this_game"), tuple(packs_of(session.bundle)))] if session.game else []
    for slot in session.slots:
        if slot.manifest:
            name = say("saves.autosave") if slot.is_autosave else short(slot.path.name)
            games.append(
                (say("mods.save", name=name, when=saves.moment(session, slot)), (*slot.manifest.content_packs,))
            )
    return games


def _has(packs: tuple[SavedPack, ...], mod: Mod) -> bool:
    return any(it.pack_id == mod.id for it in packs)
