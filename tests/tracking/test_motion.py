import cv2
import numpy as np
import pytest

from mcr_uod.tracking.motion import CameraPath, MotionEstimator, thumbnail, warp

NO_OBJECTS = np.zeros((0, 4))


def texture(seed):
    noise = np.random.default_rng(seed).integers(0, 255, (45, 80, 3), np.uint8)
    return cv2.resize(noise, (960, 540), interpolation=cv2.INTER_CUBIC)


def test_a_point_stays_on_the_ground_through_a_turn_a_climb_and_a_tilt():
    ground, estimator, steps = texture(0), MotionEstimator(960), []
    views = [
        np.vstack([cv2.getRotationMatrix2D((480, 270), n / 2, 1.6 - n / 200), [0, n * 2e-6, 1]]) for n in range(60)
    ]
    first, last = views[0], views[-1]
    for view in views:
        steps.append(estimator.step(thumbnail(cv2.warpPerspective(ground, view, (960, 540))), NO_OBJECTS))
    path = CameraPath((960, 540), np.arange(60), np.arange(60) / 30, np.array(steps))
    spot = np.array([600.0, 200.0])
    assert warp(path.from_slot(0)[-1], warp(first, spot)) == pytest.approx(warp(last, spot), abs=3)
    assert warp(path.to_slot(0)[-1], warp(last, spot)) == pytest.approx(warp(first, spot), abs=3)


@pytest.mark.parametrize("after", [texture(1), np.zeros((540, 960, 3), np.uint8)])
def test_a_cut_is_reported_and_measuring_goes_on_after_it(after):
    estimator = MotionEstimator(960)
    steps = [estimator.step(thumbnail(rgb), NO_OBJECTS) for rgb in (texture(0), after, texture(2), texture(2))]
    assert steps[1] is None
    assert steps[3] == pytest.approx(np.eye(3), abs=0.01)
