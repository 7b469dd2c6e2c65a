"""COCO: one JSON file for all pictures."""

import json
from pathlib import Path

from mcr_uod.formats.labels import Dataset
from mcr_uod.formats.reading import Box, from_xywh, labelled, names_ignored_region, read_text


def read(root: Path) -> Dataset:
    file = root / "annotations.json"
    document = json.loads(read_text(file))
    names = {category["id"]: category["name"] for category in document.get("categories", [])}
    classes = [name for name in names.values() if not names_ignored_region(name)]
    boxes: dict[int, list[Box]] = {image["id"]: [] for image in document["images"]}
    for row in document.get("annotations", []):
        x, y, w, h = row["bbox"]
        box = Box(names[row["category_id"]], from_xywh(x, y, w, h, str(file)), ignored=bool(row.get("iscrowd")))
        boxes[row["image_id"]].append(box)
    pictures = [
        labelled(root / "images" / image["file_name"], (image["width"], image["height"]), boxes[image["id"]], classes)
        for image in document["images"]
    ]
    return Dataset(f"{root.parent.name}/{root.name}", classes, pictures)
