"""A video's camera pose over time, from DJI subtitles in a side file or inside the video."""

import math
import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.files import open_text
from mcr_uod.media.exif import is_fix
from mcr_uod.media.pose import Pose
from mcr_uod.media.video import open_video

MAX_GAP_SECONDS = 2
"""No pose is given for a moment that is further than this from every reading."""

_NUMBER = r"[-+]?\d+(?:\.\d+)?"
_START = re.compile(r"(\d+):(\d\d?):(\d\d?)(?:[,.](\d+))?\s*-+>")
_CLOCK = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)[ t]+(\d\d?):(\d\d):(\d\d)(?:[,.](\d{3}))?")
_FIELD = re.compile(
    r"(?<![\w.])(latitude|longt?itude|rel_alt|abs_alt|altitude|barometer|hb|h|gb_yaw|gb_pitch|gb_roll|focal_len|"
    rf"dzoom_ratio|dzoom)[\s:=]+({_NUMBER})"
)
_GROUP = re.compile(r"(?<![\w.])(gps|rtk|g\.pry)\s*\(([^)]*)\)")
_NAMES = {
    "latitude": "lat",
    "longitude": "lon",
    "longtitude": "lon",
    "rel_alt": "altitude",
    "barometer": "altitude",
    "hb": "altitude",
    "h": "altitude",
    "abs_alt": "elevation",
    # Most drones that write this key mean sea level, so it counts only once the user gives the ground's level.
    "altitude": "elevation",
    "gb_yaw": "heading",
    "gb_pitch": "pitch",
    "gb_roll": "roll",
}
_COLUMNS = ("lat", "lon", "altitude", "elevation", "heading", "pitch", "roll", "focal")
_CIRCULAR = ("lon", "heading", "roll")


@dataclass(frozen=True)
class Telemetry:
    times: np.ndarray
    """Seconds into the video, rising."""
    readings: Pose
    """Each field holds a value for each time."""

    @property
    def is_coarse(self) -> bool:
        """Whether positions have only four decimals, as older drones write them."""
        places = np.array([self.readings.lat, self.readings.lon])
        places = places[~np.isnan(places)]
        return bool(len(places)) and np.allclose(places, places.round(4), rtol=0, atol=1e-9)

    def at(self, times: np.ndarray) -> Pose:
        """The pose at each time, between the readings on either side."""
        values = {}
        for name, column in self.readings.known().items():
            valid = ~np.isnan(column)
            when, readings = self.times[valid], np.asarray(column)[valid]
            if name in _CIRCULAR:
                between = (np.interp(times, when, np.unwrap(readings, period=360)) + 180) % 360 - 180
            else:
                between = np.interp(times, when, readings)
            after = np.searchsorted(when, times).clip(max=len(when) - 1)
            gap = np.minimum(abs(when[after] - times), abs(when[(after - 1).clip(0)] - times))
            values[name] = np.where(gap <= MAX_GAP_SECONDS, between, np.nan)
        return Pose(**values)


def video_telemetry(path: str | Path, srt: str | Path | None = None) -> Telemetry | None:
    """From `srt`, else the .SRT file of the same name beside the video, else its own subtitles. None without any."""
    path = Path(path)
    if srt:
        if telemetry := read_srt(srt):
            return telemetry
        raise InputError(f"{srt}: holds no position, height or direction of the camera")
    return next(map(read_srt, srts_beside(path)), None) or _gather(_embedded_cues(path))


def srts_beside(video: Path) -> list[Path]:
    return sorted(file for file in video.parent.iterdir() if file.name.lower() == f"{video.stem}.srt".lower())


def read_srt(path: str | Path) -> Telemetry | None:
    """None if the subtitles hold no position, height or direction."""
    with open_text(Path(path)) as lines:
        return _gather(_file_cues(lines, Path(path)))


def _gather(cues: Iterable[tuple[float, str]]) -> Telemetry | None:
    numbers = array("d")
    for seconds, text in cues:
        values = _read_cue(text.lower())
        numbers.extend([seconds, *(values.get(name, math.nan) for name in _COLUMNS)])
    table = np.reshape(numbers, (-1, 1 + len(_COLUMNS)))
    times, *columns = table[np.argsort(table[:, 0], kind="stable")].T
    readings = Pose(**dict(zip(_COLUMNS, columns, strict=True)))
    return Telemetry(times, readings) if readings.known() else None


