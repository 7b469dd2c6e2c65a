"""Reading a TIFF that is too large for memory, a window at a time."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import rasterio.warp
from rasterio.enums import ColorInterp, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window

from mcr_uod.errors import InputError
from mcr_uod.media.images import stretch
from mcr_uod.media.projection import distance

_CACHE_BYTES = 256 * 2**20  # GDAL would take a twentieth of the memory.
_SAMPLE_SIDE = 1024


class Raster:
    """Its windows look as `read_image` would give them: 8-bit RGB, white where there is no data."""

    def __init__(self, file: rasterio.DatasetReader) -> None:
        self._file, self.size = file, np.array([file.width, file.height])
        self._bands = [1, 2, 3] if file.count >= 3 else [1]
        self._sample = None
        if file.dtypes[0] != "uint8":  # One range for all windows, or each would get a contrast of its own.
            shape = len(self._bands), _SAMPLE_SIDE, _SAMPLE_SIDE
            self._sample = file.read(self._bands, out_shape=shape, masked=True).compressed()

    @property
    def metres_a_pixel(self) -> float | None:
        """On the ground, at the centre."""
        if not self._file.crs or not (self._file.crs.is_geographic or self._file.crs.is_projected):
            return None
        x, y = self.size / 2
        xs, ys = self._file.xy([y, y + 1], [x, x + 1])
        lons, lats = rasterio.warp.transform(self._file.crs, "EPSG:4326", xs, ys)
        return float(distance(*np.column_stack([lats, lons]))[0]) / 2**0.5

    def read(self, start: np.ndarray, stop: np.ndarray, size: np.ndarray) -> np.ndarray:
        """The window between two corners (x, y), resampled to a width and height."""
        window, shape = Window(*start, *(stop - start)), tuple(size[::-1])
        smooth = Resampling.average if (size <= stop - start).all() else Resampling.bilinear
        bands = self._file.read(self._bands, window=window, out_shape=(len(self._bands), *shape), resampling=smooth)
        bands = bands if self._sample is None else stretch(bands.astype(np.float32), self._sample)
        rgb = np.dstack([bands[channel % len(bands)] for channel in range(3)])
        rgb[self._file.dataset_mask(window=window, out_shape=shape) == 0] = 255
        return rgb

    def overview(self, long_side: int) -> np.ndarray:
        return self.read(np.zeros(2), self.size, np.ceil(self.size * long_side / self.size.max()).astype(int))


@contextmanager
def open_raster(path: Path) -> Iterator[Raster]:
    """A fault in reading it becomes an InputError."""
    try:
        with rasterio.Env(GDAL_CACHEMAX=_CACHE_BYTES):
            with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
                file = rasterio.open(path.absolute(), driver="GTiff")
            with file:
                if ColorInterp.palette in file.colorinterp:
                    raise InputError(f"{path}: a TIFF of this size must hold RGB or grey values, not a palette's")
                yield Raster(file)
    except RasterioError as error:
        raise InputError(f"{path}: the picture is damaged or unsupported ({type(error).__name__})") from error
