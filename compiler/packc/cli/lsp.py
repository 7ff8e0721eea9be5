import gc
from typing import Annotated

import typer

_ALLOCATIONS_BETWEEN_COLLECTIONS = 1_000_000


def lsp(stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True) -> None:
    """Serve an editor, on standard input and output.

    Example: in an editor's settings for YAML, give `packc lsp` as the language server's command.
    """
    from packc.lsp.server import server

    # It runs all day, so it must collect, but seldom enough that no edit waits for it twice.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.enable()
    server.start_io()
