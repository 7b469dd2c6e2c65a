"""The Teach tab's routes: start a lesson, show it, and keep or discard its weights."""

from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from mcr_uod.errors import InputError
from mcr_uod.projects import teach
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.reviewed import reviewed_photos
from mcr_uod.projects.store import NotFoundError
from mcr_uod.projects.teach_store import KEPT, PENDING, kept_weights, weights_file
from mcr_uod.training.teach_limits import MOST_STEPS, STEPS
from mcr_uod.ui.routes.context import PROJECT, AppServices, OwnProject, Room

router = APIRouter()

_JOB_TITLE = "Teaching"


class Wish(BaseModel):
    steps: Annotated[int, Field(ge=1, le=MOST_STEPS)] = STEPS
    turn: bool = True


@router.get(PROJECT + "/lessons")
def lessons(project: OwnProject) -> dict[str, Any]:
    with project.snapshot():
        return {"kept": project.get(KEPT), "pending": project.get(PENDING), "steps": STEPS, "most_steps": MOST_STEPS}


@router.post(PROJECT + "/lessons")
def start_lesson(project: OwnProject, services: AppServices, room: Room, wish: Wish) -> dict[str, str]:
    reviewed_photos(project)
    if room < services.engine.detector.weights.stat().st_size:
        raise InputError("There is no space left for this project's own weights.")

    def work(job: Job) -> dict[str, str]:
        teach.teach_project(job, services.engine, wish.steps, wish.turn)
        return {"message": "Teaching has finished. Keep or discard the result in the Teach tab."}

    with project.snapshot():
        if services.jobs.running(project, _JOB_TITLE):
            raise InputError("This project is being taught already.")
        return {"job": services.jobs.start(project, _JOB_TITLE, work).id}


@router.post(PROJECT + "/lessons/{weights}/keep")
def keep_lesson(project: OwnProject, services: AppServices, weights: str) -> dict[str, Any]:
    teach.keep(project, services.engine, weights)
    services.backlog.add(project)
    return lessons(project)


@router.delete(PROJECT + "/lessons/{weights}")
def discard_lesson(project: OwnProject, weights: str) -> dict[str, Any]:
    teach.discard(project, weights)
    return lessons(project)


@router.delete(PROJECT + "/weights")
def unlearn(project: OwnProject, services: AppServices) -> dict[str, Any]:
    teach.unlearn(project, services.engine)
    services.backlog.add(project)
    return lessons(project)


@router.get(PROJECT + "/weights")
def download_weights(project: OwnProject) -> FileResponse:
    if not (weights := kept_weights(project)) or not (path := weights_file(project, weights)).is_file():
        raise NotFoundError("This project has no weights of its own.")
    return FileResponse(path, filename=f"taught-{path.name}", media_type="application/octet-stream")
