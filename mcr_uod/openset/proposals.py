"""Choosing the points at which SAM is prompted, and which of its outlines are worth judging."""

from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np
from scipy.cluster.hierarchy import fcluster
from sklearn.cluster import ward_tree
from sklearn.feature_extraction.image import grid_to_graph

from mcr_uod.openset.segmenter import CELL, LOOKS_WIDTH, SIDE, Outlines, Segmenter, View

# Cells of SAM's feature map for each point, and the decoder's reach: many points for small things, few for large.
_LEVELS = ((7, 10), (30, 20), (130, 36))
_SPOT_REACH, _MOST_SPOTS = 8, 100
_LARGEST_ZOOM = 2
_TILED_ABOVE, _TILE_SHARE = 2048, 0.55
_SAME_REGION_IOU = 0.55
_SMALLEST_SIDE = 6
_MOST_REGIONS = 150
_CLICK_SIDE, _CLICK_SHARE = 384, 0.2


def propose(segmenter: Segmenter, rgb: np.ndarray, hints: np.ndarray) -> Outlines:
    """The likeliest objects of any kind, best first. `hints` (N, 2) are further points to try."""
    parts, size = [], np.array(rgb.shape[1::-1])
    for corner, tile in _tiles(rgb):
        view = segmenter.view(tile, _scale(tile, SIDE))
        found = Outlines.joined(
            [segmenter.outline(view, points, reach) for points, reach in _prompts(view, (hints - corner) * view.scale)]
        )
        found = _placed(found, corner, tile, view.scale)
        parts.append(found.at(~_is_cut(found.xyxy, corner, tile, size)))
    found = Outlines.joined(parts)
    xywh = np.column_stack([found.xyxy[:, :2], found.xyxy[:, 2:] - found.xyxy[:, :2]])
    found = found.at(np.asarray(cv2.dnn.NMSBoxes(xywh.tolist(), found.quality.tolist(), 0, _SAME_REGION_IOU), int))
    # What runs off the picture is mostly ground: a field, a road, the sea.
    edges = (found.xyxy[:, :2] < 4).sum(1) + (found.xyxy[:, 2:] > size - 4).sum(1)
    found = found._replace(quality=(found.quality * 0.7**edges).astype(np.float32))
    return found.at(np.argsort(-found.quality, kind="stable")[: _MOST_REGIONS * len(parts)])


def box_at(segmenter: Segmenter, rgb: np.ndarray, point: np.ndarray) -> np.ndarray | None:
    """The object under a point. A close look comes first, and the whole picture only if the object runs out of it."""
    size = np.array(rgb.shape[1::-1])
    for share, side in ((_CLICK_SHARE, _CLICK_SIDE), (2, SIDE)):
        half = max(share * size.max() / 2, _CLICK_SIDE / 4)
        (left, top), (right, bottom) = (point - half).clip(0).astype(int), np.ceil(point + half).astype(int)
        tile, corner = rgb[top:bottom, left:right], np.array([left, top])
        view = segmenter.view(tile, _scale(tile, side))
        found = segmenter.outline(view, (point - corner)[None] * view.scale, SIDE // CELL)
        found = _placed(found, corner, tile, view.scale)
        if len(found.xyxy) and not _is_cut(best := found.xyxy[found.quality.argmax()], corner, tile, size):
            return best
    return None


def looks_of(segmenter: Segmenter, rgb: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """SAM's features of the objects in given boxes, as `propose` would have them."""
    looks = np.zeros((len(boxes), LOOKS_WIDTH), np.float32)
    size, left = np.array(rgb.shape[1::-1]), np.ones(len(boxes), bool)
    for corner, tile in reversed(list(_tiles(rgb))):
        if (inside := left & ~_is_cut(boxes, corner, tile, size)).any():
            view = segmenter.view(tile, _scale(tile, SIDE))
            looks[inside] = segmenter.looks(view, (boxes[inside] - np.tile(corner, 2)) * view.scale)
            left &= ~inside
    return looks


def _scale(rgb: np.ndarray, side: int) -> float:
    return min(side / max(rgb.shape[:2]), _LARGEST_ZOOM)


def _tiles(rgb: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The whole picture and, if SAM would shrink that to under half, its four overlapping quarters."""
    yield np.zeros(2, int), rgb
    if max(rgb.shape[:2]) > _TILED_ABOVE:
        height, width = (max(1, round(side * _TILE_SHARE)) for side in rgb.shape[:2])
        for top, left in product((0, rgb.shape[0] - height), (0, rgb.shape[1] - width)):
            yield np.array([left, top]), rgb[top : top + height, left : left + width]


def _is_cut(xyxy: np.ndarray, corner: np.ndarray, tile: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Whether boxes reach a side of the tile that is not a side of the picture."""
    far = corner + tile.shape[1::-1]
    return (((xyxy[..., :2] < corner + 1) & (corner > 0)) | ((xyxy[..., 2:] > far - 1) & (far < size))).any(-1)


def _placed(found: Outlines, corner: np.ndarray, tile: np.ndarray, scale: float) -> Outlines:
    """In the picture's pixels, without specks."""
    xyxy = found.xyxy.clip(0, tile.shape[1::-1] * 2) + np.tile(corner, 2)
    found = found._replace(xyxy=xyxy.astype(np.float32))
    return found.at((xyxy[:, 2:] - xyxy[:, :2]).min(1) * scale >= _SMALLEST_SIDE)


def _prompts(view: View, hints: np.ndarray) -> Iterator[tuple[np.ndarray, int]]:
    features = view.maps[-1].float().cpu().numpy()
    height, width, channels = features.shape
    # Neighbouring cells merge, the most alike first. Even ground becomes one patch, and each object another.
    pairs = ward_tree(features.reshape(-1, channels), connectivity=grid_to_graph(height, width))[0]
    merges = np.column_stack([pairs, np.arange(len(pairs)), np.zeros(len(pairs))])
    for cells, reach in _LEVELS:
        patches = fcluster(merges, max(1, height * width // cells), "maxclust")
        yield _patch_centres(patches.reshape(height, width)), reach
    hints = hints[((hints >= 0) & (hints < view.pixels.shape[1::-1])).all(1)]
    yield np.concatenate([hints[:_MOST_SPOTS], _spots(view.pixels)])[: 3 * _MOST_SPOTS // 2], _SPOT_REACH


def _patch_centres(patches: np.ndarray) -> np.ndarray:
    """A point in each patch, given the patch of each cell."""
    points = []
    for patch in np.unique(patches):
        own = np.argwhere(patches == patch)[:, ::-1]
        away = np.linalg.norm(own - own.mean(0), axis=1)
        points.append(own.mean(0) if away.min() < 0.75 else own[away.argmin()])  # A ring's middle is not in it.
    return (np.array(points) + 0.5) * CELL


def _spots(pixels: np.ndarray) -> np.ndarray:
    """Where colour stands out most from its surroundings. These are the things smaller than a cell."""
    small = cv2.resize(pixels, [max(1, side // 4) for side in pixels.shape[1::-1]], interpolation=cv2.INTER_AREA)
    lab = cv2.cvtColor(small, cv2.COLOR_RGB2LAB).astype(np.float32)
    contrast = np.linalg.norm(cv2.GaussianBlur(lab, (0, 0), 1.5) - cv2.GaussianBlur(lab, (0, 0), 3.3), axis=-1)
    y, x = np.nonzero(contrast >= cv2.dilate(contrast, np.ones((3, 3))))
    best = np.argsort(-contrast[y, x], kind="stable")[:_MOST_SPOTS]
    return (np.column_stack([x[best], y[best]]) + 0.5) * 4
