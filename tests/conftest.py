import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("MCR_UOD_TEST_DATA") or Path(__file__).parents[2] / "shared")


@pytest.fixture(scope="session")
def shared():
    """The folder of real footage, which may not be redistributed with the code."""
    if not (SHARED / "data").is_dir():
        reason = f"real footage not found in {SHARED / 'data'}; set MCR_UOD_TEST_DATA"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MCR_UOD_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def detector(private_cache):
    from mcr_uod import Detector

    return Detector()


@pytest.fixture(scope="session")
def street(shared):
    """A 1360x765 drone photo with cars and people, from the split that is never trained on."""
    from PIL import Image

    photos = sorted((shared / "data/visdrone/val/images").iterdir())
    return next(path for path in photos if Image.open(path).size == (1360, 765))
