import pickle
import shutil
import socket
import subprocess
import sys
import tempfile
from dataclasses import replace

import pytest
from PIL import Image

from mcr_uod.batch import Batch
from mcr_uod.batch.cluster import Cluster, _Orders, _Worker
from mcr_uod.batch.tasks import Task
from mcr_uod.errors import InputError

LOCAL_ONLY = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
# Even with the dashboard and usage statistics off, the head's API server asks cloud metadata services where it runs.
HEAD = """
import sys, ray
from ray._private.node import Node

assert Node.start_api_server
Node.start_api_server = lambda *_, **__: None
options = dict(num_cpus=1, num_gpus=0, include_dashboard=False, object_store_memory=2**27)
print(ray.init("local", _node_ip_address="127.0.0.1", _temp_dir=sys.argv[1], **options).address_info["gcs_address"])
sys.stdout.flush()
sys.stdin.read()
"""


@pytest.fixture(autouse=True)
def local_only(monkeypatch):
    for name, value in LOCAL_ONLY.items():
        monkeypatch.setenv(name, value)
    pytest.importorskip("ray")


@pytest.fixture
def address():
    # Not tmp_path, which is too long for a socket's name.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", HEAD, scratch], **pipes) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            yield address
            head.communicate()


def test_a_cluster_writes_what_one_process_does(detector, shared, address, tmp_path):
    street = shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg"
    flight = tmp_path / "flight"
    flight.mkdir()
    for number in range(34):  # More than one block.
        Image.open(street).crop((30 * number, 500, 30 * number + 224, 724)).save(flight / f"{number:02}.jpg")
    (flight / "broken.jpg").write_text("x")
    shutil.copy(next((shared / "data/video").glob("*.mp4")), flight / "clip.mp4")
    files = sorted(flight.iterdir())
    alone = Batch(tmp_path / "alone", format="csv", render=True, video={"end": 0.15})
    objects = sum(outcome.objects for outcome in alone.run(detector, files))

    command = ["detect", "flight", "--out", "spread", "--format", "csv", "--render", "--end", "0.15", "--ray", address]
    done = subprocess.run([sys.executable, "-m", "mcr_uod", *command], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.count("error: ") == 1 and "Traceback" not in done.stderr, done.stderr
    assert "broken.jpg: not a picture" in done.stderr
    assert objects > 34 and f"Found {objects} objects in 35 of 36 files" in done.stdout
    names = sorted(path.name for path in alone.out.iterdir())
    assert sorted(path.name for path in (tmp_path / "spread").iterdir()) == names
    for name in names[1:]:
        assert (tmp_path / "spread" / name).read_bytes() == (alone.out / name).read_bytes(), name

    outcomes = replace(alone, out=tmp_path / "spread").run(detector, files[:34])
    assert all(outcome.resumed for outcome in outcomes)


def test_a_wrong_address_is_refused_and_starts_nothing(detector, street, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        silent = f"127.0.0.1:{closed.getsockname()[1]}"
        for address, cause in [(silent, "no Ray cluster answers"), ("local", "HOST:PORT"), ("", "HOST:PORT")]:
            with pytest.raises(InputError, match=cause):
                list(Batch(tmp_path).run(detector, [street], cluster=Cluster(address)))


def test_a_worker_with_another_folder_or_other_weights_refuses(detector, street, tmp_path):
    def answer(beacon, fingerprint):
        worker = _Worker(_Orders(Batch(tmp_path), beacon, None, fingerprint, {"device": "cpu"}))
        return str(pickle.loads(worker({"tasks": [pickle.dumps([Task(street, "a", None)])]})["answer"][0]))

    assert "not the same folder" in answer(tmp_path / "unseen", detector.fingerprint)
    assert "other weights" in answer(tmp_path, "0123")
    assert not list(tmp_path.iterdir())
