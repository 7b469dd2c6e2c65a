"""Reading pictures as upright 8-bit RGB, and writing them."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageFile

from mcr_uod.errors import InputError
from mcr_uod.files import replacing

MAX_PIXELS = 175_000_000
PICTURE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".mpo", ".png", ".tif", ".tiff", ".webp", ".bmp", ".heic", ".heif", ".avif"}
)

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_DEEP_GREY_MODES = ("I", "I;16", "I;16L", "I;16B", "I;16N", "F")
# EXIF orientation -> (swap rows and columns, then this cv2.flip code).
_TURNS = {2: (False, 1), 3: (False, -1), 4: (False, 0), 5: (True, None), 6: (True, 1), 7: (True, -1), 8: (True, 0)}


def read_image(path: str | Path) -> np.ndarray:
    """The picture as an upright (height, width, 3) RGB uint8 array. Its content decides the format, not its name."""
    with open_image(path) as image:
        check_pixels(path, image)
        swap, flip = _turn(image)
        pixels = _decode(image, Path(path))
    if swap:
        pixels = cv2.transpose(pixels)
    return pixels if flip is None else cv2.flip(pixels, flip)


def check_pixels(path: str | Path, image: Image.Image) -> None:
    if image.width * image.height > MAX_PIXELS:
        remedy = "; `mcr-uod detect` takes a TIFF of any size" if image.format == "TIFF" else ""
        limit = f"the limit of {MAX_PIXELS // 10**6} megapixels"
        raise InputError(f"{path}: {image.width}x{image.height} is past {limit}{remedy}")


def is_too_large_a_tiff(path: str | Path) -> bool:
    """Whether it must be read by windows, as an orthomosaic often must."""
    with open_image(path) as image:
        return image.format == "TIFF" and image.width * image.height > MAX_PIXELS


def picture_size(path: str | Path) -> tuple[int, int]:
    """The width and height that `read_image` would give, from the file's header."""
    with open_image(path) as image:
        swap, _ = _turn(image)
        return (image.height, image.width) if swap else image.size


def is_plain(path: str | Path) -> bool:
    """Whether any library reads the file as `read_image` does: an upright 8-bit JPEG or PNG."""
    with open_image(path) as image:
        kind_is_common = image.format in ("JPEG", "MPO", "PNG") and image.mode in ("RGB", "L")
        return kind_is_common and _turn(image) == (False, None)


def write_image(path: Path, rgb: np.ndarray, comment: bytes = b"") -> None:
    with replacing(path) as draft:
        Image.fromarray(rgb).save(draft, quality=92, comment=comment)


@contextmanager
def open_image(path: str | Path) -> Iterator[ImageFile.ImageFile]:
    """The picture, not yet decoded, with its metadata. A fault in reading it becomes an InputError."""
    try:
        with Path(path).open("rb") as file:
            image = _identify(file)
            if image is None:
                raise InputError(f"{path}: not a picture (JPEG, PNG, TIFF, WebP, BMP, HEIC and AVIF are read)")
            yield image
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, RuntimeError, struct.error) as error:
        cause = getattr(error, "strerror", None) or f"the picture is damaged or unsupported ({error})"
        raise InputError(f"{path}: {' '.join(cause.split())}") from error


def _identify(file: BinaryIO) -> ImageFile.ImageFile | None:
    # Not Image.open: Ultralytics replaces it with one that tries to install a package when a file is no picture.
    prefix = file.read(16)
    file.seek(0)
    if prefix[4:8] == b"ftyp" and prefix[8:12] in _HEIC_BRANDS:
        from pillow_heif import HeifImageFile

        return HeifImageFile(file)
    Image.init()
    for name in _FORMATS:
        factory, accepts = Image.OPEN.get(name, (None, None))
        if factory and accepts and accepts(prefix) is True:
            return factory(file, "")
    return None


def _turn(image: Image.Image) -> tuple[bool, int | None]:
    if image.format == "TIFF":  # Pillow turns these upright by itself.
        return False, None
    # A PNG's own getexif decodes the whole picture, in case the tag comes last.
    exif = Image.Image.getexif(image) if image.format == "PNG" else image.getexif()
    return _TURNS.get(exif.get(ExifTags.Base.Orientation, 1), (False, None))


def _decode(image: ImageFile.ImageFile, path: Path) -> np.ndarray:
    if image.format in ("JPEG", "MPO") and image.mode == "RGB":
        # OpenCV decodes straight into an array. It pads a file that was cut short, so those are left to Pillow.
        data = path.read_bytes()
        if data.rstrip(b"\0").endswith(b"\xff\xd9"):
            bgr = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
            if bgr is not None:
                return cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, dst=bgr)
    if image.mode in _DEEP_GREY_MODES:
        return cv2.cvtColor(stretch(np.asarray(image, np.float32)), cv2.COLOR_GRAY2RGB)
    if image.format in ("TIFF", "PNG") and image.mode == "RGB" and ";16" in str(image.tile[0].args):
        # Pillow keeps the high byte of 16-bit colour, which is black when a camera fills only 10 or 12 bits.
        deep = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
        if deep is not None and deep.shape == (image.height, image.width, 3) and deep.max() < 2**14:
            return stretch(deep[..., ::-1].astype(np.float32))
    if image.has_transparency_data:
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        return np.array(on_white.convert("RGB"))
    return np.array(image.convert("RGB"))


def stretch(values: np.ndarray, sample: np.ndarray | None = None) -> np.ndarray:
    """To 8 bits by the range in use, here or in `sample`: thermal and multispectral cameras fill little of their 16."""
    sample = values if sample is None else sample
    known = sample[np.isfinite(sample)]
    low, high = np.percentile(known, [0.05, 99.95]) if known.size else (0, 1)
    scaled = (np.nan_to_num(values, nan=low) - low) * (255 / ((high - low) or 1))
    return scaled.clip(0, 255).round().astype(np.uint8)
