"""Shares, averages and differences, each with its 95% interval."""

import math
from collections import Counter
from statistics import fmean, stdev

from rulewright.model.analysis.impact.statistics import Z
from rulewright.model.playtest_results import Estimate, Spread


def share(count: float, games: int) -> Estimate:
    """With Wilson's interval, which has a width even at none or all."""
    middle = (count + Z**2 / 2) / (games + Z**2)
    error = Z * math.sqrt(count * (games - count) / games + Z**2 / 4) / (games + Z**2)
    return _rounded(count / games, middle - error, middle + error)


def mean(counts: Counter[float]) -> Estimate:
    values = list(counts.elements())
    value, error = fmean(values), Z * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return _rounded(value, value - error, value + error)


def spread(counts: Counter[float]) -> Spread:
    values = sorted(counts.elements())
    short, median, long = (values[int(part * len(values))] for part in (0.1, 0.5, 0.9))
    return {"mean": mean(counts), "short": short, "median": median, "long": long, "counts": sorted(counts.items())}


def difference(first: Estimate, other: Estimate) -> Estimate:
    """`other` less `first`, by Newcombe's way of joining two intervals."""
    value = other["value"] - first["value"]
    down = math.hypot(other["value"] - other["low"], first["high"] - first["value"])
    up = math.hypot(other["high"] - other["value"], first["value"] - first["low"])
    return _rounded(value, value - down, value + up)


def _rounded(value: float, low: float, high: float) -> Estimate:
    # Adding zero turns -0.0 into 0.0.
    return {"value": round(value, 4) + 0.0, "low": round(low, 4) + 0.0, "high": round(high, 4) + 0.0}
