"""The projects of one user."""

import re
import secrets
import shutil
import threading
import time
from pathlib import Path
from typing import Any

from mcr_uod.errors import InputError
from mcr_uod.projects.store import DATABASE, NotFoundError, Project

UNTITLED = "Untitled"
_PROJECT_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_BLANK_LIFETIME_S = 24 * 3600


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._open: dict[str, Project] = {}
        self._lock = threading.Lock()

    def create(self, name: str = UNTITLED) -> Project:
        project = Project(self.folder / secrets.token_hex(8))
        project.set(name=name)
        with self._lock:
            return self._open.setdefault(project.id, project)

    def open(self, project_id: str) -> Project:
        with self._lock:
            if project_id not in self._open:
                if not _PROJECT_ID.fullmatch(project_id) or not (self.folder / project_id / DATABASE).is_file():
                    raise NotFoundError("There is no such project.")
                project = self._open[project_id] = Project(self.folder / project_id)
                # It holds what a killed process was still writing, and the last run's exports.
                shutil.rmtree(project.scratch, ignore_errors=True)
            return self._open[project_id]

    def delete(self, project_id: str) -> None:
        project = self.open(project_id)
        with self._lock:
            self._open.pop(project_id, None)
            project.close()
            shutil.rmtree(project.folder)

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()

    def summaries(self) -> list[dict[str, Any]]:
        """The projects that hold anything, latest first. One that cannot be opened is listed with the reason."""
        listed: list[dict[str, Any]] = []
        for database in self.folder.glob(f"*/{DATABASE}"):
            project_id = database.parent.name
            try:
                project = self.open(project_id)
            except InputError as error:
                listed.append({"id": project_id, "name": project_id, "items": 0, "modified": 0, "error": str(error)})
                continue
            name, modified = project.get("name", UNTITLED), project.get("modified", 0)
            ((items,),) = project.query("SELECT COUNT(*) FROM items")
            # Every first visit makes a project. It is blank until something beyond its name and date is saved.
            if name != UNTITLED or len(project.query("SELECT 1 FROM properties")) > 2:
                listed.append({"id": project_id, "name": name, "items": items, "modified": modified})
            elif time.time() - modified > _BLANK_LIFETIME_S:
                self.delete(project_id)
        return sorted(listed, key=lambda summary: summary["modified"], reverse=True)
