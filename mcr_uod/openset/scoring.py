"""From embeddings to scores on the head's scale, so that one threshold serves every kind of phrase.

The constants were fitted with trained classes sent down the unseen route.
"""

from collections.abc import Sequence

import numpy as np
import supervision as sv
from scipy.special import expit, softmax

from mcr_uod.openset.regions import Example, Regions

_SHARPNESS = 80
_EVEN_ODDS_AT = 0.25
_SAME_OBJECT_IOU, _NESTED = 0.4, 0.8
_NAME_FITS_AT, _MOST_TRUST_IN_NAME = 0.1, 0.7


def shares(embeddings: np.ndarray, words: np.ndarray) -> np.ndarray:
    """For each crop, the probability of the first of `words` against the others."""
    return softmax(_SHARPNESS * embeddings @ words.T, axis=1)[:, 0]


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
        lead = nameless[:, wanted].max(1) - nameless[:, ~wanted].max(1)
        return expit(odds) * expit(2 * lead + 2)
    return expit(odds)


def one_box_each(xyxy: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The scores, with 0 for a region that is a part of a better one, holds one, or mostly overlaps one."""
    if not len(xyxy):
        return scores
    same = sv.box_iou_batch(xyxy, xyxy) > _SAME_OBJECT_IOU
    same |= sv.box_iou_batch(xyxy, xyxy, sv.OverlapMetric.IOS) > _NESTED
    kept = np.zeros(len(scores), bool)
    for row in np.argsort(-scores, kind="stable"):
        kept[row] = not same[row, kept].any()
    return scores * kept
