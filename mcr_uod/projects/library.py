"""The projects of one user."""

import re
import secrets
import shutil
import threading
import time
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import Any

from mcr_uod.errors import InputError
from mcr_uod.projects.store import DATABASE, NotFoundError, Project

UNTITLED = "Untitled"
_PROJECT_ID = re.compile(r"\w[\w ()-]{0,63}")
_BLANK_LIFETIME_S = 24 * 3600


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._open: dict[str, Project] = {}
        self._lock = threading.Lock()

    def create(self, name: str = UNTITLED) -> Project:
        with self._lock:
            project = Project(self.folder / secrets.token_hex(8))
            project.set(name=name)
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
        listed = []
        for database in self.folder.glob(f"*/{DATABASE}"):
            summary: dict[str, Any] = {"id": database.parent.name, "name": database.parent.name, "modified": 0}
            try:
                with self._lock, self._borrowed(summary["id"]) as project:
                    ((items,),) = project.query("SELECT COUNT(*) FROM items")
                    summary.update(name=project.get("name", UNTITLED), modified=project.get("modified", 0), items=items)
                    # Every first visit makes a project. It is blank until more than its name and date is saved.
                    blank = summary["name"] == UNTITLED and len(project.query("SELECT 1 FROM properties")) <= 2
            except InputError as error:
                summary["error"], blank = str(error), False
            if not blank:
                listed.append(summary)
            elif summary["id"] not in self._open and time.time() - summary["modified"] > _BLANK_LIFETIME_S:
                self.delete(summary["id"])
        return sorted(listed, key=lambda summary: summary["modified"], reverse=True)

    def _borrowed(self, project_id: str) -> AbstractContextManager[Project]:
        """Without keeping it open, since a user may have more projects than a process may have files."""
        if project_id in self._open:
            return nullcontext(self._open[project_id])
        if not (self.folder / project_id / DATABASE).is_file():
            raise NotFoundError("There is no such project.")
        return closing(Project(self.folder / project_id))
