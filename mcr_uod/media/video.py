"""Reading video as upright RGB frames with their times, one at a time."""

import functools
import math
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer

from mcr_uod.errors import InputError

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".mov", ".m4v", ".mkv", ".webm", ".avi", ".mpg", ".mpeg", ".ts", ".mts", ".m2ts", ".wmv", ".flv", ".3gp"}
)

# Left to itself FFmpeg also opens playlists, which name other files and addresses.
_CONTAINERS = "mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,flv,h264,hevc"
_TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
# Decoding on is quicker than seeking back to a key frame when the next frame wanted is this near.
_SEEK_BEYOND_SECONDS = 3


@dataclass(frozen=True, eq=False)
class VideoInfo:
    path: Path
    width: int
    height: int
    rate: Fraction
    """Frames a second, as the file states it. `times` is what counts where the rate varies."""
    times: np.ndarray = field(repr=False)
    """When each frame is shown, in seconds from the first."""
    time_base: Fraction
    stamps: np.ndarray | None = field(repr=False)
    """The same in the file's own ticks, or None if it has no usable ones and frames must be counted from its start."""
    cut_short: bool

    @property
    def frames(self) -> int:
        return len(self.times)

    @property
    def fps(self) -> float:
        return float(self.rate)

    @property
    def duration(self) -> float:
        return float(self.times[-1]) + 1 / self.fps

    def select(self, start: float = 0, end: float | None = None, stride: int = 1) -> range:
        """Every `stride`-th frame from `start` up to, but without, `end` seconds."""
        if stride < 1:
            raise InputError(f"stride must be 1 or more, not {stride}")
        if not start >= 0 or (end is not None and not end > start):
            raise InputError(f"the time range must start at 0 s or later and end after its start, not {start} to {end}")
        first, stop = np.searchsorted(self.times + 1e-6, [start, math.inf if end is None else end])
        if first >= stop:
            raise InputError(f"{self.path}: no frame in that time range; the video lasts {self.duration:.2f} s")
        return range(first, stop, stride)


class Frame:
    """One picture of a video. It is converted to RGB by the thread that first asks for it."""

    def __init__(self, info: VideoInfo, index: int, picture: av.VideoFrame) -> None:
        self.index, self.time = index, float(info.times[index])
        self._size, self._picture = (info.width, info.height), picture
        self._rgb: np.ndarray | None = None

    @property
    def rgb(self) -> np.ndarray:
        if self._rgb is None:
            rgb = _upright(self._picture)
            self._rgb = rgb if rgb.shape[1::-1] == self._size else cv2.resize(rgb, self._size)
        return self._rgb


def is_video(path: str | Path) -> bool:
    return Path(path).suffix.lower() in VIDEO_SUFFIXES


@contextmanager
def open_video(path: str | Path) -> Iterator[InputContainer]:
    """The container, which has a video stream. A fault in reading it becomes an InputError."""
    try:
        # An absolute path cannot be taken for an address.
        options = {"format_whitelist": _CONTAINERS}
        with av.open(str(Path(path).absolute()), container_options=options, metadata_errors="replace") as container:
            if not container.streams.video:
                raise InputError(f"{path}: holds no video")
            yield container
    except av.FFmpegError as error:
        if isinstance(error, OSError):
            raise InputError(f"{path}: {error.strerror}") from error
        raise InputError(
            f"{path}: not a video, or a recording that was cut off before its index was written"
        ) from error


def probe(path: str | Path) -> VideoInfo:
    """Size and frame times. The file is read through once, without decoding, and the answer is remembered."""
    try:
        status = Path(path).stat()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    return _probe(Path(path), (status.st_ino, status.st_size, status.st_mtime_ns))


@functools.lru_cache(maxsize=16)
def _probe(path: Path, version: tuple[int, ...]) -> VideoInfo:
    with open_video(path) as container:
        first = next(_decode(container), None)
        if first is None:
            raise InputError(f"{path}: none of its frames can be decoded")
        height, width = _upright(first).shape[:2]
    with open_video(path) as container:
        stream = container.streams.video[0]
        rate = Fraction(stream.guessed_rate or stream.average_rate or 25)
        time_base = Fraction(stream.time_base or 1 / rate)
        ticks, count, cut_short = _scan(container)
        # AVI keeps only the order of decoding, from which FFmpeg guesses times.
        stamped = len(np.unique(ticks)) == count and first.pts is not None and container.format.name != "avi"
    if not stamped:
        return VideoInfo(path, width, height, rate, np.arange(count) / float(rate), 1 / rate, None, cut_short)
    stamps = np.sort(ticks[ticks >= first.pts])
    return VideoInfo(path, width, height, rate, (stamps - stamps[0]) * float(time_base), time_base, stamps, cut_short)


