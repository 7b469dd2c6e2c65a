"""Drawing boxes on a picture, with labels only where they hide no object."""

import colorsys
import functools
import zlib
from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np
import supervision as sv
from PIL import Image, ImageColor, ImageDraw

from mcr_uod.defaults import CLASSES
from mcr_uod.media.fonts import font_for

_TEN_COLOURS = "#ff5a5f #ff9ecb #c58bff #2ee6a6 #3db8ff #ffb020 #f2f24a #b6e84a #ff7a2e #35e0f0".split()  # noqa: SIM905
_COLOURS = dict(zip(CLASSES, _TEN_COLOURS, strict=True)) | {"person": "#ff6ad5", "vehicle": "#7dffb0"}
_LONGEST_LABEL = 40
_CELL = 4
"""Pixels on a side of a cell in the map of what a label may not cover."""


def class_colour(name: str) -> str:
    """A light colour, as #rrggbb, that depends on the name alone and so is the same in every picture and export."""
    key = name.casefold()
    if key in _COLOURS:
        return _COLOURS[key]
    if named := next((word for word in key.split()[:-1] if word in ImageColor.colormap), None):
        # A red car is boxed in red, made light enough for dark text.
        hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in ImageColor.getrgb(named)[:3]))
        shade = colorsys.hls_to_rgb(hue, max(lightness, 0.65) if saturation else 0.5 + lightness / 2, saturation)
    else:
        digest = zlib.crc32(key.encode(errors="replace"))
        degrees = (195 + digest % 270) % 360  # Not the greens: they are the colour of cars, and of much of the ground.
        shade = colorsys.hls_to_rgb(degrees / 360, 0.6 + 0.07 * (digest // 360 % 3), 0.95)
    return "#" + "".join(f"{round(255 * part):02x}" for part in shade)


def draw(rgb: np.ndarray, detections: sv.Detections, *, legend: bool = True) -> np.ndarray:
    """A copy of the picture with the boxes of `detections`, which are named by `data["class_name"]`.

    A box gets its name and score (or "#id", when tracked) if there is free room beside it. The legend gives the
    colours and counts, so that boxes without a label can still be read.
    """
    canvas = np.array(rgb, order="C")
    height, width = canvas.shape[:2]
    line = max(1, round(max(height, width) / 1200))
    text_size = max(11, round(max(height, width) / 130))
    names = [str(name) for name in detections.data.get("class_name", ["object"] * len(detections))]
    corners = detections.xyxy.round().clip(0, [width - 1, height - 1] * 2).astype(int).tolist()
    occupied = np.zeros((height // _CELL + 1, width // _CELL + 1), bool)
    if legend:
        _draw_legend(canvas, names, text_size, occupied)
    for name, (x0, y0, x1, y1) in zip(reversed(names), reversed(corners), strict=True):
        cv2.rectangle(canvas, (x0, y0), (x1, y1), _rgb(name), line)
        # Open ground inside a very large box is room too.
        if (x1 - x0) * (y1 - y0) < 400 * text_size**2:
            occupied[_cells(x0, y0, x1, y1)] = True
    for i, (name, box) in enumerate(zip(names, corners, strict=True)):
        for words in _wordings(detections, i, name, is_small=max(box[2] - box[0], box[3] - box[1]) < 2 * text_size):
            if _place(canvas, [_tag(word, _rgb(name), text_size) for word in words], box, occupied):
                break
    return canvas


def _wordings(detections: sv.Detections, i: int, name: str, is_small: bool) -> list[list[str]]:
    """What a box's label may say, longest first."""
    if detections.tracker_id is not None and detections.tracker_id[i] >= 0:
        number = f"#{detections.tracker_id[i]}"
        return [[number]] if is_small else [[name, number], [number]]
    if is_small:
        return []
    if detections.confidence is None or np.isnan(detections.confidence[i]):
        return [[name]]
    return [[name, f"{detections.confidence[i]:.2f}"], [name]]


def _place(canvas: np.ndarray, tags: Sequence[np.ndarray], box: Sequence[int], occupied: np.ndarray) -> bool:
    height, width = len(tags[0]), sum(tag.shape[1] for tag in tags)
    x = min(box[0], canvas.shape[1] - width)
    for y in (box[1] - height, box[3] + 1):
        # The cells along the edge are left out, since the label touches its own box there.
        inner = _cells(x, y + _CELL, x + width, y + height - _CELL - 1)
        if x >= 0 and 0 <= y <= len(canvas) - height and not occupied[inner].any():
            canvas[y : y + height, x : x + width] = np.hstack(tags)
            occupied[_cells(x, y, x + width, y + height)] = True
            return True
    return False


def _draw_legend(canvas: np.ndarray, names: Sequence[str], text_size: int, occupied: np.ndarray) -> None:
    """Along the top edge, translucent, and under the boxes."""
    x = y = 0
    for name, count in sorted(Counter(names).items()):
        tag = np.hstack([_tag(word, _rgb(name), text_size) for word in (name, str(count))])
        height, width = tag.shape[:2]
        if x + width > canvas.shape[1]:
            x, y = 0, y + height
        if width > canvas.shape[1] or y + height > len(canvas) / 8:
            return
        under = canvas[y : y + height, x : x + width]
        under[:] = cv2.addWeighted(under, 0.25, tag, 0.75, 0)
        occupied[_cells(x, y, x + width, y + height)] = True
        x += width


def _cells(x0: int, y0: int, x1: int, y1: int) -> tuple[slice, slice]:
    return slice(y0 // _CELL, y1 // _CELL + 1), slice(x0 // _CELL, x1 // _CELL + 1)


@functools.lru_cache(maxsize=1024)
def _rgb(name: str) -> tuple[int, ...]:
    return ImageColor.getrgb(class_colour(name))


@functools.lru_cache(maxsize=4096)
def _tag(text: str, colour: tuple[int, ...], size: int) -> np.ndarray:
    """Dark text on the class's colour. Names and scores are cached apart, so a video draws each only once."""
    text = " ".join(text.split())
    text = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "\u2026"
    font = font_for(text, size)
    margin = size // 5
    tag = Image.new("RGB", (round(font.getlength(text)) + 2 * margin, round(size * 1.3)), colour)
    ImageDraw.Draw(tag).text((margin, size), text, fill="black", font=font, anchor="ls")
    return np.asarray(tag)
