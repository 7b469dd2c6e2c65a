import math

import numpy as np
import pytest
import rasterio
from PIL import ExifTags, Image

from mcr_uod.media.exif import photo_pose
from mcr_uod.media.geo import Camera, photo_locator
from mcr_uod.media.pose import Pose
from mcr_uod.media.projection import distance

# A 3:2 picture 3600 px wide has 100 px a millimetre, so 20 mm is 2000 px.
SIZE = (3600, 2400)
# At the equator, on WGS 84.
METRES_IN_A_DEGREE = np.array([110_574.3, 111_319.5])


def camera(**pose):
    return Camera(Pose(**{"lat": 0, "lon": 0, "altitude": 100, "heading": 0, "focal": 20} | pose), SIZE)


@pytest.mark.parametrize(
    ("pose", "pixel", "north_east"),
    [
        ({"pitch": -90}, (1800, 1200), (0, 0)),
        # 100 m over 2000 px is 5 cm a pixel.
        ({"pitch": -90}, (2800, 600), (30, 50)),
        ({"pitch": -90, "heading": 90}, (2800, 600), (-50, 30)),
        ({"pitch": -90, "roll": 180, "heading": 180}, (2800, 600), (30, 50)),
        ({"pitch": -45}, (1800, 1200), (100, 0)),
        # The centre is 200 m away along the ray, where 1000 px of 2000 are 100 m.
        ({"pitch": -30, "heading": 180}, (2800, 1200), (-173.205, -100)),
        # tan(45 + atan(1/2)) is 3.
        ({"pitch": -45}, (1800, 2200), (33.333, 0)),
        ({"pitch": -45, "roll": 90}, (2800, 1200), (33.333, 0)),
    ],
)
def test_projection_matches_cases_worked_by_hand(pose, pixel, north_east):
    assert camera(**pose).at(np.array([pixel]))[0] * METRES_IN_A_DEGREE == pytest.approx(north_east, abs=0.01)


def test_an_object_stands_at_its_centre_from_above_and_at_its_feet_from_the_side():
    box = np.array([[1700, 2000, 1900, 2200]])
    assert camera(pitch=-90).locate(box)[0] * METRES_IN_A_DEGREE == pytest.approx((-45, 0), abs=0.01)
    assert camera(pitch=0).locate(box)[0] * METRES_IN_A_DEGREE == pytest.approx((200, 0), abs=0.01)
    assert camera(pitch=0).locate(np.zeros((0, 4))).shape == (0, 2)


@pytest.mark.parametrize("pose", [{"pitch": 10}, {"pitch": -2}, {"pitch": -90, "altitude": -2}, {"pitch": math.nan}])
def test_no_position_is_guessed(pose):
    assert np.isnan(camera(**pose).at(np.array([[1800, 1200]]))).all()


def test_a_dji_photo(shared):
    assert photo_pose(shared / "data/files/DJI_0031.JPG").known() == pytest.approx(
        {"lat": 46.8423715, "lon": -91.9939536, "altitude": 40.2, "elevation": 198.71}
        | {"heading": 41.4, "pitch": -89.9, "roll": 0, "focal": 20},
        abs=1e-6,
    )


def test_the_same_car_in_two_photos_lands_in_one_place(shared):
    first = photo_locator(shared / "data/files/DJI_0031.JPG").at(np.array([[2700, 860]]))
    second = photo_locator(shared / "data/files/DJI_0032.JPG").at(np.array([[2630, 1670]]))
    assert distance(first, second) < 3


def test_what_a_photo_lacks_can_be_supplied(shared):
    path = shared / "data/files/sixteen-bit.tif"
    assert photo_locator(path) is None
    locator = photo_locator(path, Pose(pitch=-90, heading=0, ground=74.527))
    # 100 m up, with 5.5 mm at 266.67 px a millimetre.
    assert distance(*locator.at(np.array([[640, 480], [1280, 480]]))) == pytest.approx(100 * 640 / 1466.67, abs=0.01)


def dji_photo(path, pitch=-90, yaw=30, orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "S", 2: (10, 30, 0), 3: "E", 4: (20, 0, 36)})
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = 24
    fields = {"RelativeAltitude": 50, "GimbalPitchDegree": pitch, "GimbalYawDegree": yaw}
    xmp = "".join(f"<drone-dji:{name}>{value:+}</drone-dji:{name}>" for name, value in fields.items())
    Image.new("RGB", (400, 300)).save(path, exif=exif, xmp=xmp.encode())
    return path


@pytest.mark.parametrize(("orientation", "corner"), [(3, (400, 300)), (6, (300, 0)), (8, (0, 400))])
def test_a_turned_photo_puts_the_same_pixel_in_the_same_place(tmp_path, orientation, corner):
    plain = photo_locator(dji_photo(tmp_path / "a.jpg", pitch=-70))
    turned = photo_locator(dji_photo(tmp_path / "b.jpg", pitch=-70, orientation=orientation))
    assert (plain.pose.lat, plain.pose.lon) == pytest.approx((-10.5, 20.01))
    assert distance(plain.at(np.array([[0, 0]])), turned.at(np.array([corner]))) < 0.001


def test_a_gimbal_of_all_zeros_was_not_recorded(tmp_path):
    assert photo_pose(dji_photo(tmp_path / "a.jpg", pitch=0, yaw=0)).missing() == ["heading", "pitch"]


def test_a_geotiff_in_utm(tmp_path):
    grid = rasterio.Affine(0.5, 0, 499_990, 0, -0.5, 10)
    profile = {"width": 64, "height": 64, "count": 3, "dtype": "uint8", "crs": "EPSG:32633", "transform": grid}
    with rasterio.open(tmp_path / "a.tif", "w", **profile) as raster:
        raster.write(np.zeros((3, 64, 64), np.uint8))
    # Easting 500 000 and northing 0 are where the zone's central meridian meets the equator.
    assert photo_locator(tmp_path / "a.tif").locate(np.array([[10, 10, 30, 30]]))[0] == pytest.approx((0, 15), abs=1e-8)


def test_a_turned_geotiff_with_a_projection_of_its_own(shared):
    corner, right = photo_locator(shared / "data/files/geotiff.tif").at(np.array([[0, 0], [100, 0]]))
    # 53.3 km west of 25 degrees east, and 3730.6 km south of the equator.
    assert corner == pytest.approx((-33.70, 24.425), abs=0.005)
    assert distance(corner, right) == pytest.approx(563.9, abs=0.2)
    assert right[1] < corner[1]
