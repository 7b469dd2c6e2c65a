"""The public detector: a picture, classes and prompts go in, and a result comes out."""

import functools
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.errors import InputError
from mcr_uod.inference.backend import open_backend
from mcr_uod.inference.looking import look_at
from mcr_uod.inference.merging import merge
from mcr_uod.inference.query import Limits, Prompts, Query
from mcr_uod.inference.scene import Scene
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.media.hashing import is_among
from mcr_uod.media.images import read_image
from mcr_uod.model.config import fingerprint, read_drift, read_header, read_picture_hashes
from mcr_uod.paths import BUNDLED_WEIGHTS
from mcr_uod.result import Result, labelled

if TYPE_CHECKING:
    from mcr_uod.inference.explanation import Explanation
    from mcr_uod.inference.inspector import Inspector

Picture = str | os.PathLike[str] | np.ndarray
Classes = Sequence[str]
SIZES = range(32, 8193)


class Detector:
    """Finds named objects. It keeps nothing of a call, so threads and users can share one.

    Args:
        weights: an mcr-uod checkpoint; by default the bundled one.
        device: "cuda", "cpu", or "auto" for CUDA where there is one.
        size: the long side at which the network sees every picture; by default it is chosen for each.
        exact: run plain float32 torch, the slow reference for the fast paths.
    """

    def __init__(
        self,
        weights: str | os.PathLike[str] | None = None,
        device: str = "auto",
        size: int | None = None,
        exact: bool = False,
    ) -> None:
        if size is not None and size not in SIZES:
            raise InputError(f"size must be from {SIZES[0]} to {SIZES[-1]} pixels, not {size}")
        self.weights, self.size, self.exact = Path(weights or BUNDLED_WEIGHTS), size, exact
        self.trained_classes = read_header(self.weights).config.classes
        self.fingerprint = fingerprint(self.weights)
        self.text = TextEncoder()
        self.backend = open_backend(self.weights, self.fingerprint, device, exact)
        self._drift = read_drift(self.weights)
        self._hashes = read_picture_hashes(self.weights)
        self._folded = functools.lru_cache(32)(self._fold)

    def detect(
        self,
        picture: Picture | Scene,
        classes: Classes | None = None,
        prompts: Prompts | None = None,
        conf: float = defaults.CONFIDENCE,
        *,
        tau: float = defaults.TAU,
        bacr: bool = True,
        drift: np.ndarray | None = None,
    ) -> Result:
        """Find `classes` in a file, an RGB array, or a scene from `encode`.

        Args:
            classes: any phrases; by default VisDrone's ten.
            prompts: confounder templates with [CLS] for the class; by default the paper's 36.
            conf: the lowest score to keep.
            tau: the relevance above which BACR adjusts a pixel.
            bacr: False skips BACR.
            drift: a dictionary from `adapt`; by default the trained one.
        """
        _check_fraction("conf", conf)
        _check_fraction("tau", tau)
        query = Query.of(classes, prompts)
        language = self._folded(query, None if drift is None else self._checked(drift).tobytes())
        scene = picture if isinstance(picture, Scene) else self.encode(picture)
        boxes, scores = self._objects(scene, language, tau if bacr else 1.0, conf)
        boxes = scene.to_picture(boxes)
        on_picture = (boxes[:, 2:] > boxes[:, :2]).all(1)
        boxes, scores = boxes[on_picture], scores[on_picture]
        class_ids = np.argsort(query.columns)[scores.argmax(1)]
        detections = labelled(boxes, scores[:, query.columns], class_ids, query.classes)
        return Result(scene.width, scene.height, query.classes, detections)

    def encode(self, picture: Picture) -> Scene:
        """Run the trunk. Passing the scene to `detect` makes each further query several times quicker."""
        # Fixed classes judge the scale, so that it does not change with what is asked.
        return look_at(_as_rgb(picture), self.backend, self.size, self._folded(Query.of(None, None), None))

    def explain(
        self,
        scene: Scene,
        classes: Classes | None = None,
        prompts: Prompts | None = None,
        tau: float = defaults.TAU,
        drift: np.ndarray | None = None,
    ) -> "Explanation":
        """LGRE's maps and BACR's attention for a query."""
        _check_fraction("tau", tau)
        query = Query.of(classes, prompts)
        return self._inspector.explain(scene, query, query.embed(self.text), tau, self._checked(drift))

    def dictionary(
        self, classes: Classes | None = None, prompts: Prompts | None = None, drift: np.ndarray | None = None
    ) -> np.ndarray:
        """The confounder dictionary's entries, (classes, templates, width)."""
        query = Query.of(classes, prompts)
        return self._inspector.entries(query, query.embed(self.text), self._checked(drift))

    def adapt(
        self,
        scenes: Iterable[Scene],
        classes: Classes | None = None,
        prompts: Prompts | None = None,
        tau: float = defaults.TAU,
        drift: np.ndarray | None = None,
    ) -> np.ndarray:
        """The paper's test-time update, on a copy. Pass what it returns as `drift`; it fits these weights only."""
        _check_fraction("tau", tau)
        return self._inspector.adapt(scenes, Query.of(classes, prompts).embed(self.text), tau, self._checked(drift))

    def trained_on(self, picture: Picture) -> bool:
        """Whether training saw this picture, under any name, size or compression."""
        return is_among(_as_rgb(picture), self._hashes)

    @functools.cached_property
    def _inspector(self) -> "Inspector":
        from mcr_uod.inference.inspector import Inspector

        return Inspector(self.weights)

    def _objects(self, scene: Scene, language: Any, tau: float, conf: float) -> tuple[np.ndarray, np.ndarray]:
        return merge(*self.backend.candidates(scene.features, language, Limits.of(tau, conf, self.exact)))

    def _fold(self, query: Query, drift: bytes | None) -> Any:
        values = self._drift if drift is None else np.frombuffer(drift, np.float32).reshape(self._drift.shape)
        return self.backend.fold(query.embed(self.text), values.copy())

    def _checked(self, drift: np.ndarray | None) -> np.ndarray:
        if drift is not None and drift.shape != self._drift.shape:
            raise InputError("the adapted dictionary was made for other weights; reset it and adapt again")
        return (self._drift if drift is None else drift).astype(np.float32)


def _as_rgb(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | os.PathLike):
        return read_image(Path(picture))
    if not isinstance(picture, np.ndarray):
        raise InputError(f"a picture must be a path or an RGB array, not a {type(picture).__name__}")
    if picture.dtype != np.uint8 or picture.ndim != 3 or picture.shape[2] != 3 or not picture.size:
        raise InputError(f"a picture must be a uint8 RGB array (height, width, 3), not {picture.dtype} {picture.shape}")
    return picture


def _check_fraction(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise InputError(f"{name} must be from 0 to 1, not {value}")
