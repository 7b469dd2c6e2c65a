"""SAM 2.1 tiny, which outlines whatever lies under a point."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
import supervision as sv
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional as F
from transformers import Sam2Config, Sam2Model
from transformers.image_utils import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD

from mcr_uod.downloads import Download
from mcr_uod.hardware import first_that_fits, has_bfloat16

WEIGHTS = Download("SAM 2.1", "facebook/sam2.1-hiera-tiny", "model.safetensors", "an unseen class or a click")
SIDE = 1024
CELL = 16
LOOKS_WIDTH = 256
_MASK_PIXEL = 4
_CELLS_A_BATCH = (4000, 400)


@dataclass(frozen=True)
class View:
    """A picture as SAM sees it."""

    pixels: np.ndarray
    scale: float
    """The view's pixels for each pixel of the picture."""
    maps: list[Tensor]
    """(h, w, C) at strides 4, 8 and 16."""


class Outlines(NamedTuple):
    xyxy: np.ndarray
    quality: np.ndarray
    """SAM's estimate of the mask's IoU, times how little the mask moves with its threshold. 0 if it was cut off."""
    looks: np.ndarray
    """SAM's features, averaged over the mask."""

    def at(self, rows: np.ndarray) -> "Outlines":
        return Outlines(*(column[rows] for column in self))

    @classmethod
    def joined(cls, parts: list["Outlines"]) -> "Outlines":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Segmenter:
    def __init__(self, device: torch.device) -> None:
        self._device, self._dtype = device, torch.bfloat16 if has_bfloat16(device) else torch.float32
        with torch.device("meta"):
            self._sam = Sam2Model(Sam2Config())  # The defaults are those of the tiny model.
        stored = load_file(WEIGHTS.path())
        self._sam.load_state_dict({name: stored[name] for name in self._sam.state_dict()}, assign=True)
        self._sam.requires_grad_(False).eval().to(device)
        # Positions stay in float32, because bfloat16 cannot tell neighbouring pixels apart.
        self._positions = self._sam.get_image_wide_positional_embeddings()[0].permute(1, 2, 0).to(self._dtype)
        self._sam.vision_encoder.to(self._dtype)
        self._sam.mask_decoder.to(self._dtype)

    @torch.inference_mode()
    def view(self, rgb: np.ndarray, scale: float) -> View:
        """The encoder runs on the picture's own shape, which saves a third on one that is not square."""
        width, height = (max(1, round(side * scale)) for side in rgb.shape[1::-1])
        pixels = cv2.resize(rgb, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
        levels = (torch.from_numpy(pixels) / 255 - torch.tensor(IMAGENET_DEFAULT_MEAN)) / torch.tensor(
            IMAGENET_DEFAULT_STD
        )
        padded = F.pad(levels, (0, 0, 0, -width % 32, 0, -height % 32)).to(self._device, self._dtype)
        flat = self._sam.get_image_features(padded.permute(2, 0, 1)[None], return_dict=True).fpn_hidden_states
        maps = [
            level.reshape(len(padded) // stride, -1, level.shape[-1]).contiguous()
            for level, stride in zip(flat, (4, 8, CELL), strict=True)
        ]
        maps[-1] += self._sam.no_memory_embedding[0]
        return View(pixels, scale, maps)

    @torch.inference_mode()
    def outline(self, view: View, points: np.ndarray, reach: int) -> Outlines:
        """Three outlines for each point (N, 2) of the view, as boxes in the picture's pixels.

        The decoder sees only a window of `reach` cells around each point. Its cost follows the window's area, and an
        object that fits gets the same outline as from the whole picture.
        """
        window = np.minimum(reach, view.maps[-1].shape[1::-1])

        def in_batches(cells: int) -> Outlines:
            batches = np.array_split(points, min(len(points), -(-len(points) * window.prod() // cells)))
            return Outlines.joined([self._decode(view, batch, window) for batch in batches])

        return first_that_fits(in_batches, _CELLS_A_BATCH)

    @torch.inference_mode()
    def looks(self, view: View, boxes: np.ndarray) -> np.ndarray:
        """For boxes (N, 4) of the view, the features of the outline that fits each best."""
        found = self.outline(view, (boxes[:, :2] + boxes[:, 2:]) / 2, SIDE // CELL)
        overlap = sv.box_iou_batch(boxes / view.scale, found.xyxy)
        looks = found.looks[overlap.argmax(1)]
        for row in np.flatnonzero(overlap.max(1) < 0.5):  # SAM saw something else there, so the box itself must do.
            left, top, right, bottom = (boxes[row] / CELL).astype(int)
            looks[row] = view.maps[-1][top : bottom + 1, left : right + 1].float().mean((0, 1)).cpu().numpy()
        return looks

    def _decode(self, view: View, points: np.ndarray, window: np.ndarray) -> Outlines:
        last = np.array(view.maps[-1].shape[1::-1]) - window
        origins = (points / CELL - window / 2).round().clip(0, last).astype(int)

        def cut(level: Tensor, k: int = 1) -> Tensor:
            w, h = window * k
            return torch.stack([level[y : y + h, x : x + w] for x, y in origins * k]).permute(0, 3, 1, 2)

        prompts = torch.tensor(points, dtype=torch.float32, device=self._device)[:, None, None]
        sparse, _ = self._sam.prompt_encoder(prompts, torch.ones_like(prompts[..., 0], dtype=torch.long), None, None)
        features = cut(view.maps[2])
        logits, predicted, *_ = self._sam.mask_decoder(
            image_embeddings=features,
            image_positional_embeddings=cut(self._positions),
            sparse_prompt_embeddings=sparse.to(self._dtype),
            dense_prompt_embeddings=self._sam.prompt_encoder.no_mask_embed.weight.view(1, -1, 1, 1).to(self._dtype),
            multimask_output=True,
            high_resolution_features=[cut(view.maps[0], 4), cut(view.maps[1], 2)],
        )
        logits = logits[:, 0].float()
        stability = (logits > 1).sum((2, 3)) / (logits > -1).sum((2, 3)).clamp(min=1)
        weights = F.normalize(F.avg_pool2d((logits > 0).float(), CELL // _MASK_PIXEL).flatten(2), p=1, dim=2)
        looks = (weights @ features.float().flatten(2).mT).flatten(0, 1).cpu().numpy()
        quality = (predicted[:, 0].float() * stability).flatten().cpu().numpy()

        boxes = np.array([_extent(mask) for mask in (logits > 0).flatten(0, 1).byte().cpu().numpy()]) * _MASK_PIXEL
        origins = origins.repeat(logits.shape[1], 0)
        cut_off = ((boxes[:, :2] == 0) & (origins > 0)) | ((boxes[:, 2:] == window * CELL) & (origins < last))
        xyxy = np.minimum(boxes + np.tile(origins * CELL, 2), view.pixels.shape[1::-1] * 2) / view.scale
        return Outlines(xyxy.astype(np.float32), quality * ~cut_off.any(1), looks)


def _extent(mask: np.ndarray) -> tuple[int, int, int, int]:
    """The box of a mask without its stray specks."""
    count, _, stats, _ = cv2.connectedComponentsWithStats(mask)
    if count < 2:
        return 0, 0, 0, 0
    x, y, w, h, _ = stats[1:][stats[1:, 4] >= 0.2 * stats[1:, 4].max()].T
    return x.min(), y.min(), (x + w).max(), (y + h).max()
