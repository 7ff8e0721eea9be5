import json
import sys

from packc.diagnostics.finding import RefusalError


def query() -> None:
    """Describe or build a player's packs for a game: JSON in, and JSON out.

    Example: echo '{{"query": "describe", "paths": ["{pack}.pack"]}}' | packc query
    """
    import msgspec

    from packschema.queries import Build, Describe

    try:
        # Unlike msgspec, `json` reads a file's name that is not Unicode.
        asked = msgspec.convert(json.loads(sys.stdin.buffer.read()), Describe | Build)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise RefusalError(f"the standard input holds no query: {error}") from None
    if isinstance(asked, Describe):
        from packc.queries.describing import describe

        print(msgspec.json.encode(describe(asked)).decode())
    else:
        from packc.queries.building import build

        print(msgspec.json.encode(build(asked)).decode())
