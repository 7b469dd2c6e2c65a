"""Classes, prompts, tau, zoom and the adaptation of the dictionary."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from mcr_uod.detector import ZOOMS
from mcr_uod.errors import InputError
from mcr_uod.inference.query import Query
from mcr_uod.inference.scene import Scene
from mcr_uod.language.classes import parse_classes
from mcr_uod.language.prompt_files import preset
from mcr_uod.language.prompt_sets import PromptSet
from mcr_uod.projects.frames import read_frame
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.prompt_edits import named, with_recipe
from mcr_uod.projects.settings import change_settings
from mcr_uod.ui.routes.answers import answer, settings_json
from mcr_uod.ui.routes.boxes import Fraction, current_view
from mcr_uod.ui.routes.context import PROJECT, AppServices, Frame, OwnProject

ADAPTATION_FRAMES = 24
_NEXT_EDIT_WITHIN_S = 1.5
router = APIRouter()


class Row(BaseModel):
    text: str
    weight: float | str | None = None
    conditions: dict[str, str] | None = None


class Recipe(BaseModel):
    pattern: str
    factors: dict[str, list[str]]


class Prompts(Recipe):
    templates: list[Row]


class Change(BaseModel):
    classes: str | None = None
    preset: str | None = None
    prompts: Prompts | None = None
    recipe: Recipe | None = None
    tau: Fraction | None = None
    bacr: bool | None = None
    zoom: Annotated[float, Field(ge=ZOOMS[0], le=ZOOMS[1])] | None = None
    conf: Fraction | None = None
    adapted: bool = True


@router.patch(PROJECT + "/settings")
def change_project_settings(
    project: OwnProject, services: AppServices, body: Change, item: int | None = None, frame: int = 0
) -> Response:
    """Apply what is valid and say why the rest is not. The answer has the new boxes of the open item."""
    engine, before = services.engine, services.engine.settings(project)
    changes = body.model_dump(include={"tau", "bacr", "zoom", "conf"}, exclude_none=True)
    if not body.adapted:
        changes["drift"] = None
    problems: dict[str, Any] = {}

    def accept(**change: Any) -> None:
        # Text that CLIP cannot encode, as when it is new and the machine offline, must not be saved.
        trial = replace(before, **changes, **change)
        Query.of(trial.classes, trial.prompts.templates).embed(engine.detector.text)
        engine.routes(project, trial)
        changes.update(change)

    with services.backlog.paused(then_for_s=_NEXT_EDIT_WITHIN_S):
        try:
            if body.classes is not None:
                accept(classes=tuple(parse_classes(body.classes)))
        except InputError as error:
            problems["classes"] = str(error)
        try:
            if prompts := _read_prompts(body, before.prompts):
                if faults := prompts.problems():
                    problems.update(rows=dict(faults), prompts=f"template {faults[0][0] + 1}: {faults[0][1]}")
                else:
                    accept(prompts=prompts)
        except InputError as error:
            problems["prompts"] = str(error)
        settings = change_settings(project, before.weights, **changes)
        view = None if item is None else current_view(Frame(project, project.item(item), frame, settings), services)
    services.backlog.add(project)
    return answer({"settings": settings_json(settings), "view": view, "problems": problems})


def _read_prompts(change: Change, before: PromptSet) -> PromptSet | None:
    prompts = preset(change.preset) if change.preset else None
    if change.prompts:
        prompts = PromptSet.from_dict(change.prompts.model_dump())
    if change.recipe:
        prompts = with_recipe(prompts or before, change.recipe.pattern, change.recipe.factors)
    return prompts and named(prompts)


@router.post(PROJECT + "/adaptation")
def adapt(project: OwnProject, services: AppServices) -> None:
    engine, settings = services.engine, services.engine.settings(project)
    detector = engine.detector_of(project, settings)
    items = [item for item in project.items() if not item.error]
    if not items:
        raise InputError("Add footage first.")
    each = max(1, ADAPTATION_FRAMES // len(items))
    frames = [(item, index) for item in items for index in range(0, item.frames, -(-item.frames // each))]
    frames = frames[:: -(-len(frames) // ADAPTATION_FRAMES)]

    def scenes(job: Job) -> Iterator[Scene]:
        for done, (item, index) in enumerate(frames):
            job.progress(done, len(frames))
            yield detector.encode(read_frame(project, item, index))

    def work(job: Job) -> dict[str, str]:
        with services.backlog.paused():
            drift = detector.adapt(scenes(job), **{**settings.query, "tau": settings.tau})
        change_settings(project, settings.weights, drift=drift)
        services.backlog.add(project)
        return {"message": f"Adapted this project's dictionary to {len(frames)} of its pictures."}

    services.jobs.start(project, "Adapting the dictionary", work)
