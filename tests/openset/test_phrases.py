"""All three kinds of phrase, examples and clicks, on the real models."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
import supervision as sv

from mcr_uod import downloads
from mcr_uod.errors import InputError
from mcr_uod.flights import track_video
from mcr_uod.media.images import read_image
from mcr_uod.media.video_writing import write_video
from mcr_uod.openset.crops import ImageTower
from mcr_uod.openset.regions import Regions
from mcr_uod.openset.routes import Router

# Things in the street.
RED_UMBRELLA, GREEN_UMBRELLA = (476, 270, 536, 312), (933, 498, 1005, 545)
WHITE_CAR, BLACK_CAR = (679, 408, 730, 486), (758, 177, 808, 223)


@pytest.fixture(scope="module")
def street(shared):
    return read_image(shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg")


@pytest.fixture(scope="module")
def scene(detector, street, tmp_path_factory):
    return detector.encode(street, tmp_path_factory.mktemp("regions") / "street.npz")


def at(found, xyxy):
    """The class and score of the best box on an object."""
    on_it = found[sv.box_iou_batch(np.array([xyxy]), found.xyxy)[0] > 0.5] if len(found) else found
    return (on_it.data["class_name"][0], on_it.confidence[0]) if len(on_it) else (None, 0)


@pytest.mark.parametrize(
    ("phrase", "mark", "head", "slow"),
    [
        ("Car", "trained", "Car", ""),
        ("Lorries", "related", "lorry", ""),
        ("motorcar", "related", "car", ""),
        ("woman", "related", "person", "kind"),
        ("Children", "related", "person", "kind"),
        ("white yachts", "related", "ship", "kind colour"),
        ("dark blue cars", "related", "car", "colour"),
        ("people in red", "related", "person", "colour"),
        ("taxi", "related", "car", "kind"),
        ("yellow taxi", "related", "car", "kind colour"),
        ("red tent", "unseen", None, "colour search"),
        *(
            (near_miss, "unseen", None, "search")
            for near_miss in ("submarine", "volleyball court", "bus stop", "car park", "animal", "orange")
        ),
    ],
)
def test_a_phrase_takes_its_route(detector, phrase, mark, head, slow):
    (route,) = detector.routes([phrase])
    steps = " ".join(step for step in ("kind", "colour", "search") if getattr(route, step))
    assert (route.mark, route.head, steps) == (mark, head, slow)


def test_routes_follow_the_classes_of_the_checkpoint(detector):
    routes = Router(["ship", "oil rig"], detector.text).routes(["oil_rig", "boats", "white oil rig", "car"])
    assert [(route.mark, route.head) for route in routes] == [
        ("trained", "oil_rig"),
        ("related", "boats"),
        ("related", "oil rig"),
        ("unseen", None),
    ]


def test_trained_words_load_no_large_library(detector):
    script = (
        "import sys, numpy, mcr_uod; mcr_uod.Detector().detect(numpy.zeros((64, 64, 3), 'uint8'), ['car', 'bus']);"
        "print({'torch', 'open_clip', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_another_word_gives_the_boxes_of_the_class(detector, scene):
    cars, motorcars = (detector.detect(scene, [word]).detections for word in ("car", "motorcar"))
    assert len(cars) > 20
    assert np.array_equal(cars.xyxy, motorcars.xyxy)


def test_a_colour_picks_among_the_cars_and_costs_none_its_box(detector, scene):
    found = detector.detect(scene, ["car", "white car", "black car"]).detections
    assert (at(found, WHITE_CAR)[0], at(found, BLACK_CAR)[0]) == ("white car", "black car")
    assert all(at(found, car)[1] >= 0.25 for car in detector.detect(scene, ["car"], conf=0.3).detections.xyxy)
    assert at(detector.detect(scene, ["white car"]).detections, BLACK_CAR) == (None, 0)


def test_a_dark_car_with_a_white_one_in_its_box_is_not_white(detector, shared):
    photo = shared / "data/visdrone/val/images/0000001_05999_d_0000011.jpg"
    found = detector.detect(photo, ["white car", "black car"]).detections
    assert at(found, (1008, 559, 1127, 631))[0] == "black car"


def test_clip_sees_only_the_cars_that_the_student_is_unsure_of(detector, street, monkeypatch):
    seen, embed = [], ImageTower.embed
    monkeypatch.setattr(ImageTower, "embed", lambda *given: seen.append(len(given[2])) or embed(*given))
    detector.detect(street, ["red car"])
    assert sum(seen) < len(detector.detect(street, ["car"]).detections) / 4


def test_sorts_of_a_class_share_out_its_boxes(detector, scene):
    everyone, men, women = (detector.detect(scene, [name]).detections for name in ("person", "man", "woman"))
    assert len(men) and len(women)
    assert max(len(men), len(women)) < 0.8 * len(everyone)
    assert len(everyone) == pytest.approx(len(men) + len(women), rel=0.25)


def test_an_unseen_thing_is_found_and_an_absent_one_is_not(detector, scene):
    found = detector.detect(scene, ["umbrella", "giraffe", "submarine"]).detections
    assert set(found.data["class_name"]) == {"umbrella"}
    assert at(found, RED_UMBRELLA)[0] == at(found, GREEN_UMBRELLA)[0] == "umbrella"


def test_unseen_classes_leave_trained_ones_alone_in_any_order(detector, scene):
    alone = detector.detect(scene, ["car"]).detections
    mixed, reordered = (detector.detect(scene, c).detections for c in (["car", "umbrella"], ["umbrella", "car"]))
    assert np.array_equal(mixed.xyxy, reordered.xyxy)
    assert np.array_equal(mixed.xyxy[mixed.class_id == 0], alone.xyxy)


def test_kept_regions_serve_a_further_phrase_and_edited_templates(detector, scene, street, monkeypatch):
    before = at(detector.detect(scene, ["umbrella"]).detections, RED_UMBRELLA)[1]
    monkeypatch.setattr(ImageTower, "embed", lambda *_: pytest.fail("a crop was embedded again"))
    again = detector.encode(street, scene.regions_file)
    assert at(detector.detect(again, ["umbrella"]).detections, RED_UMBRELLA)[1] == before
    edited = detector.detect(again, ["umbrella"], ["a [CLS] in deep snow."], conf=0.01).detections
    assert at(edited, RED_UMBRELLA)[1] != before


def test_damaged_regions_are_passed_over(tmp_path):
    (tmp_path / "cut.npz").write_bytes(b"PK\x03\x04")
    assert Regions.load(tmp_path / "cut.npz") is None


def test_an_example_finds_its_like_under_any_name_and_a_rejected_box_counts_against(detector, scene, street):
    red, green = detector.examples(street, [RED_UMBRELLA, GREEN_UMBRELLA], "stall 7", [True, False])
    found, refused = (
        detector.detect(scene, ["stall 7"], conf=0.001, examples=e).detections for e in ([red], [red, green])
    )
    assert at(found[:2], RED_UMBRELLA)[1] > 0.5
    assert at(found[:2], GREEN_UMBRELLA)[1] > 10 * at(refused, GREEN_UMBRELLA)[1]


def test_a_click_gives_the_box_of_the_object(detector, street):
    assert sv.box_iou(detector.box_at(street, 505, 290), list(RED_UMBRELLA)) > 0.6
    with pytest.raises(InputError, match="does not lie on the picture"):
        detector.examples(street, [(2000, 0, 2100, 50)], "tent")


@pytest.mark.parametrize("shape", [(1, 1), (40, 3)])
def test_a_blank_picture_has_nothing(detector, shape):
    assert not len(detector.detect(np.zeros((*shape, 3), np.uint8), ["umbrella", "red car"]).detections)


def test_video_judges_tracks_and_carries_a_search_between_frames(detector, street, tmp_path, monkeypatch):
    with write_video(tmp_path / "pan.mp4", (416, 256), Fraction(12)) as write:
        for frame in range(12):
            write(np.ascontiguousarray(street[250:506, 420 + 2 * frame : 836 + 2 * frame]), frame / 12)
    crops, embed = [], ImageTower.embed
    monkeypatch.setattr(ImageTower, "embed", lambda *given: crops.append(len(given[2])) or embed(*given))
    cars = track_video(detector, tmp_path / "pan.mp4", ["car", "white car"]).tracks.values()
    assert sum(crops) < 4 * len(cars)

    def following(tracks, xyxy):
        last = np.subtract(xyxy, (442, 250, 442, 250))
        return [track.label for track in tracks if len(track.rows) > 9 and sv.box_iou(track.xyxy[-1], last) > 0.5]

    assert following(cars, WHITE_CAR) == ["white car"]
    assert "car" in {track.label for track in cars}
    crops.clear()
    umbrellas = track_video(detector, tmp_path / "pan.mp4", ["umbrella"]).tracks.values()
    assert (following(umbrellas, RED_UMBRELLA), len(crops)) == (["umbrella"], 1)


def test_a_failed_download_names_the_remedy(monkeypatch):
    def cut_off(*_, tqdm_class, **__):
        tqdm_class(total=10, initial=0, disable=True).update(4)
        assert downloads.under_way == {"Tiny": (4, 10)}
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", cut_off)
    with pytest.raises(InputError, match=r"\(ConnectionError\); go online once, or run `hf download some/model w.bin`"):
        downloads.Download("Tiny", "some/model", "w.bin", "this test").path()
    assert not downloads.under_way
