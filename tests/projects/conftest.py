import io
from contextlib import closing

import pytest
from PIL import Image

from mcr_uod.projects.intake import take_in
from mcr_uod.projects.library import Library


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path / "projects")) as library:
        yield library


@pytest.fixture
def project(library):
    return library.create()


@pytest.fixture
def png():
    def encode(colour="grey", size=(200, 100)):
        stream = io.BytesIO()
        Image.new("RGB", size, colour).save(stream, "PNG")
        return stream.getvalue()

    return encode


@pytest.fixture
def upload(project):
    def send(name, content, room=2**30):
        with project.workbench() as bench:
            (bench / "upload").write_bytes(content)
            return take_in(project, bench / "upload", name, room)

    return send


@pytest.fixture
def item(upload, png):
    return upload("a.png", png()).items[0]
