"""COCO: one JSON file for all pictures."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mcr_uod.errors import InputError
from mcr_uod.files import read_text, write_text
from mcr_uod.formats.labels import IGNORED_REGION, OCCLUSION, TRUNCATION, Dataset
from mcr_uod.formats.reading import Box, Entry, Labels, from_xywh, numbers
from mcr_uod.formats.writing import boxes_of

FILE_NAME = "annotations.json"


def recognises(file: Path) -> bool:
    return b'"images"' in file.read_bytes()


def read(files: Sequence[Path]) -> Labels:
    # The official download keeps captions and keypoints beside the boxes.
    files = [file for file in files if file.name.startswith("instances_")] or files
    parts = [_read_file(file) for file in files]
    return Labels([entry for part in parts for entry in part.entries], [n for part in parts for n in part.classes])


def _read_file(file: Path) -> Labels:
    try:
        return _parse(json.loads(read_text(file)), file)
    except json.JSONDecodeError as error:
        raise InputError(f"{file}, line {error.lineno}: not valid JSON ({error.msg})") from error
    except KeyError as error:
        raise InputError(f"{file}: not a complete COCO file; {error} is missing") from error
    except (TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{file}: not laid out as COCO, with lists of images, annotations and categories") from error


def _parse(document: dict[str, Any], file: Path) -> Labels:
    names = {_key(category["id"]): str(category["name"] or "") for category in document.get("categories") or []}
    if nameless := [key for key, name in names.items() if not name.strip()]:
        raise InputError(f"{file}: category {nameless[0]} has no name")
    entries = {}
    for image in document["images"]:
        where = f"{file}, image {image['id']}"
        if _key(image["id"]) in entries:
            raise InputError(f"{where}: two images have this id")
        width, height = numbers((image.get("width") or 0, image.get("height") or 0), where)
        tags = image.get("conditions")
        conditions = list(map(str, tags)) if isinstance(tags, list) else []
        entries[_key(image["id"])] = Entry(file, str(image["file_name"]), [], (width, height), conditions)
    for number, row in enumerate(document.get("annotations") or [], 1):
        where = f"{file}, annotation {row.get('id', number)}"
        for key, known in (("image_id", entries), ("category_id", names)):
            if _key(row[key]) not in known:
                raise InputError(f"{where}: its {key} {row[key]} is not listed")
        entries[_key(row["image_id"])].boxes.append(_box(row, names[_key(row["category_id"])], where))
    return Labels(list(entries.values()), list(names.values()))


def _key(identifier: object) -> str:
    return str(identifier).removesuffix(".0")


def _box(row: dict[str, Any], name: str, where: str) -> Box:
    if len(row["bbox"]) != 4:
        raise InputError(f"{where}: bbox must be [x, y, width, height]")
    x, y, width, height = numbers(row["bbox"], where)
    score, occlusion, truncation = (
        None if row.get(key) is None else numbers([row[key]], where)[0] for key in ("score", OCCLUSION, TRUNCATION)
    )
    occluded, truncated = (None if flag is None else int(flag) for flag in (occlusion, truncation))
    box = Box(name, from_xywh(x, y, width, height, where), score, occluded, truncated)
    box.ignored = any(row.get(key) in (1, "1") for key in ("iscrowd", "ignore"))
    return box


def write(dataset: Dataset, stems: Sequence[str], folder: Path) -> None:
    has_regions = any(len(picture.ignored) for picture in dataset.pictures)
    ids = {name: i for i, name in enumerate([*dataset.classes, *[IGNORED_REGION] * has_regions], 1)}
    images = []
    annotations: list[dict[str, Any]] = []
    for image_id, picture in enumerate(dataset.pictures, 1):
        image = {"id": image_id, "file_name": picture.path.as_posix(), "width": picture.width, "height": picture.height}
        images.append(image | ({"conditions": list(picture.conditions)} if picture.conditions else {}))
        for box in boxes_of(picture, dataset.classes):
            x0, y0, x1, y1 = box.xyxy
            row = {
                "id": len(annotations) + 1,
                "image_id": image_id,
                "category_id": ids[box.name],
                "bbox": [round(value, 2) for value in (x0, y0, x1 - x0, y1 - y0)],
                "area": round((x1 - x0) * (y1 - y0), 2),
                "iscrowd": int(box.ignored),
                "segmentation": [],
                "score": box.score and round(box.score, 6),
                OCCLUSION: box.occlusion,
                TRUNCATION: box.truncation,
            }
            annotations.append({key: value for key, value in row.items() if value is not None})
    document = {
        "info": {"description": dataset.name},
        "licenses": [],
        "categories": [{"id": i, "name": name} for name, i in ids.items()],
        "images": images,
        "annotations": annotations,
    }
    # ASCII, because pycocotools opens the file in the system's code page.
    write_text(folder / FILE_NAME, json.dumps(document))
