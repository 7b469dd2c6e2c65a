"""What must hold for any boxes, and for a picture of any shape."""

import numpy as np
import pytest
import supervision as sv
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mcr_uod.inference.looking import by_tiles
from mcr_uod.inference.merging import merge
from mcr_uod.inference.scene import Scene, network_input
from mcr_uod.model.config import STRIDES

# Close together and around a border between merging's squares, so that many overlap.
box = st.tuples(st.integers(2000, 2060), st.integers(0, 30), st.integers(8, 60), st.integers(8, 60))


@seed(0)
@settings(deadline=None)
@given(st.lists(st.tuples(box, st.integers(0, 1)), min_size=1, max_size=30), st.randoms(use_true_random=False))
def test_merging_keeps_the_best_box_and_no_two_of_one_object_in_any_order(rows, random):
    boxes = np.array([(x, y, x + w, y + h) for (x, y, w, h), _ in rows], np.float32)
    scores = np.eye(2, dtype=np.float32)[[kind for _, kind in rows]] * np.linspace(0.9, 0.3, len(rows))[:, None]
    kept, kept_scores = merge(boxes, scores)
    assert kept[0].tolist() == boxes[0].tolist()
    assert (np.diff(kept_scores.max(1)) <= 0).all()
    assert np.triu(sv.box_iou_batch(kept, kept), 1).max() < 0.76
    order = random.sample(range(len(rows)), len(rows))
    assert np.array_equal(merge(boxes[order], scores[order])[0], kept)


@seed(0)
@settings(deadline=None)
@given(st.integers(40, 900), st.integers(40, 900), st.floats(0.3, 3), st.tuples(*[st.floats(0.1, 0.4)] * 4))
def test_a_box_in_the_networks_input_goes_back_to_its_place_in_the_picture(width, height, scale, margins):
    left, top, right, bottom = (np.array(margins) * [width, height, -width, -height] + [0, 0, width, height]).astype(
        int
    )
    picture = np.zeros((height, width, 3), np.uint8)
    picture[top:bottom, left:right] = 255
    seen = network_input(picture, scale)
    y, x = np.nonzero(seen[..., 0] > 127)
    back = Scene(width, height, scale, ()).to_picture(np.array([x.min(), y.min(), x.max() + 1, y.max() + 1]))
    assert back == pytest.approx([left, top, right, bottom], abs=1.5 / min(scale, 1))
    assert not any(side % STRIDES[-1] for side in seen.shape[:2])


class Sampler:
    """A back end whose features are the picture's own pixels."""

    concatenate = staticmethod(np.concatenate)

    def trunk(self, pixels):
        return [pixels[None, ::stride, ::stride] for stride in STRIDES]


@seed(0)
@settings(deadline=None)
@given(st.integers(1, 40), st.integers(1, 40), st.integers(4, 30))
def test_tiles_cover_every_cell_once(rows, columns, longest):
    pixels = np.arange(32 * rows * 32 * columns, dtype=np.int32).reshape(32 * rows, -1)
    for tiled, whole in zip(by_tiles(pixels, Sampler(), 32 * longest), Sampler().trunk(pixels), strict=True):
        assert np.array_equal(tiled, whole)
