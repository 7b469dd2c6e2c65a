"""Finding the picture that each entry of a label file means, among pictures that may share a name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePath, PureWindowsPath

from mcr_uod.errors import InputError
from mcr_uod.formats.reading import Entry
from mcr_uod.media.images import PICTURE_SUFFIXES
from mcr_uod.media.inputs import comparable, unique_stems

LABEL_FOLDERS = ("labels", "annotations")
PICTURE_FOLDERS = ("images", "jpegimages", "allimages")

_SUFFIXES = PICTURE_SUFFIXES | {".txt", ".xml"}

Fit = tuple[int, bool, int]


def pair(entries: Sequence[Entry], pictures: Sequence[Path]) -> tuple[dict[int, Entry], list[Entry]]:
    """The entry for each picture (by index) that has one, and the entries that are left over."""
    by_stem = defaultdict(list)
    # An export names colliding pictures apart, and must find them again under those names.
    for i, (picture, exported) in enumerate(zip(pictures, unique_stems(pictures), strict=True)):
        for stem in {comparable(picture.stem), comparable(exported)}:
            by_stem[stem].append(i)
    folders = [_folders(picture) for picture in pictures]
    claims: dict[int, list[tuple[Fit, Entry]]] = defaultdict(list)
    left_over = []
    for entry in entries:
        name = PureWindowsPath(entry.picture)  # It takes either slash.
        stem = name.stem if name.suffix.lower() in _SUFFIXES else name.name
        stated = [*_folders(entry.source), *_folders(name)]
        hints = words(entry.source)
        fits = []
        for i in by_stem.get(comparable(stem), ()):
            depth = _common_ending(stated, folders[i])
            if depth or not (entry.named_by_folder and folders[i]):
                same_type = name.suffix.lower() == pictures[i].suffix.lower()
                fits.append(((depth, same_type, len(hints.intersection(folders[i]))), i))
        fits.sort(reverse=True)
        if len(fits) > 1 and fits[0][0] == fits[1][0]:
            both = " and ".join(sorted(str(pictures[i]) for _, i in fits[:2]))
            raise InputError(f"{entry.source}: the labels of {stem} fit both {both}; rename one")
        if fits:
            claims[fits[0][1]].append((fits[0][0], entry))
        else:
            left_over.append(entry)
    paired = {}
    for i, rivals in sorted(claims.items()):
        (fit, paired[i]), *others = sorted(rivals, key=lambda claim: claim[0], reverse=True)
        if others and others[0][0] == fit:
            raise InputError(f"{pictures[i]}: labelled twice, in {paired[i].source} and {others[0][1].source}")
        left_over += [entry for _, entry in others]
    return paired, left_over


def words(path: PurePath) -> set[str]:
    return set(re.split(r"[\W_]+", comparable(str(path))))


def _folders(path: PurePath) -> list[str]:
    return [name for name in map(comparable, path.parts[:-1]) if name not in (*LABEL_FOLDERS, *PICTURE_FOLDERS)]


def _common_ending(first: Sequence[str], second: Sequence[str]) -> int:
    same = [a == b for a, b in zip(reversed(first), reversed(second), strict=False)]
    return [*same, False].index(False)
