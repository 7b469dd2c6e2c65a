"""A picture's candidate objects with their embeddings. They do not depend on text, so every phrase shares them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from mcr_uod.files import replacing
from mcr_uod.openset.words import unit

_VERSION = 1
# How quickly the likeness of two regions falls with the cosine of their looks, and with the log of their sizes.
_LOOKS_SPREAD, _SIZE_SPREAD = 0.15, 0.35


@dataclass(frozen=True, eq=False)
class Example:
    """An object that a user has marked as one of a class, or as not one."""

    label: str
    wanted: bool
    embedding: np.ndarray
    looks: np.ndarray


def examples_of(phrase: str, examples: Sequence[Example]) -> list[Example]:
    """Those of one class. Rejected boxes alone say nothing of what to find."""
    own = [example for example in examples if example.label.casefold() == phrase.casefold()]
    return own if any(example.wanted for example in own) else []


class Regions(NamedTuple):
    xyxy: np.ndarray
    quality: np.ndarray
    looks: np.ndarray
    """SAM's features of each, of unit length."""
    embeddings: np.ndarray
    """CLIP's, of unit length."""

    @classmethod
    def of(cls, xyxy: np.ndarray, quality: np.ndarray, looks: np.ndarray, embeddings: np.ndarray) -> "Regions":
        """Regions that look alike share their embeddings. One small crop tells CLIP little, and twenty tell it more."""
        if len(xyxy):
            apart = unit(looks - looks.mean(0))
            sizes = np.log((xyxy[:, 2:] - xyxy[:, :2]).prod(1)) / 2 / _SIZE_SPREAD
            likeness = np.exp((apart @ apart.T - 1) / _LOOKS_SPREAD - np.square(sizes[:, None] - sizes) / 2)
            embeddings = likeness @ embeddings
        return cls(xyxy, quality, unit(looks), unit(embeddings))

    def save(self, path: Path) -> None:
        with suppress(OSError), replacing(path) as draft, draft.open("wb") as file:  # A full disk only costs time.
            np.savez(file, version=_VERSION, **self._asdict())

    @classmethod
    def load(cls, path: Path) -> "Regions | None":
        with suppress(OSError, BadZipFile, EOFError, ValueError), np.load(path) as stored:
            if stored["version"] == _VERSION:
                return cls(*(stored[name] for name in cls._fields))
        return None
