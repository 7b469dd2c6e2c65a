import json

import numpy as np
import pytest
import supervision as sv
from PIL import Image
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.flights import Pose, Survey
from mcr_uod.media.projection import distance

PARKED_CARS = {
    "DJI_0031.JPG": [(2465, 394, 2744, 618), (2408, 565, 2666, 763), (2553, 792, 2835, 943)],
    "DJI_0032.JPG": [(2405, 1215, 2660, 1425), (2329, 1375, 2595, 1572), (2484, 1607, 2766, 1754)],
}


def found(boxes, names):
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    return sv.Detections(boxes, confidence=np.full(len(boxes), 0.8), data={"class_name": np.array(names)})


def test_three_parked_cars_in_two_photos_count_once(shared):
    survey = Survey()
    for name, boxes in PARKED_CARS.items():
        survey.add(shared / "data/files" / name, found(boxes, ["car"] * 3))
    assert survey.counts() == {"car": 3}
    for number, (first, second) in enumerate(survey.objects):
        assert [tuple(first.xyxy), tuple(second.xyxy)] == [boxes[number] for boxes in PARKED_CARS.values()]
        assert distance(np.array(first.place), np.array(second.place)) < 3


@pytest.fixture
def add(tmp_path):
    """Adds a photo from straight above, with 10 px a metre, of objects given as (name, metres east, metres wide)."""
    Image.new("RGB", (900, 600)).save(tmp_path / "a.png")

    def add(survey, objects, gps_error=0):
        survey.pose = Pose(lat=0, lon=10 + gps_error / 111_319.5, altitude=50, heading=0, pitch=-90, focal=20)
        boxes = [(450 + 10 * x - 5 * w, 300 - 10 * w, 450 + 10 * x + 5 * w, 300 + 10 * w) for _, x, w in objects]
        survey.add(tmp_path / "a.png", found(boxes, [name for name, _, _ in objects]))

    return add


def test_a_row_of_cars_is_matched_though_the_fix_is_off_by_more_than_their_gap(add):
    survey, row = Survey(), [("car", x, 2) for x in (0, 2.5, 5, 10, 12.5, 20)]
    add(survey, row)
    add(survey, [*row, ("car", 30, 2)], gps_error=3)
    assert survey.counts() == {"car": 7}
    assert [len({tuple(sighting.xyxy) for sighting in sightings}) for sightings in survey.objects] == [1] * 7


def test_a_class_may_flicker_but_a_person_beside_a_car_is_not_the_car(add):
    survey = Survey()
    add(survey, [("car", 0, 2), ("car", 20, 2)])
    add(survey, [("van", 0.3, 2), ("person", 20.5, 0.5)])
    add(survey, [("van", 0, 2)])
    add(survey, [])
    assert survey.counts() == {"van": 1, "car": 1, "person": 1}


def test_photos_without_a_pose_are_counted_apart_and_it_says_so(tmp_path):
    Image.new("RGB", (90, 60)).save(tmp_path / "a.png")
    survey = Survey()
    for _ in range(2):
        survey.add(tmp_path / "a.png", found([(1, 1, 9, 9)], ["car"]))
    assert (survey.counts(), survey.ground_map().objects) == ({"car": 2}, [])
    assert "a.png and 1 more: no positions" in survey.ground_map().notes[0]


def test_the_command_line_maps_overlapping_photos(shared, tmp_path):
    photos = [str(shared / "data/files" / name) for name in PARKED_CARS]
    options = ["--out", str(tmp_path), "--format", "geojson", "--report"]
    assert CliRunner().invoke(app, ["detect", *photos, *options]).exit_code == 0
    features = json.loads((tmp_path / "survey.geojson").read_text())["features"]
    assert sum(feature["properties"].get("photos") == "DJI_0031.JPG, DJI_0032.JPG" for feature in features) >= 2
    assert "DJI_0031.JPG" in (tmp_path / "survey.html").read_text()
