"""The real server on a loopback port, used as the page uses it."""

import socket
import time
from contextlib import ExitStack

import httpx
import pytest

from mcr_uod.projects.engine import Engine
from mcr_uod.ui.server import Options, running


class User(httpx.Client):
    def start_project(self):
        self.project = f"/api/projects/{self.post('/api/projects').json()['id']}"
        return self

    def call(self, method, path, **options):
        response = self.request(method, self.project + path, **options)
        assert response.is_success, response.text
        return response.json()

    def add(self, name, content):
        return self.call("POST", "/files", params={"name": name}, content=content)["items"][0]["id"]

    def boxes(self, item):
        return self.call("GET", f"/items/{item}/frames/0/boxes")["boxes"]

    def wait_for(self, job_id):
        while True:
            (job,) = (job for job in self.call("GET", "/progress")["jobs"] if job["id"] == job_id)
            if job["state"] != "running":
                return job
            time.sleep(0.05)

    def export(self, format, **wish):
        job = self.wait_for(self.call("POST", "/exports", json={"format": format, "conf": 0.25, **wish})["job"])
        assert job["state"] == "done", job["error"]
        return self.get(f"{self.project}/downloads/{job['result']['download']}")


@pytest.fixture(scope="session")
def engine(private_cache):
    return Engine()


@pytest.fixture(scope="module")
def serve(engine, tmp_path_factory):
    """Starts a server. Returns a function that makes a new user of it, and its services."""
    with ExitStack() as stack:

        def start(**options):
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            url, services = stack.enter_context(
                running(engine, Options(tmp_path_factory.mktemp("data"), port=port, **options))
            )
            return lambda: stack.enter_context(User(base_url=url, timeout=120, trust_env=False)), services

        yield start


@pytest.fixture(scope="module")
def local(serve):
    return serve()


@pytest.fixture
def user(local):
    return local[0]().start_project()


@pytest.fixture(scope="session")
def photo_path(shared):
    return shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg"


@pytest.fixture(scope="session")
def photo(photo_path):
    return photo_path.read_bytes()
