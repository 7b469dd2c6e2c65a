"""Choosing where each crop of a batch comes from, and moving the labels with it.

A crop is cut into four tiles at one point, and each tile shows a part of one picture. With the point in the
far corner, the first tile is the whole crop.
"""

from typing import NamedTuple

import numpy as np

from mcr_uod.training.pool import PicturePool
from mcr_uod.training.recipe import Source

_NEAR_OBJECTS = 0.75
_VISIBLE_SHARE = 0.3


class Crops(NamedTuple):
    """B crops with T = 4 B tiles, holding N boxes."""

    splits: np.ndarray  # (B, 2)
    sources: np.ndarray  # (B,)
    pictures: np.ndarray  # (T,), indexes the pool
    affines: np.ndarray  # (T, 2, 3), from crop to picture
    tiles: np.ndarray  # (N,)
    boxes: np.ndarray  # (N, 4), xyxy in the crop
    sizes: np.ndarray  # (N,), the square root of the area before any cut
    labels: np.ndarray  # (N,)
    occlusion: np.ndarray  # (N,)


class CropSampler:
    def __init__(self, pool: PicturePool, sources: list[Source], size: int, mosaic: float) -> None:
        self._pool, self._size, self._mosaic = pool, size, mosaic
        pictures = pool.pictures
        self._counts = np.array([len(picture.boxes) for picture in pictures])
        self._starts = self._counts.cumsum() - self._counts
        self._boxes = np.concatenate([picture.boxes for picture in pictures])
        self._labels = np.concatenate([picture.labels for picture in pictures])
        self._occlusion = np.concatenate([picture.occlusion for picture in pictures])
        self._zoom = np.log([source.zoom for source in sources])
        self._top_down = np.array([source.top_down for source in sources])

        # A tile is aimed at an object, or at any point of a picture. Such a point is NaN until it is drawn.
        owners = np.repeat(np.arange(len(pictures)), self._counts)
        self._aim_pictures = np.concatenate([owners, np.arange(len(pictures))])
        centres = (self._boxes[:, :2] + self._boxes[:, 2:]) / 2
        self._aim_points = np.concatenate([centres, np.full((len(pictures), 2), np.nan)])
        source_of = np.array([picture.source for picture in pictures])
        self._aim_odds, shares = [], []
        for index, source in enumerate(sources):
            own_pictures, own_boxes = source_of == index, source_of[owners] == index
            frequency = np.bincount(self._labels, own_boxes)[self._labels].clip(1)
            # Rare classes and sparse pictures would otherwise hardly be seen.
            rarity = own_boxes * frequency**-0.7 * self._counts[owners] ** -0.3
            odds = [_NEAR_OBJECTS * _normalized(rarity), (1 - _NEAR_OBJECTS) * _normalized(own_pictures)]
            self._aim_odds.append(_normalized(np.concatenate(odds)).cumsum())
            shares.append((source.share or own_pictures.sum() ** 0.5) * own_pictures.any())
        self._shares = np.array(shares)
        self._kept = np.array([source.keep for source in sources])

    def draw(self, count: int, rng: np.random.Generator, kept: bool = False) -> Crops:
        """From the sources with `keep`, or from those without."""
        size = self._size
        sources = rng.choice(len(self._shares), count, p=_normalized(self._shares * (self._kept == kept)))
        splits = np.where(rng.random((count, 1)) < self._mosaic, rng.uniform(0.25, 0.75, (count, 2)), 1)
        splits = (splits * size).round()
        far_side = np.tile([[0, 0], [1, 0], [0, 1], [1, 1]], (count, 1))
        tile_splits, tile_sources = splits.repeat(4, 0), sources.repeat(4)
        low, high = np.where(far_side, tile_splits, 0), np.where(far_side, size, tile_splits)

        aims = np.concatenate([self._aim_odds[source].searchsorted(rng.random(4), "right") for source in sources])
        pictures = self._aim_pictures[aims]
        extents = self._pool.sizes[pictures]
        points = self._aim_points[aims]
        points = np.where(np.isnan(points), rng.random(points.shape) * extents, points)

        to_crop = self._linear_maps(tile_sources, rng)
        to_picture = np.linalg.inv(to_crop)
        reach = _apply(abs(to_picture), (high - low) / 2)
        # Keep the tile inside its picture, or the picture inside its tile where that is the smaller.
        limits = np.sort([reach, extents - reach], 0)
        points = np.clip(points + rng.uniform(-0.6, 0.6, points.shape) * reach, *limits)
        shift = points - _apply(to_picture, (low + high) / 2)

        counts = self._counts[pictures]
        tiles = np.repeat(np.arange(len(pictures)), counts)
        rows = self._starts[pictures][tiles] + np.arange(len(tiles)) - (counts.cumsum() - counts)[tiles]
        whole = move_boxes(self._boxes[rows], to_crop[tiles], shift[tiles])
        cut = np.clip(whole, np.tile(low[tiles], 2), np.tile(high[tiles], 2))
        sides, area = cut[:, 2:] - cut[:, :2], (whole[:, 2:] - whole[:, :2]).prod(1)
        kept = (sides.prod(1) >= _VISIBLE_SHARE * area) & (sides.min(1) >= 2)
        return Crops(
            splits=splits,
            sources=sources,
            pictures=pictures,
            affines=np.concatenate([to_picture, shift[..., None]], 2),
            tiles=tiles[kept],
            boxes=cut[kept],
            sizes=area[kept] ** 0.5,
            labels=self._labels[rows[kept]],
            occlusion=self._occlusion[rows[kept]],
        )

    def _linear_maps(self, sources: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Zoom, stretch, mirror and turn, (T, 2, 2)."""
        count = len(sources)
        zoom = np.exp(rng.uniform(*self._zoom[sources].T))
        stretch = np.exp(rng.uniform(-0.12, 0.12, count))
        mirror = rng.choice([-1, 1], count)
        # Oblique sets hold some steep views too, and are the only source of headings for their rarer classes.
        turned = self._top_down[sources] | (rng.random(count) < 0.06)
        tilt = np.radians(rng.uniform(-10, 10, count)) * (rng.random(count) < 0.3)
        angle = turned * rng.integers(4, size=count) * np.pi / 2 + tilt
        rotation = np.stack([np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)], 1).reshape(-1, 2, 2)
        return rotation * np.stack([zoom * stretch * mirror, zoom / stretch], 1)[:, None]


def move_boxes(boxes: np.ndarray, to_crop: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Each box becomes the bounds of its turned inner ellipse. Turning its corners would loosen it."""
    centres = _apply(to_crop, (boxes[:, :2] + boxes[:, 2:]) / 2 - shift)
    halves = _apply(to_crop**2, ((boxes[:, 2:] - boxes[:, :2]) / 2) ** 2) ** 0.5
    return np.concatenate([centres - halves, centres + halves], 1)


def _apply(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return matrices[..., 0] * vectors[:, :1] + matrices[..., 1] * vectors[:, 1:]


def _normalized(weights: np.ndarray) -> np.ndarray:
    return weights / max(weights.sum(), 1e-12)
