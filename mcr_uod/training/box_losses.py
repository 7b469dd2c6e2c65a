"""Losses of predicted boxes (N, 4) against true ones, a value each."""

import torch
from torch import Tensor
from torch.nn import functional as F

from mcr_uod.model.blocks import bbox_iou
from mcr_uod.model.head import BINS
from mcr_uod.training.recipe import BoxLoss

_FOCUS_BASE, _FOCUS_NEUTRAL = 1.9, 3.0
_SIZE_DECAY = 0.05


def ciou(predicted: Tensor, true: Tensor) -> Tensor:
    return 1 - bbox_iou(predicted, true, xywh=False, CIoU=True)[:, 0]


def wise_iou(predicted: Tensor, true: Tensor) -> Tensor:
    """Wise-IoU v3 (Tong et al. 2023): boxes of ordinary quality weigh most, and outliers little."""
    loss = 1 - bbox_iou(predicted, true, xywh=False)[:, 0]
    hull = torch.maximum(predicted[:, 2:], true[:, 2:]) - torch.minimum(predicted[:, :2], true[:, :2])
    offset = (predicted[:, :2] + predicted[:, 2:] - true[:, :2] - true[:, 2:]) / 2
    distance = (offset.square().sum(1) / hull.square().sum(1).detach()).exp()
    outlier = (loss / loss.mean().clamp(min=1e-6)).detach()
    return outlier / (_FOCUS_NEUTRAL * _FOCUS_BASE ** (outlier - _FOCUS_NEUTRAL)) * distance * loss


def size_weighted_iou(predicted: Tensor, true: Tensor) -> Tensor:
    """The other reading of the paper's WIoU: a weight that decays with the true box's size."""
    size = (true[:, 2:] - true[:, :2]).prod(1).sqrt()
    return (1 + (-_SIZE_DECAY * size).exp()) * (1 - bbox_iou(predicted, true, xywh=False)[:, 0])


def overlap_loss(name: BoxLoss, predicted: Tensor, true: Tensor) -> Tensor:
    return {"ciou": ciou, "wiou": wise_iou, "wiou-size": size_weighted_iou}[name](predicted, true)


def distribution_focal(bins: Tensor, true: Tensor, cells: Tensor) -> Tensor:
    """Cross entropy of each side's bins (N, 64) against the two bins around its true distance."""
    distances = torch.cat([cells[:, :2] - true[:, :2], true[:, 2:] - cells[:, :2]], 1) / cells[:, 2:]
    steps = torch.arange(BINS, device=bins.device)
    target = (1 - (distances.clamp(0, BINS - 1)[..., None] - steps).abs()).clamp(min=0)
    return -(target * F.log_softmax(bins.float().unflatten(1, (4, BINS)), -1)).sum(-1).mean(-1)
