"""Choosing a compiled bundle from the disk."""

import os
from functools import partial
from pathlib import Path

from thetree.view.causes import cause_of
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import Button, Column, TextBlock

_SUFFIX = ".bundle"
_MOST_FOLDERS = 120


def bundles(session: Session) -> Sheet:
    say = session.kit.say
    if "folder" not in session.notes:
        _enter(session, Path(os.curdir))
    folder, folders, files = session.notes["folder"]
    packs = ", ".join(f"{pack.pack_id} {pack.version}" for pack in session.bundle.packs)
    return Sheet(
        say("menu.bundles"),
        [
            TextBlock(say("bundles.about")),
            parts.note(say("bundles.playing", packs=packs)),
            not session.mods.in_play and Button(say("bundles.built_in"), session.mods.to_built_in_game),
            parts.heading(_printable(str(folder))),
            parts.listed(
                (Button(_printable(it.name), partial(session.open_bundle, it), on=True) for it in files),
                say("bundles.none"),
            ),
            Column(
                parts.grid(
                    3,
                    [
                        folder.parent != folder
                        and Button(say("bundles.up"), partial(_enter, session, folder.parent), padding=(8, 4)),
                        [
                            parts.link(partial(_enter, session, it), TextBlock(f"{_printable(it.name)}/", most_lines=1))
                            for it in folders[:_MOST_FOLDERS]
                        ],
                    ],
                ),
                len(folders) > _MOST_FOLDERS and parts.note(say("bundles.too_many", count=_MOST_FOLDERS)),
            ),
        ],
    )


def _enter(session: Session, folder: Path) -> None:
    try:
        folder = folder.resolve()
        entries = sorted(
            (it for it in os.scandir(folder) if not it.name.startswith(".")), key=lambda it: it.name.casefold()
        )
        folders = [Path(it) for it in entries if it.is_dir()]
        files = [Path(it) for it in entries if it.name.lower().endswith(_SUFFIX) and it.is_file()]
    except OSError as error:
        session.message = session.kit.say("bundles.refused", cause=cause_of(session.kit, error))
        session.notes.setdefault("folder", (folder, [], []))
    else:
        session.notes["folder"], session.message = (folder, folders, files), ""


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
