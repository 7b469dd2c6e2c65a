import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import supervision as sv

from mcr_uod import Detector, defaults
from mcr_uod.errors import InputError
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.language.templates import PAPER_TEMPLATES, Template
from mcr_uod.media.images import read_image


@pytest.fixture(scope="module")
def val(shared):
    return read_dataset(shared / "data/visdrone/val")


@pytest.fixture(scope="module")
def busy(val):
    return max((p for p in val.pictures if p.width == 1360), key=lambda p: (p.detections.class_id == 3).sum())


@pytest.fixture(scope="module")
def scene(detector, busy):
    return detector.encode(busy.path)


def test_the_bundled_weights_beat_stock_yolov8n_at_its_size(val):
    detector = Detector(size=1376)
    scores = evaluate(val, [detector.detect(p.path, conf=0.001).with_runners_up(0.001) for p in val.pictures])
    assert scores.ap > 20
    assert scores.ap50 > 36


def test_boxes_lie_on_the_cars_one_each_and_best_first(detector, busy, scene):
    result = detector.detect(scene)
    found, cars = result.detections, busy.detections[busy.detections.class_id == 3]
    assert (result.width, result.height) == (1360, 765)
    assert (sv.box_iou_batch(cars.xyxy, found.xyxy).max(1) > 0.5).mean() > 0.7
    assert np.triu(sv.box_iou_batch(found.xyxy, found.xyxy), 1).max() < 0.8
    assert (np.diff(found.confidence) <= 0).all()
    assert found.confidence.min() >= defaults.CONFIDENCE


def test_a_large_photo_gives_its_small_objects_in_its_own_pixels(detector, busy, scene):
    large = np.full((3000, 4000, 3), 114, np.uint8)
    large[1024 : 1024 + 765, 2048 : 2048 + 1360] = read_image(busy.path)
    expected = detector.detect(scene, conf=0.5).detections.xyxy + np.array([2048, 1024] * 2)
    assert (sv.box_iou_batch(expected, detector.detect(large).detections.xyxy).max(1) > 0.7).mean() > 0.9


def test_48_megapixels_and_a_crowd_of_over_a_thousand_lose_no_box(detector, busy):
    tile = cv2.copyMakeBorder(read_image(busy.path), 0, 3, 0, 16, cv2.BORDER_CONSTANT, value=(114,) * 3)
    large = np.full((6000, 8000, 3), 114, np.uint8)
    large[: 3 * 768, : 5 * 1376] = np.tile(tile, (3, 5, 1))
    found = len(detector.detect(large).detections)
    assert found > 1000
    assert found == pytest.approx(15 * len(detector.detect(tile).detections), rel=0.1)


def test_zoom_multiplies_the_chosen_scale_for_its_own_caller_only(detector, busy):
    assert detector.zoomed(1.5).encode(busy.path).scale == 1.5
    assert detector.encode(busy.path).scale == 1
    assert Detector(size=680, zoom=1.5).encode(busy.path).scale == 0.75
    with pytest.raises(InputError, match="zoom must be from"):
        detector.zoomed(float("nan"))


def test_filtering_a_result_equals_detecting_at_that_threshold(detector, scene):
    low = detector.detect(scene, conf=0.05).detections
    assert np.allclose(low.xyxy[low.confidence >= 0.25], detector.detect(scene, conf=0.25).detections.xyxy, atol=0.01)


def test_class_order_changes_nothing(detector, scene):
    forward, backward = (detector.detect(scene, defaults.CLASSES[::step]).detections for step in (1, -1))
    assert (forward.xyxy == backward.xyxy).all()
    assert (forward.data["class_name"] == backward.data["class_name"]).all()
    assert (forward.data["class_scores"] == backward.data["class_scores"][:, ::-1]).all()


@pytest.mark.parametrize("name", ["car", "van"])
def test_a_class_alone_keeps_its_boxes_and_scores(detector, scene, name):
    listed = detector.detect(scene).detections
    listed = listed[(listed.data["class_name"] == name) & (listed.confidence > 0.3)]
    alone = detector.detect(scene, [name]).detections
    overlap = sv.box_iou_batch(listed.xyxy, alone.xyxy)
    assert len(listed)
    assert overlap.max(1).min() > 0.6
    assert abs(alone.confidence[overlap.argmax(1)] - listed.confidence).max() < 0.08


def test_templates_priors_tau_and_bacr_move_the_scores(detector, scene):
    def scores(**options):
        return detector.detect(scene, ["car"], **options).detections.confidence[:40].tolist()

    at_night = [Template(row.text, float(row.conditions["weather"] == "night")) for row in PAPER_TEMPLATES]
    edits = [{"prompts": ["a [CLS] at dusk."]}, {"prompts": at_night}, {"tau": 0.995}, {"bacr": False}]
    assert all(scores(**edit) != scores() for edit in edits)
    assert scores(prompts=at_night) == pytest.approx(scores(prompts=PAPER_TEMPLATES[27:]), abs=0.01)
    assert scores(prompts=["a [cls] at dusk."]) == scores(prompts=["a [CLS] at dusk."])


