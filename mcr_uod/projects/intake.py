"""Taking files into a project. Their bytes are kept as they came, under names that the server chooses."""

import hashlib
import os
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from mcr_uod.errors import InputError
from mcr_uod.media.images import PICTURE_SUFFIXES, check_pixels, open_image, picture_size
from mcr_uod.media.video import VIDEO_SUFFIXES, probe
from mcr_uod.projects.archives import Archive, plain_name, suffix_of
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.library import UNTITLED
from mcr_uod.projects.store import Item, Project

SIDE_FILE_SUFFIXES = frozenset({".srt"})
FOOTAGE_SUFFIXES = PICTURE_SUFFIXES | VIDEO_SUFFIXES | SIDE_FILE_SUFFIXES
UPLOAD_SUFFIXES = FOOTAGE_SUFFIXES | {".zip"}


@dataclass
class Intake:
    items: list[Item] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def take_in(project: Project, upload: Path, name: str, room: int) -> Intake:
    """Move in a file from the project's workbench. A zip gives its footage, and one bad member costs only itself."""
    name = plain_name(name)
    intake = _take_in(project, upload, name, room)
    if intake.items and project.get("name") == UNTITLED:
        project.set(name=name.split("/")[0] if "/" in name else PurePosixPath(name).stem)
    return intake


def _take_in(project: Project, upload: Path, name: str, room: int) -> Intake:
    if suffix_of(name) not in UPLOAD_SUFFIXES:
        return Intake(passed_over=[name])
    if suffix_of(name) != ".zip":
        return Intake(_add(project, upload, name))
    with closing(Archive(upload, name, room)) as archive, project.workbench() as bench:
        wanted = archive.with_suffix(FOOTAGE_SUFFIXES)
        if not wanted:
            raise InputError(f"{name}: holds no photos or video. For labels, use Import labels.")
        intake = Intake(passed_over=sorted(archive.members.keys() - set(wanted)))
        for member in wanted:
            try:
                archive.unpack(member, bench / "member")
                intake.items += _add(project, bench / "member", member)
            except InputError as error:
                intake.faults.append(str(error))
    return intake


def side_file(project: Project, item: Item, suffix: str = ".srt") -> Path | None:
    """The file that was uploaded under the item's name with another suffix, best of all in the same folder."""
    wanted = PurePosixPath(item.name.casefold()).with_suffix(suffix)
    stored = {PurePosixPath(name): file for name, file in project.get("side_files", {}).items()}
    namesakes = [file for name, file in stored.items() if name.name == wanted.name]
    file = stored.get(wanted) or (namesakes[0] if len(namesakes) == 1 else None)
    return project.media / file if file else None


def _add(project: Project, upload: Path, name: str) -> list[Item]:
    with known_as(upload, name):
        item = None if suffix_of(name) in SIDE_FILE_SUFFIXES else _describe(upload, name)
    with upload.open("r+b") as stream:
        file = hashlib.file_digest(stream, "sha256").hexdigest()[:24] + suffix_of(name)
        os.fsync(stream.fileno())
    with project.transaction():
        if not (project.media / file).exists():
            upload.replace(project.media / file)
        if item is None:
            project.set(side_files={**project.get("side_files", {}), name.casefold(): file})
            return []
        # Dropping a folder again adds only what is new in it.
        known = project.query("SELECT id FROM items WHERE name = ? AND file = ?", name, file)
        return [project.item(known[0]["id"]) if known else project.add_item(replace(item, file=file))]


def _describe(path: Path, name: str) -> Item:
    if suffix_of(name) in VIDEO_SUFFIXES:
        video = probe(path)
        return Item(name, "", video.width, video.height, "video", video.frames, video.fps)
    with open_image(path) as image:
        check_pixels(path, image)
    return Item(name, "", *picture_size(path))
