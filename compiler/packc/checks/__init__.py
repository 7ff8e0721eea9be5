"""The rules for any game's set of packs. Each file holds one rule or a close family."""

SET_RULES = tuple(
    f"packc.checks.{it}:check"
    for it in (
        "assets",
        "cosmetic",
        "former_names",
        "references",
        "renames",
        "required",
        "thumbnails",
        "plurals",
        "translations",
    )
)
