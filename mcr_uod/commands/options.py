"""Options and output that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from rich.progress import Progress

    from mcr_uod.formats.labels import Dataset

Prompts = Annotated[
    str | None,
    Option(metavar="FILE", help="A YAML template set, text with one [CLS] template a line, or a preset's name."),
]
Weights = Annotated[Path | None, Option(metavar="FILE", help="An mcr-uod checkpoint. Default: the bundled one.")]
Device = Annotated[str, Option(metavar="auto|cpu|cuda", help="auto takes CUDA where there is one.")]
Size = Annotated[int | None, Option(help="The long side that the network sees. Default: chosen for each picture.")]
Zoom = Annotated[float, Option(help="Enlarges that size. 1.5 finds more small objects, in twice the time.")]


def labelled(data: Path, split: str, classes: str | None) -> tuple["Dataset", list[Path] | None]:
    """A data set or a project's reviewed photos, and for a project their files."""
    from mcr_uod.evaluation.assessment import narrowed
    from mcr_uod.formats.datasets import read_dataset
    from mcr_uod.language.classes import load_classes
    from mcr_uod.projects.reviewed import is_project, read_reviewed

    dataset, sources = read_reviewed(data) if is_project(data) else (read_dataset(data, split), None)
    return dataset if classes is None else narrowed(dataset, load_classes(classes, dataset.classes)), sources


def progress_bar(of_bytes: bool = False) -> "Progress":
    """On a terminal, a bar on stderr that goes away at the end. In a log, nothing."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn() if of_bytes else progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )


def new_task(bar: "Progress", description: str) -> Callable[[int, int | None], None]:
    """Add a row to the bar. Returns the function that takes how much is done, and of how much."""
    task = bar.add_task(description, total=None)
    return lambda done, total: bar.update(task, completed=done, total=total)
