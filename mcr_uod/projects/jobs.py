"""Long work that reports progress, can be cancelled, and carries on when its tab is closed."""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Literal

from mcr_uod.projects.faults import explain_fault
from mcr_uod.projects.store import Project

_KEPT_FOR_S = 3600


class CancelledError(Exception):
    pass


@dataclass
class Job:
    project: Project
    title: str
    item: int | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: Literal["running", "done", "cancelled", "failed"] = "running"
    done: int = 0
    total: int = 0
    error: str | None = None
    result: Any = None
    """What the work returned, as JSON. The page offers a dict's "download" and shows its "message"."""
    ended: float | None = None
    cancelled: threading.Event = field(default_factory=threading.Event)

    def progress(self, done: int, total: int) -> None:
        """Call this often: it is where a cancelled job stops."""
        if self.cancelled.is_set():
            raise CancelledError
        self.done, self.total = done, total

    def status(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("id", "title", "item", "state", "done", "total", "error", "result")}


class Jobs:
    def __init__(self, workers: int = 4) -> None:
        self._pool = ThreadPoolExecutor(workers, thread_name_prefix="job")
        self._jobs: list[Job] = []
        self._lock = threading.Lock()

    def start(self, project: Project, title: str, work: Callable[[Job], Any], item: int | None = None) -> Job:
        job = Job(project, title, item)
        with self._lock:
            self._jobs = [old for old in self._jobs if old.ended is None or time.time() - old.ended < _KEPT_FOR_S]
            self._jobs.append(job)
        self._pool.submit(_run, job, work)
        return job

    def running(self, project: Project, title: str, item: int | None = None) -> Job | None:
        """Ask and start inside one `project.snapshot()`, so that two clicks at once start one job."""
        return next((j for j in self.of(project) if (j.title, j.item, j.state) == (title, item, "running")), None)

    def of(self, project: Project) -> list[Job]:
        with self._lock:
            return [job for job in self._jobs if job.project is project]

    def dismiss(self, job: Job) -> None:
        """Cancel it if it is running, and otherwise forget it."""
        job.cancelled.set()
        with self._lock:
            self._jobs = [other for other in self._jobs if other is not job or other.state == "running"]

    def close(self) -> None:
        for job in self._jobs:
            job.cancelled.set()
        self._pool.shutdown(cancel_futures=True)


def _run(job: Job, work: Callable[[Job], Any]) -> None:
    try:
        job.progress(0, 0)
        job.result = work(job)
        job.state = "done"
    except Exception as error:
        if job.cancelled.is_set():
            job.state = "cancelled"
        else:
            job.error = explain_fault(error)
            job.state = "failed"
    finally:
        job.ended = time.time()
