import csv
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.flights import Region
from mcr_uod.flights.charts import timeline
from mcr_uod.flights.export import SUFFIXES, render_flight, write_flight
from mcr_uod.flights.report import write_report
from mcr_uod.media.video import probe, read_frame

HOSTILE = '=1+1</script><img src=x>&"'


def written(flight, format, folder):
    write_flight(flight, format, folder / "out")
    return (folder / "out").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize(("format", "category"), [("mot", -1), ("visdrone", 4)])
def test_mot_counts_frames_from_one(flight, tmp_path, format, category):
    rows = np.loadtxt(written(flight, format, tmp_path).splitlines(), delimiter=",")
    assert rows[0] == pytest.approx([1, 1, 80, 90, 40, 20, 0.8, category, -1, -1], abs=0.01)
    assert rows[:, 0].tolist() == np.repeat(np.arange(1, 61), 2).tolist()


def test_json_and_csv_agree_and_carry_times_and_positions(flight, tmp_path):
    flight.relabel(1, HOSTILE)
    flight.regions.append(Region("gate", ((200, 320), (200, 0))))
    document = json.loads(written(flight, "json", tmp_path))
    assert document["counts"] == {HOSTILE: 1, "van": 1}
    assert document["regions"][0]["counts"] == {"in": {HOSTILE: 1}, "out": {}}
    assert (document["tracks"][1]["last_seen"], document["frames"][25]["time"]) == (2.95, 1.25)
    box = document["frames"][25]["detections"][0]
    row = list(csv.DictReader(written(flight, "csv", tmp_path).splitlines()))[50]
    assert (row["frame"], row["time"], row["class"], row["origin"]) == ("26", "1.25", f"'{HOSTILE}", "interpolated")
    assert [float(row[key]) for key in ("xmin", "lat", "lon")] == [box["xyxy"][0], box["lat"], box["lon"]]


def test_geojson_and_kml_put_longitude_first(flight, tmp_path):
    flight.relabel(1, HOSTILE)
    lat, lon = flight.ground_map().objects[1].place
    features = json.loads(written(flight, "geojson", tmp_path))["features"]
    assert [feature["properties"]["kind"] for feature in features] == ["object", "object", "route", "flight path"]
    assert features[1]["geometry"]["coordinates"] == pytest.approx([lon, lat], abs=1e-8)
    marks = ElementTree.fromstring(written(flight, "kml", tmp_path).encode()).findall(".//{*}Placemark")
    assert [mark.findtext("{*}name") for mark in marks] == [f"{HOSTILE} 1", "van 2", "Flight path"]
    assert marks[1].findtext(".//{*}coordinates") == f"{lon:.8f},{lat:.8f}"


def test_a_flight_with_nothing_in_it_is_still_written(flight, tmp_path):
    flight.tracks.clear()
    texts = {format: written(flight, format, tmp_path) for format in SUFFIXES}
    assert texts["mot"] == "" and len(json.loads(texts["json"])["frames"]) == 60
    write_report(flight, tmp_path / "report.html")
    assert "0 objects" in (tmp_path / "report.html").read_text()


def test_the_drawn_video_has_the_line_where_the_ground_took_it(flight, tmp_path):
    flight.regions.append(Region("gate", ((400, 150), (400, 320))))
    render_flight(flight, tmp_path / "drawn.mp4")
    assert probe(tmp_path / "drawn.mp4").times == pytest.approx(flight.video.times)
    assert read_frame(tmp_path / "drawn.mp4", 50)[260:].mean(axis=(0, 2)).argmax() == pytest.approx(250, abs=1)


def test_the_report_stands_alone_and_keeps_names_as_text(flight, tmp_path):
    flight.relabel(1, HOSTILE)
    write_report(flight, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert page.count("</script>") == 2
    markup = page[: page.index("<script>")]
    assert re.findall(r'(?:src|href)="?(\w+)', markup.replace("&lt;img src", "")) == ["data"] * 3
    assert "flat ground" in markup and "van #2" in markup


def detect(*arguments):
    return CliRunner().invoke(app, ["detect", *map(str, arguments)])


@pytest.fixture
def painted(monkeypatch, paint_detector):
    for method in ("encode", "answer"):
        monkeypatch.setattr(f"mcr_uod.detector.Detector.{method}", getattr(paint_detector, method))


def test_the_command_line(painted, street_video, tmp_path):
    (tmp_path / "broken.mp4").write_text("x")
    options = ["--classes", "car,van", "--stride", 2, "--line", "gate=200,320,200,0", "--pose", "focal=75", "--render"]
    for _ in range(2):  # The second run may replace the first one's drawing.
        result = detect(street_video.parent, tmp_path / "broken.mp4", "--out", tmp_path / "out", *options)
        assert result.exit_code == 1 and "broken.mp4: not a video" in result.stderr
        assert "street.mp4: car 1, van 1\n  gate, in: car 1\n" in result.stdout
    assert "lat" in json.loads((tmp_path / "out/street.json").read_text())["tracks"][0]
    assert (probe(tmp_path / "out/street.mp4").frames, probe(tmp_path / "out/street.mp4").fps) == (30, 10)


def test_the_command_line_spares_a_video_that_it_did_not_write(painted, street_video, tmp_path):
    (tmp_path / "street.mp4").write_text("precious")
    assert "overwrite" in str(detect(street_video, "--out", tmp_path, "--render").exception)
    assert (tmp_path / "street.mp4").read_text() == "precious"


def test_a_video_as_labels_for_each_frame(painted, street_video, tmp_path):
    assert detect(street_video, "--out", tmp_path, "--classes", "car,van", "--format", "coco").exit_code == 0
    (file,) = (tmp_path / "street").rglob("*.json")
    coco = json.loads(file.read_text())
    assert (len(coco["images"]), len(coco["annotations"])) == (60, 120)


def test_the_timeline_claims_nothing_for_frames_that_were_not_looked_at(flight):
    kept = np.r_[0:3, 57:60]
    path = flight.camera
    flight.camera = replace(path, frames=kept, times=path.times[kept], steps=path.steps[kept])
    layer = timeline(flight)["data"][0]
    assert layer["x"] == [0, 0.05, 0.1, 0.1, 2.85, 2.85, 2.9, 2.95]
    assert layer["y"] == [1, 1, 1, 0, 0, 1, 1, 1]
