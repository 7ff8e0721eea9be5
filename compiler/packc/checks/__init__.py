"""The rules for any game's set of packs. Each file holds one rule or a close family."""

from packc.checks import assets, cosmetic, former_names, references, renames, required, thumbnails, translations

SET_RULES = tuple(
    it.check for it in (assets, cosmetic, former_names, references, renames, required, thumbnails, translations)
)
