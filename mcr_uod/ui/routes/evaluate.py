"""The Evaluate tab's routes: score the project's settings on its reviewed photos, and hand out the result."""

import json
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel

from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.evaluation.findings import BACR_OFF, Contender, Plan
from mcr_uod.files import write_text
from mcr_uod.language.prompt_files import preset
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.reviewed import reviewed_dataset, reviewed_photos
from mcr_uod.projects.settings import Settings
from mcr_uod.projects.store import NotFoundError, Project
from mcr_uod.ui.routes.context import PROJECT, AppServices, OwnProject

router = APIRouter()

_JOB_TITLE = "Evaluating"


class Wish(BaseModel):
    versus: str = ""
    """Nothing, "no-bacr", or a preset's name."""
    protocol: Literal["coco", "visdrone"] = "coco"
    degrade: set[Literal["fog", "dark", "rain"]] = set()
    attention: bool = False


@router.post(PROJECT + "/evaluation")
def start_evaluation(project: OwnProject, services: AppServices, wish: Wish) -> dict[str, str]:
    items, settings = reviewed_photos(project), services.engine.settings(project)
    contenders = _contenders(services.engine.detector_of(project), settings, wish.versus)
    plan = Plan(wish.protocol, sorted(wish.degrade), wish.attention, figures=True, conf=settings.conf)

    def work(job: Job) -> None:
        # SciPy and Plotly would otherwise add to the app's start.
        from mcr_uod.evaluation.assessment import assess
        from mcr_uod.evaluation.report import contents, write_report

        dataset, files = reviewed_dataset(project, items), [project.path(item) for item in items]
        with services.backlog.paused(), known_as(project.media):
            shown = contents(assess(dataset, contenders, plan, job.progress, files))
        job.progress(len(items), len(items))
        write_report(shown, _result(project, ".html"))
        about = {"items": [item.id for item in items], "revisions": [item.revision for item in items]}
        write_text(_result(project, ".json"), json.dumps({**shown, **about, "settings": settings.key}))

    with project.snapshot():
        if services.jobs.running(project, _JOB_TITLE):
            raise InputError("An evaluation of this project is running already.")
        return {"job": services.jobs.start(project, _JOB_TITLE, work).id}


@router.get(PROJECT + "/evaluation")
def last_evaluation(project: OwnProject) -> Response:
    path = _result(project, ".json")
    return Response(path.read_bytes() if path.exists() else "null", media_type="application/json")


@router.get(PROJECT + "/evaluation/report")
def report(project: OwnProject) -> FileResponse:
    if not (path := _result(project, ".html")).exists():
        raise NotFoundError("This project has not been evaluated yet.")
    return FileResponse(path, filename=path.name, media_type="application/octet-stream")


def _contenders(detector: Detector, settings: Settings, versus: str) -> list[Contender]:
    own = Contender("this project", detector, settings.prompts, settings.query["tau"], settings.drift)
    if not versus:
        return [own]
    if versus == "no-bacr":
        return [own, Contender("BACR off", detector, settings.prompts, BACR_OFF)]
    return [own, Contender(f"the {versus} preset", detector, preset(versus))]


def _result(project: Project, suffix: str) -> Path:
    return project.folder / f"evaluation{suffix}"
