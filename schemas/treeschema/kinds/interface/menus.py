"""The words of the title and the menus."""

from typing import Annotated

from packschema.markers import Text
from packschema.model import Model
from packschema.scalars import Label


class MenuWords(Model):
    """The title and the in-game menu."""

    tagline: Label
    new_game: Label
    carry_on: Label
    resume: Label
    save: Label
    load: Label
    settings: Label
    bundles: Label
    controls: Label
    to_title: Label
    quit: Label
    back: Label
    autosaves: Label


class SavesWords(Model):
    """Saving and loading."""

    new: Label
    saved: Annotated[str, Text(("name",))]
    replace: Annotated[str, Text(("name",))]
    autosave: Label
    damaged: Label
    none: Label
    more: Label
    not_loaded: Annotated[str, Text(("cause",))]
    ask_again: Label
    furthest: Label
    recovery: Label
    backup: Label
    choose_backup: Label
    no_backup: Label
    losses: Label
    losses_about: Label
    more_losses: Annotated[str, Text(("count",))]
    open_anyway: Label


class BundlesWords(Model):
    """Choosing a compiled bundle."""

    about: Label
    playing: Annotated[str, Text(("packs",))]
    none: Label
    up: Label
    too_many: Annotated[str, Text(("count",))]
    opened: Annotated[str, Text(("name",))]
    refused: Annotated[str, Text(("cause",))]


class SettingsWords(Model):
    """The settings."""

    language: Label
    language_name: Label
    content_filter: Label
    filter_none: Label
    filter_fade: Label
    filter_replace: Label
    filter_disable: Label
    filter_none_tip: Label
    filter_fade_tip: Label
    filter_replace_tip: Label
    filter_disable_tip: Label
    auto_pause: Label
    pause_inspection: Label
    pause_raid: Label
    pause_injury: Label
    pause_facility_stopped: Label
    pause_save_failed: Label
    pause_tip: Label
    day_summary: Label
    autosave_minutes: Label
    autosave_tip: Label
    volume_percent: Label
    no_audio: Label
    scale_percent: Label
    automatic: Label
    scale_limited: Annotated[str, Text(("percent",))]
    not_kept: Annotated[str, Text(("cause",))]


class ControlsWords(Model):
    """The page that lists the controls."""

    look: Label
    look_how: Label
    inspect: Label
    inspect_how: Label
    time: Label
    time_how: Label
    build: Label
    build_how: Label
    layer: Label
    layer_how: Label
    undo: Label
    undo_how: Label
    back: Label
    back_how: Label
