import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from mcr_uod.errors import InputError
from mcr_uod.media import images
from mcr_uod.media.images import picture_size, read_image

QUARTERS = np.array([[(200, 30, 30), (30, 200, 30)], [(30, 30, 200), (220, 220, 220)]], np.uint8)
PICTURE = QUARTERS.repeat(32, axis=0).repeat(48, axis=1)


def centres(rgb):
    return rgb[len(rgb) // 4 :: len(rgb) // 2, rgb.shape[1] // 4 :: rgb.shape[1] // 2].astype(int)


def save(image, path, **options):
    if path.suffix == ".heic":
        pillow_heif.encode("RGB", image.size, image.tobytes(), path, **options)
    else:
        image.save(path, **options)
    return path


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp", ".heic"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_upright(tmp_path, orientation, suffix):
    turned = Image.fromarray(PICTURE)
    turned.getexif()[274] = {6: 8, 8: 6}.get(orientation, orientation)
    stored = Image.fromarray(np.array(ImageOps.exif_transpose(turned)))
    exif = Image.Exif()
    exif[274] = orientation
    path = save(stored, tmp_path / f"a{suffix}", exif=exif.tobytes())
    rgb = read_image(path)
    assert (rgb.shape, picture_size(path)) == (PICTURE.shape, (96, 64))
    assert np.abs(centres(rgb) - QUARTERS).max() < 10


@pytest.mark.parametrize(
    ("name", "mode"),
    [("снимок 1.JPG", "CMYK"), ("a.png", "RGBA"), ("a.png", "P"), ("a.png", "LA"), ("a.jpg", "L"), ("a.avif", "RGB")],
)
def test_colour_modes(tmp_path, name, mode):
    image = Image.fromarray(PICTURE).convert(mode, dither=Image.Dither.NONE)
    rgb = read_image(save(image, tmp_path / name))
    assert rgb.dtype == np.uint8
    assert np.abs(centres(rgb) - centres(np.array(image.convert("RGB")))).max() < 10


@pytest.mark.parametrize("suffix", [".tif", ".png"])
def test_sixteen_bits_are_stretched(tmp_path, suffix):
    grey, colour = tmp_path / f"grey{suffix}", tmp_path / f"colour{suffix}"
    cv2.imwrite(grey, PICTURE[..., 0].astype(np.uint16) + 7000)
    cv2.imwrite(colour, PICTURE[..., ::-1].astype(np.uint16) * 16)
    assert centres(read_image(grey))[..., 0].tolist() == [[228, 0], [0, 255]]
    assert centres(read_image(colour))[0, 0].tolist() == [228, 0, 0]


def test_a_dji_photo_that_is_mpo(shared):
    path = shared / "data/files/DJI_0031.JPG"
    assert np.abs(read_image(path)[::50, ::50].astype(int) - np.array(Image.open(path))[::50, ::50]).mean() < 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a picture"),
        (lambda data: b"shopping list", "not a picture"),
        (lambda data: data[:20], "damaged"),
        (lambda data: data[:-200], "damaged"),
        (lambda data: b"\0\0\0\x18ftypheic" + data, "damaged"),
    ],
)
def test_a_bad_file_gets_one_line_though_ultralytics_has_patched_pillow(tmp_path, capfd, spoil, cause):
    import ultralytics  # noqa: F401

    path = save(Image.fromarray(PICTURE), tmp_path / "a.jpg")
    path.write_bytes(spoil(path.read_bytes()))
    capfd.readouterr()
    with pytest.raises(InputError, match=f"a.jpg: .*{cause}") as caught:
        read_image(path)
    assert "\n" not in str(caught.value) and capfd.readouterr() == ("", "")


def test_the_pixel_limit(tmp_path):
    Image.new("1", (14000, 14000)).save(tmp_path / "vast.png")
    with pytest.raises(InputError, match=f"limit of {images.MAX_PIXELS // 10**6} megapixels"):
        read_image(tmp_path / "vast.png")
