"""Answering the phrases that the head cannot answer alone."""

import functools
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np
import supervision as sv
from cachetools import cached

from mcr_uod.inference.query import Query
from mcr_uod.inference.scene import Scene
from mcr_uod.language.encoder import WIDTH, TextEncoder
from mcr_uod.openset import scoring
from mcr_uod.openset.regions import Example, Regions, examples_of
from mcr_uod.openset.routes import Check, Route
from mcr_uod.openset.words import embed, embed_under_conditions, unit, word_lists

if TYPE_CHECKING:
    from mcr_uod.openset.crops import ImageTower
    from mcr_uod.openset.segmenter import Segmenter
    from mcr_uod.openset.student import Student

_CROPS = {False: "crops", True: "tight crops"}
_LEAST_JUDGED = 0.05
_SHARE_UNJUDGED = 0.25
_UNSURE_SHARES, _STUDENTS_SAY = (0.18, 0.82), 1 / 3
_NEIGHBOUR_SHARES = (0.2, 0.7)
_SAME_CROP_IOU, _SAME_OBJECT_IOU = 0.9, 0.6


@cached({}, condition=threading.Condition())
def _segmenter(device: str) -> "Segmenter":
    from mcr_uod.hardware import choose_device
    from mcr_uod.openset.segmenter import Segmenter

    return Segmenter(choose_device(device))


@cached({}, condition=threading.Condition())
def _image_tower(device: str) -> "ImageTower":
    from mcr_uod.hardware import choose_device
    from mcr_uod.openset.crops import ImageTower

    return ImageTower(choose_device(device))


@cached({}, condition=threading.Condition())
def _student() -> "Student":
    from mcr_uod.openset.student import Student

    return Student.load()