def test_adapting_changes_only_the_callers_copy(detector, scene):
    before = detector.detect(scene).detections.confidence.tolist()
    drift = detector.adapt([scene])
    assert detector.detect(scene, drift=drift).detections.confidence.tolist() != before
    assert detector.detect(scene).detections.confidence.tolist() == before
    assert not np.allclose(detector.dictionary(drift=drift), detector.dictionary())


def test_the_explanation_points_at_the_asked_class_and_sees_the_dark(detector, busy, scene):
    classes = ["pedestrian", "car"]
    explanation = detector.explain(scene, classes)
    box = detector.detect(scene, ["car"]).detections.xyxy[0]
    x, y = (box.reshape(2, 2).mean(0) / 8).astype(int)
    assert explanation.relevance.shape == (2, 96, 170)
    assert explanation.relevance[1, y, x] > 0.9 > 0.2 > explanation.relevance[0, y, x]
    assert explanation.selected[y, x]
    assert explanation.attention(box).sum() == pytest.approx(1, abs=1e-3)
    assert explanation.attention(box)[1].sum() > 0.8

    dark = detector.explain(detector.encode(read_image(busy.path) // 5), classes)
    assert dark.attention()[:, 27:].sum() > 0.7
    assert dark.attention_map(range(27, 36))[dark.selected].mean() == pytest.approx(
        dark.attention()[:, 27:].sum(), 1e-3
    )


def test_the_explanation_is_of_the_names_that_the_head_was_given(detector, scene):
    asked, given = (
        detector.explain(scene, ["red car", "giraffe", "bus", "car"]),
        detector.explain(scene, ["bus", "car"]),
    )
    assert np.array_equal(asked.heat_after, given.heat_after)
    assert np.array_equal(asked.relevance[[2, 3]], given.relevance)
    assert np.array_equal(asked.relevance[0], asked.relevance[3]) and not asked.relevance[1].any()
    assert asked.attention().sum(1) == pytest.approx(given.attention().sum(1)[[1, 0, 0, 1]] * [0.5, 0, 1, 0.5])
    assert np.array_equal(*detector.dictionary(["red car", "car"]))


def test_threads_with_different_queries_do_not_mix(detector, busy):
    rgb, queries = read_image(busy.path), [["car"], ["pedestrian"], ["van", "bus"]] * 3

    def count(classes):
        return len(detector.detect(rgb, classes).detections)

    [count(classes) for classes in queries]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(count, queries)) == [count(classes) for classes in queries]


@pytest.mark.parametrize("shape", [(1, 1), (5, 3000), (700, 900)])
def test_a_blank_picture_of_any_shape_has_no_objects(detector, shape):
    assert len(detector.detect(np.full((*shape, 3), 90, np.uint8)).detections) == 0


def test_lawn_boulders_and_shore_have_no_objects(detector, shared):
    _, top, _, _ = detector.detect(shared / "data/files/DJI_0031.JPG").detections.xyxy.T
    assert len(top) >= 3 and (top < 1000).all(), "the cars and cyclists are all in the upper part"


def test_training_pictures_are_recognised_even_when_shrunk(detector, shared, val):
    trained = read_image(next((shared / "data/visdrone/train/images").iterdir()))
    assert detector.trained_on(cv2.resize(trained, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    assert not any(detector.trained_on(picture.path) for picture in val.pictures)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"picture": np.zeros((9, 9, 3))}, "uint8 RGB array"),
        ({"picture": __file__}, "not a picture"),
        ({"classes": "car"}, "must be a list"),
        ({"classes": [" "]}, "at least one class"),
        ({"prompts": ["a car at dusk"]}, r"has no \[CLS\]"),
        ({"prompts": [Template("a [CLS]", 0)]}, "weight above 0"),
        ({"prompts": [f"[CLS] {i}" for i in range(5001)]}, "past the limit"),
        ({"conf": 25}, "conf must be from 0 to 1"),
        ({"drift": np.zeros((2, 2))}, "other weights"),
    ],
)
def test_bad_arguments_name_the_cause(detector, options, message):
    with pytest.raises(InputError, match=message):
        detector.detect(**{"picture": np.zeros((32, 32, 3), np.uint8), **options})


def test_the_default_cpu_path_runs_without_torch(detector):
    code = (
        "import sys, numpy, mcr_uod; mcr_uod.Detector(device='cpu').detect(numpy.zeros((64, 64, 3), 'uint8'));"
        "sys.exit('torch' in sys.modules)"
    )
    Detector(device="cpu")  # The one-off conversion does need torch.
    subprocess.run([sys.executable, "-c", code], check=True)
