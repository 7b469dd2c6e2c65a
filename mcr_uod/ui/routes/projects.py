"""The session, the list of projects, and following the work on one."""

import os
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from mcr_uod import defaults, downloads
from mcr_uod.language.prompt_files import preset_names
from mcr_uod.projects.engine import is_stale
from mcr_uod.projects.exporting import FORMATS
from mcr_uod.projects.intake import UPLOAD_SUFFIXES
from mcr_uod.projects.library import UNTITLED
from mcr_uod.ui.access import DEMO_BYTES_PER_VISITOR, MAX_UPLOAD_BYTES
from mcr_uod.ui.routes.answers import answer, item_json, settings_json
from mcr_uod.ui.routes.context import PROJECT, AppServices, OwnLibrary, OwnProject
from mcr_uod.ui.routes.footage import example_files

router = APIRouter()


@router.get("/session")
def session(request: Request, services: AppServices) -> dict[str, Any]:
    mode = services.libraries.mode
    return {
        "mode": mode,
        "user": request.state.user if mode == "login" else None,
        "examples": len(example_files(services)),
        "default_classes": defaults.CLASSES,
        "presets": [{"name": name, "title": name.replace("-", " ").capitalize()} for name in preset_names()],
        "formats": [{"name": name, "title": title} for name, title in FORMATS.items()],
        "suffixes": sorted(UPLOAD_SUFFIXES),
        "max_upload_bytes": DEMO_BYTES_PER_VISITOR if mode == "demo" else MAX_UPLOAD_BYTES,
        "gpt": {"has_key": mode != "demo" and bool(os.environ.get("OPENAI_API_KEY")), "any_address": mode != "demo"},
    }


@router.get("/projects")
def list_projects(library: OwnLibrary) -> list[dict[str, Any]]:
    return library.summaries()


@router.post("/projects")
def create_project(library: OwnLibrary, services: AppServices) -> dict[str, Any]:
    return read_project(library.create(), services)


@router.get(PROJECT)
def read_project(project: OwnProject, services: AppServices) -> dict[str, Any]:
    settings = settings_json(services.engine.settings(project))
    return {"id": project.id, "name": project.get("name", UNTITLED), "settings": settings}


@router.patch(PROJECT)
def rename_project(project: OwnProject, name: Annotated[str, Body(embed=True, max_length=100)]) -> dict[str, str]:
    project.set(name=" ".join(name.split()) or UNTITLED)
    return {"id": project.id, "name": project.get("name")}


@router.delete(PROJECT)
def delete_project(project: OwnProject, library: OwnLibrary, services: AppServices) -> None:
    for job in services.jobs.of(project):
        services.jobs.dismiss(job)
    library.delete(project.id)


@router.get(PROJECT + "/progress")
def progress(project: OwnProject, services: AppServices, after: int = -1, settings: int = -1) -> Response:
    """What is newer than the revisions of items and of settings that the page has."""
    # Jobs first: what a finished job wrote is then among the items.
    jobs = [job.status() for job in services.jobs.of(project)]
    with project.snapshot():
        current, items = services.engine.settings(project), project.items()
        changed = [item_json(project, item, current) for item in items if item.revision > after]
    if any(is_stale(item, current) for item in items):
        services.backlog.add(project)
    return answer(
        {
            "name": project.get("name", UNTITLED),
            "revision": max((after, *(item.revision for item in items))),
            "items": changed,
            "order": [item.id for item in items],
            "settings": settings_json(current) if current.revision > settings else None,
            "jobs": jobs,
            "downloads": dict(downloads.under_way),
        }
    )


@router.delete(PROJECT + "/jobs/{job_id}")
def dismiss_job(project: OwnProject, services: AppServices, job_id: str) -> None:
    for job in services.jobs.of(project):
        if job.id == job_id:
            services.jobs.dismiss(job)
