"""Find by example: the boxes that a user has made under a name, and those that they have rejected."""

from collections import defaultdict

from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.openset.regions import Example
from mcr_uod.projects.boxes import Box, corners
from mcr_uod.projects.frames import read_frame
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.store import Item, Project

MOST_OF_EACH = 16

Marked = dict[tuple[Item, int], list[Box]]


def marked(project: Project, label: str) -> Marked:
    """By frame. Past the limit they are taken evenly from the whole project, and a track counts once."""
    boxes = {
        (item, box.id if box.track is None else box.track, box.origin): box
        for item in project.items()
        for box in project.edits(item.id)
        if box.label.casefold() == label.casefold() and box.xyxy[2] > box.xyxy[0] and box.xyxy[3] > box.xyxy[1]
    }
    frames: Marked = defaultdict(list)
    for origin in ("user", "deleted"):
        own = [(item, box) for (item, _, _), box in boxes.items() if box.origin == origin]
        if origin == "user" and not own:
            raise InputError(f"Draw or accept a box named {label!r} first.")
        for item, box in own[:: max(1, -(-len(own) // MOST_OF_EACH))]:
            frames[item, box.frame].append(box)
    return frames


def learn(job: Job, detector: Detector, label: str, frames: Marked) -> list[Example]:
    examples = []
    for done, ((item, frame), boxes) in enumerate(frames.items()):
        job.progress(done, len(frames))
        wanted = [box.origin == "user" for box in boxes]
        examples += detector.examples(read_frame(job.project, item, frame), corners(boxes), label, wanted)
    return examples
