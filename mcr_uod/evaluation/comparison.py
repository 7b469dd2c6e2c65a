"""Whether one run beats another by more than chance: Wilcoxon's signed-rank test over the pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import wilcoxon

from mcr_uod.evaluation.matching import Pair, Protocol
from mcr_uod.evaluation.metrics import ap_table, summarise

SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Difference:
    first: np.ndarray
    """The measure on each picture that has labelled objects."""
    second: np.ndarray

    @property
    def gains(self) -> np.ndarray:
        return (self.first - self.second).round(6)

    @property
    def p(self) -> float:
        """Two-sided. Pictures on which the runs tie are left out."""
        return float(wilcoxon(self.gains[self.gains != 0]).pvalue) if self.gains.any() else 1.0

    @property
    def winner(self) -> int | None:
        """0 for the first run, 1 for the second, or None if chance would explain the difference."""
        if self.p >= SIGNIFICANCE:
            return None
        return int(wilcoxon(self.gains[self.gains != 0], alternative="greater").pvalue > 0.5)


def compare(
    first: Sequence[Pair], second: Sequence[Pair], class_count: int, protocol: Protocol = "coco"
) -> dict[str, Difference]:
    """By "AP", "AP50" and "AP75", each taken on one picture at a time over the classes that it holds."""
    a, b = (
        np.array([summarise(ap_table([pair], class_count, protocol), [pair]) for pair in run if len(pair.truth)])
        for run in (first, second)
    )
    return {name: Difference(a[:, i], b[:, i]) for i, name in enumerate(("AP", "AP50", "AP75"))}
