"""Counts what went wrong, and gives each rate with its 95% Wilson interval."""

import json
from collections import Counter, defaultdict
from math import sqrt
from statistics import NormalDist

from references.day_of_calls import Rate

Z = NormalDist().inv_cdf(0.975)


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def interval(rate):
    """In percent."""
    middle = rate.wrong + Z**2 / 2
    reach = Z * sqrt(rate.wrong * (rate.total - rate.wrong) / rate.total + Z**2 / 4)
    return tuple(
        100 * max(0, end) / (rate.total + Z**2) for end in (middle - reach, middle + reach)
    )


class Tally:
    """A judge yields each figure that a case bears on, and whether the case went wrong."""

    def __init__(self):
        self.totals = Counter()
        self.wrong = defaultdict(list)

    def add(self, case, judged):
        for figure, is_wrong in judged:
            self.totals[figure] += 1
            if is_wrong:
                self.wrong[figure].append(case)

    def rate(self, figure):
        return Rate(len(self.wrong[figure]), self.totals[figure])

    def table(self, meanings):
        """The rows of a Markdown table."""
        yield "| Fault | Count | 95% interval |"
        yield "|---|---|---|"
        for figure, meaning in meanings.items():
            if (rate := self.rate(figure)).total:
                low, high = interval(rate)
                count = f"{rate.wrong}/{rate.total} ({rate.percent:.1f}%)"
                yield f"| {meaning} | {count} | {low:.1f}–{high:.1f}% |"
