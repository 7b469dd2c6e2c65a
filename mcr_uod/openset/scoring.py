"""From embeddings to scores on the head's scale, so that one threshold serves every kind of phrase.

The constants were fitted with trained classes sent down the unseen route.
"""

from collections.abc import Sequence

import numpy as np
import supervision as sv
from scipy.special import expit, softmax

from mcr_uod.openset.regions import Example, Regions

_SHARPNESS = 80
COLOUR_SHARPNESS = 160
"""Phrases that differ in one colour word lie close together, so a small lead says more."""
_EVEN_ODDS_AT = 0.25
_SAME_OBJECT_IOU, _NESTED = 0.4, 0.8
_MOST_GROUPS, _LEAST_COVER, _LOSER_SHARE = 20, 0.3, 0.25
# With poorer outlines as members, a thing would be taken for a row of its own parts.
_LEAST_MEMBER_QUALITY = 0.45
_NAME_FITS_AT, _MOST_TRUST_IN_NAME = 0.1, 0.7


def shares(embeddings: np.ndarray, words: np.ndarray) -> np.ndarray:
    """For each crop, the probability of the first of `words` against the others."""
    return softmax(_SHARPNESS * embeddings @ words.T, axis=1)[:, 0]


def lead(embeddings: np.ndarray, words: np.ndarray, of_colour: bool) -> np.ndarray:
    """The same against the best of the others alone, so it passes a half where the first word wins."""
    likeness = embeddings @ words.T
    margin = likeness[:, 0] - likeness[:, 1:].max(1)
    if of_colour:
        return expit(COLOUR_SHARPNESS * margin)
    # The phrase may be just another word for the thing, so a refused box keeps its rank below the default threshold.
    return np.maximum(expit(_SHARPNESS * margin), 0.25)


def checked(head: np.ndarray, share: np.ndarray) -> np.ndarray:
    """The head's score, lowered where CLIP leans against the phrase, and raised where it leans towards it.

    So a red car is a "red car" rather than a "car" when both are asked for, and never loses its box by it.
    """
    return np.where(share < 0.5, head * np.square(2 * share), head + head * (1 - head) * (2 * share - 1))


def by_name(regions: Regions, share: np.ndarray) -> np.ndarray:
    evidence = share * np.square(regions.quality)
    return evidence / (evidence + _EVEN_ODDS_AT)


def by_example(regions: Regions, words: np.ndarray, examples: Sequence[Example]) -> np.ndarray:
    """Likeness to the examples, helped by the name as far as CLIP finds that the name fits them."""
    wanted = np.array([example.wanted for example in examples])
    embeddings, looks = np.array([e.embedding for e in examples]), np.array([e.looks for e in examples])
    alike, same_looks = regions.embeddings @ embeddings.T, regions.looks @ looks.T
    named = 1.5 * np.log(shares(regions.embeddings, words) + 1e-3)[:, None] + 6.3 * same_looks - 2
    nameless = 19 * alike + 12.5 * same_looks - 25.2
    trust = min(shares(embeddings[wanted], words).mean() / _NAME_FITS_AT, 1) * _MOST_TRUST_IN_NAME
    odds = (trust * named + (1 - trust) * nameless)[:, wanted].max(1) + 1.2 * np.log(regions.quality + 1e-2) + 0.7
    if not wanted.all():
        # A region that is more like a rejected box than like any example goes the way of that box.
        margin = nameless[:, wanted].max(1) - nameless[:, ~wanted].max(1)
        return expit(odds) * expit(2 * margin + 2)
    return expit(odds)


def one_box_each(regions: Regions, scores: np.ndarray, share: np.ndarray) -> np.ndarray:
    """The scores, after overlapping regions have competed. SAM outlines an object, its parts and its group alike."""
    xyxy = regions.xyxy
    if not len(xyxy):
        return scores
    overlap, nesting = sv.box_iou_batch(xyxy, xyxy), sv.box_iou_batch(xyxy, xyxy, sv.OverlapMetric.IOS)
    same = (overlap > _SAME_OBJECT_IOU) | (nesting > _NESTED)
    areas = (xyxy[:, 2:] - xyxy[:, :2]).prod(1)
    settled = scores.copy()
    for group in np.argsort(-scores)[:_MOST_GROUPS]:
        inside = (nesting[group] > _NESTED) & (areas < 0.55 * areas[group]) & (areas > 0.02 * areas[group])
        # CLIP says of a row of things what it says of each, and SAM is surer of the row.
        likely = np.flatnonzero(inside & (share > share[group] / 2) & (regions.quality > _LEAST_MEMBER_QUALITY))
        rows = [_unrivalled(likely[abs(np.log(areas[likely] / areas[one])) < 0.5], scores, same) for one in likely]
        rows = [row for row in rows if len(row) > 1 and areas[row].sum() > _LEAST_COVER * areas[group]]
        if rows:
            members = max(rows, key=lambda row: scores[row].sum())
            settled[members], settled[group] = np.maximum(settled[members], scores[group]), 0
    kept = _unrivalled(np.arange(len(xyxy)), settled, same)
    # The loser of a nested pair may yet be the object, so it stays for those who lower the threshold.
    factor = np.where(overlap[:, kept].max(1) > _SAME_OBJECT_IOU, 0, _LOSER_SHARE)
    factor[kept] = 1
    return settled * factor


def _unrivalled(rows: np.ndarray, scores: np.ndarray, same: np.ndarray) -> np.ndarray:
    kept: list[int] = []
    for row in rows[np.argsort(-scores[rows], kind="stable")]:
        if not same[row, kept].any():
            kept.append(row)
    return np.array(kept, int)
