"""VisDrone-DET: annotations/NAME.txt, with a line of x,y,w,h,score,category,truncation,occlusion for each box."""

from collections.abc import Sequence
from pathlib import Path

from mcr_uod.defaults import CLASSES
from mcr_uod.errors import InputError
from mcr_uod.files import read_text, write_text
from mcr_uod.formats.labels import IGNORED_REGION, Dataset, LabelledPicture
from mcr_uod.formats.reading import Box, Entry, Labels, from_xywh, number_rows
from mcr_uod.formats.writing import boxes_of, whole_pixels

EXTRA_NAMES = "categories.names"
"""The format has twelve fixed categories. Other classes are numbered from 12, and named in this file."""

_FIXED = (IGNORED_REGION, *CLASSES, "others")
_OTHERS = len(_FIXED) - 1


def read(files: Sequence[Path], names_file: Path | None = None) -> Labels:
    extra = read_text(names_file).splitlines()[len(_FIXED) :] if names_file else []
    names = [*_FIXED, *extra]
    return Labels([Entry(file, file.name, _boxes(file, names)) for file in files], [*CLASSES, *extra])


def _boxes(file: Path, names: Sequence[str]) -> list[Box]:
    boxes = []
    for where, row in number_rows(file, "x,y,w,h,score,category", 6):
        if len(row) > 8:
            raise InputError(f"{where}: {len(row)} values, but VisDrone-DET has 8; tracking files are not read")
        x, y, w, h, score, category, truncation, occlusion = [*row, 0, 0][:8]
        if category not in range(len(names)):
            raise InputError(f"{where}: the category must be from 0 to {len(names) - 1}, not {category:g}")
        box = Box(names[int(category)], from_xywh(x, y, w, h, where), other=category == _OTHERS)
        # In ground truth the score is a flag, and 0 says "do not score".
        if occlusion < 0 or score not in (0, 1):
            box.score = score
        else:
            box.occlusion, box.truncation, box.ignored = int(occlusion), int(truncation), score == 0
        boxes.append(box)
    return boxes


def write(dataset: Dataset, stems: Sequence[str], folder: Path) -> None:
    """Ground truth: whole pixels, and no scores."""
    numbers = category_numbers(dataset.classes)
    for picture, stem in zip(dataset.pictures, stems, strict=True):
        lines = []
        for box in boxes_of(picture, dataset.classes):
            x0, y0, x1, y1 = whole_pixels(box)
            category = _OTHERS * box.other if box.ignored else numbers[box.name]
            row = (x0, y0, x1 - x0, y1 - y0, int(not box.ignored), category, box.truncation or 0, box.occlusion or 0)
            lines.append(",".join(map(str, row)) + "\n")
        write_text(folder / "annotations" / f"{stem}.txt", "".join(lines))
    write_names(dataset.classes, folder)


def results_text(picture: LabelledPicture, classes: Sequence[str]) -> str:
    """A detector's boxes, best first, since the toolkit keeps the first 500 rows."""
    numbers = category_numbers(classes)
    lines = []
    for box in sorted(boxes_of(picture, classes), key=lambda box: -(box.score or 0)):
        x0, y0, x1, y1 = box.xyxy
        lines.append(f"{x0:.2f},{y0:.2f},{x1 - x0:.2f},{y1 - y0:.2f},{box.score:.6f},{numbers[box.name]},-1,-1\n")
    return "".join(lines)


def write_names(classes: Sequence[str], folder: Path) -> None:
    if extra := [name for name in classes if name.lower() not in CLASSES]:
        write_text(folder / EXTRA_NAMES, "".join(f"{name}\n" for name in (*_FIXED, *extra)))


def category_numbers(classes: Sequence[str]) -> dict[str, int]:
    extra = [name for name in classes if name.lower() not in CLASSES]
    fixed = {name: _FIXED.index(name.lower()) for name in classes if name not in extra}
    return fixed | {name: number for number, name in enumerate(extra, len(_FIXED))}
