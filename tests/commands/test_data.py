import io
import random
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.formats.datasets import read_dataset

NAME = "VisDrone2019-DET-val"


def archive(top):
    picture, data = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (64, 48)).save(picture, "JPEG")
    with zipfile.ZipFile(data, "w") as contents:
        contents.writestr(f"{top}images/a.jpg", picture.getvalue())
        contents.writestr(f"{top}annotations/a.txt", "1,2,30,40,1,4,0,0\n")
        contents.writestr(f"{top}bulk.bin", random.Random(0).randbytes(300_000))
    return data.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != f"/{NAME}.zip":
            return self.send_error(404)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) * self.server.resumes
        self.server.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", len(self.server.body) - start)
        self.end_headers()
        return self.wfile.write(self.server.body[start : self.server.breaks_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.breaks_at, server.resumes, server.starts = archive(f"{NAME}/"), None, True, []
        command = ["data", "get", "visdrone", "--out", str(tmp_path), "--url", f"http://127.0.0.1:{server.server_port}"]
        server.get = lambda split="val": CliRunner().invoke(app, [*command, "--split", split])
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("top", ["", f"{NAME}/"])
def test_a_split_is_fetched_once(server, tmp_path, top):
    server.body = archive(top)
    assert server.get().exit_code == server.get().exit_code == 0
    assert server.starts == [0]
    assert [path.name for path in tmp_path.iterdir()] == [NAME]
    assert read_dataset(tmp_path / NAME).pictures[0].detections.xyxy.tolist() == [[1, 2, 31, 42]]


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_download_carries_on(server, tmp_path, resumes):
    server.breaks_at, server.resumes = 200_000, resumes
    assert "carry on" in str(server.get().exception)
    assert not (tmp_path / NAME).exists()
    server.breaks_at = None
    assert server.get().exit_code == 0
    assert (server.starts[1] > 100_000) == resumes
    assert (tmp_path / NAME / "bulk.bin").read_bytes() == random.Random(0).randbytes(300_000)


def test_a_damaged_or_absent_archive_leaves_nothing(server, tmp_path):
    server.body = server.body[:9000] + b"spoilt" + server.body[9006:]
    assert "damaged" in str(server.get().exception)
    assert "404" in str(server.get("train").exception)
    assert list(tmp_path.iterdir()) == []


def test_convert(server, tmp_path):
    server.get()
    command = ["data", "convert", str(tmp_path / NAME), "--format", "voc", "--out", str(tmp_path / "voc")]
    assert CliRunner().invoke(app, command).exit_code == 0
    assert read_dataset(tmp_path / "voc").pictures[0].detections.xyxy.tolist() == [[1, 2, 31, 42]]
    assert "not an empty folder" in str(CliRunner().invoke(app, command).exception)
