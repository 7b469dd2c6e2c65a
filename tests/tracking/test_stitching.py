import numpy as np
import pytest

from mcr_uod.tracking.motion import CameraPath
from mcr_uod.tracking.stitching import build_tracks
from mcr_uod.tracking.track import ROW
from mcr_uod.tracking.tracker import Fragment

STILL = CameraPath((2000, 500), np.arange(300), np.arange(300) / 30, np.tile(np.eye(3), (300, 1, 1)))


def fragment(frames, x, speed=0, y=100, score=0.8, grey=100):
    """A 30 px object that would be at `x` on frame 0, and moves `speed` px a frame."""
    rows = np.zeros(len(frames), ROW)
    rows["frame"], rows["score"] = frames, score
    rows["xyxy"] = (x + speed * np.array(frames))[:, None] * [1, 0, 1, 0] + [0, y, 30, y + 30]
    weight = float(rows["score"].astype(float).sum())
    return Fragment(np.array([weight]), np.full(6, grey * weight), weight, bytearray(rows))


def spans(*fragments):
    return [tuple(track.frames[[0, -1]]) for track in build_tracks(list(fragments), STILL, ["car"], 0.25)]


@pytest.mark.parametrize(
    ("later", "is_same"),
    [
        (fragment(range(90, 120), 0, 4), True),
        (fragment(range(90, 120), 0, 4, grey=250), False),
        (fragment(range(90, 120), 0, 4, y=300), False),
        (fragment(range(90, 120), 600, -4, y=140), False),
        (fragment(range(200, 230), 0, 4), False),
        (fragment(range(55, 120), 3, 4), True),
        (fragment(range(55, 120), 0, 4, y=125), False),
    ],
    ids=["comes out again", "other colour", "other road", "oncoming", "too late", "handed over", "alongside"],
)
def test_which_gaps_are_closed(later, is_same):
    assert len(spans(fragment(range(60), 0, 4), later)) == (1 if is_same else 2)


def test_two_that_pass_each_other_while_hidden_keep_their_ids():
    right, left = (0, 4), (600, -4)
    parts = [fragment(frames, *way) for frames in (range(60), range(90, 150)) for way in (right, left)]
    first, second = build_tracks(parts, STILL, ["car"], 0.25)
    assert (np.diff(first.xyxy[:, 0]) > 0).all() and (np.diff(second.xyxy[:, 0]) < 0).all()
    assert len(first.rows) == len(second.rows) == 150


def test_only_what_is_often_sure_is_confirmed():
    now_and_then = np.where(np.arange(200) % 20, 0.12, 0.3)
    weak_at_first = np.where(np.arange(200) < 160, 0.12, 0.6)
    assert spans(fragment(range(3), 0), fragment(range(200), 500, score=now_and_then)) == []
    assert spans(fragment(range(200), 0, score=weak_at_first)) == [(0, 199)]
