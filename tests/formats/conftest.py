import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def put(tmp_path):
    """Write a text file, or a blank picture if given a size, under tmp_path."""

    def write(name, content=(200, 100)):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_bytes(content.encode())
        else:
            Image.fromarray(np.zeros((content[1], content[0], 3), np.uint8)).save(path)
        return path

    return write
