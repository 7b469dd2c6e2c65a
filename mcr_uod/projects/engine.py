"""One detector for every project, with the features of open pictures kept so that an edit reruns only the head."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from cachetools import LRUCache, cached

from mcr_uod.detector import Detector
from mcr_uod.inference.scene import Scene
from mcr_uod.model.config import read_header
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


def _query_key(project: Project, item: Item, frame: int, settings: Settings) -> tuple[Any, ...]:
    return *frame_key(project, item, frame), settings.key


def _scene_key(project: Project, item: Item, frame: int, settings: Settings) -> tuple[Any, ...]:
    return *frame_key(project, item, frame), settings.weights


def is_stale(item: Item, settings: Settings) -> bool:
    return item.kind == "photo" and not item.reviewed and item.detected_with != settings.key


class Engine:
    """Thread-safe. The detector loads in the background, so that the page is up before it is."""

    def __init__(self, weights: Path | None = None, device: str = "auto") -> None:
        weights = weights or BUNDLED_WEIGHTS
        self.trained_classes = read_header(weights).config.classes
        self.weights_id = hashlib.sha256(weights.read_bytes()).hexdigest()[:16]
        loader = ThreadPoolExecutor(1, "load")
        self._detector = loader.submit(Detector, weights, device)
        loader.shutdown(wait=False)
        self.device = device
        self._taught = cached(LRUCache(4), condition=threading.Condition())(lambda path: Detector(path, device))
        self.scene = cached(LRUCache(12), _scene_key, condition=threading.Condition())(self._scene)
        self.result = cached(LRUCache(32), _query_key, condition=threading.Condition())(self._result)
        self.explanation = cached(LRUCache(4), _query_key, condition=threading.Condition())(self._explanation)

    @property
    def detector(self) -> Detector:
        return self._detector.result()

    def detector_of(self, project: Project, settings: Settings | None = None) -> Detector:
        """With the weights that the project was taught, if it has kept any."""
        if (weights := (settings or self.settings(project)).weights) == self.weights_id:
            return self.detector
        with known_as(path := weights_file(project, weights), "This project's taught model"):
            return self._taught(path)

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

    def detect(self, project: Project, item: Item, settings: Settings, *, is_open: bool = False) -> None:
        """Store a photo's boxes under these settings. A fault is stored on the item instead."""
        try:
            if is_open:
                result = self.result(project, item, 0, settings)
            else:
                detector = self.detector_of(project, settings)
                result = detector.detect(read_frame(project, item), conf=LOWEST_CONF, **settings.query)
        except Exception as error:
            with suppress(NotFoundError):
                project.update_item(item.id, error=explain_fault(error), detected_with=settings.key)
            return
        with suppress(NotFoundError), project.transaction():
            # The settings may have moved on meanwhile, and a later run may have been quicker.
            if self.settings(project).key == settings.key or project.item(item.id).detected_with is None:
                project.replace_detections(item.id, from_detections(result.detections), settings.key)

    def _scene(self, project: Project, item: Item, frame: int, settings: Settings) -> Scene:
        return self.detector_of(project, settings).encode(shared_frame(project, item, frame))

    def _result(self, project: Project, item: Item, frame: int, settings: Settings) -> Result:
        scene = self.scene(project, item, frame, settings)
        return self.detector_of(project, settings).detect(scene, conf=LOWEST_CONF, **settings.query)

    def _explanation(self, project: Project, item: Item, frame: int, settings: Settings) -> "Explanation":
        scene = self.scene(project, item, frame, settings)
        return self.detector_of(project, settings).explain(scene, **settings.query)
