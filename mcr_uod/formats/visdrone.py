"""VisDrone-DET: images/NAME.jpg and annotations/NAME.txt."""

from pathlib import Path

from mcr_uod.defaults import CLASSES
from mcr_uod.errors import InputError
from mcr_uod.formats.labels import IGNORED_REGION, Dataset
from mcr_uod.formats.reading import Box, from_xywh, labelled, number_rows
from mcr_uod.media.images import picture_size
from mcr_uod.media.inputs import files_in


def read(root: Path) -> Dataset:
    names = [IGNORED_REGION, *CLASSES, "others"]
    pictures = []
    for path in files_in(root / "images"):
        boxes = []
        for where, row in number_rows(root / "annotations" / f"{path.stem}.txt", "x,y,w,h,score,category", 6):
            x, y, w, h, _, category, truncation, occlusion = [*row, 0, 0][:8]
            if category not in range(12):
                raise InputError(f"{where}: no category {category:g}")
            xyxy = from_xywh(x, y, w, h, where)
            boxes.append(Box(names[int(category)], xyxy, None, int(occlusion), int(truncation), other=category == 11))
        pictures.append(labelled(path, picture_size(path), boxes, CLASSES))
    return Dataset(f"{root.parent.name}/{root.name}", list(CLASSES), pictures)
