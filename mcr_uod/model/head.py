"""YOLOv8's box branch, and a class branch that scores an embedding against text."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcr_uod.model.blocks import Conv
from mcr_uod.model.config import STRIDES
from mcr_uod.model.trunk import Pyramid
from mcr_uod.model.whitening import TEXT_WIDTH

BINS = 16


def _branch(source: int, hidden: int, output: int) -> nn.Sequential:
    return nn.Sequential(Conv(source, hidden, 3), Conv(hidden, hidden, 3), nn.Conv2d(hidden, output, 1))


class Head(nn.Module):
    def __init__(self, widths: list[int]) -> None:
        super().__init__()
        width = widths[0]
        self.boxes = nn.ModuleList(_branch(source, max(width // 4, 4 * BINS), 4 * BINS) for source in widths)
        self.embeddings = nn.ModuleList(_branch(source, width, width) for source in widths)
        self.text = nn.Linear(TEXT_WIDTH, width)
        self.log_alpha = nn.Parameter(torch.tensor(math.log(14.0)))
        self.beta = nn.Parameter(torch.tensor(-7.0))

    def fold(self, class_text: Tensor) -> Tensor:
        """Class text (K, 512) to alpha e_k (K, D), with e_k of unit length."""
        return self.log_alpha.exp() * F.normalize(self.text(class_text), dim=-1)

    def classify(self, embeddings: Tensor, classes: Tensor) -> Tensor:
        """alpha cos(v, e_k) + beta, for v (..., D) and the folded classes."""
        return F.normalize(embeddings, dim=-1) @ classes.T + self.beta

    def forward(self, features: Pyramid) -> tuple[Tensor, Tensor]:
        """Distance bins (B, A, 64) and embeddings (B, A, D) of all A cells, finest level first."""

        def run(branches: nn.ModuleList) -> Tensor:
            maps = [branch(level) for branch, level in zip(branches, features, strict=True)]
            return torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in maps], 1)

        return run(self.boxes), run(self.embeddings)


def cell_grid(height: int, width: int, device: torch.device) -> Tensor:
    """Centre x, centre y and stride (A, 3) of the head's cells, for an input of this size."""
    levels = []
    for stride in STRIDES:
        rows, columns = (torch.arange(side // stride, device=device) + 0.5 for side in (height, width))
        y, x = torch.meshgrid(rows, columns, indexing="ij")
        levels.append(torch.stack([x, y, torch.ones_like(x)], -1).flatten(0, 1) * stride)
    return torch.cat(levels)


def decode_boxes(bins: Tensor, cells: Tensor) -> Tensor:
    """Distance bins (..., 64) at cells (..., 3) to xyxy pixels. Each side is its distribution's mean."""
    steps = torch.arange(BINS, device=bins.device, dtype=torch.float32)
    distances = (bins.float().unflatten(-1, (4, BINS)).softmax(-1) * steps).sum(-1) * cells[..., 2:]
    return torch.cat([cells[..., :2] - distances[..., :2], cells[..., :2] + distances[..., 2:]], -1)
