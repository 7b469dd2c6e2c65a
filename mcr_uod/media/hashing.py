"""Recognising a picture after it has been renamed, resized or recompressed."""

import cv2
import numpy as np

_SIDE = 16
# Recompression flips a few of the 256 bits; another picture of the same street flips dozens.
_TOLERATED_BITS = 8


def picture_hash(picture: np.ndarray) -> np.ndarray:
    """32 bytes: whether brightness rises from each cell of a coarse grid to the next."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY).astype(np.float32)
    cells = cv2.resize(grey, (_SIDE + 1, _SIDE), interpolation=cv2.INTER_AREA)
    return np.packbits(cells[:, 1:] > cells[:, :-1])


def is_among(picture: np.ndarray, hashes: np.ndarray) -> bool:
    return bool((np.bitwise_count(hashes ^ picture_hash(picture)).sum(1) <= _TOLERATED_BITS).any())
