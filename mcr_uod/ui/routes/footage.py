"""Adding and removing footage, and its pixels."""

import shutil
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from mcr_uod.errors import InputError
from mcr_uod.media.inputs import files_in
from mcr_uod.projects.frames import Size, browser_picture
from mcr_uod.projects.intake import FOOTAGE_SUFFIXES, take_in
from mcr_uod.projects.jobs import Job
from mcr_uod.ui.routes.answers import answer, item_json
from mcr_uod.ui.routes.context import FRAME, ITEM, PROJECT, AppServices, OwnItem, OwnProject, Room
from mcr_uod.ui.services import Services

router = APIRouter()


def example_files(services: Services) -> list[Path]:
    return files_in(services.examples, FOOTAGE_SUFFIXES) if services.examples else []


@router.post(PROJECT + "/files")
async def add_file(request: Request, project: OwnProject, services: AppServices, room: Room, name: str) -> Response:
    """The body is the file itself, so that it goes to the project's disk once and is never held in memory."""

    def finish(upload: Path) -> Response:
        intake = take_in(project, upload, name, room)
        settings = services.engine.settings(project)
        return answer({**vars(intake), "items": [item_json(project, item, settings) for item in intake.items]})

    with project.workbench() as bench:
        with (bench / "upload").open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        # The page is about to open the first picture, and the backlog should not race it there.
        with services.backlog.paused(then_for_s=0.1):
            response = await run_in_threadpool(finish, bench / "upload")
    services.backlog.add(project)
    return response


@router.post(PROJECT + "/examples")
def add_examples(project: OwnProject, services: AppServices, room: Room) -> None:
    files = example_files(services)
    if sum(path.stat().st_size for path in files) > room:
        raise InputError("There is not enough space left for the examples.")

    def work(job: Job) -> dict[str, str]:
        faults = []
        for done, path in enumerate(files):
            job.progress(done, len(files))
            with project.workbench() as bench:
                try:
                    take_in(project, shutil.copyfile(path, bench / "example"), path.name, room)
                except InputError as error:
                    faults.append(str(error))
        services.backlog.add(project)
        return {"message": "\n".join(faults)}

    services.jobs.start(project, "Adding the examples", work)


@router.delete(ITEM)
def remove_item(project: OwnProject, item: OwnItem, services: AppServices) -> None:
    for job in services.jobs.of(project):
        if job.item == item.id:
            services.jobs.dismiss(job)
    project.remove_item(item.id)


@router.get(FRAME + "/picture")
def picture(project: OwnProject, item: OwnItem, frame: int, size: Size = "preview", recode: bool = False) -> Response:
    jpeg = browser_picture(project, item, frame, size, recode)
    headers = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie"}
    if isinstance(jpeg, Path):
        return FileResponse(jpeg, headers=headers, media_type="image/jpeg")
    return Response(jpeg, headers=headers, media_type="image/jpeg")
