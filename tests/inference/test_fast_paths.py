"""Every fast path against plain float32 torch."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import supervision as sv
import torch

from mcr_uod import Detector
from mcr_uod.commands.quantize import quantize
from mcr_uod.errors import InputError
from mcr_uod.inference.looking import by_tiles, features_of
from mcr_uod.inference.merging import merge
from mcr_uod.inference.openvino_backend import converted
from mcr_uod.inference.query import Limits, Query
from mcr_uod.inference.scaling import first_scale, may_look_again, second_scale, video_scale
from mcr_uod.inference.sparse import SparseBranches, neighbourhoods, padded_indexes
from mcr_uod.inference.stages import load_fused
from mcr_uod.media.images import read_image
from mcr_uod.model.config import read_drift
from mcr_uod.paths import BUNDLED_WEIGHTS, cache_dir


@pytest.fixture(scope="module")
def exact():
    return Detector(device="cpu", exact=True)


@pytest.fixture(scope="module")
def wide(shared):
    """Three photos side by side: past 2048 px, where bfloat16 could no longer tell cells apart."""
    photos = [read_image(path) for path in sorted((shared / "data/visdrone/val/images").iterdir())[10:40:6]]
    return np.hstack([photo[:512, :960] for photo in photos[:3]])


def assert_same_objects(found, expected, least_share=0.9):
    sure = expected[expected.confidence > 0.4]
    overlap = sv.box_iou_batch(sure.xyxy, found.xyxy)
    assert len(sure) > 20
    assert (overlap.max(1) > 0.8).mean() > least_share
    assert np.median(abs(found.confidence[overlap.argmax(1)] - sure.confidence)) < 0.03
    assert len(found) == pytest.approx(len(expected), rel=0.12)


def assert_repeatable(detector, picture):
    """A size that keeps coming gets a graph of its own, and so do pictures side by side. That must change nothing."""
    detector.detect(picture[:64])
    first, *later = (detector.detect(picture[:416]).detections for _ in range(6))
    later += [result.detections for result in detector.detect_each([picture[:416]] * 3)]
    assert len(first)
    assert all(np.array_equal(x.xyxy, first.xyxy) and np.array_equal(x.confidence, first.confidence) for x in later)


def test_a_result_does_not_depend_on_earlier_calls(wide):
    assert_repeatable(Detector(device="cpu"), wide[:, :1376])


@torch.no_grad()
def test_sparse_branches_equal_the_dense_ones_also_at_the_borders():
    head = load_fused(BUNDLED_WEIGHTS).head
    features, wanted = torch.randn(1, 64, 9, 13), torch.zeros(1, 1, 9, 13)
    wanted[0, 0, [0, 0, 4, 8], [0, 12, 6, 12]] = 1
    cells = neighbourhoods(wanted)
    sparse = SparseBranches(head.boxes[0], head.embeddings[0])(features[0].flatten(1).T[cells.sources], cells)
    assert cells.wanted.unique(dim=0).tolist() == [[0, 0], [6, 4], [12, 0], [12, 8]]
    for rows, branch in zip(sparse, (head.boxes[0], head.embeddings[0]), strict=True):
        dense = branch(features)[0, :, cells.wanted[:, 1], cells.wanted[:, 0]].T
        torch.testing.assert_close(rows, dense, atol=1e-3, rtol=1e-3)


def test_indexes_are_padded_with_the_last():
    assert padded_indexes(torch.tensor([0, 1, 0, 1])).tolist() == [1] + [3] * 31
    assert padded_indexes(torch.zeros(4)).tolist() == []


def test_the_default_path_finds_what_float32_finds(exact, wide):
    size = wide.shape[1]
    exact.size = size
    assert_same_objects(Detector(size=size).detect(wide).detections, exact.detect(wide).detections)


def test_changed_weights_never_run_a_stale_8_bit_trunk(exact, wide, shared, tmp_path):
    weights = tmp_path / BUNDLED_WEIGHTS.name
    for path in BUNDLED_WEIGHTS.parent.glob(f"{BUNDLED_WEIGHTS.stem}.*"):
        shutil.copy(path, tmp_path)
    weights.write_bytes(weights.read_bytes().replace(b"steps_done", b"steps_dine"))
    exact.size = size = wide.shape[1]
    expected = exact.detect(wide).detections

    changed = Detector(weights, "cpu", size)
    assert "int8" not in changed.backend.name
    assert_repeatable(changed, wide)
    assert_same_objects(changed.detect(wide).detections, expected, least_share=0.97)

    quantize(weights, [shared / "data/nadir/train/images"])
    requantized = Detector(weights, "cpu", size)
    assert "int8" in requantized.backend.name
    assert_same_objects(requantized.detect(wide).detections, expected, least_share=0.85)


def test_tiles_leave_no_seams(detector, wide):
    backend = detector.backend
    language = backend.fold(Query.of(None, None).embed(detector.text), read_drift(BUNDLED_WEIGHTS))

    def found(features):
        boxes, scores = merge(*backend.candidates(features, language, Limits.of(0.55, 0.25, False)))
        return sv.Detections(boxes, confidence=scores.max(1))

    whole, tiled = features_of(wide, backend), by_tiles(wide, backend, 384)
    assert [level.shape for level in tiled] == [level.shape for level in whole]
    assert_same_objects(found(tiled), found(whole), least_share=0.95)


@pytest.mark.parametrize(
    ("size", "scale"), [((640, 512), 1.5), ((960, 540), 1376 / 960), ((1360, 765), 1), ((1920, 1080), 1)]
)
def test_ordinary_pictures_are_never_shrunk(size, scale):
    assert first_scale(*size) == scale


def test_a_large_picture_gets_a_second_look_unless_its_objects_are_large():
    scale = first_scale(4000, 3000)
    assert scale == 1376 / 4000
    assert second_scale(4000, 3000, np.array([[0, 0, 60, 30]])) == scale
    assert second_scale(4000, 3000, np.array([[0, 0, 10, 8]])) == 1
    assert second_scale(4000, 3000, np.zeros((0, 4))) == 1


def test_a_small_picture_is_enlarged_again_for_tiny_objects_and_a_video_only_for_small_ones():
    assert not may_look_again(1360, 765)
    assert second_scale(400, 300, np.array([[0, 0, 12, 6]])) == 3
    assert second_scale(400, 300, np.array([[0, 0, 24, 12]])) == 1.5
    assert [video_scale(1.3, np.array([[0, 0, side, side]])) for side in (16, 30)] == [1.3, 1]
    assert video_scale(0.5, np.array([[0, 0, 30, 30]])) == 0.5


def test_a_processor_without_bfloat16_or_vnni_finds_the_same(exact, wide, tmp_path):
    script = """if True:
        import sys, numpy, mcr_uod
        detector = mcr_uod.Detector(device="cpu", size=2880)
        found = detector.detect(numpy.load(sys.argv[1])).detections
        numpy.savez(sys.argv[2], xyxy=found.xyxy, confidence=found.confidence)
        print(detector.backend.name)
    """
    older = {"ONEDNN_MAX_CPU_ISA": "AVX2", "OV_CPU_MAX_ISA": "AVX2"}
    np.save(tmp_path / "in.npy", wide)
    command = [sys.executable, "-c", script, tmp_path / "in.npy", tmp_path / "out.npz"]
    assert "bf16" not in subprocess.check_output(command, env=os.environ | older, text=True)
    exact.size = wide.shape[1]
    assert_same_objects(sv.Detections(**np.load(tmp_path / "out.npz")), exact.detect(wide).detections)


def test_out_of_memory_is_retried_in_tiles_and_with_the_sparse_head(exact, wide, monkeypatch):
    picture, room, trunk = wide[:, :1600], 1100, exact.backend._trunk
    exact.size = 1600
    expected = exact.detect(picture).detections

    def cramped(pixels, *features):
        if features or pixels.shape[2] > room:
            raise torch.OutOfMemoryError
        return trunk(pixels)

    monkeypatch.setattr(exact.backend, "_trunk", cramped)
    monkeypatch.setattr(exact.backend, "_head", cramped)
    assert_same_objects(exact.detect(picture).detections, expected)
    room = 0
    with pytest.raises(InputError, match=r"out of memory.*--device cpu"):
        exact.detect(picture)


def test_a_compiled_graph_that_was_cut_short_is_made_again(wide):
    expected = Detector(device="cpu").detect(wide[:, :960]).detections
    blobs = list((cache_dir() / "compiled").iterdir())
    assert blobs
    for blob in blobs:
        half = blob.read_bytes()[: blob.stat().st_size // 2]
        blob.unlink()
        blob.write_bytes(half)
    assert np.array_equal(Detector(device="cpu").detect(wide[:, :960]).detections.xyxy, expected.xyxy)


def test_the_conversions_longest_unused_are_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("MCR_UOD_CACHE", str(tmp_path))
    monkeypatch.setattr("mcr_uod.inference.conversion.convert", lambda _, folder: folder.mkdir(parents=True))
    folders = []
    for number in range(13):
        folders.append(converted(BUNDLED_WEIGHTS, str(number)))
        os.utime(folders[-1], (number, number))
        converted(BUNDLED_WEIGHTS, "0")
    assert [number for number, folder in enumerate(folders) if not folder.exists()] == [1]
