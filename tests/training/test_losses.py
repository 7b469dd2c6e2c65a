import math

import pytest
import torch
from torch import tensor
from torch.testing import assert_close

from mcr_uod.model.head import cell_grid
from mcr_uod.training.assignment import assign, cells_inside
from mcr_uod.training.batches import Objects
from mcr_uod.training.box_losses import distribution_focal, size_weighted_iou, wise_iou

TRUE = tensor([[0.0, 0.0, 20.0, 20.0]])
HALF_OFF = tensor([[10.0, 0.0, 30.0, 20.0]])  # IoU 1/3; centres 10 apart; hull 30 x 20.
CELLS = cell_grid(64, 64, torch.device("cpu"))


def test_wise_iou_is_focus_times_distance_times_one_minus_iou():
    # Beside a perfect box, this one's loss is twice the mean.
    focus = 2 / (3 * 1.9 ** (2 - 3))
    expected = tensor([focus * math.exp(100 / 1300) * 2 / 3, 0])
    assert_close(wise_iou(torch.cat([HALF_OFF, TRUE]), TRUE.repeat(2, 1)), expected)


def test_the_size_weight_decays_with_the_true_box():
    assert_close(size_weighted_iou(HALF_OFF, TRUE), tensor([(1 + math.exp(-0.05 * 20)) * 2 / 3]))


def test_distribution_focal_loss_splits_a_distance_between_two_bins():
    bins = torch.full((4, 16), -1e4)
    bins[:, 1], bins[:, 2] = math.log(0.6), math.log(0.4)
    loss = distribution_focal(bins.view(1, 64), TRUE, tensor([[10.0, 10.0, 8.0]]))  # Each side is 1.25 strides.
    assert loss.item() == pytest.approx(-0.75 * math.log(0.6) - 0.25 * math.log(0.4))


def test_a_box_between_all_cell_centres_still_gets_cells():
    inside = cells_inside(tensor([[14.0, 10.0, 18.0, 14.0]]), CELLS[:64])
    assert CELLS[inside.cell, :2].tolist() == [[12, 12], [20, 12]]


def test_an_object_takes_its_ten_best_cells_and_a_contested_cell_goes_to_the_better_fit():
    boxes = tensor([[0.0, 0.0, 48.0, 48.0], [8.0, 8.0, 16.0, 16.0]])
    named = torch.ones(2, 1, dtype=torch.bool)
    objects = Objects(tensor([0, 0]), boxes, named, named, torch.zeros(2, 4))
    predicted = boxes[0].repeat(1, len(CELLS), 1)
    predicted[0, 9] = boxes[1]
    logits = torch.linspace(3, -3, len(CELLS)).view(1, -1, 1)
    pairs, quality = assign(objects, cells_inside(boxes, CELLS), predicted, logits)
    assert pairs.cell[pairs.object == 0].tolist() == [0, 1, 2, 3, 4, 5, 8, 10, 11, 12]
    assert pairs.cell[(pairs.object == 1) & (quality > 1e-6)].tolist() == [9]
    assert_close(quality[(pairs.cell == 0) | (pairs.cell == 9)], torch.ones(2))
