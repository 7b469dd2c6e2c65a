"""Detecting in the photos that nobody has open, in the pauses between what users wait for."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from mcr_uod.projects.engine import Engine, is_stale
from mcr_uod.projects.store import NotFoundError, Project

log = logging.getLogger(__name__)


class Backlog:
    """Projects take turns, a photo each, so that a large flight does not hold up a small one."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._projects: list[Project] = []
        self._open: dict[Project, int] = {}
        self._waiting_users = 0
        self._quiet_from = 0.0
        self._closed = False
        self._changed = threading.Condition()
        self._worker = threading.Thread(target=self._work, name="backlog", daemon=True)
        self._worker.start()

    def add(self, project: Project, open_item: int | None = None) -> None:
        """`open_item` is a photo that someone is waiting for. It goes first, and without a pause."""
        with self._changed:
            if open_item is not None:
                self._open[project] = open_item
            if project not in self._projects:
                self._projects.append(project)
            self._changed.notify()

    @contextmanager
    def paused(self, then_for_s: float = 0.0) -> Iterator[None]:
        """Start no photo during this block, nor for a while after if more of its kind is likely to follow."""
        with self._changed:
            self._waiting_users += 1
        try:
            yield
        finally:
            with self._changed:
                self._waiting_users -= 1
                self._quiet_from = max(self._quiet_from, time.monotonic() + then_for_s)
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._worker.join()

    def _next_turn(self) -> tuple[Project, int | None] | None:
        with self._changed:
            while not self._closed:
                if project := next(iter(self._open), None):
                    return project, self._open.pop(project)
                delay = self._quiet_from - time.monotonic()
                if self._projects and not self._waiting_users and delay <= 0:
                    return self._projects.pop(0), None
                self._changed.wait(delay if delay > 0 else None)
        return None

    def _work(self) -> None:
        while turn := self._next_turn():
            project, open_item = turn
            try:
                settings = self._engine.settings(project)
                if stale := [item for item in project.items() if is_stale(item, settings)]:
                    # Photos with no boxes at all come before those whose boxes are merely out of date.
                    item = min(stale, key=lambda item: (item.id != open_item, item.detected_with is not None))
                    self._engine.detect(project, item, settings, is_open=item.id == open_item)
                    self.add(project)
            except NotFoundError:
                continue  # The project was deleted.
            except Exception as error:
                log.warning("Project %s: detection stopped: %s", project.id, error)
