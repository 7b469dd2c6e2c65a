"""Telling from a folder's files which format it holds, where its pictures are, and which belong to a split."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePath, PureWindowsPath
from typing import TypeVar

from mcr_uod.errors import InputError
from mcr_uod.files import read_text
from mcr_uod.formats import coco, csv, hrsc, uavdt, visdrone, voc, yolo
from mcr_uod.formats.pairing import LABEL_FOLDERS, PICTURE_FOLDERS, words
from mcr_uod.formats.reading import Labels, number_rows
from mcr_uod.media.inputs import files_in

T = TypeVar("T")

_SUFFIXES = (".json", ".xml", ".txt", ".csv", ".tsv", ".names", *yolo.CONFIG_SUFFIXES)
_NAME_FILES = (yolo.NAMES_FILE, "_classes.txt", "labels.txt")
_STARTS_WITH_NUMBERS = re.compile(r'^\W*\d[\d.e-]*"?[\s,;]+"?-?[\d.]', re.MULTILINE)
# Sets that publish no validation split are scored on their test split.
_SPLIT_NAMES = {"val": ("val", "valid", "validation", "test"), "train": ("train", "training")}


def label_files(path: Path) -> list[Path]:
    return files_in(path, _SUFFIXES) if path.is_dir() else [path]


def read_files(root: Path, files: Sequence[Path], classes: Sequence[str] = (), split: str | None = None) -> Labels:
    """Read `files` as the first format that any of them has. `classes` names YOLO's numbers if no file does."""

    def of(*suffixes: str, test: Callable[[Path], bool] = lambda _: True) -> list[Path]:
        candidates = in_split([file for file in files if file.suffix.lower() in suffixes], root, split, lambda f: f)
        return list(filter(test, candidates))

    if any(map(uavdt.recognises, files)):
        labels = uavdt.read(files)
        labels.entries = in_split(labels.entries, root, split, lambda entry: entry.source)
        return labels
    for suffix, module in ((".json", coco), (".xml", hrsc), (".xml", voc)):
        if found := of(suffix, test=module.recognises):
            return module.read(found)
    if found := _box_lists([file for file in files if file.suffix.lower() == ".txt"]):
        return _read_box_lists(in_split(found, root, split, lambda file: file), files, classes)
    if found := of(".csv", ".tsv"):
        return csv.read(found)
    if found := of(".json"):
        return coco.read(found)  # For its account of what is wrong with the file.
    raise InputError(f"{root}: no labels in COCO, YOLO, VOC, VisDrone, UAVDT, HRSC2016 or CSV form")


def _box_lists(files: Sequence[Path]) -> list[Path]:
    """The text files that hold one picture's boxes, without the READMEs and the lists of names beside them."""
    files = [file for file in files if file.name.lower() not in _NAME_FILES and "ImageSets" not in file.parts]
    if in_place := [file for file in files if {part.lower() for part in file.parts[-4:-1]} & set(LABEL_FOLDERS)]:
        files = in_place
    prose = ("readme", "license", "licence", "notes", "train", "val", "valid", "test", "trainval")
    return [f for f in files if f.name.lower().split(".")[0] not in prose or _STARTS_WITH_NUMBERS.match(_start(f))]


def _read_box_lists(lists: Sequence[Path], files: Sequence[Path], classes: Sequence[str]) -> Labels:
    extra_names = next((file for file in files if file.name == visdrone.EXTRA_NAMES), None)
    _, row = next((row for file in lists for row in number_rows(file, "a box", 1)), ("", []))
    if len(row) > 5 and max(row[1:5]) > 1.5:  # Pixels, where YOLO has shares.
        return visdrone.read(lists, extra_names)
    naming = [
        f for f in files if f.name.lower() in _NAME_FILES or f.suffix.lower() in (".names", *yolo.CONFIG_SUFFIXES)
    ]
    if names := next(filter(None, map(yolo.read_names, naming)), None):
        return yolo.read(lists, names)
    guess = "the classes' order" if classes else "their numbers"
    note = f"No data.yaml or classes.txt came with the YOLO labels, so they were named by {guess}."
    return yolo.read(lists, dict(enumerate(classes)), note)


def _start(file: Path) -> str:
    with file.open(encoding="utf-8-sig", errors="replace") as text:
        return text.read(2000)


