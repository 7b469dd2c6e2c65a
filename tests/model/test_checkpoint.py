import json
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.numpy import save_file as save_arrays
from safetensors.torch import save_file

from mcr_uod.errors import InputError
from mcr_uod.model import checkpoint
from mcr_uod.model.config import SCALES, Header, ModelConfig, read_header, read_picture_hashes
from mcr_uod.model.network import Network
from mcr_uod.model.trunk import Trunk
from mcr_uod.paths import BUNDLED_WEIGHTS

FORMAT_1_HEADER = Path(__file__).with_name("format-1-header.json")


@pytest.fixture(scope="module")
def yolo():
    from ultralytics.nn.tasks import DetectionModel

    torch.manual_seed(0)
    model = DetectionModel("yolov8n.yaml", nc=3, verbose=False)
    for _ in range(3):  # Settle the batch norms, or the signal dies out and any two networks agree.
        for layer in model.modules():
            layer.momentum = 1.0
        model(torch.rand(2, 3, 96, 96))
    return model.eval()


@pytest.mark.parametrize("suffix", [".safetensors", ".pt"])
@torch.no_grad()
def test_yolov8_weights_give_the_same_features_and_boxes_here(yolo, tmp_path, suffix):
    path = tmp_path / f"yolo{suffix}"
    torch.save({"model": yolo}, path) if suffix == ".pt" else save_file(yolo.state_dict(), path)
    network = Network(ModelConfig(classes=("car",))).eval()
    checkpoint.initialize(network, path)

    picture = torch.rand(1, 3, 64, 96)
    theirs = yolo(picture)[1]
    features = network.trunk(picture)
    assert features[2].std() > 0.01
    torch.testing.assert_close(list(features), list(theirs["feats"]))
    torch.testing.assert_close(network.head(features)[0].mT, theirs["boxes"])


def test_weights_of_another_scale_are_refused(yolo, tmp_path):
    save_file(yolo.state_dict(), tmp_path / "n.safetensors")
    with pytest.raises(InputError, match="not weights of a YOLOv8 at scale s"):
        checkpoint.initialize(Network(ModelConfig("s")), tmp_path / "n.safetensors")


def test_every_scale_has_yolov8s_widths():
    with torch.device("meta"):
        widths = [Trunk(scale).widths for scale in SCALES]
    assert widths == [[64, 128, 256], [128, 256, 512], [192, 384, 576], [256, 512, 512], [320, 640, 640]]


def test_a_checkpoint_keeps_configuration_weights_and_hashes(tmp_path):
    network = Network(ModelConfig(bacr=False, classes=("car", "猫")))
    network.trunk.neck["12"].cv1.bn.running_var.fill_(1e6)  # Too large for half precision.
    hashes = np.arange(64, dtype=np.uint8).reshape(2, 32)
    checkpoint.save(tmp_path / "w.safetensors", network, Header(network.config, {"steps": 3}), hashes)
    assert read_header(tmp_path / "w.safetensors") == Header(network.config, {"steps": 3})
    assert (read_picture_hashes(tmp_path / "w.safetensors") == hashes).all()
    loaded = checkpoint.load(tmp_path / "w.safetensors")
    torch.testing.assert_close(loaded.state_dict(), network.state_dict(), rtol=1e-3, atol=1e-4)


def test_a_checkpoint_of_format_1_opens(tmp_path):
    stored = json.loads(FORMAT_1_HEADER.read_text())
    tensors = {name: np.ones(shape, np.float16) for name, shape in stored["shapes"].items()}
    save_arrays(tensors, tmp_path / "old.safetensors", stored["metadata"])
    network = checkpoint.load(tmp_path / "old.safetensors")
    assert len(network.config.classes) == 16
    assert all((tensor == 1).all() for tensor in network.state_dict().values())


def test_files_that_are_no_usable_checkpoint_name_the_cause(tmp_path):
    (tmp_path / "cut").write_bytes(BUNDLED_WEIGHTS.read_bytes()[:100_000])
    save_arrays({"x": np.zeros(1)}, tmp_path / "foreign")
    save_arrays({"x": np.zeros(1)}, tmp_path / "newer", {"mcr-uod": '{"format_version": 99}'})
    causes = {"absent": "no such", "cut": "not a complete", "foreign": "not an mcr-uod", "newer": "needs a newer"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=f"{name}: .*{cause}"):
            read_header(tmp_path / name)


def test_the_bundled_weights_are_the_full_model_and_small():
    config = read_header(BUNDLED_WEIGHTS).config
    assert (config.scale, config.lgre, config.bacr) == ("n", True, True)
    assert BUNDLED_WEIGHTS.stat().st_size < 10e6
