"""What a route can ask for by its parameters. A project is only ever looked up in its own user's library."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from mcr_uod.errors import InputError
from mcr_uod.projects.library import Library
from mcr_uod.projects.settings import Settings
from mcr_uod.projects.store import Item, NotFoundError, Project
from mcr_uod.ui.services import Services

PROJECT = "/projects/{project_id}"
ITEM = PROJECT + "/items/{item_id}"
FRAME = ITEM + "/frames/{frame}"


async def _services(request: Request) -> Services:
    return request.app.state.services


AppServices = Annotated[Services, Depends(_services)]


async def _library(request: Request, services: AppServices) -> Library:
    return services.libraries.of(request.state.user)


OwnLibrary = Annotated[Library, Depends(_library)]


def _project(project_id: str, library: OwnLibrary) -> Project:
    return library.open(project_id)


OwnProject = Annotated[Project, Depends(_project)]


def _item(item_id: int, project: OwnProject) -> Item:
    return project.item(item_id)


OwnItem = Annotated[Item, Depends(_item)]


@dataclass(frozen=True)
class Frame:
    project: Project
    item: Item
    index: int
    settings: Settings

    @property
    def query(self) -> tuple[Project, Item, int, Settings]:
        """The arguments of the engine's `result` and `explanation`."""
        return self.project, self.item, self.index, self.settings


def _frame(project: OwnProject, item: OwnItem, services: AppServices, frame: int) -> Frame:
    if not 0 <= frame < item.frames:
        raise NotFoundError(f"{item.name} has no frame {frame}.")
    return Frame(project, item, frame, services.engine.settings(project))


OwnFrame = Annotated[Frame, Depends(_frame)]


def _room(request: Request, library: OwnLibrary, services: AppServices) -> int:
    room, size = services.libraries.room(library), int(request.headers.get("content-length", 0))
    if size > room:
        name = request.query_params.get("name", "The upload")
        raise InputError(
            f"{name}: {size / 2**20:,.0f} MB is more than the {room / 2**20:,.0f} MB of space that is left"
        )
    return room


Room = Annotated[int, Depends(_room)]
"""How many more bytes the user may store. Asking for it refuses a request that is larger."""
