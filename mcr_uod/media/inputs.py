"""Finding the files that a user means."""

from collections.abc import Collection
from pathlib import Path

from mcr_uod.media.images import PICTURE_SUFFIXES


def is_stray(path: Path) -> bool:
    """Whether an operating system left it: hidden files, and the resource forks in a Mac's zips."""
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)


def files_in(folder: Path, suffixes: Collection[str] = PICTURE_SUFFIXES) -> list[Path]:
    """The files under a folder, at any depth, that have one of the suffixes in any case."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes and not is_stray(path.relative_to(folder)) and not path.is_dir()
    )