def _scan(container: InputContainer) -> tuple[np.ndarray, int, bool]:
    """The frames' time stamps, their number, and whether the file ends before its header says."""
    video = container.streams.video[0]
    ticks, count, last_second, broken = array("q"), 0, 0.0, False
    try:
        for packet in container.demux():
            if not packet.size:
                continue
            if packet.pts is not None and packet.time_base:
                last_second = max(last_second, float((packet.pts + (packet.duration or 0)) * packet.time_base))
            if packet.stream is video:
                broken = packet.is_corrupt
                if not (broken or packet.is_discard):
                    count += 1
                    ticks.extend(() if packet.pts is None else (packet.pts,))
    except av.FFmpegError:
        broken = True
    promised = (container.duration or 0) / av.time_base
    return np.array(ticks), count, broken or (last_second > 0 and promised - last_second > 0.5)


def read_frames(info: VideoInfo, indices: Iterable[int] | None = None) -> Iterator[Frame]:
    """The frames with these rising indices, or all. One that cannot be decoded is left out."""
    with open_video(info.path) as container:
        container.streams.video[0].thread_type = "AUTO"
        pictures, at, picture = _numbered(container, info), -1, None
        for index in range(info.frames) if indices is None else indices:
            if info.stamps is not None and info.times[index] - info.times[max(at, 0)] > _SEEK_BEYOND_SECONDS:
                pictures = _seek(container, info, info.stamps, index)
                at = -1
            while at < index:
                at, picture = next(pictures, (info.frames, None))
            if picture is None:
                return
            if at == index:
                yield Frame(info, index, picture)


def read_frame(path: str | Path, index: int) -> np.ndarray:
    """One frame, counted from 0, as upright RGB."""
    info = probe(path)
    if not 0 <= index < info.frames:
        raise InputError(f"{path}: has frames 0 to {info.frames - 1}, not {index}")
    for frame in read_frames(info, [index]):
        return frame.rgb
    raise InputError(f"{path}: frame {index} is damaged")


def _seek(
    container: InputContainer, info: VideoInfo, stamps: np.ndarray, index: int
) -> Iterator[tuple[int, av.VideoFrame]]:
    """Pictures from frame `index` or earlier. Some containers land past the time asked for, so back off until not."""
    back = 0
    while True:
        target = int(stamps[index - back]) if back < index else int(stamps[0] - 1 / info.time_base)
        container.seek(target, stream=container.streams.video[0])
        pictures = _numbered(container, info)
        first = next(pictures, None)
        if back >= index or (first and first[0] <= index):
            yield from [first] if first else []
            yield from pictures
            return
        back = 2 * back + math.ceil(info.fps)


def _numbered(container: InputContainer, info: VideoInfo) -> Iterator[tuple[int, av.VideoFrame]]:
    for count, picture in enumerate(_decode(container)):
        if info.stamps is None:
            yield count, picture
        elif picture.pts is not None:
            index = int(np.searchsorted(info.stamps, picture.pts))
            if index < info.frames and info.stamps[index] == picture.pts:
                yield index, picture


def _decode(container: InputContainer) -> Iterator[av.VideoFrame]:
    """Every picture that can be had: damaged packets are stepped over, and a break ends the video."""
    stream = container.streams.video[0]
    try:
        for packet in container.demux(stream):
            if packet.size and not packet.is_corrupt:
                try:
                    yield from stream.decode(packet)
                except av.FFmpegError:
                    continue
    except av.FFmpegError:
        pass
    try:
        yield from stream.decode(None)
    except av.FFmpegError:
        return


def _upright(picture: av.VideoFrame) -> np.ndarray:
    rgb = picture.to_ndarray(format="rgb24", threads=1)
    turn = _TURNS.get(round(picture.rotation) % 360)
    return np.ascontiguousarray(rgb) if turn is None else cv2.rotate(rgb, turn)
