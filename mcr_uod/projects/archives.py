"""Zips from users, opened within limits."""

import os
import shutil
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from mcr_uod.errors import InputError
from mcr_uod.media.inputs import is_stray

MAX_MEMBERS = 50_000
MAX_RATIO = 200
_ALWAYS_ALLOWED_BYTES = 100 * 2**20


def plain_name(name: str) -> str:
    """A file's name with its folders, and with nothing that would lead out of a folder."""
    printable = "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in name)
    parts = [part.strip() for part in printable.replace("\\", "/").split("/")]
    path = "/".join(part for part in parts if part.strip(".")) or "unnamed"
    # To Windows a colon means a drive or a hidden stream. Elsewhere it is common in times, and labels match by name.
    return path.replace(":", "_") if os.name == "nt" or path[1:2] == ":" else path


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


class Archive:
    def __init__(self, path: Path, name: str, room: int) -> None:
        """`room` is how many bytes it may unpack to."""
        self._name = name
        with self._reading(name):
            self._zip = zipfile.ZipFile(path)
        named = ((plain_name(info.filename), info) for info in self._zip.infolist() if not info.is_dir())
        self.members = {
            member: info for member, info in sorted(named, key=lambda entry: entry[0]) if not is_stray(Path(member))
        }
        # zipfile stops reading a member at the size that it declares, so these sizes can be relied on.
        size = sum(info.file_size for info in self.members.values())
        limit = min(room, max(_ALWAYS_ALLOWED_BYTES, MAX_RATIO * path.stat().st_size))
        if len(self.members) > MAX_MEMBERS or size > limit:
            self.close()
            raise InputError(
                f"{name}: unpacks to {len(self.members):,} files and {size / 2**20:,.0f} MB,"
                f" past the limit of {MAX_MEMBERS:,} files and {limit / 2**20:,.0f} MB"
            )

    def close(self) -> None:
        self._zip.close()

    def with_suffix(self, suffixes: Collection[str]) -> list[str]:
        return [member for member in self.members if suffix_of(member) in suffixes]

    def unpack(self, member: str, target: Path) -> None:
        with self._reading(f"{self._name}, {member}"):
            target.parent.mkdir(parents=True, exist_ok=True)
            with self._zip.open(self.members[member]) as source, target.open("wb") as file:
                shutil.copyfileobj(source, file)

    @contextmanager
    def _reading(self, what: str) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            raise InputError(f"{what}: encrypted, or packed in an unusual way; make a plain zip") from error
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, FileExistsError, NotADirectoryError) as error:
            raise InputError(f"{what}: not a zip, or a damaged one") from error
