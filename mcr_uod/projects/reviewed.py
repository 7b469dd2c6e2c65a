"""A project's reviewed photos as a data set to evaluate on."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from mcr_uod.errors import InputError
from mcr_uod.formats.labels import Dataset
from mcr_uod.projects.exporting import as_dataset
from mcr_uod.projects.settings import load_settings
from mcr_uod.projects.store import DATABASE, Item, Project


def reviewed_photos(project: Project) -> list[Item]:
    items = [item for item in project.items() if item.kind == "photo" and item.reviewed and not item.error]
    if not items:
        raise InputError("No photo is marked as reviewed. Correct some and mark them, or import their labels.")
    return items


def reviewed_dataset(project: Project, items: Sequence[Item]) -> Dataset:
    settings = load_settings(project, weights="")
    dataset = as_dataset(project, items, settings.classes, settings.conf)
    boxes = [box for item in items for box in project.boxes(item.id, conf=item.threshold(settings.conf))]
    if not (detected := sum(box.origin == "detector" or box.source == box.xyxy for box in boxes)):
        return dataset
    note = (
        f"{detected:,} of the {len(boxes):,} labels are the detector's own boxes, left as they were. "
        "That favours the weights and prompts that made them."
    )
    return replace(dataset, notes=[note])


def is_project(folder: Path) -> bool:
    return (folder / DATABASE).is_file()


def read_reviewed(folder: Path) -> tuple[Dataset, list[Path]]:
    """The data set, and its pictures' files."""
    with closing(Project(folder)) as project:
        items = reviewed_photos(project)
        return reviewed_dataset(project, items), [project.path(item) for item in items]
