"""Teaching from a project's reviewed photos, and keeping or discarding the result."""

from typing import TYPE_CHECKING, Any

import numpy as np
import supervision as sv

from mcr_uod.errors import InputError
from mcr_uod.model.config import fingerprint
from mcr_uod.projects.engine import Engine
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.reviewed import reviewed_dataset, reviewed_photos
from mcr_uod.projects.settings import change_settings
from mcr_uod.projects.store import Item, Project
from mcr_uod.projects.teach_store import KEPT, PENDING, drop_unused_weights, kept_weights, weights_file

if TYPE_CHECKING:
    from mcr_uod.training.teach import Lesson


def teach_project(job: Job, engine: Engine, steps: int, turn: bool) -> None:
    """Leave a lesson pending. Each starts from the server's weights, so forgetting does not add up over lessons."""
    from mcr_uod.training.teach import teach  # torch would otherwise add to the app's start.

    project = job.project
    items = reviewed_photos(project)
    with project.workbench() as bench, known_as(project.media):
        lesson = teach(
            reviewed_dataset(project, items),
            bench / "taught.safetensors",
            engine.detector.zoomed(engine.settings(project).zoom),
            steps=steps,
            turn=turn,
            device=engine.device,
            sources=[project.path(item) for item in items],
            rival=engine.detector_of(project),
            on_progress=job.progress,
        )
        record = _record(lesson, items, engine.settings(project).conf) | {"steps": steps}
        with project.transaction():
            path = weights_file(project, fingerprint(lesson.weights))
            path.parent.mkdir(exist_ok=True)
            lesson.weights.replace(path)
            project.set(**{PENDING: record})
    drop_unused_weights(project)


def keep(project: Project, engine: Engine, weights: str) -> None:
    """Use the pending lesson's weights from now on, and look for its classes too."""
    with project.transaction():
        lesson = _pending(project, weights)
        classes = engine.settings(project).classes
        asked = {name.casefold() for name in classes}
        added = [name for name in lesson["classes"] if name.casefold() not in asked]
        project.set(weights=weights, **{KEPT: lesson, PENDING: None})
        change_settings(project, weights, classes=(*classes, *added))
    drop_unused_weights(project)


def discard(project: Project, weights: str) -> None:
    with project.transaction():
        _pending(project, weights)
        project.set(**{PENDING: None})
    drop_unused_weights(project)


def unlearn(project: Project, engine: Engine) -> None:
    """Go back to the server's weights. The lesson is pending again, unless a newer one is."""
    with project.transaction():
        if kept_weights(project):
            project.set(weights=None, **{KEPT: None, PENDING: project.get(PENDING) or project.get(KEPT)})
            change_settings(project, engine.weights_id)
    drop_unused_weights(project)


def _pending(project: Project, weights: str) -> dict[str, Any]:
    """Named by its weights, so that a click in a stale tab cannot decide on a lesson that it never showed."""
    lesson = project.get(PENDING)
    if not lesson or lesson["weights"] != weights:
        raise InputError("That result has been kept, discarded or replaced meanwhile.")
    return lesson


def _record(lesson: "Lesson", items: list[Item], conf: float) -> dict[str, Any]:
    classes = lesson.held_aside.classes
    record = {"weights": fingerprint(lesson.weights), "classes": classes, "pictures": lesson.pictures, "conf": conf}
    if not (lesson.before and lesson.after):
        return record | {"scores": [], "held": []}
    before, after, pictures = lesson.before, lesson.after, lesson.held_aside.pictures
    labels = [classes[k] for picture in pictures for k in np.asarray(picture.detections.class_id)]
    scores = [
        {"class": name, "objects": labels.count(name), "before": before.metrics.ap50_by_class[name], "after": ap50}
        for name, ap50 in after.metrics.ap50_by_class.items()
    ]

    def rows(found: sv.Detections) -> list[list[Any]]:
        corners, class_ids = found.xyxy.astype(float).round(1).tolist(), np.asarray(found.class_id)
        return [[classes[k], *xyxy] for k, xyxy in zip(class_ids, corners, strict=True)]

    def confident(found: sv.Detections) -> list[list[Any]]:
        return rows(found.select(np.asarray(found.confidence) >= conf))

    held = [
        {"item": items[number].id, "truth": rows(picture.detections), "before": confident(old), "after": confident(new)}
        for number, picture, old, new in zip(lesson.held_numbers, pictures, before.found, after.found, strict=True)
    ]
    about = {"evaluator": after.metrics.evaluator, "warnings": lesson.warnings}
    return record | about | {"scores": scores, "held": held}
