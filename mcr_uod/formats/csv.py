"""CSV: a row for each box, and a row without a box for a picture that has none."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.files import read_text, write_text
from mcr_uod.formats.labels import OCCLUSION, Dataset
from mcr_uod.formats.reading import Box, Entry, Labels, from_corners, from_xywh, numbers
from mcr_uod.formats.writing import boxes_of

FILE_NAME = "labels.csv"

_FORMULA = re.compile(r"^(?='*\s*[=+\-@\t\r\uff1d\uff0b\uff0d\uff20])")
_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_SPELLINGS = {
    "image": ("image", "filename", "file", "imagename", "imagepath", "picture", "photo", "path"),
    "class": ("class", "classname", "label", "labelname", "category", "name"),
    "score": ("score", "confidence", "conf"),
    "xmin": ("xmin", "x1", "left", "x", "bboxx"),
    "ymin": ("ymin", "y1", "top", "y", "bboxy"),
    "xmax": ("xmax", "x2", "right"),
    "ymax": ("ymax", "y2", "bottom"),
    "w": ("w", "bboxwidth", "boxwidth", "width"),
    "h": ("h", "bboxheight", "boxheight", "height"),
    "image_width": ("imagewidth",),
    "image_height": ("imageheight",),
    OCCLUSION: (OCCLUSION,),
}
_NO_VALUE = ("", "na", "n/a", "nan", "null", "none", "-")


def as_text(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    return _FORMULA.sub("'", cell)


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read(files: Sequence[Path]) -> Labels:
    return Labels([entry for file in files for entry in _entries(file)])


def _entries(file: Path) -> list[Entry]:
    lines = io.StringIO(read_text(file)).readlines()
    entries: dict[str, Entry] = {}
    try:
        start, delimiter, columns = _header(lines, file)
        rows = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
        header = next(rows)
        for cells in rows:
            where = f"{file}, line {start + rows.line_num}"
            if cells == header or not "".join(cells).strip() or (len(cells) == 1 and cells[0].startswith("#")):
                continue
            if "".join(cells[len(header) :]).strip():
                raise InputError(f"{where}: more values than columns; quote text that holds {delimiter!r}")
            row = {key: cells[i].strip() if i < len(cells) else "" for key, i in columns.items()}
            if not (name := _as_typed(row["image"])):
                raise InputError(f"{where}: the image is not named")
            width, height = (_number(row, key, where) or 0 for key in ("image_width", "image_height"))
            entry = entries.setdefault(name, Entry(file, name, size=(width, height)))
            if row["class"] or row["xmin"].lower() not in _NO_VALUE:
                entry.boxes.append(_box(row, where))
    except csv.Error as error:
        raise InputError(f"{file}: not valid CSV ({error})") from error
    return list(entries.values())


def _header(lines: Sequence[str], file: Path) -> tuple[int, str, dict[str, int]]:
    """The header's line, the delimiter, and each known column's place. Titles may stand above the header."""
    for start, line in enumerate(lines[:20]):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line], delimiter=delimiter), [])
            names = [re.sub(r"\(.*\)|[\W_]", "", cell.lower()) for cell in cells]
            places = {key: [names.index(s) for s in spellings if s in names] for key, spellings in _SPELLINGS.items()}
            columns = {key: found[0] for key, found in places.items() if found}
            if any(columns.keys() >= {"image", "class", "xmin", "ymin", *end} for end in (_CORNERS[2:], "wh")):
                return start, delimiter, columns
    raise InputError(f"{file}, line 1: expected a header with the columns image, class, {', '.join(_CORNERS)}")


def _number(row: Mapping[str, str], key: str, where: str) -> float | None:
    cell = row.get(key, "")
    if cell.lower() in _NO_VALUE:
        return None
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", cell):
        raise InputError(
            f"{where}: the comma in {cell} may mark thousands or decimals; write it without, or as a point"
        )
    (value,) = numbers([cell.removesuffix("%").replace(",", ".")], f"{where}, column {key}")
    return value / 100 if cell.endswith("%") and key == "score" else value


def _box(row: Mapping[str, str], where: str) -> Box:
    by_corners = "xmax" in row and "ymax" in row
    keys = _CORNERS if by_corners else ("xmin", "ymin", "w", "h")
    values = [value for key in keys if (value := _number(row, key, where)) is not None]
    if len(values) < 4 or not row["class"]:
        raise InputError(f"{where}: a box needs a class and all of {', '.join(keys)}")
    x, y, third, fourth = values
    xyxy = from_corners(x, y, third, fourth) if by_corners else from_xywh(x, y, third, fourth, where)
    occlusion = _number(row, OCCLUSION, where)
    return Box(
        _as_typed(row["class"]), xyxy, _number(row, "score", where), None if occlusion is None else int(occlusion)
    )


def write(dataset: Dataset, stems: Sequence[str], folder: Path) -> None:
    """Adds columns for occlusion, and for `data["lat"]` and `data["lon"]`, where a picture has them."""
    present = {key for picture in dataset.pictures for key in picture.detections.data}
    extras = [key for key in (OCCLUSION, "lat", "lon") if key in present]
    text = io.StringIO()
    table = csv.DictWriter(text, ["image", "image_width", "image_height", "class", "score", *_CORNERS, *extras])
    table.writeheader()
    for picture in dataset.pictures:
        about = {
            "image": as_text(picture.path.as_posix()),
            "image_width": picture.width,
            "image_height": picture.height,
        }
        boxes = boxes_of(picture, dataset.classes)
        data = picture.detections.data
        for i, box in enumerate(boxes):
            row = {"class": as_text(box.name), "score": box.score and round(box.score, 6)}
            corners = {key: round(value, 2) for key, value in zip(_CORNERS, box.xyxy, strict=True)}
            known = [key for key in extras if key in data and not box.ignored and np.isfinite(data[key][i])]
            table.writerow({**about, **row, **corners, **{key: round(data[key][i], 8) for key in known}})
        if not boxes:
            table.writerow(about)
    write_text(folder / FILE_NAME, "\ufeff" + text.getvalue())  # Without the mark, Excel misreads other scripts.
