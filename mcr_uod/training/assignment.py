"""Task-aligned assignment (Feng et al. 2021): which cells answer for which object.

Ultralytics' assigner needs one class index an object, and pads every crop to the most crowded one. Here an object
may have several names, and only the pairs of an object and a cell inside it are ever scored.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from mcr_uod.model.blocks import bbox_iou
from mcr_uod.training.batches import Objects

_CELLS_AN_OBJECT = 10
# A side shorter than the finest stride could fall between all cell centres.
_SHORTEST_SIDE = 10


class Pairs(NamedTuple):
    """P pairs of an object and a cell of its crop."""

    object: Tensor  # (P,)
    cell: Tensor  # (P,)


def cells_inside(boxes: Tensor, cells: Tensor) -> Pairs:
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    reach = (boxes[:, 2:] - boxes[:, :2]).clamp(min=_SHORTEST_SIDE) / 2
    across, down = ((cells[:, axis] - centres[:, axis, None]).abs() < reach[:, axis, None] for axis in (0, 1))
    return Pairs(*(across & down).nonzero().unbind(1))


@torch.no_grad()
def assign(objects: Objects, inside: Pairs, boxes: Tensor, logits: Tensor) -> tuple[Pairs, Tensor]:
    """The chosen pairs and their target scores, given predicted boxes (B, A, 4) and class logits (B, A, K)."""
    crop_count, cell_count = logits.shape[:2]
    crop = objects.crop[inside.object]
    overlap = bbox_iou(boxes[crop, inside.cell], objects.boxes[inside.object], xywh=False, CIoU=True)[:, 0]
    overlap = overlap.clamp(min=1e-3)
    score = (logits[crop, inside.cell].float().sigmoid() * objects.named[inside.object]).amax(1)
    alignment = score.clamp(min=1e-6) ** 0.5 * overlap**6

    table = alignment.new_zeros(len(objects.boxes), cell_count).index_put_(inside, alignment)
    chosen = alignment >= table.topk(_CELLS_AN_OBJECT, sorted=False).values.amin(1)[inside.object]
    # A cell that two objects want goes to the one that it fits better.
    place = crop * cell_count + inside.cell
    chosen &= overlap == _maximum(overlap * chosen, place, crop_count * cell_count)[place]

    kept = chosen.nonzero()[:, 0]
    pairs, overlap, alignment = Pairs(inside.object[kept], inside.cell[kept]), overlap[kept], alignment[kept]
    best_overlap, best_alignment = (_maximum(x, pairs.object, len(table))[pairs.object] for x in (overlap, alignment))
    return pairs, alignment / best_alignment * best_overlap


def _maximum(values: Tensor, groups: Tensor, count: int) -> Tensor:
    return values.new_zeros(count).scatter_reduce_(0, groups, values, "amax")
