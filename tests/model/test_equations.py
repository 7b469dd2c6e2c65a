"""Each equation of the method, on numbers small enough to work by hand."""

import math

import pytest
import torch
from torch import tensor
from torch.testing import assert_close

from mcr_uod.model.bacr import BACR
from mcr_uod.model.config import ModelConfig
from mcr_uod.model.dictionary import ConfounderDictionary
from mcr_uod.model.head import Head, cell_grid, decode_boxes
from mcr_uod.model.lgre import LGRE
from mcr_uod.model.network import Language, Network
from mcr_uod.model.whitening import Whitening

pytestmark = pytest.mark.usefixtures("no_gradients")


@pytest.fixture
def no_gradients():
    with torch.no_grad():
        yield


def set_linear(layer, weight=None, bias=0.0):
    """Set the layer's top-left corner, by default to the identity."""
    weight = torch.eye(min(layer.weight.shape)) if weight is None else tensor(weight)
    layer.weight.zero_()[: weight.shape[0], : weight.shape[1]] = weight
    layer.bias[:] = tensor(bias)


def text(*rows):
    return torch.nn.functional.pad(tensor(rows), (0, 512 - len(rows[0])))


def test_lgre_scores_pixels_against_classes_and_takes_the_best():
    lgre = LGRE(2)
    set_linear(lgre.f1, [[2.0, 0.0], [0.0, 1.0]], [0.0, 1.0])
    set_linear(lgre.f2)
    # f1 turns the pixels into (2, 1) and (-2, 0).
    similarity, s = lgre(tensor([[1.0, 0.0], [-1.0, -1.0]]), *lgre.fold(text([1.0, 0.0], [0.0, 3.0])))
    assert_close(similarity, tensor([[2.0, 3.0], [-2.0, 0.0]]))
    assert_close(s, tensor([[1 / (1 + math.exp(-3))], [0.5]]))


@pytest.mark.parametrize(("prior", "expected"), [([0.5, 0.5], [0.75, 0.25]), ([0.25, 0.75], [0.5, 0.5])])
def test_bacr_attends_by_similarity_and_prior(prior, expected):
    bacr = BACR(4)
    set_linear(bacr.query)
    set_linear(bacr.merge, torch.cat([torch.eye(4), 10 * torch.eye(4)], 1).tolist())
    pixel = tensor([[2 * math.log(3), 0, 0, 0]])  # Over sqrt(4), the logits are log 3 and 0: odds of 3 to 1.
    changed, attention = bacr(pixel, torch.eye(4)[:2], torch.eye(4)[2:], tensor(prior).log())
    assert_close(attention, tensor([expected]))
    assert_close(changed, tensor([[2 * math.log(3), 0, 10 * expected[0], 10 * expected[1]]]))


@pytest.fixture
def dictionary():
    dictionary = ConfounderDictionary(2, 2)
    set_linear(dictionary.project)
    dictionary.anchors = text([1.0, 0.0], [0.0, 1.0])
    return dictionary


def test_a_prompt_takes_its_own_anchor_or_the_nearest(dictionary):
    assert dictionary(text([0.0, 1.0], [1.0, 0.0], [0.4, 0.7]))[1].tolist() == [1, 0, 1]


def test_a_pixel_moves_its_entry_a_twentieth_of_the_way(dictionary):
    drift = tensor([[1.0, 0.0], [5.0, 5.0]])
    # Entry 0 is (1, 0) + (1, 0). 0.95 (2, 0) + 0.05 (22, 20) = (3, 1), which is drift (2, 1).
    assert_close(dictionary.updated(drift, tensor([[22.0, 20.0]]), tensor([0])), tensor([[2.0, 1.0], [5.0, 5.0]]))


def test_two_equal_pixels_move_an_entry_as_they_would_in_turn(dictionary):
    pixel, anchor, start = tensor([[4.0, -2.0]]), tensor([1]), torch.zeros(2, 2)
    in_turn = dictionary.updated(dictionary.updated(start, pixel, anchor), pixel, anchor)
    assert_close(dictionary.updated(start, pixel.repeat(2, 1), anchor.repeat(2)), in_turn)


