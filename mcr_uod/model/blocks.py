"""The one place that imports Ultralytics, so that its side effects are undone once."""

import os

import cv2
import PIL.Image
import torch

# torch fixes its thread count at first use. Asking now keeps Ultralytics from lowering it to one.
torch.get_num_threads()
_open_image, _opencv_threads = PIL.Image.open, cv2.getNumThreads()
_environment = dict(os.environ)
os.environ.setdefault("YOLO_VERBOSE", "False")  # Its first import would print a greeting into our JSON.

from ultralytics.nn.modules import Conv  # noqa: E402
from ultralytics.nn.tasks import parse_model, torch_safe_load, yaml_model_load  # noqa: E402
from ultralytics.optim.muon import muon_update  # noqa: E402
from ultralytics.utils.metrics import bbox_iou  # noqa: E402
from ultralytics.utils.torch_utils import fuse_conv_and_bn, initialize_weights  # noqa: E402

# Its version of Image.open tries to install a package whenever a file is not a picture.
PIL.Image.open = _open_image
cv2.setNumThreads(_opencv_threads)
for _name in {"OMP_NUM_THREADS", "YOLO_VERBOSE"} - _environment.keys():  # Child processes would inherit them.
    os.environ.pop(_name, None)

__all__ = [
    "Conv",
    "bbox_iou",
    "fuse_conv_and_bn",
    "initialize_weights",
    "muon_update",
    "parse_model",
    "torch_safe_load",
    "yaml_model_load",
]
