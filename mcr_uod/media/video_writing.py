"""Writing video that browsers play."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from mcr_uod.errors import InputError
from mcr_uod.files import replacing
from mcr_uod.media.video import open_video

_BT709 = 1
_MARK = "Written by mcr-uod"


def is_own_video(path: Path) -> bool:
    """Whether `write_video` wrote it, so that it may be replaced."""
    with suppress(InputError), open_video(path) as container:
        return container.metadata.get("comment") == _MARK
    return False


@contextmanager
def write_video(
    path: Path, size: tuple[int, int], rate: Fraction, *, preset: str = "veryfast"
) -> Iterator[Callable[[np.ndarray, float], None]]:
    """Yield `write(rgb, seconds)` for an H.264 MP4. The encoder runs in its own threads, beside the caller."""
    # Ticks that hold both the nominal frame time and any other to within 0.02 ms.
    time_base = Fraction(1, rate.numerator * math.ceil(60_000 / rate.numerator))
    pad_right, pad_bottom = size[0] % 2, size[1] % 2
    with (
        replacing(path) as draft,
        closing(av.open(str(draft.absolute()), "w", format="mp4", options={"movflags": "+faststart"})) as container,
    ):
        options = {"preset": preset, "crf": "21", "g": str(max(1, round(2 * rate))), "bf": "0"}
        container.metadata["comment"] = _MARK
        stream = container.add_stream("libx264", rate=rate, options=options, time_base=time_base)
        stream.width, stream.height, stream.pix_fmt = size[0] + pad_right, size[1] + pad_bottom, "yuv420p"
        codec = stream.codec_context
        codec.thread_type = "FRAME"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        converter = VideoReformatter()

        def mux(picture: av.VideoFrame | None) -> None:
            for packet in stream.encode(picture):
                packet.duration = round(1 / rate / (packet.time_base or time_base))
                container.mux(packet)

        def write(rgb: np.ndarray, seconds: float) -> None:
            if pad_right or pad_bottom:
                rgb = cv2.copyMakeBorder(rgb, 0, pad_bottom, 0, pad_right, cv2.BORDER_REPLICATE)
            picture = converter.reformat(
                av.VideoFrame.from_ndarray(rgb, format="rgb24"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            picture.pts, picture.time_base = round(seconds / time_base), time_base
            mux(picture)

        yield write
        mux(None)
