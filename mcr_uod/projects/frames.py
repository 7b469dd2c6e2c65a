"""The pixels of an item's frames, for the detector and for the browser."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from cachetools import LRUCache, cached
from PIL import ExifTags, ImageOps

from mcr_uod.files import replacing
from mcr_uod.media import video
from mcr_uod.media.images import open_image, read_image
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.store import Item, NotFoundError, Project

Size = Literal["thumb", "preview", "full"]
# Browsers draw no picture beyond 16,384 pixels a side.
LONG_SIDES = {"thumb": 256, "preview": 2048, "full": 16_384}
_KEPT_BYTES = 400 * 2**20


def frame_key(project: Project, item: Item, frame: int) -> tuple[Path, int]:
    return project.path(item), frame


def read_frame(project: Project, item: Item, frame: int = 0) -> np.ndarray:
    """Upright RGB, at the item's width and height."""
    if not 0 <= frame < item.frames:
        raise NotFoundError(f"{item.name} has no frame {frame}.")
    path = project.path(item)
    with known_as(path, item.name):
        return video.read_frame(path, frame) if item.kind == "video" else read_image(path)


# The page asks for a frame's picture and its boxes at the same moment, and one decoding serves both.
shared_frame = cached(
    LRUCache(_KEPT_BYTES, getsizeof=lambda rgb: rgb.nbytes), key=frame_key, condition=threading.Condition()
)(read_frame)


def browser_picture(project: Project, item: Item, frame: int, size: Size, recode: bool = False) -> Path | bytes:
    """A JPEG of the frame: the uploaded file itself where that will do, unless `recode`. Small sizes are kept."""
    side = LONG_SIDES[size]
    if item.kind == "video":
        return as_jpeg(shared_frame(project, item, frame), side)
    kept = project.folder_of(item) / f"{size}.jpg"
    if kept.exists():
        return kept
    path, small = project.path(item), None
    with known_as(path, item.name), open_image(path) as image:
        if image.format in ("JPEG", "MPO") and image.mode == "RGB" and not recode:
            if max(image.size) <= side and image.getexif().get(ExifTags.Base.Orientation, 1) == 1:
                return path
            if size == "thumb":
                image.draft("RGB", (side, side))
                small = np.asarray(ImageOps.exif_transpose(image))
    jpeg = as_jpeg(shared_frame(project, item, frame) if small is None else small, side)
    if size != "full":
        with suppress(OSError), replacing(kept) as draft:  # A full disk need not hide the picture.
            draft.write_bytes(jpeg)
    return jpeg


def as_jpeg(rgb: np.ndarray, long_side: int) -> bytes:
    # Whole halvings are several times quicker than other ratios, and the page stretches any size over the item.
    while max(rgb.shape[:2]) > (long_side if long_side == LONG_SIDES["full"] else 1.4 * long_side):
        height, width = rgb.shape[:2]
        rgb = cv2.resize(rgb, (max(1, width // 2), max(1, height // 2)), interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()
