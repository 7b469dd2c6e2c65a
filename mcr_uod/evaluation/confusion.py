"""Which classes are taken for which, with the boxes behind each cell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mcr_uod.evaluation.matching import Pair, classes_of, match, scores_of


@dataclass(frozen=True)
class Case:
    picture: int
    xyxy: list[float]
    """The labelled box, or the found one where there is no label."""
    score: float | None


@dataclass(frozen=True)
class Confusion:
    """Rows are labelled classes and columns found ones. The last row is false alarms, and the last column misses."""

    counts: np.ndarray
    cases: dict[tuple[int, int], list[Case]]
    """The surest first, and among misses the largest: those tell most."""


def confusion(pairs: Sequence[Pair], class_count: int) -> Confusion:
    """`pairs` hold one found box an object. Boxes are matched at IoU 0.5, whatever their class."""
    cases = defaultdict(list)
    for number, pair in enumerate(pairs):
        matched = match(pair, same_class=False)
        labelled, truth = classes_of(pair.truth).tolist(), pair.truth.xyxy.tolist()
        found = zip(pair.found.xyxy.tolist(), classes_of(pair.found).tolist(), scores_of(pair.found), strict=True)
        for (xyxy, column, score), i in zip(found, matched, strict=True):
            row, box = (class_count, xyxy) if i < 0 else (labelled[i], truth[i])
            cases[row, column].append(Case(number, box, float(score)))
        for i in np.setdiff1d(np.arange(len(truth)), matched):
            cases[labelled[i], class_count].append(Case(number, truth[i], None))
    counts = np.zeros((class_count + 1, class_count + 1), int)
    for cell, members in cases.items():
        counts[cell] = len(members)
        members.sort(key=lambda c: c.score or (c.xyxy[2] - c.xyxy[0]) * (c.xyxy[3] - c.xyxy[1]), reverse=True)
    return Confusion(counts, dict(cases))
