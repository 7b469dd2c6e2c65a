import numpy as np
import pytest

from mcr_uod.inference.merging import merge


def merged(*candidates):
    """Candidates are (left edge of a 100 px square, scores)."""
    boxes = np.array([[x, 0, x + 100, 100] for x, _ in candidates], np.float32).reshape(-1, 4)
    boxes, scores = merge(boxes, np.array([scores for _, scores in candidates], np.float32).reshape(-1, 2))
    return [(box[0], pytest.approx(row.tolist())) for box, row in zip(boxes, scores, strict=True)]


def test_one_object_gets_one_box_with_each_classs_best_score():
    assert merged((2, [0.1, 0.6]), (0, [0.9, 0.2]), (5, [0.7, 0.1])) == [(0, [0.9, 0.6])]


def test_neighbours_survive_best_first():
    assert merged((0, [0.5, 0]), (40, [0.9, 0])) == [(40, [0.9, 0]), (0, [0.5, 0])]


def test_a_rider_and_a_motorcycle_both_stay_but_synonyms_do_not():
    assert len(merged((0, [0.9, 0.02]), (20, [0.03, 0.7]))) == 2
    assert len(merged((0, [0.9, 0.8]), (20, [0.6, 0.7]))) == 1


def test_a_crowd_is_not_cut_and_nothing_gives_nothing():
    assert len(merged(*((60 * i, [0.5, 0]) for i in range(3000)))) == 3000
    assert merged() == []


def test_an_object_on_the_border_of_two_squares_gets_one_box():
    boxes = np.array([[2026, 10, 2066, 40], [2030, 10, 2070, 40], [5000, 9000, 5040, 9030]], np.float32)
    assert merge(boxes, np.array([[0.6], [0.8], [0.7]], np.float32))[0].tolist() == boxes[1:].tolist()
