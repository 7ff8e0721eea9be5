"""The window. It holds a `Game`, reads projections, and acts only by submitting commands."""

import os

# pygame prints a banner on standard output as it is imported, and results go there.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
