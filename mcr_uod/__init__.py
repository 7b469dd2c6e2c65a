"""Find objects in drone footage by naming them."""

import os
from typing import TYPE_CHECKING, Any

# Dependencies read these at import. They stop telemetry, version checks and run-time installs.
os.environ.setdefault("YOLO_OFFLINE", "1")
os.environ.setdefault("YOLO_AUTOINSTALL", "False")
os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from mcr_uod.detector import Detector

__all__ = ["Detector"]


def __getattr__(name: str) -> Any:
    # Imported on demand, so that `mcr-uod --help` does not wait for the model's libraries.
    if name == "Detector":
        from mcr_uod.detector import Detector

        return Detector
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
