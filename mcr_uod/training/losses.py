"""What the network is asked to get right, from the labels."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from mcr_uod.model.config import STRIDES
from mcr_uod.model.head import decode_boxes
from mcr_uod.model.network import LEFT_OUT, Dictionary, Language, Network, Reasoning
from mcr_uod.model.trunk import Pyramid
from mcr_uod.training.assignment import Pairs, assign, cells_inside
from mcr_uod.training.batches import Batch
from mcr_uod.training.box_losses import distribution_focal, overlap_loss
from mcr_uod.training.recipe import BoxLoss

# Weather, occlusion, viewpoint, scale. Only "top" is ever known of the viewpoint, so it counts for little.
_FACTOR_WEIGHTS = (1.0, 1.0, 0.05, 1.0)
_MOST_VALUES = 4


class Prediction(NamedTuple):
    features: Pyramid
    dictionary: Dictionary
    language: Language
    reasoning: Reasoning
    bins: Tensor  # (B, A, 64)
    logits: Tensor  # (B, A, K)


def supervised_losses(network: Network, batch: Batch, prediction: Prediction, box_loss: BoxLoss) -> dict[str, Tensor]:
    objects = batch.objects
    inside = cells_inside(objects.boxes, batch.cells)
    pairs, quality = assign(objects, inside, decode_boxes(prediction.bins.detach(), batch.cells), prediction.logits)
    place = (objects.crop[pairs.object], pairs.cell)
    named = objects.named[pairs.object]
    # An object that its crop's class list does not name is background, and needs no box.
    weight = quality * (named & batch.asked[place[0]]).any(1)
    total = weight.sum().clamp(min=1)

    targets = torch.zeros_like(prediction.logits).index_put_(place, named * quality[:, None])
    judged = batch.background_known.index_put(place, objects.judged[pairs.object]) & batch.asked[:, None]
    bins, cells, true = prediction.bins[place], batch.cells[pairs.cell], objects.boxes[pairs.object]
    losses = {
        "class": 0.7 * F.binary_cross_entropy_with_logits(prediction.logits, targets, judged, reduction="sum") / total,
        "box": 7.5 * (overlap_loss(box_loss, decode_boxes(bins, cells), true) * weight).sum() / total,
        "dfl": 1.5 * (distribution_focal(bins, true, cells) * weight).sum() / total,
    }
    if network.config.lgre:
        losses["region"] = 0.15 * region_loss(batch, inside, prediction.reasoning.similarity)
    # Where BACR is frozen, the features should not bend to suit it.
    if network.config.bacr and network.bacr.query.weight.requires_grad:
        losses["attention"] = 0.25 * attention_loss(network, batch, prediction)
    return losses


def region_loss(batch: Batch, inside: Pairs, similarity: Tensor) -> Tensor:
    """G should be high for a class on the pixels of its boxes, and low elsewhere."""
    objects = batch.objects
    logits = similarity.unflatten(0, (len(batch.asked), -1)).float()
    crop_count, pixel_count, phrase_count = logits.shape
    finest = inside.cell < pixel_count
    place = objects.crop[inside.object] * pixel_count + inside.cell * finest
    # A missed pixel is lost to all later layers, most of all for a small object; a false one only costs time.
    size = (objects.boxes[:, 2:] - objects.boxes[:, :2]).prod(1).sqrt()
    stakes = (objects.named * (160 / size).clamp(2, 12)[:, None])[inside.object] * finest[:, None]
    positive = logits.new_zeros(crop_count * pixel_count, phrase_count)
    positive = positive.scatter_reduce_(0, place[:, None].expand_as(stakes), stakes, "amax").view_as(logits)
    weight = torch.where(positive > 0, positive, batch.background_known[:, :pixel_count]) * batch.asked[:, None]
    loss = F.binary_cross_entropy_with_logits(logits, (positive > 0).float(), weight, reduction="sum")
    return loss / ((positive * batch.asked[:, None]).amax(2).sum() / 4).clamp(min=pixel_count / 20)


def attention_loss(network: Network, batch: Batch, prediction: Prediction) -> Tensor:
    """At a point of each object, attention should fall on entries of its class and of its true conditions."""
    objects, stated = batch.objects, batch.phrases.conditions
    side = batch.crops.shape[-1] // STRIDES[0]
    points = objects.boxes[:, :2].lerp(objects.boxes[:, 2:], 0.15 + 0.7 * torch.rand_like(objects.boxes[:, :2]))
    x, y = (points / STRIDES[0]).long().clamp(max=side - 1).unbind(1)
    pixels = prediction.reasoning.gated[(objects.crop * side + y) * side + x].float()
    asked = batch.asked[objects.crop]
    logits = network.bacr.logits(pixels, prediction.language.keys).unflatten(1, stated.shape[:2])
    attention = (logits + LEFT_OUT * ~asked[..., None]).flatten(1).softmax(1)

    wanted = (objects.named & asked).any(1)
    on_class = (attention.view_as(logits).sum(2) * objects.named).sum(1)
    loss = 0.5 * (-(on_class + 1e-6).log() * wanted).sum() / wanted.sum().clamp(min=1)

    values = torch.arange(_MOST_VALUES, device=stated.device)
    marginals = (attention @ (stated[..., None] == values).flatten(0, 1).flatten(1).float()).unflatten(1, (4, -1))
    marginals = (marginals + 1e-6) / (marginals + 1e-6).sum(2, keepdim=True)
    truth = (objects.conditions[..., None] == values) & wanted[:, None, None]
    # Each value counts alike, or rare ones such as heavy occlusion would never lead.
    counts = truth.sum(0)
    by_value = -(truth * marginals.log()).sum(0) / (counts + 4)
    by_factor = by_value.sum(1) / (counts > 0).sum(1).clamp(min=1)
    return loss + sum(weight * value for weight, value in zip(_FACTOR_WEIGHTS, by_factor, strict=True))
