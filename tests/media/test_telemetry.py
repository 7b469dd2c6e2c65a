import math
from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcr_uod.errors import InputError
from mcr_uod.media.pose import Pose
from mcr_uod.media.telemetry import read_srt, video_telemetry


def srt(*texts, step=1):
    return "".join(
        f"{n + 1}\n00:00:{n * step:02},000 --> 00:00:{(n + 1) * step:02},000\n{text}\n\n"
        for n, text in enumerate(texts)
    )


def known(pose):
    return {name: float(value[0]) for name, value in pose.known().items()}


def read(tmp_path, text):
    (tmp_path / "a.srt").write_bytes(text.encode())
    return read_srt(tmp_path / "a.srt")


@pytest.mark.parametrize(
    ("name", "count", "last", "first"),
    [
        ("MAVIC3.srt", 60, 1.18, {"lat": 3.41531, "lon": -3.3744, "altitude": -2.4, "elevation": 0.401, "focal": 24}),
        ("air2s.srt", 17, 0.533, {"lat": 41.424724, "lon": 2.234156, "elevation": 117, "focal": 24}),
        ("matrice_300.srt", 60, 59, {"lat": 36.6146, "lon": -6.112, "altitude": 0.3}),
        ("mavic_2_style.SRT", 60, 59, {"lat": -20.2533, "lon": 149.0251}),
        ("mavic_pro.SRT", 60, 60, {"lat": -20.2533, "lon": 149.0251, "altitude": 1.9}),
        ("old_format.SRT", 60, 60, {"lat": -20.2533, "lon": 149.0251, "altitude": 1.9}),
        (
            "p4_rtk.SRT",
            55,
            54,
            {"lat": -34.237922, "lon": -58.851745, "altitude": 85.8, "pitch": -24.4, "roll": 0, "heading": 110.4},
        ),
    ],
)
def test_real_dialects(shared, name, count, last, first):
    telemetry = read_srt(shared / "data/files" / name)
    assert (len(telemetry.times), telemetry.times[-1]) == (count, pytest.approx(last))
    assert known(telemetry.readings) == pytest.approx(first)


def test_subtitles_with_exposure_alone_give_no_telemetry(shared):
    assert read_srt(shared / "data/files/mavic_air.SRT") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "[focal_len: 24.00] [dzoom_ratio: 2.00], [latitude: 47.5] [longitude: 8.25] "
            "[rel_alt: 60.1 abs_alt: 480.2] [gb_yaw: -12.5 gb_pitch: -90.0 gb_roll: 0.0]",
            {"lat": 47.5, "lon": 8.25, "altitude": 60.1, "elevation": 480.2, "focal": 48}
            | {"heading": -12.5, "pitch": -90, "roll": 0},
        ),
        ("[focal_len : 280] [dzoom_ratio: 10000, delta:0],[latitude: 0.0] [longitude: 0.0]", {"focal": 28}),
        (
            "F/2.8, EV 0, DZOOM 1.000, GPS (8.25, 47.5, 19), D 3.1m, H 30.5m, H.S 2.0m/s, V.S -1.0m/s",
            {"lat": 47.5, "lon": 8.25, "altitude": 30.5},
        ),
        ("GPS (n/a, n/a, 0), RTK (8.25, 47.5, 21), H n/a", {"lat": 47.5, "lon": 8.25}),
        ("GPS(35.5,139.75,12) BAROMETER:9", {"lat": 35.5, "lon": 139.75, "altitude": 9}),
        ("HOME(W: 1.0, N: 2.0, 9m) GPS(W: 72.5, S: 41.25, 50m)", {"lat": -41.25, "lon": -72.5}),
    ],
)
def test_related_dialects(tmp_path, text, expected):
    assert known(read(tmp_path, srt(text)).readings) == pytest.approx(expected)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n\n", "\n").rstrip(),
        lambda text: text.replace(",000", ".000").lower(),
    ],
)
def test_a_file_saved_again_reads_the_same(tmp_path, resave):
    telemetry = read(tmp_path, resave(srt("GPS(8.1,47.1,9) BAROMETER:5", "GPS(8.2,47.2,9) BAROMETER:7")))
    assert known(telemetry.at(np.array([0.5]))) == pytest.approx({"lat": 47.15, "lon": 8.15, "altitude": 6})


