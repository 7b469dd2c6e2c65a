"""`mcr-uod eval`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option, echo

from mcr_uod import defaults
from mcr_uod.commands import options
from mcr_uod.errors import InputError

if TYPE_CHECKING:
    from mcr_uod.evaluation.assessment import Assessment
    from mcr_uod.evaluation.findings import Contender


class Condition(StrEnum):
    fog = "fog"
    dark = "dark"
    rain = "rain"


def evaluate(
    data: Annotated[Path, Argument(help="A data set's folder, label file or data.yaml, or a project's folder.")],
    split: Annotated[str, Option(help="Which split, if DATA has several. Without a val, test is taken.")] = "val",
    classes: Annotated[str | None, Option(help="Ask for and score only these of the set's classes.")] = None,
    weights: options.Weights = None,
    prompts: options.Prompts = None,
    tau: Annotated[float, Option(min=0, max=1, help="BACR's threshold. 1 switches it off.")] = defaults.TAU,
    versus_weights: Annotated[Path | None, Option(metavar="FILE", help="Compare with these weights.")] = None,
    versus_prompts: Annotated[str | None, Option(metavar="FILE", help="Compare with these templates.")] = None,
    protocol: Annotated[Literal["coco", "visdrone"], Option(help="Whose rules AP follows.")] = "coco",
    degrade: Annotated[list[Condition] | None, Option(help="Also score in this simulation. May be repeated.")] = None,
    attention: Annotated[bool, Option("--attention", help="Check the attention against known conditions.")] = False,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write all tables and figures here.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of tables.")] = False,
    device: options.Device = "auto",
    size: options.Size = None,
    zoom: options.Zoom = 1,
) -> None:
    """Measure the detector on labelled pictures: VisDrone, UAVDT, HRSC2016, COCO, YOLO, VOC, CSV or a project."""
    from mcr_uod.evaluation import tables
    from mcr_uod.evaluation.assessment import assess
    from mcr_uod.evaluation.findings import Plan

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{report}: the report's name must end in .html")
    dataset, sources = options.labelled(data, split, classes)
    wishes = [(weights, prompts)]
    if versus_weights or versus_prompts:
        wishes.append((versus_weights or weights, versus_prompts or prompts))
    contenders = _contenders(wishes, device, size, zoom, tau)
    plan = Plan(protocol, [kind.value for kind in dict.fromkeys(degrade or ())], attention, figures=bool(report))
    with options.progress_bar() as bar:
        assessment = assess(dataset, contenders, plan, options.new_task(bar, "Evaluating"), sources)
    if as_json:
        echo(json.dumps(tables.as_json(assessment)))
    else:
        _print(assessment)
    for warning in assessment.warnings:
        echo(f"warning: {warning}", err=True)
    if report:
        from mcr_uod.evaluation.report import contents, write_report

        write_report(contents(assessment), report)
        echo(f"Wrote {report}", err=True)


def _contenders(
    wishes: list[tuple[Path | None, str | None]], device: str, size: int | None, zoom: float, tau: float
) -> list["Contender"]:
    """Named by their weights, and by their templates where those were chosen."""
    from mcr_uod.detector import Detector
    from mcr_uod.evaluation.findings import Contender
    from mcr_uod.language.prompt_files import load_prompts
    from mcr_uod.language.prompt_sets import PAPER
    from mcr_uod.media.inputs import unique_stems

    prompt_sets = [load_prompts(prompts) for _, prompts in wishes]
    detectors = {weights: Detector(weights, device, size, zoom=zoom) for weights in dict.fromkeys(w for w, _ in wishes)}

    def names(paths: list[Path]) -> list[str]:
        distinct = list(dict.fromkeys(paths))
        return [unique_stems(distinct)[distinct.index(path)] for path in paths]

    models = names([detectors[weights].weights for weights, _ in wishes])
    if any(prompts for _, prompts in wishes):
        sets = names([Path(prompts or PAPER.name) for _, prompts in wishes])
        models = [f"{model} ({name})" for model, name in zip(models, sets, strict=True)]
    return [
        Contender(name, detectors[weights], prompts, tau)
        for name, (weights, _), prompts in zip(models, wishes, prompt_sets, strict=True)
    ]


def _print(assessment: "Assessment") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from mcr_uod.evaluation.tables import headline, tables

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(headline(assessment), style="bold")
    for table in tables(assessment):
        columns = [
            Column(name, justify="right" if i else "left", overflow="fold") for i, name in enumerate(table.columns)
        ]
        grid = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in table.rows:
            grid.add_row(*row)
        console.print(f"\n{table.title}", style="bold")
        console.print(grid)
        if table.note:
            console.print(table.note, style="dim", soft_wrap=True)
