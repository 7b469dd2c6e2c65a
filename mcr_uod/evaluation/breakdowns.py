"""AP over parts of a data set: by size, by occlusion and by the picture's condition."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mcr_uod.evaluation.matching import Pair, match
from mcr_uod.evaluation.metrics import coco_table, summarise
from mcr_uod.formats.labels import OCCLUSION

DAYLIGHT = "daylight"
_AREAS = {"small": (0, 32**2), "medium": (32**2, 96**2), "large": (96**2, 1e10)}
_OCCLUSIONS = ("none", "partial", "heavy")


@dataclass(frozen=True)
class Part:
    """In percent, by COCO's rules. `recall` is the share of the objects found at IoU 0.5, at any score."""

    objects: int
    ap: float
    ap50: float
    ap75: float
    recall: float


def light_of(rgb: np.ndarray) -> str:
    """A condition for a picture that its data set does not tag."""
    sample = rgb[::8, ::8].astype(np.float32)
    if sample.std(axis=2).mean() < 1:
        return "grey or thermal"
    return DAYLIGHT if np.median(sample.mean(axis=2)) > 55 else "low light"


def breakdowns(
    pairs: Sequence[Pair], class_count: int, conditions: Sequence[Sequence[str]]
) -> dict[str, dict[str, Part]]:
    """Parts by "size", "occlusion" and "condition". One without labelled objects is left out."""
    hits = [np.isin(np.arange(len(pair.truth)), match(pair)) for pair in pairs]

    def part(
        members: Sequence[int], counted: Sequence[np.ndarray], area: tuple[float, float] = (0, 1e10)
    ) -> Part | None:
        found = np.concatenate([hits[i][mask] for i, mask in zip(members, counted, strict=True)])
        if not len(found):
            return None
        chosen = [pairs[i] for i in members]
        ap, ap50, ap75 = summarise(coco_table(chosen, class_count, area, counted), chosen)
        return Part(len(found), ap, ap50, ap75, 100 * float(found.mean()))

    everything = range(len(pairs))
    areas = [np.asarray(pair.truth.box_area, float) for pair in pairs]
    levels = [np.asarray(pair.truth.data.get(OCCLUSION, np.full(len(pair.truth), -1))) for pair in pairs]
    tagged = {tag: [i for i in everything if tag in conditions[i]] for tag in sorted(set().union(*conditions))}
    parts = {
        "size": {
            name: part(everything, [(low <= area) & (area < high) for area in areas], (low, high))
            for name, (low, high) in _AREAS.items()
        },
        "occlusion": {name: part(everything, [row == i for row in levels]) for i, name in enumerate(_OCCLUSIONS)},
        "condition": {tag: part(rows, [np.ones_like(hits[i]) for i in rows]) for tag, rows in tagged.items()},
    }
    return {by: {name: found for name, found in group.items() if found} for by, group in parts.items()}
