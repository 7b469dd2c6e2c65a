"""Where bundled files and caches live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries assets/ and prompts/ inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
PROMPTS = _ROOT / "prompts"
BUNDLED_WEIGHTS = ASSETS / "mcr-uod-n.safetensors"


def cache_dir() -> Path:
    """The folder for what can be computed again: text embeddings and compiled models."""
    return Path(os.environ.get("MCR_UOD_CACHE") or platformdirs.user_cache_dir("mcr-uod"))
