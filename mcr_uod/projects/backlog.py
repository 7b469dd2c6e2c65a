"""Detecting in the photos that nobody has open, in the pauses between what users wait for."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mcr_uod.projects.engine import Engine, is_stale
from mcr_uod.projects.settings import Settings
from mcr_uod.projects.store import NotFoundError, Project

log = logging.getLogger(__name__)
_MOST_QUEUED = 100  # A new upload waits for no more than these.


class Backlog:
    """Projects take turns, a photo each, so that a large flight does not hold up a small one."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._projects: list[Project] = []
        self._open: dict[Project, int] = {}
        self._queued: dict[Project, list[int]] = {}
        """Listing a project for each of its photos would take time by the square of their number."""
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
                if (item_id := open_item or self._next_photo(project, settings)) is not None:
                    with suppress(NotFoundError):  # The photo was removed.
                        if is_stale(item := project.item(item_id), settings):
                            self._engine.detect(project, item, settings, is_open=item_id == open_item)
                    self.add(project)
            except Exception as error:
                self._queued.pop(project, None)
                if not isinstance(error, NotFoundError):  # That is a deleted project.
                    log.warning("Project %s: detection stopped: %s", project.id, error)

    def _next_photo(self, project: Project, settings: Settings) -> int | None:
        if not (queued := self._queued.pop(project, None)):
            stale = [item for item in project.items() if is_stale(item, settings)]
            # Photos with no boxes at all come before those whose boxes are merely out of date.
            queued = [item.id for item in sorted(stale, key=lambda item: item.detected_with is not None)]
        if queued[1:]:
            self._queued[project] = queued[1:_MOST_QUEUED]
        return queued[0] if queued else None
