"""Decoded pictures, held on the training device and sampled there."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from torch import Tensor

from mcr_uod.errors import InputError
from mcr_uod.language.templates import PAPER_FACTORS
from mcr_uod.media.hashing import picture_hash
from mcr_uod.media.images import read_image
from mcr_uod.model.config import PADDING_GREY
from mcr_uod.training.corpus import Picture
from mcr_uod.training.phrases import UNSTATED

SUNNY, RAINY, FOGGY, NIGHT = range(len(PAPER_FACTORS["weather"]))


class PicturePool:
    """All pixels lie in one flat tensor, so that a whole batch of warped crops is a single gather.

    A pixel is an int32: red, green and blue in its low bytes, and in the high byte whether it is ignored.
    """

    def __init__(self, pictures: list[Picture], device: torch.device) -> None:
        self.pictures = pictures
        self.sizes = np.array([(picture.width, picture.height) for picture in pictures])
        self.offsets = np.concatenate([[0], self.sizes.prod(1).cumsum()])
        self.pixels = torch.empty(int(self.offsets[-1]), dtype=torch.int32, device=device)
        with ThreadPoolExecutor(torch.get_num_threads()) as threads:
            weather, hashes = zip(*threads.map(self._load, range(len(pictures))), strict=True)
        self.weather, self.hashes = np.array(weather), np.array(hashes)

    def _load(self, index: int) -> tuple[int, np.ndarray]:
        picture = self.pictures[index]
        rgb = read_image(picture.path)
        if rgb.shape[:2] != (picture.height, picture.width):
            raise InputError(
                f"{picture.path}: it is {rgb.shape[1]}x{rgb.shape[0]}, "
                f"but its labels were made for {picture.width}x{picture.height}"
            )
        packed = np.dstack([rgb, np.zeros(rgb.shape[:2], np.uint8)])
        for x0, y0, x1, y1 in picture.ignored.clip(0).astype(int):
            packed[y0:y1, x0:x1, 3] = 1
        self.pixels[self.offsets[index] : self.offsets[index + 1]] = torch.from_numpy(packed.view(np.int32).ravel())
        return natural_weather(rgb), picture_hash(rgb)


def natural_weather(rgb: np.ndarray) -> int:
    """Night or sunny where brightness leaves no doubt. Grey pictures are thermal, and show no weather."""
    sample = rgb[::8, ::8].astype(np.float32)
    if np.ptp(sample, axis=2).mean() < 2:
        return UNSTATED
    brightness = np.median(sample)
    return NIGHT if brightness < 45 else SUNNY if brightness > 75 else UNSTATED


def tile_map(splits: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """Which of the 4 B tiles holds each point, for B crops cut at `splits` (B, 2). x and y broadcast to (B, ...)."""
    shape = (-1,) + (1,) * (x.ndim - 1)
    first = 4 * torch.arange(len(splits), device=splits.device).view(shape)
    return first + (x >= splits[:, 0].view(shape)) + 2 * (y >= splits[:, 1].view(shape))


def render(pixels: Tensor, affines: Tensor, layouts: Tensor, splits: Tensor, size: int) -> tuple[Tensor, Tensor]:
    """Bilinear crops (B, 3, size, size) from 0 to 1, and their ignored pixels (B, size, size).

    Each tile has an affine map (6,) from crop to picture coordinates, and its picture's offset, width and height.
    """
    centres = torch.arange(size, device=pixels.device) + 0.5
    u, v = centres.view(1, 1, -1), centres.view(1, -1, 1)
    tile = tile_map(splits, u, v)
    a, b, c, d, e, f = (_picked(column, tile) for column in affines.T)
    offset, width, height = (_picked(column, tile) for column in layouts.T)
    x, y = a * u + b * v + c, d * u + e * v + f
    inside = (x >= 0) & (x <= width) & (y >= 0) & (y <= height)

    left, top = (x - 0.5).floor(), (y - 0.5).floor()
    across, down = (x - 0.5 - left)[:, None], (y - 0.5 - top)[:, None]
    columns = [torch.minimum((left + i).long().clamp(min=0), width - 1) for i in (0, 1)]
    rows = [offset + width * torch.minimum((top + i).long().clamp(min=0), height - 1) for i in (0, 1)]
    corners = [_picked(pixels, row + column) for row in rows for column in columns]
    shifts = torch.arange(0, 24, 8, device=pixels.device, dtype=torch.int32).view(3, 1, 1)
    nw, ne, sw, se = (((corner[:, None] >> shifts) & 255).float() for corner in corners)
    rgb = nw.lerp(ne, across).lerp(sw.lerp(se, across), down) / 255
    return torch.where(inside[:, None], rgb, PADDING_GREY / 255), inside & (corners[0] >> 24 > 0)


def _picked(values: Tensor, indexes: Tensor) -> Tensor:
    """`values[indexes]`, which on a CPU takes several times as long."""
    return values.index_select(0, indexes.flatten()).view_as(indexes)
