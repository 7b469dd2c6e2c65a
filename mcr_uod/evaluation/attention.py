"""Whether BACR's attention names the conditions that labelled objects are really in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import supervision as sv

from mcr_uod.formats.labels import OCCLUSION
from mcr_uod.language.templates import PAPER_FACTORS, SCALE_LIMITS, Template

WEATHER = {None: "sunny", "fog": "foggy", "dark": "night", "rain": "rainy"}
"""What a daylight photo shows: as it is, and in each simulation."""

Vote = tuple[str, str, str | None]
"""For one object: a factor, its true value, and the leading one (None where BACR selected no pixel of it)."""


@dataclass(frozen=True)
class Accuracy:
    """In percent. An accuracy is the mean over the true values, so guessing among n of them gives 100 / n."""

    objects: int
    covered: float
    """The share of the objects that have a selected pixel, and so have attention at all."""
    balanced: float
    """Over the covered objects."""
    balanced_over_all: float
    """Counting the others as wrong."""
    by_value: dict[str, float]


def true_values(truth: sv.Detections, scale: float) -> dict[str, list[str]]:
    """Each object's scale, at `scale` network pixels to one of the picture, and its occlusion if that is labelled."""
    sides = np.sqrt(truth.box_area) * scale
    values = {"scale": [PAPER_FACTORS["scale"][sum(side < limit for limit in SCALE_LIMITS)] for side in sides.tolist()]}
    if OCCLUSION in truth.data:
        values["occlusion"] = [PAPER_FACTORS["occlusion"][level] for level in np.clip(truth.data[OCCLUSION], 0, 2)]
    return values


def votes(attention: np.ndarray, templates: Sequence[Template], factor: str, truths: Sequence[str]) -> list[Vote]:
    """From each object's attention over the templates, (N, M). There are none if no template states the factor."""
    values = sorted({row.conditions[factor] for row in templates if factor in row.conditions})
    if not values or not len(truths):
        return []
    shares = attention @ np.array([[row.conditions.get(factor) == value for value in values] for row in templates])
    return [
        (factor, truth, values[row.argmax()] if row.any() else None) for truth, row in zip(truths, shares, strict=True)
    ]


def accuracies(all_votes: Iterable[Vote]) -> dict[str, Accuracy]:
    tally = Counter(all_votes)
    result = {}
    for factor, values in PAPER_FACTORS.items():
        totals = {v: sum(n for (f, truth, _), n in tally.items() if (f, truth) == (factor, v)) for v in values}
        totals = {value: count for value, count in totals.items() if count}
        if not totals:
            continue
        covered = {value: count - tally[factor, value, None] for value, count in totals.items()}
        by_value = {value: 100 * tally[factor, value, value] / max(count, 1) for value, count in covered.items()}
        result[factor] = Accuracy(
            objects=sum(totals.values()),
            covered=100 * sum(covered.values()) / sum(totals.values()),
            balanced=float(np.mean(list(by_value.values()))),
            balanced_over_all=float(np.mean([100 * tally[factor, v, v] / count for v, count in totals.items()])),
            by_value=by_value,
        )
    return result
