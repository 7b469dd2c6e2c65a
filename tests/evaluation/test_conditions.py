import numpy as np
import pytest
import supervision as sv

from mcr_uod.evaluation.attention import accuracies, true_values, votes
from mcr_uod.evaluation.breakdowns import light_of
from mcr_uod.evaluation.degradations import KINDS, degrade
from mcr_uod.formats.labels import OCCLUSION
from mcr_uod.language.templates import PAPER_TEMPLATES, Template

BOARD = np.where((np.indices((384, 680)) // 16).sum(axis=0)[..., None] % 2, (190, 180, 160), (60, 70, 60)).astype(
    np.uint8
)


@pytest.mark.parametrize("kind", KINDS)
def test_simulations_repeat_and_leave_objects_in_place(kind):
    degraded = degrade(BOARD, kind)
    assert (degraded.shape, degraded.dtype) == (BOARD.shape, np.uint8)
    assert (degraded == degrade(BOARD.copy(), kind)).all()
    assert 0.5 < np.corrcoef(degraded.ravel(), BOARD.ravel())[0, 1] < 0.995
    assert degrade(BOARD[:2, :3], kind).shape == (2, 3, 3)


def test_fog_thickens_with_distance_and_is_not_white_at_night():
    foggy = degrade(BOARD, "fog")
    assert foggy[:64].std() < foggy[-64:].std() < 0.7 * BOARD.std()
    assert degrade(BOARD // 5, "fog").mean() < 70


def test_the_light_of_a_picture():
    assert light_of(BOARD) == light_of(degrade(BOARD, "rain")) == "daylight"
    assert light_of(degrade(BOARD, "dark")) == "low light"
    assert light_of(BOARD[..., [0, 0, 0]]) == "grey or thermal"


def test_scale_is_judged_at_the_networks_input():
    xyxy = np.array([[0, 0, side, side] for side in (63, 64, 191, 192)], float)
    assert true_values(sv.Detections(xyxy, data={OCCLUSION: np.array([0, 1, 2, 0])}), 0.5) == {
        "scale": ["small", "medium", "medium", "large"],
        "occlusion": ["no", "partial", "heavy", "no"],
    }


def test_the_leading_value_is_summed_over_its_templates():
    attention = np.zeros((2, 36))
    attention[0, [0, 18, 19]] = 0.4, 0.3, 0.3
    assert votes(attention, PAPER_TEMPLATES, "weather", ["foggy", "night"]) == [
        ("weather", "foggy", "foggy"),
        ("weather", "night", None),
    ]
    assert votes(attention[:, :1], [Template("a [CLS]")], "weather", ["foggy", "night"]) == []


def test_always_naming_the_common_value_scores_chance():
    cast = [("scale", "small", "small")] * 6 + [("scale", "small", None)] * 2 + [("scale", "large", "small")] * 2
    found = accuracies(cast)["scale"]
    assert (found.objects, found.covered, found.balanced, found.balanced_over_all) == (10, 80, 50, 37.5)
