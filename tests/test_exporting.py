import json

import numpy as np
import openvino as ov
import pytest
from typer.testing import CliRunner

from mcr_uod import Detector
from mcr_uod.cli import app
from mcr_uod.inference.merging import merge
from mcr_uod.media.images import read_image

CLASSES = ["van", "pedestrian", "car"]  # Neither sorted nor reversed.
CONF = 0.1


def run(*arguments):
    return CliRunner().invoke(app, ["export", *map(str, arguments)])


@pytest.fixture(scope="module")
def picture(shared):
    return read_image(shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg")


def assert_as_in_torch(model, rgb, **query):
    found = Detector(device="cpu", size=max(rgb.shape), exact=True).detect(rgb, CLASSES, conf=CONF, **query).detections
    boxes, scores = model(rgb[None].copy())
    boxes, scores = merge(*(rows[scores.max(1) >= CONF] for rows in (boxes, scores)))
    assert len(found) > 5
    assert boxes.clip(0, rgb.shape[1::-1] * 2) == pytest.approx(found.xyxy, abs=0.02)
    assert scores == pytest.approx(np.asarray(found.data["class_scores"]), abs=2e-4)


def test_onnx_finds_what_torch_does_at_any_size(picture, tmp_path, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    assert run("--out", tmp_path / "new", "--classes", ",".join(CLASSES), "--tau", 0.9).exit_code == 0
    session = onnxruntime.InferenceSession(tmp_path / "new/mcr-uod.onnx", providers=["CPUExecutionProvider"])
    assert json.loads(session.get_modelmeta().custom_metadata_map["classes"]) == CLASSES
    for rgb in (picture[400:720, 400:1040], picture[200:712, 600:952]):
        assert_as_in_torch(lambda batch: session.run(["boxes", "scores"], {"picture": batch}), rgb, tau=0.9)


def test_openvino_holds_the_dictionary_that_was_asked_for(picture, tmp_path):
    from mcr_uod.language.templates import PAPER_TEMPLATES

    prompts = [template.text for template in PAPER_TEMPLATES[-2:]]
    (tmp_path / "night.txt").write_text("\n".join(prompts))
    out = tmp_path / "model/night.xml"
    assert run("--out", out, "--classes", ",".join(CLASSES), "--prompts", tmp_path / "night.txt").exit_code == 0
    assert sorted(path.name for path in out.parent.iterdir()) == ["night.bin", "night.xml"]
    graph = ov.Core().read_model(out)
    assert json.loads(graph.get_rt_info(["mcr_uod", "templates"]).astype(str)) == prompts
    compiled = ov.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

    def model(batch):
        outputs = compiled({"picture": batch})
        return outputs["boxes"], outputs["scores"]

    assert_as_in_torch(model, picture[400:720, 400:1040], prompts=prompts)
    with pytest.raises(AssertionError):
        assert_as_in_torch(model, picture[400:720, 400:1040])


def test_a_fixed_shape(tmp_path):
    assert run("--out", tmp_path / "fixed.onnx", "--shape", "96x64").exit_code == 0
    graph = ov.Core().read_model(tmp_path / "fixed.onnx")
    assert [list(port.shape) for port in (*graph.inputs, *graph.outputs)] == [[1, 64, 96, 3], [126, 4], [126, 10]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "model.pt"], "end in .onnx or .xml"),
        (["--out", "model.onnx", "--format", "openvino"], "ends in .xml"),
        (["--shape", "1360x765"], "multiples of 32"),
        (["--classes", "car, red truck"], "'red truck' is found with CLIP"),
        (["--shape", "640"], "WIDTHxHEIGHT"),
        (["--weights", "absent.safetensors"], "no such weights"),
    ],
)
def test_a_bad_option_is_named_and_writes_nothing(options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in str(run(*options).exception)
    assert not list(tmp_path.iterdir())
