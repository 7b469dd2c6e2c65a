"""Reading text with faults that name the file, and writing a file so that it is either complete or absent."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from mcr_uod.errors import InputError


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_text(path: Path) -> str:
    with open_text(path) as file:
        return file.read()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        # A file name that is not UTF-8 must not stop an export.
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a hidden name beside `path` to write to, and move the result into place on success."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The suffix is kept because writers choose the format by it.
    draft = path.with_name(f".partial-{uuid.uuid4().hex}{path.suffix}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
