"""An orthomosaic that is past the limit for other pictures."""

import json

import numpy as np
import pytest
import rasterio
import supervision as sv
from PIL import Image
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.errors import InputError
from mcr_uod.media.images import read_image
from mcr_uod.media.rasters import open_raster

# The photo lies across the point where four windows meet, at a multiple of the coarsest stride.
CORNER = np.array([2560 - 672, 2560 - 384])


def write_geotiff(path, size, rgb, metres, corner=(0, 0), **options):
    grid = {"crs": "EPSG:32633", "transform": rasterio.Affine(metres, 0, 500_000, 0, -metres, 0)}
    layout = {"count": 3, "dtype": rgb.dtype, "tiled": True, "sparse_ok": True, "photometric": "RGB", "nodata": 0}
    with rasterio.open(path, "w", "GTiff", *size, **grid, **layout, **options) as file:
        file.write(rgb.clip(1).transpose(2, 0, 1), window=rasterio.windows.Window(*corner, *rgb.shape[1::-1]))
    return path


@pytest.fixture(scope="module")
def photo(shared):
    return read_image(shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg")


def test_objects_on_the_seams_are_found_once_placed_drawn_and_reported(detector, photo, tmp_path):
    path = write_geotiff(tmp_path / "site.tif", (14_000, 13_000), photo, 0.05, CORNER, bigtiff=True)
    with pytest.raises(InputError, match="`mcr-uod detect` takes a TIFF of any size"):
        read_image(path)
    run = CliRunner().invoke(app, ["detect", str(path), "--out", str(tmp_path / "out"), "--render", "--report"])
    assert run.exit_code == 0, run.output
    written = json.loads((tmp_path / "out/site.json").read_text())
    assert (written["width"], written["height"]) == (14_000, 13_000)

    around = np.pad(photo.clip(1), ((256, 256), (256, 256), (0, 0)), constant_values=255)
    expected = detector.detect(around).detections
    boxes = np.array([row["xyxy"] for row in written["detections"]])
    overlap = sv.box_iou_batch(expected.xyxy + np.tile(CORNER - 256, 2), boxes)
    assert (overlap.max(1)[expected.confidence > 0.4] > 0.8).mean() > 0.97
    assert len(boxes) == pytest.approx(len(expected), rel=0.05)
    south = -written["detections"][0]["lat"] * 110_574 * 0.9996
    assert south == pytest.approx(0.05 * boxes[0, 1::2].mean(), abs=0.05)
    assert Image.open(tmp_path / "out/site.jpg").width == 8192
    assert (tmp_path / "out/survey.html").read_text().count("data:image/jpeg") >= min(len(boxes), 200)


def test_a_finer_ground_resolution_is_read_shrunk_and_boxes_keep_the_files_pixels(
    detector, photo, tmp_path, monkeypatch
):
    monkeypatch.setattr("mcr_uod.media.images.MAX_PIXELS", 10**6)
    path = write_geotiff(tmp_path / "fine.tif", (2720, 1530), photo.repeat(2, 0).repeat(2, 1), 0.02)
    sure = detector.detect(photo, conf=0.5).detections
    assert (sv.box_iou_batch(2 * sure.xyxy, detector.detect(path).detections.xyxy).max(1) > 0.7).mean() > 0.9


def test_sixteen_bits_get_one_range_for_all_windows(tmp_path):
    ramp = np.linspace(1000, 3000, 512).astype(np.uint16)[None, :, None].repeat(256, 0).repeat(3, 2)
    with open_raster(write_geotiff(tmp_path / "deep.tif", (512, 256), ramp, 1)) as raster:
        half = np.array([256, 256])
        left, right = (raster.read(np.array([x, 0]), half + np.array([x, 0]), half) for x in (0, 256))
    assert np.hstack([left, right])[0, [0, 255, 256, 511], 0] == pytest.approx([0, 127, 128, 255], abs=1)
