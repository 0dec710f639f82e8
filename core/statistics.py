"""How sure a share counted from a small sample is."""

from math import sqrt

_Z_95 = 1.959964


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the usual one, it holds up at 0 and at 100%."""
    if not trials:
        return 0.0, 1.0
    z2 = _Z_95 * _Z_95
    centre = (successes + z2 / 2) / (trials + z2)
    half = _Z_95 * sqrt(successes * (trials - successes) / trials + z2 / 4) / (trials + z2)
    return max(centre - half, 0.0), min(centre + half, 1.0)
