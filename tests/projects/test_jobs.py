import errno
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from mcr_uod.projects.jobs import Jobs
from mcr_uod.projects.library import Library


@pytest.fixture
def jobs():
    with closing(Jobs()) as jobs:
        yield jobs


def ended(job):
    while job.ended is None:
        time.sleep(0.01)
    return job.state


def test_a_job_reports_progress_to_its_own_project_and_can_be_cancelled(jobs, library, project):
    started = threading.Event()

    def work(job):
        while True:
            job.progress(1, 4)
            started.set()
            time.sleep(0.01)

    job = jobs.start(project, "Waiting", work)
    started.wait()
    assert [(other.done, other.total) for other in jobs.of(project)] == [(1, 4)]
    assert jobs.of(library.create()) == []
    jobs.dismiss(job)
    assert ended(job) == "cancelled"


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (OSError(errno.ENOSPC, "No space", "/srv/x"), "The disk is full"),
        (MemoryError("/srv/x"), "The server ran out of memory"),
        (KeyError("/srv/x"), "Something went wrong"),
    ],
)
def test_a_failed_job_says_why_without_a_path(jobs, project, fault, message):
    def work(_):
        raise fault

    job = jobs.start(project, "Failing", work)
    assert ended(job) == "failed"
    assert job.error.startswith(message) and "/srv" not in job.error


def test_kill_9_during_an_export_leaves_nothing_to_download(project):
    script = """if True:
        import os, pathlib, sys
        from mcr_uod.projects.exporting import offer
        from mcr_uod.projects.jobs import Job
        from mcr_uod.projects.store import Project
        job = Job(Project(pathlib.Path(sys.argv[1])), "Export")
        job.progress = lambda done, total: done and os.kill(os.getpid(), 9)
        with job.project.workbench() as bench:
            for name in "ab":
                (bench / name).write_text(name)
            offer(job, bench, "export")
    """
    assert subprocess.run([sys.executable, "-c", script, project.folder]).returncode != 0
    assert len(list(project.scratch.rglob("*.zip"))) == 1
    assert list((project.scratch / "downloads").iterdir()) == []
    with closing(Library(project.folder.parent)) as library:
        assert not library.open(project.id).scratch.exists()
