from fractions import Fraction

import av
import numpy as np
import pytest

from mcr_uod.errors import InputError
from mcr_uod.media.video import probe, read_frame, read_frames
from mcr_uod.media.video_writing import write_video

NTSC = Fraction(30000, 1001)


def numbered(index, width=160, height=96):
    """A picture that shows its index in eight bars, over a red corner that marks the bottom left."""
    rgb = np.full((height, width, 3), 128, np.uint8)
    for bit in range(8):
        rgb[:32, bit * 20 : bit * 20 + 20] = 235 if index >> bit & 1 else 20
    rgb[-32:, :32] = (220, 30, 30)
    return rgb


def number_on(rgb):
    return sum(int(rgb[16, bit * 20 + 10, 1] > 128) << bit for bit in range(8))


def record(path, codec="libx264", pix_fmt="yuv420p", size=(160, 96), count=130, rate=25, ticks=None, rotation=0):
    options = {"movflags": "+faststart"} if path.suffix in (".mp4", ".mov") else {}
    with av.open(str(path), "w", options=options) as container:
        time_base = Fraction(1, 1000) if ticks else 1 / Fraction(rate)
        codec_options = {"g": "20", "x265-params": "log-level=none"}
        stream = container.add_stream(codec, rate=rate, time_base=time_base, options=codec_options)
        stream.width, stream.height, stream.pix_fmt = *size, pix_fmt
        if rotation:
            stream.set_display_rotation(rotation)
        for index in range(count):
            picture = av.VideoFrame.from_ndarray(numbered(index, *size), format="rgb24")
            picture.pts, picture.time_base = ticks[index] if ticks else index, time_base
            container.mux(stream.encode(picture))
        container.mux(stream.encode(None))
    return path


@pytest.mark.parametrize(
    ("name", "codec", "pix_fmt", "size"),
    [
        ("h264.mp4", "libx264", "yuv420p", (160, 96)),
        ("h265.MOV", "libx265", "yuv420p10le", (160, 96)),
        ("полёт 1.mkv", "libx264", "yuv444p", (161, 97)),
        ("mpeg4.avi", "mpeg4", "yuv420p", (160, 96)),
        ("h264.avi", "libx264", "yuv420p", (160, 96)),
        ("stream.ts", "libx264", "yuv420p", (160, 96)),
    ],
)
def test_every_frame_comes_with_its_index_in_order_and_by_seeking(tmp_path, name, codec, pix_fmt, size):
    info = probe(record(tmp_path / name, codec, pix_fmt, size))
    assert (info.width, info.height, info.frames, info.fps, info.cut_short) == (*size, 130, 25, False)
    assert [(frame.index, number_on(frame.rgb)) for frame in read_frames(info)] == [(i, i) for i in range(130)]
    assert [number_on(read_frame(info.path, index)) for index in (129, 0, 99, 100, 81)] == [129, 0, 99, 100, 81]
    assert [number_on(frame.rgb) for frame in read_frames(info, [1, 90, 92])] == [1, 90, 92]


def test_time_range_and_stride(tmp_path):
    info = probe(record(tmp_path / "a.mp4"))
    frames = list(read_frames(info, info.select(start=4, end=4.4, stride=3)))
    assert [number_on(frame.rgb) for frame in frames] == [100, 103, 106, 109]
    assert [frame.time for frame in frames] == pytest.approx([4, 4.12, 4.24, 4.36])
    for wrong, message in [({"start": 9}, "lasts 5.20 s"), ({"stride": 0}, "stride"), ({"end": -1}, "time range")]:
        with pytest.raises(InputError, match=message):
            info.select(**wrong)


@pytest.mark.parametrize(("rotation", "turns"), [(90, 1), (180, 2), (-90, 3)])
def test_rotated_video_is_turned_upright(tmp_path, rotation, turns):
    path = record(tmp_path / "a.mp4", count=3, rotation=rotation)
    expected = np.rot90(numbered(2), turns)
    assert (probe(path).height, probe(path).width) == expected.shape[:2]
    assert np.abs(read_frame(path, 2).astype(int) - expected).mean() < 4


def test_a_variable_rate_keeps_its_times_through_reading_and_writing(tmp_path):
    ticks = [0, 40, 80, 500, 520, 1000, 1040]
    info = probe(record(tmp_path / "a.mp4", count=7, ticks=ticks))
    with write_video(tmp_path / "b.mp4", (160, 96), info.rate) as write:
        for frame in read_frames(info):
            write(frame.rgb, frame.time)
    copied = [(number_on(frame.rgb), round(frame.time * 1000)) for frame in read_frames(probe(tmp_path / "b.mp4"))]
    assert copied == list(enumerate(ticks))


def test_what_is_written_suits_browsers_and_keeps_rate_and_colour(tmp_path):
    with write_video(tmp_path / "a.mp4", (161, 97), NTSC) as write:
        for index in range(30):
            write(numbered(index, 161, 97), float(index / NTSC))
    with av.open(str(tmp_path / "a.mp4")) as container:
        stream = container.streams.video[0]
        assert (stream.codec_context.name, stream.pix_fmt, stream.width, stream.height) == ("h264", "yuv420p", 162, 98)
        assert (stream.average_rate, stream.frames) == (NTSC, 30)
    assert read_frame(tmp_path / "a.mp4", 5)[85, 10].tolist() == pytest.approx([220, 30, 30], abs=5)


def test_a_failed_write_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), write_video(tmp_path / "a.mp4", (160, 96), NTSC) as write:
        write(numbered(0), 0)
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_truncated_video_yields_the_frames_before_the_break(tmp_path, name):
    path = record(tmp_path / name)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    info = probe(path)
    numbers = [number_on(frame.rgb) for frame in read_frames(info)]
    assert info.cut_short
    assert 50 < len(numbers) == info.frames < 130
    assert numbers[:50] == list(range(50))


def test_what_is_no_video_is_named(tmp_path):
    real = record(tmp_path / "real.mp4", count=3)
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "list.mp4").write_text(f"ffconcat version 1.0\nfile {real.name}\n")
    for name, cause in [("empty.mp4", "not a video"), ("list.mp4", "not a video"), ("gone.mp4", "No such file")]:
        with pytest.raises(InputError, match=f"{name}: {cause}"):
            probe(tmp_path / name)