class Finder:
    """Thread-safe. Each model is loaded when it is first needed, and what it works out is kept with the scene.

    `hints` gives points of a scene at which the head sees something.
    """

    def __init__(self, encoder: TextEncoder, device: str, hints: Callable[[Scene], np.ndarray]) -> None:
        self._encoder, self._device, self._hints = encoder, device, hints
        self._words = functools.lru_cache(256)(lambda check: embed(encoder, [check.phrase, *check.rivals]))

    def judge(self, scene: Scene, routes: Sequence[Route], boxes: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """The head's scores (N, K) of its boxes, after CLIP's checks."""
        checked = np.array([bool(route.head and route.checks) for route in routes])
        if not checked.any():
            return scores
        judged = scores[:, checked].max(1) >= _LEAST_JUDGED
        shares = np.full_like(scores, _SHARE_UNJUDGED)
        shares[judged] = self.shares(scene, routes, boxes[judged])
        return np.where(checked, scoring.checked(scores, shares), scores)

    def shares(self, scene: Scene, routes: Sequence[Route], boxes: np.ndarray) -> np.ndarray:
        """(N, K): how far each box passes the least passed of each route's checks. Without checks, an even half."""
        shares = np.full((len(boxes), len(routes)), 0.5, np.float32)
        for k, route in enumerate(routes):
            if route.head and route.checks:
                shares[:, k] = np.min([self._lead(scene, route, check, boxes) for check in route.checks], 0)
        return shares

    def search(
        self, scene: Scene, routes: Sequence[Route], query: Query, examples: Sequence[Example]
    ) -> tuple[np.ndarray, np.ndarray]:
        """SAM's regions (N, 4) and their scores (N, K)."""
        if not any(route.search for route in routes):
            return np.zeros((0, 4), np.float32), np.zeros((0, len(routes)), np.float32)
        regions = self.regions(scene)
        scores = np.zeros((len(regions.xyxy), len(routes)), np.float32)
        for k, route in enumerate(routes):
            if route.search:
                words = self._search_words(route.search, query)
                share = scoring.shares(regions.embeddings, words)
                if own := examples_of(route.phrase, examples):
                    share = found = scoring.by_example(regions, words, own)
                else:
                    found = scoring.by_name(regions, share)
                if route.colour:
                    found = scoring.checked(found, scoring.lead(regions.embeddings, self._words(route.colour), True))
                scores[:, k] = scoring.one_box_each(regions, found, share)
        return regions.xyxy, scores

    def regions(self, scene: Scene) -> Regions:
        with scene.lock:
            if "regions" not in scene.kept:
                stored = scene.regions_file and Regions.load(scene.regions_file)
                scene.kept["regions"] = stored or self._propose(scene)
                if scene.regions_file and not stored:
                    scene.kept["regions"].save(scene.regions_file)
            return scene.kept["regions"]

    def examples(self, rgb: np.ndarray, boxes: np.ndarray, label: str, wanted: Sequence[bool]) -> list[Example]:
        from mcr_uod.openset.proposals import looks_of

        embeddings = _image_tower(self._device).embed(rgb, boxes)
        looks = unit(looks_of(_segmenter(self._device), rgb, boxes))
        return [Example(label, *row) for row in zip(wanted, embeddings, looks, strict=True)]

    def box_at(self, rgb: np.ndarray, point: np.ndarray) -> np.ndarray | None:
        from mcr_uod.openset.proposals import box_at

        return box_at(_segmenter(self._device), rgb, point)

    def _propose(self, scene: Scene) -> Regions:
        from mcr_uod.openset.proposals import propose

        found = propose(_segmenter(self._device), scene.rgb, self._hints(scene))
        return Regions.of(*found, _image_tower(self._device).embed(scene.rgb, found.xyxy))

    def _search_words(self, check: Check, query: Query) -> np.ndarray:
        return np.vstack([embed_under_conditions(self._encoder, check.phrase, query), self._words(check)[1:]])

    def _lead(self, scene: Scene, route: Route, check: Check, boxes: np.ndarray) -> np.ndarray:
        words, of_colour = self._words(check), check is route.colour
        if not (of_colour and route.head in word_lists()["distilled"]):
            return scoring.lead(self._crops(scene, boxes, of_colour), words, of_colour)
        embeddings = _student().embed(scene.rgb, boxes)
        # CLIP gives a box the colour of whatever is brightest in it. The student was taught to look past neighbours.
        unsure = (np.digitize(scoring.lead(embeddings, words, True), _UNSURE_SHARES) == 1) & ~_is_crowded(boxes)
        embeddings[unsure] += (1 - _STUDENTS_SAY) * (self._crops(scene, boxes[unsure], True) - embeddings[unsure])
        return scoring.lead(embeddings, words, True)

    def _crops(self, scene: Scene, boxes: np.ndarray, tight: bool) -> np.ndarray:
        """The head's boxes shift a little with the query, which is no reason to embed them again."""
        with scene.lock:
            known, embeddings = scene.kept.get(_CROPS[tight], (np.zeros((0, 4), np.float32), np.zeros((0, WIDTH))))
            if len(new := boxes[_overlaps(boxes, known).max(1, initial=0) < _SAME_CROP_IOU]):
                known = np.vstack([known, new])
                embeddings = np.vstack([embeddings, _image_tower(self._device).embed(scene.rgb, new, tight)])
            scene.kept[_CROPS[tight]] = known, embeddings
        return embeddings[_overlaps(boxes, known).argmax(1)] if len(boxes) else embeddings[:0]


def is_quick(scene: Scene, routes: Sequence[Route]) -> bool:
    """Whether the slow work that these routes need has been done on this scene already."""
    has_regions = "regions" in scene.kept or bool(scene.regions_file and scene.regions_file.exists())
    crops = {_CROPS[check is route.colour] for route in routes if route.head for check in route.checks}
    return crops <= scene.kept.keys() and (has_regions or not any(route.search for route in routes))


def joined(*parts: tuple[np.ndarray, np.ndarray], conf: float) -> tuple[np.ndarray, np.ndarray]:
    """The head's boxes and scores and a search's as one list, best first. A shared object keeps the head's box."""
    (boxes, scores), (more_boxes, more_scores) = (
        (xyxy[found.max(1) >= max(conf, 1e-6)], found[found.max(1) >= max(conf, 1e-6)]) for xyxy, found in parts
    )
    overlap = _overlaps(more_boxes, boxes)
    shared = overlap.max(1, initial=0) > _SAME_OBJECT_IOU
    if shared.any():
        np.maximum.at(scores, overlap[shared].argmax(1), more_scores[shared])
    boxes, scores = np.vstack([boxes, more_boxes[~shared]]), np.vstack([scores, more_scores[~shared]])
    order = np.argsort(-scores.max(1), kind="stable")
    return boxes[order], scores[order]


def _is_crowded(boxes: np.ndarray) -> np.ndarray:
    """Whether a neighbour reaches well into each box. A box that covers more is the same object, or a part of it."""
    shared = sv.box_iou_batch(boxes, boxes, sv.OverlapMetric.IOS) if len(boxes) else np.zeros((0, 0))
    return (np.digitize(shared, _NEIGHBOUR_SHARES) == 1).any(1)


def _overlaps(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    return sv.box_iou_batch(boxes, others) if len(boxes) and len(others) else np.zeros((len(boxes), len(others)))
