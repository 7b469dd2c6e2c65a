"""`mcr-uod data`: fetch and convert data sets."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer, echo

from mcr_uod.commands import options
from mcr_uod.errors import InputError

app = Typer(help="Download and convert data sets.", no_args_is_help=True)


@app.command()
def get(
    name: Annotated[Literal["visdrone"], Argument(case_sensitive=False, help="VisDrone2019-DET, about 2 GB.")],
    out: Annotated[Path, Option(metavar="DIR", help="Each split gets a folder in it.")] = Path("data/visdrone"),
    split: Annotated[list[str] | None, Option(help="train, val or test-dev. May be repeated. Default: all.")] = None,
    url: Annotated[str | None, Option(help="A mirror: the address of the folder that holds the zips.")] = None,
) -> None:
    """Download a data set. If it is interrupted, the same command carries on."""
    from mcr_uod.evaluation.download import VISDRONE_SPLITS, VISDRONE_URL, get_visdrone

    echo("VisDrone is by the AISKYEYE team, Tianjin University. Treat it as for non-commercial research.", err=True)
    for part in split or VISDRONE_SPLITS:
        with options.progress_bar(of_bytes=True) as bar:
            folder = get_visdrone(part, out, url or VISDRONE_URL, options.new_task(bar, f"{name} {part}"))
        echo(folder)


@app.command()
def convert(
    data: Annotated[Path, Argument(help="A data set in any layout that eval reads.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new or empty folder.")],
    format: Annotated[Literal["coco", "yolo", "voc", "visdrone", "csv"], Option(case_sensitive=False)],
    split: Annotated[str | None, Option(help="Only this split, if DATA has several.")] = None,
    pictures: Annotated[bool, Option(help="Copy the pictures too.")] = True,
) -> None:
    """Write a data set in another format."""
    from mcr_uod.formats.datasets import read_dataset, write_dataset

    if out.is_file() or any(out.glob("*")):
        raise InputError(f"{out}: not an empty folder; labels in it could be overwritten")
    dataset = read_dataset(data, split)
    write_dataset(dataset, format, out, [picture.path for picture in dataset.pictures] if pictures else None)
    for note in dataset.notes:
        echo(f"warning: {note}", err=True)
    echo(f"Wrote the labels of {len(dataset.pictures)} pictures to {out}")
