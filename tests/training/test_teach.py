from pathlib import Path

import cv2
import numpy as np
import pytest
import supervision as sv
import torch
from safetensors.torch import load_file
from typer.testing import CliRunner

from mcr_uod import Detector
from mcr_uod.cli import app
from mcr_uod.errors import InputError
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.media.images import read_image, write_image
from mcr_uod.training.teach import teach
from mcr_uod.training.teach_loop import own_directions
from mcr_uod.training.teach_pictures import hold_aside


def labelled(path, boxes, class_ids):
    found = sv.Detections(np.array(boxes, np.float32).reshape(-1, 4), class_id=np.array(class_ids, int))
    return LabelledPicture(Path(path), 320, 320, found)


def with_markers(ground, seed):
    """A survey's ground markers, painted on a part of a photo."""
    rng = np.random.default_rng(seed)
    rgb = ground[seed * 60 : seed * 60 + 320, seed * 100 : seed * 100 + 320].copy()
    corners = np.array([[20, 20], [180, 20], [20, 180], [180, 180]]) + rng.integers(80, size=(4, 2))
    for x, y in corners.tolist():
        cv2.rectangle(rgb, (x, y), (x + 30, y + 30), (255, 255, 255), -1)
        cv2.drawMarker(rgb, (x + 15, y + 15), (230, 0, 0), cv2.MARKER_TILTED_CROSS, 26, 5)
    return rgb, np.hstack([corners, corners + 31])


@pytest.fixture(scope="module")
def city(shared):
    return read_image(shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg")


@pytest.fixture
def markers(city, tmp_path):
    """Cars are listed, are in the pictures, and have no boxes."""
    pictures = []
    for seed in range(3):
        rgb, boxes = with_markers(city, seed)
        write_image(path := tmp_path / f"markers/{seed}.jpg", rgb)
        pictures.append(labelled(path, boxes, [1] * 4))
    return Dataset("markers", ["car", "Ground marker"], pictures)


def test_a_new_class_is_learnt_and_the_old_ones_stay(detector, markers, city, tmp_path):
    write_dataset(markers, "coco", tmp_path / "markers")
    out = tmp_path / "new/taught.safetensors"
    printed = CliRunner().invoke(
        app, ["teach", f"{tmp_path}/markers", "--out", str(out), "--steps", "40", "--hold", "0"]
    )
    assert "Taught Ground marker from 3 of 3 pictures" in printed.stdout, printed.exception

    old, new = Detector(device="cpu", exact=True), Detector(out, "cpu", exact=True)
    assert new.trained_classes == (*old.trained_classes, "ground marker")
    rgb, truth = with_markers(city, 7)
    found = new.detect(rgb, ["Ground marker"], conf=0.01).detections
    # So short a lesson is only a start. benchmarks/teach.py measures a whole one.
    assert (sv.box_iou_batch(truth, found.xyxy[:8]).max(1) > 0.5).sum() >= 2

    cars, still = (model.detect(city, ["car"], conf=conf).detections.xyxy for model, conf in ((old, 0.5), (new, 0.35)))
    assert len(cars) > 10 and (sv.box_iou_batch(cars, still).max(1) > 0.7).all()
    before, after = load_file(old.weights), load_file(out)
    frozen = [name for name in before if name.startswith(("trunk.backbone", "bacr")) or "running" in name]
    assert frozen and all(torch.equal(before[name], after[name]) for name in frozen)
    assert new.trained_on(markers.pictures[0].path) and not new.trained_on(rgb)


def test_cancelling_leaves_the_file_that_was_there(detector, markers, tmp_path):
    (out := tmp_path / "taught.safetensors").write_text("earlier")

    def cancel(done, total):
        if done == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        teach(markers, out, detector, held_share=0, on_progress=cancel)
    assert out.read_text() == "earlier"
    refused = CliRunner().invoke(app, ["teach", str(tmp_path), "--out", str(out)])
    assert "exists already" in str(refused.exception)


def test_pictures_without_boxes_are_refused(detector, tmp_path):
    with pytest.raises(InputError, match="empty: there are no boxes"):
        teach(Dataset("empty", ["car"], [labelled("a.jpg", [], [])]), tmp_path / "taught.safetensors", detector)


@pytest.mark.parametrize(
    ("classes", "share", "count", "never"),
    [
        ([[0]] * 10, 0.2, 2, []),
        ([[0]] * 10, 0, 0, []),
        ([[0]] * 200, 0.2, 12, []),
        ([[0], [0]], 0.2, 1, []),
        ([[0], []], 0.5, 0, []),
        ([[0], [0, 1], [2], [], [0]], 0.9, 2, [1, 2, 3]),
    ],
)
def test_no_class_loses_its_last_picture(classes, share, count, never):
    pictures = [labelled("a.jpg", [[0, 0, 9, 9]] * len(ids), ids) for ids in classes]
    held = hold_aside(Dataset("set", ["a", "b", "c"], pictures), share)
    assert len(held) == count and not set(held) & set(never)


def test_a_new_phrase_moves_alone_among_phrases_that_resemble_it():
    generator = torch.Generator().manual_seed(0)
    text = 4 * torch.nn.functional.normalize(torch.randn(100, 512, generator=generator) + 1, dim=1)
    named = torch.eye(100)[:, :2]
    assert (text @ own_directions(text, named).T).numpy() == pytest.approx(named.numpy(), abs=0.1)
    assert (text[2:] @ text[0] / 16).min() > 0.3