def locate(path: Path, split: str | None) -> tuple[Path, list[Path], Path]:
    """For whichever part of a data set was named: where its labels are, their files, and its pictures' folder."""
    if path.suffix.lower() in yolo.CONFIG_SUFFIXES and path.is_file():
        labels, files, pictures = locate(_configured_folder(path, split), None)
        return labels, [path, *files], pictures
    folder = path if path.is_dir() else path.parent
    labels, pictures = path, folder
    for ancestor in (folder, folder.parent):
        rest = folder.relative_to(ancestor)
        if ancestor.name.lower() in LABEL_FOLDERS:
            pictures = _beside(ancestor, PICTURE_FOLDERS, rest) or ancestor.parent
        elif ancestor.name.lower() in PICTURE_FOLDERS and path.is_dir():
            labels = _beside(ancestor, LABEL_FOLDERS, rest) or (path if label_files(path) else ancestor.parent)
    files = label_files(labels)
    if any(file.suffix.lower() == ".txt" for file in files):
        # Class names lie at the set's top, which may be above the split that was named.
        patterns = ("data*.y*ml", yolo.NAMES_FILE, "obj.names", visdrone.EXTRA_NAMES)
        files += [file for above in labels.parents[:2] for pattern in patterns for file in sorted(above.glob(pattern))]
    return labels, files, pictures


def _beside(folder: Path, names: Sequence[str], rest: Path) -> Path | None:
    for sibling in sorted(folder.parent.iterdir()):
        if sibling.name.lower() in names and sibling.is_dir():
            return sibling / rest if (sibling / rest).is_dir() else sibling
    return None


def _configured_folder(config_file: Path, split: str | None) -> Path:
    config = yolo.read_config(config_file)
    here = config_file.parent
    bases = [here / str(config.get("path", "")), here]
    stated = next((config[name] for name in _names(split) if isinstance(config.get(name), str)), "")
    # Roboflow writes "../valid/images" for a folder beside the file.
    folders = [base / place for base in bases for place in (stated.removeprefix("../"), stated)]
    return next((folder.resolve() for folder in [*folders, *bases] if folder.is_dir()), here)


def in_split(items: Sequence[T], root: Path, split: str | None, path_of: Callable[[T], Path]) -> list[T]:
    """The items whose path under `root` names the split, as val/ and instances_val2017.json do. All, if none does."""
    for name in _names(split):
        if kept := [item for item in items if _plain_words(PurePath(name)) <= _split_words(path_of(item), root)]:
            return kept
    return list(items)


def _split_words(path: Path, root: Path) -> set[str]:
    if not path.is_relative_to(root):
        return set()
    # A file that covers many pictures may name its split. One picture's own name says nothing.
    relative = path.relative_to(root)
    telling: PurePath = relative if path.suffix.lower() in (".json", ".csv") else relative.parent
    return _plain_words(telling)


def _plain_words(path: PurePath) -> set[str]:
    return {word.rstrip("0123456789") for word in words(path)}


def check_split(labels: Labels, root: Path, split: str) -> None:
    """A set of one split is taken whatever it is called. One of several that lacks `split` must not be taken whole."""
    known = {name for names in _SPLIT_NAMES.values() for name in names}
    named = [_split_words(source, root) & known for source in {entry.source for entry in labels.entries}]
    if named and not set.intersection(*named) and len(present := set.union(*named)) > 1:
        raise InputError(f"{root}: there is no split {split!r}; it has {', '.join(sorted(present))}")


def listed_in_split(files: Sequence[Path], split: str | None) -> set[str] | None:
    """The stems in a list such as VOC's ImageSets/Main/val.txt, if there is one."""
    lists = [file for file in files if not {"Segmentation", "Layout", "Action"} & set(file.parts)]
    for name in _names(split):
        for file in lists:
            if file.name == f"{name}.txt" and not _STARTS_WITH_NUMBERS.match(_start(file).partition("\n")[0]):
                entries = [PureWindowsPath(line.strip()) for line in read_text(file).splitlines() if line.strip()]
                if entries:
                    return {spelling for entry in entries for spelling in (entry.name, entry.stem)}
    return None


def _names(split: str | None) -> Sequence[str]:
    return _SPLIT_NAMES.get(split, (split,)) if split else ()