def test_the_logit_is_alpha_times_the_cosine_plus_beta():
    head = Head([2, 2, 2])
    set_linear(head.text)
    head.log_alpha.fill_(math.log(10))
    head.beta.fill_(-1)
    logits = head.classify(tensor([[3.0, 4.0]]), head.fold(text([2.0, 0.0], [0.0, -7.0])))
    assert_close(logits, tensor([[10 * 0.6 - 1, 10 * -0.8 - 1]]))


def test_a_side_is_the_mean_of_its_bins_in_strides():
    bins = torch.full((4, 16), -1e4)
    bins[0, 1] = bins[1, 2] = bins[2, 3] = bins[3, 0] = bins[3, 1] = 0
    assert_close(decode_boxes(bins.flatten(), tensor([100.0, 50.0, 8.0])), tensor([92.0, 34.0, 124.0, 54.0]))


def test_cells_run_row_by_row_from_the_finest_level():
    cells = cell_grid(32, 64, torch.device("cpu")).tolist()
    assert len(cells) == 4 * 8 + 2 * 4 + 1 * 2
    assert [cells[1], cells[8], cells[-1]] == [[12, 4, 8], [4, 12, 8], [48, 16, 32]]


def test_whitening_spreads_a_narrow_cone():
    torch.manual_seed(0)
    crowded = torch.nn.functional.normalize(torch.ones(512) + 0.3 * torch.randn(600, 512))
    whitening = Whitening()
    whitening.fit(crowded)
    spread = torch.nn.functional.normalize(whitening(crowded))
    assert (crowded @ crowded.T).mean() > 0.9
    assert abs((spread @ spread.T).mean()) < 0.01


def reason(tau=0.55, asked=None, **variant):
    """Three pixels, of which class 0 gives s = 0.75, 0.5 and 0.5, and class 1 gives 0.5, 0.5 and 0.9."""
    network = Network(ModelConfig(classes=("car",), **variant))
    set_linear(network.bacr.query, [[0.0]])
    set_linear(network.bacr.merge, torch.eye(64).repeat(1, 2).tolist())
    pixels = torch.zeros(1, 3, 64)
    pixels[0, 0, 0], pixels[0, 1, 2], pixels[0, 2, 1] = math.log(3), 8, math.log(9)
    axes = torch.eye(64)
    language = Language(axes[:2], axes[:2], torch.zeros(2), axes[:2], 4 * axes[4:6], torch.zeros(2))
    return pixels[0], network.reason(pixels, language, tau, asked)


def test_only_pixels_above_tau_are_adjusted():
    pixels, reasoning = reason()
    assert_close(reasoning.gated, pixels * tensor([[0.75], [0.5], [0.9]]))
    assert reasoning.selected.tolist() == [0, 2]
    assert_close((reasoning.adjusted - reasoning.gated)[:, 4:6], tensor([[2.0, 2.0], [0.0, 0.0], [2.0, 2.0]]))
    assert reason(tau=0.8)[1].selected.tolist() == [2]


def test_a_class_that_is_not_asked_neither_selects_nor_gets_attention():
    _, reasoning = reason(asked=tensor([[True, False]]))
    assert reasoning.selected.tolist() == [0]
    assert_close(reasoning.attention, tensor([[1.0, 0.0]]))


def test_variants_skip_their_modules():
    pixels, without_bacr = reason(bacr=False)
    assert_close(without_bacr.adjusted, pixels * tensor([[0.75], [0.5], [0.9]]))
    assert_close(reason(lgre=False, bacr=False)[1].adjusted, pixels)


def test_the_dictionary_has_an_entry_a_class_and_template_with_the_log_prior():
    network = Network(ModelConfig(classes=("car",)))
    dictionary = network.build_dictionary(torch.randn(2, 3, 512), torch.ones(36, 64))
    assert_close(dictionary.entries, dictionary.text + torch.ones(6, 64))
    language = network.fold(torch.randn(2, 512), dictionary, tensor([1.0, 3.0, 0.0]))
    assert_close(language.log_prior.exp(), tensor([0.25, 0.75, 0.0] * 2))
