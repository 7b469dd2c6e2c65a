"""Running a branch of the head on chosen cells only, with the weights and the result of its dense convolutions."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

_LENGTHS = torch.tensor([0, 32, 64, 96, *(quarters << octave for octave in range(5, 26) for quarters in range(4, 8))])


class Neighbourhoods(NamedTuple):
    """What two 3x3 convolutions read to give N wanted cells. In both tables, row numbers count from 1; 0 is padding."""

    wanted: Tensor  # (N, 2), the x and y of each wanted cell
    sources: Tensor  # (S,), the flat indexes of all cells within two steps of a wanted one
    first: Tensor  # (R x 9,), for each of the R cells within one step, its neighbours among the sources
    second: Tensor  # (N x 9,), for each wanted cell, its neighbours among those R


def padded_indexes(mask: Tensor) -> Tensor:
    """The indexes at which a vector is set, with the last one repeated up to one of a few lengths.

    OpenVINO generates code for every new matrix height, which takes longer than the multiplication.
    """
    indexes = mask.nonzero()[:, 0]
    count, lengths = indexes.shape[0], _LENGTHS.to(mask.device)
    length = torch.where(lengths >= count, lengths, lengths[-1]).min()
    return indexes.index_select(0, torch.arange(length, device=mask.device).clamp(max=count - 1))  # type: ignore[call-overload]


def neighbourhoods(wanted: Tensor) -> Neighbourhoods:
    """From a map (1, 1, H, W) that is 1 on the wanted cells and 0 elsewhere."""
    near = F.max_pool2d(wanted, 3, 1, 1)
    far = F.max_pool2d(near, 3, 1, 1)
    # With a border around them, a neighbour is always a fixed step away in the flat index.
    masks = F.pad(torch.cat([wanted, near, far]), (1, 1, 1, 1)).flatten(1).int()
    rows = masks.cumsum(1) * masks
    stride = wanted.shape[3] + 2
    steps = torch.arange(-1, 2, device=wanted.device)
    window = (steps[:, None] * stride + steps).flatten()
    at_wanted, at_near = padded_indexes(masks[0])[:, None], padded_indexes(masks[1])[:, None]
    return Neighbourhoods(
        wanted=torch.cat([at_wanted % stride, at_wanted // stride], 1) - 1,
        sources=padded_indexes(far.flatten()),
        first=rows[2].index_select(0, (at_near + window).flatten()),
        second=rows[1].index_select(0, (at_wanted + window).flatten()),
    )


class SparseBranches(nn.Module):
    """A level's box and class branches, with batch norms already fused. Their first layers share one gather."""

    def __init__(self, boxes: nn.Sequential, embeddings: nn.Sequential) -> None:
        super().__init__()
        self.boxes, self.embeddings = (nn.ModuleList(map(_as_linear, branch)) for branch in (boxes, embeddings))

    def forward(self, sources: Tensor, cells: Neighbourhoods) -> tuple[Tensor, Tensor]:
        """Features of the source cells (S, C) to distance bins and embeddings of the wanted ones."""
        patches = _patches(sources, cells.first)
        bins, embeddings = (
            last(F.silu(second(_patches(F.silu(first(patches)), cells.second))))
            for first, second, last in (self.boxes, self.embeddings)
        )
        return bins, embeddings


def _patches(rows: Tensor, neighbours: Tensor) -> Tensor:
    return F.pad(rows, (0, 0, 1, 0)).index_select(0, neighbours).reshape(-1, 9 * int(rows.shape[1]))


def _as_linear(block: nn.Module) -> nn.Linear:
    convolution = next(layer for layer in block.modules() if isinstance(layer, nn.Conv2d))
    weight = convolution.weight.permute(0, 2, 3, 1).flatten(1)
    linear = nn.Linear(weight.shape[1], weight.shape[0], device="meta")
    linear.weight, linear.bias = nn.Parameter(weight, requires_grad=False), convolution.bias  # type: ignore[assignment]
    return linear
