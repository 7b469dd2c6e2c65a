"""Labels in, and exports out."""

import shutil
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from pydantic import BaseModel
from starlette.datastructures import UploadFile

from mcr_uod.errors import InputError
from mcr_uod.projects.archives import MAX_MEMBERS, plain_name, suffix_of
from mcr_uod.projects.exporting import FORMATS, download_path, export
from mcr_uod.projects.importing import import_labels, unpack_labels
from mcr_uod.projects.jobs import Job
from mcr_uod.ui.routes.boxes import Fraction
from mcr_uod.ui.routes.context import PROJECT, AppServices, OwnProject, Room

router = APIRouter()


class Export(BaseModel):
    format: str
    conf: Fraction
    item: int | None = None
    reviewed_only: bool = False
    originals: bool = False


@router.post(PROJECT + "/exports")
def start_export(project: OwnProject, services: AppServices, wish: Export) -> dict[str, str]:
    if wish.format not in FORMATS:
        raise InputError(f"Choose one of these formats: {', '.join(FORMATS)}.")
    items = project.items() if wish.item is None else [project.item(wish.item)]
    items = [item for item in items if item.reviewed or not wish.reviewed_only]
    if not items:
        raise InputError(f"There is no {'reviewed ' if wish.reviewed_only else ''}footage to export.")

    def work(job: Job) -> dict[str, str]:
        with services.backlog.paused():
            return export(job, services.engine, items, wish.format, wish.conf, wish.originals)

    return {"job": services.jobs.start(project, f"Exporting {FORMATS[wish.format]}", work).id}


@router.get(PROJECT + "/downloads/{token}")
def download(project: OwnProject, token: str) -> FileResponse:
    path, name = download_path(project, token)
    return FileResponse(path, filename=name, media_type="application/octet-stream")


@router.post(PROJECT + "/labels")
async def add_labels(
    request: Request, project: OwnProject, services: AppServices, room: Room, complete: bool = False
) -> dict[str, str]:
    def work(files: list[UploadFile]) -> str:
        with project.workbench() as folder, project.workbench() as zips:
            for upload in files:
                name = Path(plain_name(upload.filename or "")).name
                target = (zips if suffix_of(name) == ".zip" else folder) / name
                with target.open("wb") as file:
                    shutil.copyfileobj(upload.file, file)
                if target.parent == zips:
                    unpack_labels(target, name, folder, room // len(files))
            return import_labels(project, folder, services.engine.settings(project).classes, complete)

    # Parsed here, because FastAPI stops at 1,000 files, and would read them before the project and room are checked.
    async with request.form(max_files=MAX_MEMBERS) as form:
        uploads = [value for value in form.getlist("files") if isinstance(value, UploadFile)]
        return {"message": await run_in_threadpool(work, uploads)}
