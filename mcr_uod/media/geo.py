"""Placing what a picture shows on the map, from its camera's pose or from a GeoTIFF's own grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pyproj import CRS, Transformer

from mcr_uod.media.exif import photo_pose
from mcr_uod.media.images import open_image, picture_size
from mcr_uod.media.pose import Pose
from mcr_uod.media.projection import footing, project

FLAT_GROUND = (
    "Positions assume flat ground at the height of the take-off point (or at the altitude or ground level given), "
    "and a lens without distortion."
)
_GEO_KEY_DIRECTORY = 34735


@dataclass(frozen=True)
class Camera:
    pose: Pose
    size: tuple[int, int]
    assumption = FLAT_GROUND

    def at(self, points: np.ndarray) -> np.ndarray:
        """(N, 2) pixels to (N, 2) latitude and longitude, NaN where there is none."""
        return project(self.pose, self.size, points)

    def locate(self, xyxy: np.ndarray) -> np.ndarray:
        """Where the objects in (N, 4) boxes stand."""
        return self.at(footing(self.pose, xyxy))


@dataclass(frozen=True)
class Orthophoto:
    to_grid: np.ndarray
    """(2, 3), from pixels to the file's coordinate system."""
    to_wgs84: Transformer
    assumption = "Positions in a GeoTIFF come from its own grid, and are as good as that is."

    def at(self, points: np.ndarray) -> np.ndarray:
        x, y = (np.reshape(points, (-1, 2)) @ self.to_grid[:, :2].T + self.to_grid[:, 2]).T
        places = np.column_stack(self.to_wgs84.transform(x.tolist(), y.tolist())[::-1])
        return np.where(np.isfinite(places), places, np.nan)

    def locate(self, xyxy: np.ndarray) -> np.ndarray:
        return self.at(np.reshape(xyxy, (-1, 2, 2)).mean(axis=1))


Locator = Camera | Orthophoto


def photo_locator(path: str | Path, pose: Pose | None = None) -> Locator | None:
    """What places this picture's boxes, or None if the file and `pose` together do not say enough."""
    if orthophoto := _orthophoto(Path(path)):
        return orthophoto
    whole = photo_pose(path).overridden(pose)
    return None if whole.missing() else Camera(whole, picture_size(path))


def lacking(name: str, missing: Sequence[str]) -> str:
    """The note for a file that gets no positions."""
    return f"{name}: no positions, since the camera's pose lacks {', '.join(missing)}."


def _orthophoto(path: Path) -> Orthophoto | None:
    with open_image(path) as image:
        if image.format != "TIFF" or _GEO_KEY_DIRECTORY not in image.getexif():
            return None
    import rasterio  # GDAL takes a third of a second to load, and few pictures need it.

    with rasterio.open(path.absolute(), driver="GTiff") as raster:
        if not raster.crs or raster.transform.is_identity:
            return None
        crs, to_grid = CRS.from_wkt(raster.crs.to_wkt()), np.reshape(raster.transform[:6], (2, 3))
    if crs.is_engineering:  # A site's own grid, which is not tied to the Earth.
        return None
    return Orthophoto(to_grid, Transformer.from_crs(crs, "EPSG:4326", always_xy=True))
