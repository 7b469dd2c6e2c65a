"""Writing a file so that it is either complete or absent."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
