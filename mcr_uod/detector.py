"""The public detector: a picture, classes and prompts go in, and a result comes out."""

import copy
import functools
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from mcr_uod import defaults
from mcr_uod.errors import InputError, check_fraction
from mcr_uod.inference.backend import open_backend
from mcr_uod.inference.looking import look_at, steady_size
from mcr_uod.inference.merging import merge
from mcr_uod.inference.query import Limits, Prompts, Query, Text
from mcr_uod.inference.scene import Scene
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.media.hashing import is_among
from mcr_uod.media.images import is_too_large_a_tiff, read_image
from mcr_uod.model.config import fingerprint, read_drift, read_header, read_picture_hashes
from mcr_uod.openset.finder import Finder, joined
from mcr_uod.openset.regions import Example
from mcr_uod.openset.routes import Route, Router, head_names
from mcr_uod.overlap import overlapped
from mcr_uod.paths import BUNDLED_WEIGHTS
from mcr_uod.result import Result

if TYPE_CHECKING:
    from mcr_uod.inference.explanation import Explanation
    from mcr_uod.inference.inspector import Inspector

Picture = str | os.PathLike[str] | np.ndarray
Classes = Sequence[str]
SIZES = range(32, 8193)
ZOOMS = (0.25, 4)
_FAINT = 0.03


