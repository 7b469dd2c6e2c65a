import json
import os
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from mcr_uod.batch import Batch
from mcr_uod.batch.journal import FILE_NAME
from mcr_uod.language.templates import PAPER_TEMPLATES
from mcr_uod.media.pose import Pose

POSE = Pose.parse("lat=46,lon=7,altitude=60,pitch=-90,heading=0,focal=24")


@pytest.fixture
def photos(shared, tmp_path):
    """Uncompressed and of one size, so that only their content tells them apart."""
    paths = [tmp_path / f"{name}.bmp" for name in "abc"]
    street = shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg"
    for number, path in enumerate(paths):
        Image.open(street).crop((400 + 200 * number, 400, 720 + 200 * number, 720)).save(path)
    return paths


@pytest.fixture
def batch(tmp_path):
    return Batch(tmp_path / "out", conf=0.1)


def resumed(batch, detector, files, **options):
    return [outcome.resumed for outcome in batch.run(detector, files, **options)]


def results(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != FILE_NAME}


@pytest.mark.parametrize("format", ["json", "coco", "geojson"])
def test_an_interrupted_run_ends_as_an_unbroken_one(detector, photos, batch, tmp_path, format):
    batch = replace(batch, format=format, pose=POSE)
    whole = list(replace(batch, out=tmp_path / "whole").run(detector, photos))
    interrupted = batch.run(detector, photos)
    next(interrupted), next(interrupted), interrupted.close()
    outcomes = list(batch.run(detector, photos))
    assert [outcome.resumed for outcome in outcomes] == [True, True, False]
    assert [(o.objects, o.summary) for o in outcomes] == [(o.objects, o.summary) for o in whole]
    assert whole[1].objects and whole[-1].summary
    assert results(batch.out) == results(tmp_path / "whole")


def test_finished_photos_are_not_looked_at_unless_asked(detector, photos, batch, monkeypatch):
    list(batch.run(detector, photos))
    assert resumed(batch, detector, photos, resume=False) == [False] * 3
    monkeypatch.setattr("mcr_uod.batch.photo.read_image", lambda _: pytest.fail("a photo was decoded"))
    assert resumed(batch, detector, photos) == [True] * 3


def test_a_changed_photo_is_done_again_whatever_its_date(detector, photos, batch):
    list(batch.run(detector, photos))
    before = photos[0].stat()
    shutil.copyfile(photos[1], photos[0])
    os.utime(photos[0], ns=(before.st_atime_ns, before.st_mtime_ns))
    assert resumed(batch, detector, photos) == [False, True, True]
    first, second = (json.loads((batch.out / name).read_text())["detections"] for name in ("a.json", "b.json"))
    assert first == second


def test_a_lost_or_cut_output_is_written_again(detector, photos, batch):
    batch = replace(batch, render=True)
    list(batch.run(detector, photos))
    complete = results(batch.out)
    (batch.out / "a.jpg").unlink()
    (batch.out / "c.json").write_text("{")
    assert resumed(batch, detector, photos) == [False, True, False]
    assert results(batch.out) == complete


@pytest.mark.parametrize(
    "change",
    [
        {"conf": 0.11},
        {"classes": ["car"]},
        {"prompts": PAPER_TEMPLATES[1:]},
        {"prompts": [replace(PAPER_TEMPLATES[0], weight=2), *PAPER_TEMPLATES[1:]]},
        {"format": "yolo"},
        {"render": True},
        {"pose": POSE},
    ],
)
def test_other_settings_start_afresh(detector, photos, batch, change):
    list(batch.run(detector, photos[:1]))
    assert resumed(replace(batch, **change), detector, photos[:1]) == [False]
    assert resumed(replace(batch, **change), detector, photos[:1]) == [True]


@pytest.mark.parametrize(("name", "value"), [("fingerprint", "other weights"), ("size", 256)])
def test_another_detector_starts_afresh(detector, photos, batch, monkeypatch, name, value):
    list(batch.run(detector, photos[:1]))
    monkeypatch.setattr(detector, name, value)
    assert resumed(batch, detector, photos[:1]) == [False]


def test_a_fault_is_reported_each_time_and_a_damaged_journal_is_replaced(detector, photos, batch):
    photos[1].write_text("x")
    list(batch.run(detector, photos))
    assert [bool(outcome.error) for outcome in batch.run(detector, photos)] == [False, True, False]
    (batch.out / FILE_NAME).write_text("not a database, " * 100)
    assert resumed(batch, detector, photos) == [False] * 3
    assert resumed(batch, detector, photos) == [True, False, True]


def test_a_video_depends_on_its_telemetry_and_its_options(detector, photos, batch, shared, tmp_path):
    clip = shutil.copy(next((shared / "data/video").glob("*.mp4")), tmp_path / "clip.mp4")
    batch = replace(batch, format="mot", video={"end": 0.15})
    (first,), (again,) = (list(batch.run(detector, [clip])) for _ in range(2))
    assert again == replace(first, resumed=True) and first.summary
    shutil.copy(min((shared / "data/files").rglob("*.[sS][rR][tT]")), tmp_path / "CLIP.SRT")
    assert resumed(batch, detector, [clip]) == [False]
    assert resumed(replace(batch, video={"end": 0.1}), detector, [clip]) == [False]