def _file_cues(lines: Iterable[str], path: Path) -> Iterator[tuple[float, str]]:
    """One dialect has no time codes. Its cues are timed by the clock that they show."""
    first_clock = None
    for number, start, text in _blocks(lines):
        if start is None and (clock := _CLOCK.search(text)):
            year, month, day, hour, minute, second, thousandths = (int(part or 0) for part in clock.groups())
            try:
                now = datetime(year, month, day, hour, minute, second, thousandths * 1000)
            except ValueError:
                raise InputError(f"{path}, line {number}: {clock[0]!r} is not a date and time") from None
            first_clock = first_clock or now
            start = (now - first_clock).total_seconds()
        if start is not None:
            yield start, text
        elif _read_cue(text.lower()):
            raise InputError(f"{path}, line {number}: expected a time code such as 00:00:01,000 --> 00:00:02,000")


def _blocks(lines: Iterable[str]) -> Iterator[tuple[int, float | None, str]]:
    """Each cue's first line, start and text. Counters and time codes part them: blank lines get lost or doubled."""
    first, start, text = 1, None, ""
    for number, line in enumerate(map(str.strip, lines), 1):
        code = _START.match(line)
        if code or line.isdigit():
            if text:
                yield first, start, text
            first, start, text = number, None, ""
            if code:
                start = int(code[1]) * 3600 + int(code[2]) * 60 + float(f"{code[3]}.{code[4] or 0}")
        elif line:
            text += f" {line}"
    if text:
        yield first, start, text


def _embedded_cues(path: Path) -> Iterator[tuple[float, str]]:
    with open_video(path) as container:
        if not container.streams.subtitles:
            return
        video = container.streams.video[0]
        origin = float((video.start_time or 0) * (video.time_base or 0))
        for packet in container.demux(container.streams.subtitles[0]):
            if packet.pts is not None and packet.time_base and not packet.is_corrupt:
                # MP4 puts two bytes of length before the text.
                text = bytes(packet)[2 if packet.stream.codec_context.name == "mov_text" else 0 :]
                yield float(packet.pts * packet.time_base) - origin, text.decode(errors="replace")


def _read_cue(text: str) -> dict[str, float]:
    fields = dict(_FIELD.findall(text))
    values = {name: float(fields[key]) for key, name in _NAMES.items() if key in fields}
    groups = dict(_GROUP.findall(text))
    values |= _position(groups.get("rtk", "")) or _position(groups.get("gps", ""))
    values |= dict(zip(("pitch", "roll", "heading"), _numbers(groups.get("g.pry", "")), strict=False))
    if not is_fix(values.get("lat", math.nan), values.get("lon", math.nan)):
        values = {name: value for name, value in values.items() if name not in ("lat", "lon")}
    if float(focal := fields.get("focal_len", "0")) > 0:
        # Older drones write whole numbers: tenths of a millimetre, and ten-thousandths of zoom.
        zoom = float(fields.get("dzoom_ratio") or fields.get("dzoom") or 1)
        millimetres = float(focal) / 10 if focal.isdigit() and int(focal) >= 100 else float(focal)
        values["focal"] = millimetres * max(1, zoom / 10_000 if zoom > 1000 else zoom)
    return values


def _position(group: str) -> dict[str, float]:
    """GPS(...) has longitude first, except on drones that follow it with a height in metres or name the sides."""
    sides = {side: abs(float(value)) for side, value in re.findall(rf"\b([nsew])\s*:\s*({_NUMBER})", group)}
    numbers = _numbers(group)
    if sides:
        lat, lon = sides.get("n", -sides.get("s", math.nan)), sides.get("e", -sides.get("w", math.nan))
    elif len(numbers) < 2:
        return {}
    else:
        lat_first = abs(numbers[1]) > 90 or (group.rstrip().endswith("m") and abs(numbers[0]) <= 90)
        lat, lon = numbers[:2] if lat_first else numbers[1::-1]
    return {"lat": lat, "lon": lon} if is_fix(lat, lon) else {}


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]
