"""YOLO: labels/NAME.txt, with a line of class, centre and size for each box, as shares of the picture."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from mcr_uod.errors import InputError
from mcr_uod.files import read_text, write_text
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.formats.reading import Box, Entry, Labels, from_xywh, number_rows
from mcr_uod.formats.writing import boxes_of

NAMES_FILE = "classes.txt"
CONFIG_SUFFIXES = (".yaml", ".yml")


def read(files: Sequence[Path], names: Mapping[int, str], note: str = "") -> Labels:
    """Without `names`, class 0 is called "class 0"."""
    entries = [Entry(file, file.name, _boxes(file, names), (1, 1)) for file in files]
    return Labels(entries, [names[number] for number in sorted(names)], note)


def _boxes(file: Path, names: Mapping[int, str]) -> list[Box]:
    boxes = []
    for where, (number, *values) in number_rows(file, "class x y width height", 5):
        if number < 0 or number % 1 or (names and number not in names):
            raise InputError(f"{where}: class {number:g} is not among the {len(names)} names")
        if not all(-0.5 <= value <= 1.5 for value in values):
            raise InputError(f"{where}: YOLO positions are shares of the picture, from 0 to 1, not pixels")
        score = values.pop() if len(values) % 2 else None
        if len(values) == 4:
            x, y, width, height = values
            xyxy = from_xywh(x - width / 2, y - height / 2, width, height, where)
        else:  # A polygon or a rotated box.
            xyxy = min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])
        boxes.append(Box(names.get(int(number), f"class {number:g}"), xyxy, score))
    return boxes


def read_names(file: Path) -> dict[int, str]:
    """The classes in a data.yaml, or in a file with one a line. Empty for a YAML file about something else."""
    if file.suffix.lower() not in CONFIG_SUFFIXES:
        return dict(enumerate(filter(None, (line.strip(" \t,") for line in read_text(file).splitlines()))))
    names = read_config(file).get("names") or []
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    if isinstance(names, str) or not all(str(key).isdecimal() and isinstance(name, str) for key, name in numbered):
        raise InputError(f"{file}: names must be a list of the classes, or lines such as '0: car'")
    return {int(key): name for key, name in names.items()} if isinstance(names, dict) else dict(enumerate(names))


def read_config(file: Path) -> dict[str, Any]:
    try:
        config = yaml.load(read_text(file), yaml.BaseLoader)  # It makes only strings, lists and dicts.
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"{file}{f', line {mark.line + 1}' if mark else ''}: not valid YAML") from error
    return config if isinstance(config, dict) else {}


def write(dataset: Dataset, stems: Sequence[str], folder: Path) -> None:
    for picture, stem in zip(dataset.pictures, stems, strict=True):
        write_text(folder / "labels" / f"{stem}.txt", to_text(picture, dataset.classes))
    config = {"train": "images", "val": "images", "names": dict(enumerate(map(str, dataset.classes)))}
    write_text(folder / "data.yaml", yaml.safe_dump(config, sort_keys=False, allow_unicode=True))
    write_names(dataset.classes, folder)


def write_names(classes: Sequence[str], folder: Path) -> None:
    write_text(folder / NAMES_FILE, "".join(f"{name}\n" for name in classes))


def to_text(picture: LabelledPicture, classes: Sequence[str]) -> str:
    """Five columns, cut to the picture: Ultralytics rejects a picture's labels for a sixth, or for a value past 1."""
    lines = []
    for box in boxes_of(picture, classes):
        start, end = (np.reshape(box.xyxy, (2, 2)) / (picture.width, picture.height)).clip(0, 1)
        if box.is_object and (end > start).all():
            shares = " ".join(f"{share:.6f}" for share in (*(start + end) / 2, *(end - start)))
            lines.append(f"{classes.index(box.name)} {shares}\n")
    return "".join(lines)
