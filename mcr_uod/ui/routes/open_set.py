"""How each class is answered, find by example, and click to box."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import FiniteFloat

from mcr_uod.errors import InputError
from mcr_uod.language.classes import parse_classes
from mcr_uod.openset.regions import Example, examples_of
from mcr_uod.openset.routes import Route
from mcr_uod.projects.examples import learn, marked
from mcr_uod.projects.frames import shared_frame
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.settings import Settings, change_settings
from mcr_uod.ui.routes.context import FRAME, PROJECT, AppServices, OwnFrame, OwnProject

router = APIRouter()


@router.get(PROJECT + "/classes")
def describe_classes(project: OwnProject, services: AppServices) -> list[dict[str, Any]]:
    settings = services.engine.settings(project)
    return [
        _described(route, examples_of(route.phrase, settings.examples))
        for route in services.engine.routes(project, settings)
    ]


@router.post(PROJECT + "/class-examples")
def find_by_example(project: OwnProject, services: AppServices, label: Annotated[str, Body(embed=True)]) -> dict:
    """Learn a class from its marked and rejected boxes, and add it to those that are looked for."""
    engine, frames = services.engine, marked(project, label)
    if parse_classes(label, [label]) != [label]:
        raise InputError(f"{label!r} cannot stand in the class list. Give the box a name without commas or quotes.")
    _with_class(engine.settings(project), label)

    def work(job: Job) -> None:
        with services.backlog.paused():
            examples = learn(job, engine.detector, label, frames)
        with project.transaction():
            settings = engine.settings(project)
            changes = {"classes": _with_class(settings, label), "examples": (*_others(settings, label), *examples)}
            change_settings(project, settings.weights, **changes)
        services.backlog.add(project)

    return {"job": services.jobs.start(project, f"Learning from the examples of {label}", work).id}


@router.delete(PROJECT + "/class-examples")
def forget_examples(project: OwnProject, services: AppServices, label: str) -> None:
    with project.transaction():
        settings = services.engine.settings(project)
        change_settings(project, settings.weights, examples=_others(settings, label))
    services.backlog.add(project)


@router.get(FRAME + "/box-at")
def box_at(frame: OwnFrame, services: AppServices, x: FiniteFloat, y: FiniteFloat) -> dict[str, Any]:
    with services.backlog.paused():
        xyxy = services.engine.detector.box_at(shared_frame(frame.project, frame.item, frame.index), x, y)
    return {"xyxy": None if xyxy is None else xyxy.tolist()}


def _with_class(settings: Settings, label: str) -> tuple[str, ...]:
    return tuple(parse_classes("\n".join([*settings.classes, label]), settings.classes))


def _others(settings: Settings, label: str) -> tuple[Example, ...]:
    return tuple(example for example in settings.examples if example.label.casefold() != label.casefold())


def _described(route: Route, examples: list[Example]) -> dict[str, Any]:
    if examples:
        how = "Found by its likeness to your examples."
    elif route.mark == "trained":
        how = "The detector was trained on this class."
    elif route.checks and route.head:
        how = f"The detector finds each {route.head}, and CLIP judges which of them fit."
    elif route.head and route.mark == "related":
        how = f"Answered by the detector's trained word {route.head!r}, with no further check."
    elif route.head:
        how = "These weights were not trained on this class."
    else:
        how = "Never trained: SAM outlines what it can, and CLIP judges each. Expect misses; an example helps."
    wanted = sum(example.wanted for example in examples)
    counts = {"examples": wanted, "rejected": len(examples) - wanted}
    return {"name": route.phrase, "mark": route.mark, "how": how, "slow": not route.is_fast, **counts}
