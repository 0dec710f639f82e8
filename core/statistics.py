"""How sure a share counted from a small sample is."""

from math import comb, sqrt

_Z_95 = 1.959964


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the usual one, it holds up at 0 and at 100%."""
    if not trials:
        return 0.0, 1.0
    z2 = _Z_95 * _Z_95
    centre = (successes + z2 / 2) / (trials + z2)
    half = _Z_95 * sqrt(successes * (trials - successes) / trials + z2 / 4) / (trials + z2)
    return centre - half if successes else 0.0, centre + half if successes < trials else 1.0


def sign_test(wins: int, losses: int) -> float:
    """The chance that tossing a coin gives a split at least this uneven, either way."""
    tosses = wins + losses
    as_uneven = sum(comb(tosses, heads) for heads in range(min(wins, losses) + 1))
    return min(2 * as_uneven / (1 << tosses), 1.0)


def interval_text(successes: int, trials: int) -> str:
    low, high = wilson_interval(successes, trials)
    return f"{low:.0%} to {high:.0%}"


def counted(number: int, noun: str) -> str:
    """'1 press', '1,200 presses'."""
    plural = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{plural}"
