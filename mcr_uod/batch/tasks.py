"""One input of a batch, and what comes of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mcr_uod.formats.labels import LabelledPicture

OnFrame = Callable[[str, int, int], None]
"""Takes what is being done to a video, the frames done and their total."""


@dataclass(frozen=True)
class Outcome:
    path: Path
    objects: int = 0
    error: str | None = None
    """Why the input could not be read, in one line that names it."""
    warnings: Sequence[str] = ()
    summary: Sequence[str] = ()
    """Lines that say what was counted."""
    resumed: bool = False
    """Whether an earlier run had done it."""


class Stamp(NamedTuple):
    """Digests of all that went into a result, and of each file that holds it, by its name in the output folder."""

    inputs: str
    outputs: dict[str, str]


class Task(NamedTuple):
    path: Path
    stem: str
    earlier: Stamp | None


class Done(NamedTuple):
    outcome: Outcome
    written: Sequence[Path] = ()
    picture: LabelledPicture | None = None
    """A photo's boxes, if something that covers all photos needs them."""
    stamp: Stamp | None = None


def counted(heading: str, counts: Mapping[str, int]) -> str:
    return f"{heading}: {', '.join(f'{label} {count}' for label, count in counts.items()) or 'none'}"