class Detector:
    """Finds named objects. It keeps nothing of a call, so threads and users can share one.

    Args:
        weights: an mcr-uod checkpoint; by default the bundled one.
        device: "cuda", "cpu", or "auto" for CUDA where there is one.
        size: the long side at which the network sees every picture; by default it is chosen for each.
        exact: run plain float32 torch, the slow reference for the fast paths.
        zoom: enlarges that size. At 1.5 more small objects are found, in twice the time.
    """

    def __init__(
        self,
        weights: str | os.PathLike[str] | None = None,
        device: str = "auto",
        size: int | None = None,
        exact: bool = False,
        zoom: float = 1,
    ) -> None:
        if size is not None and size not in SIZES:
            raise InputError(f"size must be from {SIZES[0]} to {SIZES[-1]} pixels, not {size}")
        self.weights, self.exact = Path(weights or BUNDLED_WEIGHTS), exact
        self.size, self.zoom = size, _checked_zoom(zoom)
        self.trained_classes = read_header(self.weights).config.classes
        self.fingerprint = fingerprint(self.weights)
        self.text = TextEncoder()
        self.backend = open_backend(self.weights, self.fingerprint, device, exact)
        self.router = Router(self.trained_classes, self.text)
        self.finder = Finder(self.text, device, self._hints)
        self._drift = read_drift(self.weights)
        self._hashes = read_picture_hashes(self.weights)
        self._folded = functools.lru_cache(32)(self._fold)
        self._inspector = functools.cache(self._load_inspector)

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
        examples: Sequence[Example] = (),
    ) -> Result:
        """Find `classes` in a file, an RGB array, or a scene from `encode`. A TIFF may have any size.

        Args:
            classes: any phrases; by default VisDrone's ten. `routes` says how each is answered.
            prompts: confounder templates with [CLS] for the class; by default the paper's 36.
            conf: the lowest score to keep.
            tau: the relevance above which BACR adjusts a pixel.
            bacr: False skips BACR.
            drift: a dictionary from `adapt`; by default the trained one.
            examples: from `examples`. A class that has some is found by its likeness to them.
        """
        asked = self.routes(classes, examples), prompts, conf, tau if bacr else 1.0, drift, examples
        if isinstance(picture, str | os.PathLike) and is_too_large_a_tiff(Path(picture)):
            from mcr_uod.inference.windows import by_windows

            def in_window(rgb: np.ndarray) -> Result:
                return self._at(max(rgb.shape[:2]), 1).answer(rgb, *asked)

            return by_windows(Path(picture), in_window, self.size, self.zoom)
        return self.answer(picture, *asked)

    def detect_each(self, pictures: Iterable[Picture], *query: Any, **options: Any) -> Iterator[Result]:
        """`detect` on each picture in turn, with its other arguments. Several run at once, so it beats a loop."""
        return overlapped(lambda picture: self.detect(picture, *query, **options), pictures)

    def zoomed(self, zoom: float) -> "Detector":
        """This detector with another zoom. The two share their models, so it costs nothing."""
        return self._at(self.size, _checked_zoom(zoom))

    def suited_to(self, frame: np.ndarray) -> "Detector":
        """This detector at the one size that suits the video around this frame."""
        return self if self.size else self._at(steady_size(frame, self.backend, self._judge_of_scale), self.zoom)

    def routes(self, classes: Classes | None = None, examples: Sequence[Example] = ()) -> list[Route]:
        """How each class will be answered. A route's `mark` is "trained", "related" or "unseen"."""
        return self.router.routes(Query.of(classes, None).classes, examples)

    def answer(
        self,
        picture: Picture | Scene,
        routes: Sequence[Route],
        prompts: Prompts | None = None,
        conf: float = defaults.CONFIDENCE,
        tau: float = defaults.TAU,
        drift: np.ndarray | None = None,
        examples: Sequence[Example] = (),
    ) -> Result:
        """`detect`, by routes that the caller has chosen."""
        check_fraction("conf", conf)
        check_fraction("tau", tau)
        query = Query.of([route.phrase for route in routes], prompts)
        scene = picture if isinstance(picture, Scene) else self.encode(picture)
        if all(route.is_fast for route in routes):
            boxes, scores = self._by_head(scene, routes, query, conf, tau, drift)
        else:
            # A check can as much as double a score.
            boxes, scores = self._by_head(scene, routes, query, conf / 2, tau, drift)
            judged = boxes, self.finder.judge(scene, routes, boxes, scores)
            boxes, scores = joined(judged, self.finder.search(scene, routes, query, examples), conf=conf)
        return Result.of(scene.width, scene.height, query.classes, boxes, scores)

    def encode(self, picture: Picture, regions_file: Path | None = None) -> Scene:
        """Run the trunk. Passing the scene to `detect` makes each further query several times quicker.

        Args:
            regions_file: where this picture's candidates for unseen classes are kept from one run to the next.
        """
        rgb = _as_rgb(picture)
        scene = look_at(rgb, self.backend, self.size, self.zoom, self._judge_of_scale)
        return replace(scene, rgb=rgb, regions_file=regions_file)

    def examples(
        self, picture: Picture, boxes: ArrayLike, label: str, wanted: bool | Sequence[bool] = True
    ) -> list[Example]:
        """Boxes (N, 4) as examples of the class `label`, or of what it is not. Pass them to `detect`."""
        rgb, xyxy = _as_rgb(picture), np.array(boxes, np.float32, ndmin=2)
        if xyxy.ndim != 2 or xyxy.shape[1] != 4:
            raise InputError("give each example as left, top, right, bottom")
        xyxy = xyxy.clip(0, rgb.shape[1::-1] * 2).astype(np.float32)
        if not (xyxy[:, 2:] > xyxy[:, :2]).all():
            raise InputError(f"an example of {label!r} does not lie on the picture")
        return self.finder.examples(rgb, xyxy, label.strip(), np.broadcast_to(wanted, len(xyxy)).tolist())

    def box_at(self, picture: Picture, x: float, y: float) -> np.ndarray | None:
        """The box of the object under a point, whatever it is, or None if nothing stands out there."""
        rgb = _as_rgb(picture)
        if not (0 <= x <= rgb.shape[1] and 0 <= y <= rgb.shape[0]):
            raise InputError(f"({x:g}, {y:g}) does not lie on the picture")
        return self.finder.box_at(rgb, np.array([x, y]))

    def explain(
        self,
        scene: Scene,
        classes: Classes | None = None,
        prompts: Prompts | None = None,
        tau: float = defaults.TAU,
        drift: np.ndarray | None = None,
    ) -> "Explanation":
        """LGRE's maps and BACR's attention for a query."""
        check_fraction("tau", tau)
        text, columns = self._head_text(self.routes(classes), prompts)
        return self._inspector().explain(scene, columns, text, tau, self._checked(drift))

    def dictionary(
        self, classes: Classes | None = None, prompts: Prompts | None = None, drift: np.ndarray | None = None
    ) -> np.ndarray:
        """The confounder dictionary's entries, (classes, templates, width)."""
        text, columns = self._head_text(_all_by_head(self.routes(classes)), prompts)
        return self._inspector().entries(text, self._checked(drift))[columns]

    def adapt(
        self,
        scenes: Iterable[Scene],
        classes: Classes | None = None,
        prompts: Prompts | None = None,
        tau: float = defaults.TAU,
        drift: np.ndarray | None = None,
    ) -> np.ndarray:
        """The paper's test-time update, on a copy. Pass what it returns as `drift`; it fits these weights only."""
        check_fraction("tau", tau)
        text, _ = self._head_text(self.routes(classes), prompts)
        return self._inspector().adapt(scenes, text, tau, self._checked(drift))

    def trained_on(self, picture: Picture) -> bool:
        """Whether training saw this picture, under any name, size or compression."""
        return is_among(_as_rgb(picture), self._hashes)

    def _at(self, size: int | None, zoom: float) -> "Detector":
        other = copy.copy(self)
        other.size, other.zoom = size, zoom
        return other

    def _load_inspector(self) -> "Inspector":
        from mcr_uod.inference.inspector import Inspector

        return Inspector(self.weights, self.backend)

    def _judge_of_scale(self) -> Any:
        """Fixed classes, so that a picture's scale does not change with what is asked."""
        return self._folded(Query.of(None, None), None)

    def _head_text(self, routes: Sequence[Route], prompts: Prompts | None) -> tuple[Text, np.ndarray]:
        """What `detect` gives the head. Where that is nothing, the phrases as they are."""
        names, columns = head_names(routes if any(route.head for route in routes) else _all_by_head(routes))
        return replace(Query.of(names, prompts), classes=names).embed(self.text), columns

    def _by_head(
        self, scene: Scene, routes: Sequence[Route], query: Query, conf: float, tau: float, drift: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Boxes (N, 4) in the picture's pixels, and for each route the score of the name that it gives the head."""
        names, columns = head_names(routes)
        if not names:
            return np.zeros((0, 4), np.float32), np.zeros((0, len(routes)), np.float32)
        language = self._folded(
            replace(query, classes=names), None if drift is None else self._checked(drift).tobytes()
        )
        boxes, scores = merge(*self.backend.candidates(scene.features, language, Limits.of(tau, conf, self.exact)))
        boxes = scene.to_picture(boxes)
        on_picture = (boxes[:, 2:] > boxes[:, :2]).all(1)
        return boxes[on_picture], np.pad(scores[on_picture], ((0, 0), (0, 1)))[:, columns]

    def _hints(self, scene: Scene) -> np.ndarray:
        """The centres of the head's boxes, however faint. It often stirs at small things that it has no name for."""
        boxes = self.detect(scene, conf=_FAINT).detections.xyxy
        return (boxes[:, :2] + boxes[:, 2:]) / 2

    def _fold(self, query: Query, drift: bytes | None) -> Any:
        values = self._drift if drift is None else np.frombuffer(drift, np.float32).reshape(self._drift.shape)
        return self.backend.fold(query.embed(self.text), values.copy())

    def _checked(self, drift: np.ndarray | None) -> np.ndarray:
        if drift is not None and drift.shape != self._drift.shape:
            raise InputError("the adapted dictionary was made for other weights; reset it and adapt again")
        return (self._drift if drift is None else drift).astype(np.float32)


def _checked_zoom(zoom: float) -> float:
    if not ZOOMS[0] <= zoom <= ZOOMS[1]:
        raise InputError(f"zoom must be from {ZOOMS[0]} to {ZOOMS[1]}, not {zoom}")
    return float(zoom)  # So that 1 and 1.0 are the same setting wherever it is stored.


def _all_by_head(routes: Sequence[Route]) -> list[Route]:
    return [replace(route, head=route.head or route.phrase) for route in routes]


def _as_rgb(picture: Picture) -> np.ndarray:
    if isinstance(picture, str | os.PathLike):
        return read_image(Path(picture))
    if not isinstance(picture, np.ndarray):
        raise InputError(f"a picture must be a path or an RGB array, not a {type(picture).__name__}")
    if picture.dtype != np.uint8 or picture.ndim != 3 or picture.shape[2] != 3 or not picture.size:
        raise InputError(f"a picture must be a uint8 RGB array (height, width, 3), not {picture.dtype} {picture.shape}")
    return picture
