"""Reading and writing labels, whatever their format."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from mcr_uod.errors import InputError
from mcr_uod.files import replacing
from mcr_uod.formats import coco, csv, layouts, visdrone, voc, yolo
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.formats.pairing import pair
from mcr_uod.formats.reading import Entry, Labels, labelled, names_ignored_region
from mcr_uod.media.images import is_plain, picture_size, read_image, write_image
from mcr_uod.media.inputs import files_in, unique_stems

_WRITERS = {"coco": coco.write, "yolo": yolo.write, "voc": voc.write, "visdrone": visdrone.write, "csv": csv.write}
FORMATS = tuple(_WRITERS)
"""What `write_dataset` writes. All are read, and UAVDT and HRSC2016 too."""
_JPEG = {".jpg": ".jpg", ".jpeg": ".jpg"}
_PNG = {".png": ".png"}


def read_dataset(path: str | Path, split: str | None = None) -> Dataset:
    """Read labelled pictures from a folder, a label file or a data.yaml.

    If the set has several splits, `split` ("train", "val" or "test") picks one. Pictures without labels are left out,
    except in YOLO's layout, where that is how background is given.
    """
    if not Path(path).exists():
        raise InputError(f"{path}: no such file or folder")
    named = Path(os.path.abspath(path))  # noqa: PTH100 - resolving links would part a folder from its siblings.
    root, files, picture_folder = layouts.locate(named, split)
    labels = layouts.read_files(root, files, split=split)
    if split:
        layouts.check_split(labels, root, split)
    paths = files_in(picture_folder)
    paired, left_over = pair(labels.entries, paths)
    if not paired:
        raise InputError(f"{path}: none of the {len(left_over)} labelled pictures is under {picture_folder}")
    if labels.entries[0].size == (1, 1):
        folders = {paths[i].parent for i in paired}
        paired = {i: paired.get(i) or Entry(p, p.name) for i, p in enumerate(paths) if p.parent in folders}
    if listed := layouts.listed_in_split(files, split):
        paired = {i: entry for i, entry in paired.items() if paths[i].stem in listed}
        left_over = [entry for entry in left_over if Path(entry.picture).stem in listed]
    matches = [(paths[i], picture_size(paths[i]), entry) for i, entry in paired.items()]
    return _assemble("/".join(named.parts[-2:]), labels, matches, left_over)


def read_labels(path: str | Path, pictures: Sequence[LabelledPicture], classes: Sequence[str] = ()) -> Dataset:
    """Read a label file or folder for pictures that the caller holds, matching them by name.

    Of `pictures` only path and size are used, and nothing outside `path` is opened. The result holds those that have
    labels, under the same paths. A class that differs from one of `classes` only by case is spelled as it.
    """
    root = Path(path)
    labels = layouts.read_files(root, layouts.label_files(root), classes)
    paired, left_over = pair(labels.entries, [picture.path for picture in pictures])
    if not paired:
        example = f", such as {left_over[0].picture}" if left_over else ""
        raise InputError(f"{root}: no picture here has a name that the labels give{example}")
    matches = [(pictures[i].path, (pictures[i].width, pictures[i].height), entry) for i, entry in paired.items()]
    return _assemble(root.name, labels, matches, left_over, classes)


def _assemble(
    name: str,
    labels: Labels,
    matches: Sequence[tuple[Path, tuple[int, int], Entry]],
    left_over: Sequence[Entry],
    known: Sequence[str] = (),
) -> Dataset:
    boxes = [box for *_, entry in matches for box in entry.boxes]
    spelling = {_key(name): name for name in known}
    classes: dict[str, str] = {}
    for class_name in [*labels.classes, *sorted({box.name for box in boxes if box.is_object})]:
        if not names_ignored_region(class_name):
            classes.setdefault(_key(class_name), spelling.get(_key(class_name), " ".join(class_name.split())))
    for box in boxes:
        box.name = classes.get(_key(box.name), box.name)
    pictures = []
    for path, size, entry in matches:
        _fit(entry, path, size)
        pictures.append(replace(labelled(path, size, entry.boxes, list(classes.values())), conditions=entry.conditions))
    notes = [labels.note] if labels.note else []
    if left_over:
        notes.append(
            f"No picture was found for {len(left_over)} of the labelled names, such as {left_over[0].picture}."
        )
    return Dataset(name, list(classes.values()), pictures, notes)


def _key(class_name: str) -> str:
    return " ".join(class_name.casefold().split())


def _fit(entry: Entry, path: Path, size: tuple[int, int]) -> None:
    """Bring boxes that are shares, or were drawn on a resized copy, to the picture's own pixels."""
    if entry.size is None or min(entry.size) <= 0 or entry.size == size:
        return
    across, down = size[0] / entry.size[0], size[1] / entry.size[1]
    if entry.size != (1, 1) and abs(across / down - 1) > 0.02:
        raise InputError(
            f"{entry.source}: the labels are for {entry.size[0]:g}x{entry.size[1]:g} pixels, "
            f"but {path.name} is {size[0]}x{size[1]} when upright"
        )
    for box in entry.boxes:
        x0, y0, x1, y1 = box.xyxy
        box.xyxy = x0 * across, y0 * down, x1 * across, y1 * down


def write_dataset(dataset: Dataset, format: str, folder: Path, sources: Sequence[Path] | None = None) -> None:
    """Write the labels into `folder` in the format's usual layout.

    `sources` gives each picture's file, to be copied in. One that other tools would read differently (turned by its
    EXIF tag, 16-bit, HEIC) is saved as an upright JPEG instead, so that the boxes fit in any tool.
    """
    if format not in _WRITERS:
        raise InputError(f"{format!r} is not a label format; choose from {', '.join(FORMATS)}")
    paths = [picture.path for picture in dataset.pictures]
    stems = unique_stems(paths)
    if sources is None:
        names = _short_names(paths)
    else:
        pictures, kept = (folder / "JPEGImages", _JPEG) if format == "voc" else (folder / "images", _JPEG | _PNG)
        names = [
            _copy(source, pictures / stem, kept.get(path.suffix.lower()))
            for source, stem, path in zip(sources, stems, paths, strict=True)
        ]
    renamed = [replace(picture, path=name) for picture, name in zip(dataset.pictures, names, strict=True)]
    _WRITERS[format](replace(dataset, pictures=renamed), stems, folder)


def _short_names(paths: Sequence[Path]) -> list[Path]:
    """Paths from the folder that holds them all."""
    levels = zip(*(path.parts[:-1] for path in paths), strict=False)
    depth = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return [Path(*path.parts[depth:]) for path in paths]


def _copy(source: Path, stem: Path, suffix: str | None) -> Path:
    as_it_is = suffix is not None and is_plain(source)
    target = stem.with_name(f"{stem.name}{suffix if as_it_is else '.jpg'}")
    if as_it_is:
        with replacing(target) as draft:
            shutil.copyfile(source, draft)
    else:
        write_image(target, read_image(source))
    return Path(target.name)
