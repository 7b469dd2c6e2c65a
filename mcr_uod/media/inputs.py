"""Finding the files that a user means, and naming the outputs for them."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from mcr_uod.media.images import PICTURE_SUFFIXES


def is_stray(path: Path) -> bool:
    """Whether an operating system left it: hidden files, thumbnail caches, and the resource forks in a Mac's zips."""
    litter = ("__macosx", "thumbs.db", "desktop.ini", "@eadir", "$recycle.bin")
    return any((part.startswith(".") and part != "..") or part.lower() in litter for part in path.parts)


def files_in(folder: Path, suffixes: Collection[str] = PICTURE_SUFFIXES) -> list[Path]:
    """The files under a folder, at any depth and through links, that have one of the suffixes in any case."""
    found = []
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not is_stray(Path(name)))
        found += [Path(parent, n) for n in names if Path(n).suffix.lower() in suffixes and not is_stray(Path(n))]
    return sorted(found)


def comparable(name: str) -> str:
    """A file name as Windows and macOS compare them."""
    return unicodedata.normalize("NFC", name).casefold()


def unique_stems(paths: Sequence[Path], reserved: Iterable[str] = ()) -> list[str]:
    """An output name for each path: its stem, with its folder or extension added where stems collide."""
    groups = defaultdict(list)
    for i, path in enumerate(paths):
        groups[comparable(path.stem)].append(i)
    unavailable = set(map(comparable, reserved))
    taken = unavailable | set(groups)
    stems = [path.stem for path in paths]
    for stem, members in groups.items():
        if len(members) > 1 or stem in unavailable:
            for i, name in zip(members, _tell_apart([paths[i] for i in members], taken), strict=True):
                stems[i] = name
                taken.add(comparable(name))
    return stems


def _tell_apart(paths: Sequence[Path], taken: Collection[str]) -> list[str]:
    def spelled(path: Path, folders: int, extension: bool) -> str:
        parts = [*path.relative_to(path.anchor).parts[-1 - folders : -1], path.stem, path.suffix[1:] * extension]
        return "_".join(part for part in parts if part.strip("."))

    for folders in range(4):
        for extension in (False, True):
            names = [spelled(path, folders, extension) for path in paths]
            keys = set(map(comparable, names))
            if len(keys) == len(paths) and not any(key in taken for key in keys):
                return names
    numbered = (f"{paths[0].stem}_{number}" for number in range(1, len(paths) + len(taken) + 1))
    return [name for name in numbered if comparable(name) not in taken][: len(paths)]


def find_inputs(
    paths: Iterable[Path], suffixes: Collection[str] = PICTURE_SUFFIXES, out: Path | None = None
) -> tuple[list[Path], list[str]]:
    """The files that were named or lie in the folders named, each once, and a line for each path that gives none.

    What an earlier run wrote into `out` is not taken as input.
    """
    files: dict[Path, Path] = {}
    faults = []
    for path in paths:
        if path.is_dir():
            found = files_in(path, suffixes)
            if out and not path.resolve().is_relative_to(out.resolve()):
                found = [file for file in found if not file.parent.resolve().is_relative_to(out.resolve())]
            if not found:
                faults.append(f"{path}: the folder holds no pictures or video")
        elif not path.exists():
            found = []
            faults.append(f"{path}: no such file or folder")
        else:  # A shell's * brings strays along.
            found = [] if is_stray(Path(path.name)) else [path]
        for file in found:
            files.setdefault(file.parent.resolve() / file.name, file)
    return list(files.values()), faults
