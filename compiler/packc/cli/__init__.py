"""The `packc` command."""

import atexit
import gc
import os
import sys


def main() -> None:
    # A compilation keeps nearly all that it allocates, so the collector would only walk it again and again.
    gc.disable()
    # We use no plugin of pydantic, which would search every installed package for them.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from packc.cli.terminal import say
    from packc.diagnostics.finding import RefusalError
    from packschema.console import prepare_streams

    prepare_streams()
    try:
        _run(sys.argv[1:])
    except RefusalError as refusal:
        say(f"packc: {refusal}")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does, and Python would try to flush to it once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        # Such as a full disk behind the output, or a current folder that has been deleted.
        say(f"packc: the system refused to go on: {(error.strerror or 'no reason given').lower()}")
        sys.exit(1)
    finally:
        # Python collects once more as it exits, even with the collector off.
        gc.freeze()


def _run(words: list[str]) -> None:
    """Paths alone need no parser, which takes longer to load than unchanged packs take to check."""
    status = None
    if words[:1] == ["validate"] and all(not it.startswith("-") and os.access(it, os.R_OK) for it in words[1:]):
        from packc.cli.checking import validate_plainly

        # This runs after any handler that the work registers, and spares Python from freeing every module.
        atexit.register(lambda: status is None or os._exit(status))
        status = validate_plainly(words[1:])
        sys.exit(status)
    from packc.cli.app import make_app

    make_app(words)()
