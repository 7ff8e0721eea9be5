"""How large the window and its interface are. Nothing here needs pygame."""

Size = tuple[int, int]

LEAST_SIZE = (1200, 600)
"""It fits a screen of 1280×720, which is what 1080p is at 150%, beside a title bar and a task bar or dock."""
USUAL_SIZE = (1280, 720)

_ROOMY_SIZE = (1536, 768)
"""Left to itself, the interface grows only while this much of it stays in view."""
_FULL_HD = (1920, 1080)
_BARS = (16, 120)
"""Room for a title bar, a task bar and the window's edges, at 100%."""
_STEP_PERCENT = 25


def scale_for(size: Size, chosen_percent: int = 0, system_percent: int = 100) -> int:
    """Gives the interface's scale, which is never so large that less fits than in the smallest window."""
    automatic = max(system_percent, _percent_of(size, _ROOMY_SIZE))
    return max(100, min(_percent_of(size, LEAST_SIZE), chosen_percent or automatic))


def opening_size(screen: Size, system_percent: int) -> tuple[Size, bool]:
    """Gives the size at which the window opens, and whether the screen is so small that it should be maximised."""
    percent = max(100, system_percent, _percent_of(screen, _FULL_HD))
    wanted = [side * percent // 100 for side in USUAL_SIZE]
    width, height = (
        max(least, min(side, whole - bars * percent // 100))
        for least, side, whole, bars in zip(LEAST_SIZE, wanted, screen, _BARS, strict=True)
    )
    return (width, height), [width, height] != wanted


def _percent_of(size: Size, other: Size) -> int:
    """Rounds down to a whole step."""
    return min(size[0] * 100 // other[0], size[1] * 100 // other[1]) // _STEP_PERCENT * _STEP_PERCENT
