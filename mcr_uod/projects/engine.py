"""One detector for every project, with the features of open pictures kept so that an edit reruns only the head."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from cachetools import LRUCache, cached

from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.inference.scene import Scene
from mcr_uod.model.config import fingerprint, read_header
from mcr_uod.openset.finder import is_quick
from mcr_uod.openset.routes import Route
from mcr_uod.paths import BUNDLED_WEIGHTS
from mcr_uod.projects.boxes import from_detections
from mcr_uod.projects.faults import explain_fault, known_as
from mcr_uod.projects.frames import frame_key, read_frame, shared_frame
from mcr_uod.projects.settings import Settings, load_settings
from mcr_uod.projects.store import Item, NotFoundError, Project
from mcr_uod.projects.teach_store import kept_weights, weights_file
from mcr_uod.result import Result

if TYPE_CHECKING:
    from mcr_uod.inference.explanation import Explanation

LOWEST_CONF = 0.05
"""Boxes are stored down to this score, so that the confidence slider needs no new run."""
_SCENE_BYTES, _MOST_SCENES = 800 * 2**20, 12


def _room_for(scene: Scene) -> int:
    return min(max(scene.nbytes, _SCENE_BYTES // _MOST_SCENES), _SCENE_BYTES)


def _query_key(project: Project, item: Item, frame: int, settings: Settings) -> tuple[Any, ...]:
    return *frame_key(project, item, frame), settings.key


def _scene_key(project: Project, item: Item, frame: int, settings: Settings) -> tuple[Any, ...]:
    return *frame_key(project, item, frame), settings.weights, settings.zoom


def is_stale(item: Item, settings: Settings) -> bool:
    return item.kind == "photo" and not item.reviewed and item.detected_with != settings.key


class Engine:
    """Thread-safe. The detector loads in the background, so that the page is up before it is."""

    def __init__(self, weights: Path | None = None, device: str = "auto") -> None:
        weights = weights or BUNDLED_WEIGHTS
        read_header(weights)  # So that a file that is no checkpoint is refused before the server starts.
        self.weights_id = fingerprint(weights)
        loader = ThreadPoolExecutor(1, "load")
        self._detector = loader.submit(Detector, weights, device)
        loader.shutdown(wait=False)
        self.device = device
        self._taught = cached(LRUCache(4), condition=threading.Condition())(lambda path: Detector(path, device))
        self.scene = cached(LRUCache(_SCENE_BYTES, _room_for), _scene_key, condition=threading.Condition())(self._scene)
        self.result = cached(LRUCache(32), _query_key, condition=threading.Condition())(self._result)
        self.explanation = cached(LRUCache(4), _query_key, condition=threading.Condition())(self._explanation)

    @property
    def detector(self) -> Detector:
        return self._detector.result()

    def detector_of(self, project: Project, settings: Settings | None = None) -> Detector:
        """At the project's zoom, and with the weights that it was taught, if it has kept any."""
        settings = settings or self.settings(project)
        if settings.weights == self.weights_id:
            return self.detector.zoomed(settings.zoom)
        with known_as(path := weights_file(project, settings.weights), "This project's taught model"):
            return self._taught(path).zoomed(settings.zoom)

    def warm_up(self) -> None:
        """Pay now for what the first picture, the first click and the first new prompt would wait for."""
        scene = self.detector.encode(np.zeros((360, 640, 3), np.uint8))
        self.detector.detect(scene)
        self.detector.explain(scene)
        from mcr_uod.language import clip

        if clip.is_downloaded():
            self.detector.text.warm_up()

    def settings(self, project: Project) -> Settings:
        return load_settings(project, kept_weights(project) or self.weights_id)

    def routes(self, project: Project, settings: Settings) -> list[Route]:
        return self.detector_of(project, settings).routes(settings.classes, settings.examples)

    def detect_fast(self, project: Project, item: Item, settings: Settings) -> bool:
        """If some classes will take seconds, store the boxes of the others. Returns whether the rest is still to do."""
        interim = f"{settings.key} in part"
        if item.detected_with == interim:
            return True
        try:
            routes, scene = self.routes(project, settings), self.scene(project, item, 0, settings)
        except InputError:
            return False  # `detect` will meet the fault too, and store it.
        if is_quick(scene, routes):
            return False
        boxes = []
        if fast := [route.phrase for route in routes if route.is_fast]:
            boxes = from_detections(self.result(project, item, 0, replace(settings, classes=tuple(fast))).detections)
        with project.transaction():
            if is_stale(project.item(item.id), self.settings(project)):
                project.replace_detections(item.id, boxes, interim)
        return True

    def detect(self, project: Project, item: Item, settings: Settings, *, is_open: bool = False) -> None:
        """Store a photo's boxes under these settings. A fault is stored on the item instead."""
        try:
            if is_open:
                result = self.result(project, item, 0, settings)
            else:
                result = self._answer(
                    project, self._encode(project, item, read_frame(project, item), settings), settings
                )
        except Exception as error:
            with suppress(NotFoundError):
                project.update_item(item.id, error=explain_fault(error), detected_with=settings.key)
            return
        with suppress(NotFoundError), project.transaction():
            # The settings may have moved on meanwhile, and a later run may have been quicker.
            if self.settings(project).key == settings.key or project.item(item.id).detected_with is None:
                project.replace_detections(item.id, from_detections(result.detections), settings.key)

    def _scene(self, project: Project, item: Item, frame: int, settings: Settings) -> Scene:
        return self._encode(project, item, shared_frame(project, item, frame), settings)

    def _encode(self, project: Project, item: Item, rgb: np.ndarray, settings: Settings) -> Scene:
        regions_file = project.folder_of(item) / "regions.npz" if item.kind == "photo" else None
        return self.detector_of(project, settings).encode(rgb, regions_file)

    def _answer(self, project: Project, scene: Scene, settings: Settings) -> Result:
        detector = self.detector_of(project, settings)
        return detector.detect(scene, conf=LOWEST_CONF, examples=settings.examples, **settings.query)

    def _result(self, project: Project, item: Item, frame: int, settings: Settings) -> Result:
        return self._answer(project, self.scene(project, item, frame, settings), settings)

    def _explanation(self, project: Project, item: Item, frame: int, settings: Settings) -> "Explanation":
        scene = self.scene(project, item, frame, settings)
        return self.detector_of(project, settings).explain(scene, **settings.query)