def test_angles_take_the_short_way_round_and_long_gaps_have_no_pose(tmp_path):
    texts = ["GPS(179.9,1,9) G.PRY(-90,0,170)", "GPS(-179.7,1,9) G.PRY(-90,0,-160)", *["GPS(0,0,0)"] * 9]
    pose = read(tmp_path, srt(*texts)).at(np.array([0.5, 2.5, 3.5]))
    assert pose.heading == pytest.approx([-175, -160, math.nan], nan_ok=True)
    assert pose.lon == pytest.approx([-179.9, -179.7, math.nan], nan_ok=True)


def test_a_reading_without_a_time_names_its_line(tmp_path):
    with pytest.raises(InputError, match=r"a\.srt, line 5: expected a time code"):
        read(tmp_path, srt("GPS(8.1,47.1,9)") + "2\n00:0x:01 to 02\nGPS(8.1,47.1,9)\n")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"0123456789\n.,:-() ", "GPS(", "-->", "G.PRY(", "focal_len:", "H ", "2020.1."])))
def test_any_text_is_read_or_refused_with_a_message(tmp_path_factory, pieces):
    try:
        telemetry = read(tmp_path_factory.getbasetemp(), "1\n0:0:1 -->\n" + "".join(pieces))
    except InputError as error:
        assert "line" in str(error)
    else:
        assert telemetry is None or not (np.abs(telemetry.readings.lat) > 90).any()


def test_embedded_subtitles_and_the_side_file_that_outranks_them(tmp_path):
    with av.open(str(tmp_path / "a.mp4"), "w") as video:
        pictures, subtitles = video.add_stream("libx264", rate=1, width=32, height=32), video.add_stream("mov_text")
        subtitles.time_base, subtitles.codec_context.subtitle_header = Fraction(1, 1000), b"[Script Info]\n"
        for second, text in enumerate([b"GPS (8.1, 47.1, 9), H 5m", b"GPS (8.2, 47.2, 9), H 7m"]):
            picture = av.VideoFrame.from_ndarray(np.zeros((32, 32, 3), np.uint8))
            cue = av.Packet(len(text).to_bytes(2) + text)
            cue.stream, cue.time_base, cue.duration = subtitles, Fraction(1), 1
            picture.pts = cue.pts = cue.dts = second
            video.mux([*pictures.encode(picture), cue])
        video.mux(pictures.encode(None))
    assert video_telemetry(tmp_path / "a.mp4").at(np.array([0.25])).altitude == pytest.approx([5.5])
    (tmp_path / "A.SRT").write_text(srt("GPS(8.1,47.1,9) BAROMETER:80"))
    assert video_telemetry(tmp_path / "a.mp4").at(np.array([0.25])).altitude == pytest.approx([80])


def test_a_typed_pose():
    assert Pose.parse(" Pitch = \N{MINUS SIGN}90°, yaw:40; altitude=60m,").known() == {
        "altitude": 60,
        "heading": 40,
        "pitch": -90,
    }
    for text, message in [("pitch=-45,5", "found '5'"), ("tilt=3", "'tilt' is not one of"), ("lat=nan", "-90 to 90")]:
        with pytest.raises(InputError, match=message):
            Pose.parse(text)


def test_given_values_replace_the_files_and_a_ground_level_gives_the_altitude():
    recorded = Pose(lat=1, lon=2, altitude=30, elevation=150, pitch=-10)
    assert recorded.missing() == ["heading", "focal"]
    whole = recorded.overridden(Pose(pitch=-90, ground=100))
    assert (whole.pitch, whole.altitude, whole.lat) == (-90, 50, 1)
