import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.formats.datasets import read_labels
from mcr_uod.formats.labels import LabelledPicture


def run(*arguments):
    return CliRunner().invoke(app, ["detect", *map(str, arguments)])


def boxes_in(path):
    return np.array([row["xyxy"] for row in json.loads(path.read_text())["detections"]])


def test_json_holds_what_the_api_finds(detector, street, tmp_path):
    (tmp_path / "prompts.txt").write_text("a [cls] at dusk.\r\n")
    options = ["--classes", "Car, pedestrian,", "--prompts", tmp_path / "prompts.txt", "--conf", 0.1, "--render"]
    assert run(street, "--out", tmp_path, *options).exit_code == 0
    written = json.loads((tmp_path / f"{street.stem}.json").read_text())
    found = detector.detect(street, ["car", "pedestrian"], ["a [CLS] at dusk."], 0.1).detections
    assert (written["width"], written["height"]) == Image.open(tmp_path / f"{street.stem}.jpg").size == (1360, 765)
    assert [row["class"] for row in written["detections"]] == list(found.data["class_name"]) != []
    assert boxes_in(tmp_path / f"{street.stem}.json") == pytest.approx(found.xyxy, abs=0.01)
    assert "lat" not in written["detections"][0]


def test_a_messy_folder(street, tmp_path):
    flight = tmp_path / "flight"
    for name in ("day 1/снимок.JPG", "day 2/снимок.JPG"):
        (flight / name).parent.mkdir(parents=True)
        shutil.copy(street, flight / name)
    for name in ("[red]broken.jpg", ".DS_Store", "Thumbs.db", "._a.jpg", "notes.txt"):
        (flight / name).write_text("x")
    command = [sys.executable, "-m", "mcr_uod", "detect", flight, "absent.jpg", "--out", flight / "out", "--render"]
    for again in (False, True):  # The second run must not take the first one's drawings for inputs.
        process = subprocess.run(command, capture_output=True, text=True, timeout=300)
        assert process.returncode == 1
        assert ("earlier run's results for 2 of" in process.stdout) == again
        absent, broken = process.stderr.splitlines()
        assert "absent.jpg: no such file" in absent and "[red]broken.jpg: not a picture" in broken
        names = [f"day {day}_снимок.{kind}" for day in (1, 2) for kind in ("jpg", "json")]
        assert sorted(path.name for path in (flight / "out").iterdir()) == [".mcr-uod-journal", *names]


def test_render_never_overwrites_an_original(street, tmp_path):
    shutil.copy(street, tmp_path / "a.jpg")
    assert "overwrite" in str(run(tmp_path, "--out", tmp_path, "--render").exception)
    (tmp_path / "card").mkdir()
    shutil.copy(street, tmp_path / "card/a.jpg")
    assert "overwrite" in str(run(tmp_path / "card", "--out", tmp_path, "--render").exception)
    assert (tmp_path / "a.jpg").read_bytes() == street.read_bytes()


def test_orientation_does_not_change_the_boxes(street, tmp_path):
    upright = Image.open(street)
    upright.save(tmp_path / "upright.png", compress_level=0)
    exif = Image.Exif()
    exif[274] = 6
    upright.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "turned.png", exif=exif, compress_level=0)
    assert run(tmp_path, "--out", tmp_path / "out").exit_code == 0
    assert boxes_in(tmp_path / "out/turned.json").tolist() == boxes_in(tmp_path / "out/upright.json").tolist() != []


@pytest.mark.parametrize("format", ["csv", "coco", "yolo", "voc", "visdrone"])
def test_label_formats_hold_one_box_an_object(detector, street, tmp_path, format):
    assert run(street, "--out", tmp_path, "--format", format).exit_code == 0
    found = detector.detect(street).detections
    (picture,) = read_labels(tmp_path, [LabelledPicture(street, 1360, 765, found)]).pictures
    assert list(picture.detections.data["class_name"]) == list(found.data["class_name"])
    assert picture.detections.xyxy == pytest.approx(found.xyxy, abs=0.51)


def test_a_threshold_for_scoring_adds_the_runners_up(detector, street, tmp_path):
    assert run(street, "--out", tmp_path, "--format", "visdrone", "--conf", 0.01).exit_code == 0
    scores = np.loadtxt(tmp_path / f"{street.stem}.txt", delimiter=",")[:, 4]
    result = detector.detect(street, conf=0.01)
    assert len(scores) == len(result.with_runners_up(0.01)) > len(result.detections)
    assert (np.diff(scores) <= 0).all()


def test_classes_from_a_file_as_people_save_it(street, tmp_path):
    (tmp_path / "Classes.TXT").write_bytes("\ufeff# to count\r\nCar,\r\n\r\n pedestrian \r\n".encode())
    assert run(street, "--out", tmp_path, "--classes", tmp_path / "Classes.TXT").exit_code == 0
    assert json.loads((tmp_path / f"{street.stem}.json").read_text())["classes"] == ["car", "pedestrian"]
    assert "absent.txt: No such file" in str(run(street, "--out", tmp_path, "--classes", "absent.txt").exception)


def test_a_disk_that_fills_up_leaves_the_earlier_result_and_no_part_of_a_new_one(detector, street, tmp_path):
    assert run(street, "--out", tmp_path, "--conf", 0.7).exit_code == 0
    before = (tmp_path / f"{street.stem}.json").read_text()
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    script = f"{limit}; from mcr_uod.cli import main; main()"
    command = [sys.executable, "-B", "-c", script, "detect", street, "--out", tmp_path, "--conf", "0.01"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1) and "File too large" in ended.stderr
    assert (tmp_path / f"{street.stem}.json").read_text() == before
    assert not list(tmp_path.glob(".partial*"))
