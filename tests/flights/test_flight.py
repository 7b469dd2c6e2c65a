import tracemalloc
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from mcr_uod.errors import InputError
from mcr_uod.flights import Region, track_video
from mcr_uod.media.video import probe, read_frames
from mcr_uod.media.video_writing import write_video
from mcr_uod.tracking.track import Origin

METRES_IN_A_DEGREE = np.array([110_574.3, 111_319.5])
CAR, VAN = 1, 2


def car_box(frame):
    return np.array([80 + 2 * frame, 90, 120 + 2 * frame, 110])


def test_a_hidden_and_flickering_car_stays_one_car_and_a_flash_is_not_counted(flight):
    assert flight.counts() == {"car": 1, "van": 1}
    car = flight.tracks[CAR]
    assert car.frames.tolist() == list(range(60))
    assert car.frames[car.rows["origin"] == Origin.INTERPOLATED].tolist() == list(range(20, 30))
    assert car.xyxy == pytest.approx(np.array([car_box(frame) for frame in range(60)]), abs=2.5)
    assert flight.warnings == []


def test_range_and_stride_keep_the_videos_frame_numbers_and_ids_start_afresh(paint_detector, street_video, flight):
    seen = []
    part = track_video(paint_detector, street_video, ["car", "van"], start=0.75, end=2, stride=3, on_frame=seen.append)
    assert [(progress.frame.index, progress.total) for progress in seen] == [(n, 9) for n in range(15, 40, 3)]
    assert [boxes.frame for boxes in part.by_frame()] == part.tracks[CAR].frames.tolist() == list(range(15, 40, 3))
    assert sorted(part.tracks) == sorted(flight.tracks) == [CAR, VAN]


@pytest.mark.parametrize(("x", "time"), [(302, None), (302 - 3 * 40, 2.0)])
def test_a_line_stays_on_the_ground(flight, x, time):
    # In the picture the van sweeps past x = 200 and the car never reaches x = 302. On the ground it is the reverse.
    (crossing,) = flight.events(Region("gate", ((x, 0), (x, 320)), time))
    assert (crossing.track, crossing.direction, crossing.time) == (CAR, "out", pytest.approx(2.05))
    assert [event.direction for event in flight.events(Region("back", ((200, 320), (200, 0))))] == ["in"]
    assert flight.events(Region("short", ((200, 0), (200, 60)))) == []


def test_a_zone_stays_on_the_ground(flight):
    van, car = flight.events(Region("yard", ((252, 50), (352, 50), (352, 300), (252, 300))))
    assert (van.track, van.time, van.seconds_inside) == (VAN, 0, pytest.approx(3))
    assert (car.track, car.time, car.seconds_inside) == (CAR, pytest.approx(1.55), pytest.approx(1))


def test_an_object_that_stops_on_a_line_crosses_once(flight):
    for frame in range(20, 40):
        x = 250 + 2 * (-1) ** frame - 3 * frame
        flight.set_box(CAR, frame, (x - 20, 90, x + 20, 110))
    assert len(flight.events(Region("stop line", ((250, 0), (250, 150))))) == 1


def test_typed_regions():
    assert Region.parse("north gate = (1, 2) (3.5, 4) @ 12s", "line", "") == Region(
        "north gate", ((1, 2), (3.5, 4)), 12
    )
    for text, kind in [("1,2,3", "line"), ("1,2,3,4", "zone"), ("1,2,3,x", "line"), ("1,2,1,2", "line")]:
        with pytest.raises(InputError, match=kind):
            Region.parse(text, kind, "a")


def test_a_region_drawn_outside_the_range_is_refused(paint_detector, street_video):
    with pytest.raises(InputError, match=r"gate was drawn at 2\.5 s"):
        track_video(paint_detector, street_video, end=1, regions=[Region("gate", ((0, 0), (9, 9)), 2.5)])


def test_positions_follow_the_drone(flight):
    ground = flight.ground_map()
    car, van = ground.objects
    origin = np.array([0.00001, 0])
    assert (van.place - origin) * METRES_IN_A_DEGREE == pytest.approx((-6, 6), abs=0.2)
    assert van.route == []
    ends = (np.array(car.route)[[0, -1]] - origin) * METRES_IN_A_DEGREE
    assert ends == pytest.approx(np.array([(6, -14), (6, 15.5)]), abs=0.2)
    assert len(ground.flight_path) == 4 and "flat ground" in ground.notes[0]


def test_without_a_whole_pose_there_is_a_flight_path_but_no_position(flight):
    flight.pose = None
    ground = flight.ground_map()
    assert (ground.objects, len(ground.flight_path)) == ([], 4)
    assert ground.notes == ["street.mp4: no positions, since the camera's pose lacks focal."]
    assert all(np.isnan(boxes.detections.data["lat"]).all() for boxes in flight.by_frame())


def test_relabel_and_delete(flight):
    flight.relabel(CAR, " taxi ")
    flight.delete(VAN)
    assert flight.counts() == {"taxi": 1}
    assert {name for boxes in flight.by_frame() for name in boxes.detections.data["class_name"]} == {"taxi"}
    with pytest.raises(InputError, match="no track 2"):
        flight.delete(VAN)


def test_joining_fills_the_gap_and_keeps_one_box_a_frame(flight):
    car = flight.tracks[CAR]
    flight.tracks |= {CAR: replace(car, rows=car.rows[:10]), 7: replace(car, id=7, label="van", rows=car.rows[45:])}
    flight.join(CAR, 7)
    assert flight.counts() == {"car": 1, "van": 1}
    assert flight.tracks[CAR].xyxy == pytest.approx(car.xyxy, abs=2.5)
    flight.set_box(VAN, 5, (1, 2, 3, 4))
    flight.join(CAR, VAN)
    assert flight.tracks[CAR].frames.tolist() == list(range(60))
    assert flight.tracks[CAR].xyxy[5].tolist() == [1, 2, 3, 4]


def test_interpolating_between_edited_frames(flight):
    before = flight.tracks[CAR].xyxy.copy()
    flight.set_box(CAR, 4, (100, 100, 120, 120))
    with pytest.raises(InputError, match="two frames"):
        flight.interpolate(CAR)
    flight.set_box(CAR, 14, (200, 140, 240, 180))
    flight.interpolate(CAR)
    after = flight.tracks[CAR].xyxy
    assert after[9] == pytest.approx([150, 120, 180, 150], abs=0.5)
    assert (after[:4] == before[:4]).all() and (after[15:] == before[15:]).all()


def test_a_truncated_video_gives_the_tracks_before_the_break_and_says_so(paint_detector, street_video, tmp_path):
    (tmp_path / "cut.mp4").write_bytes(street_video.read_bytes()[: street_video.stat().st_size * 9 // 10])
    flight = track_video(paint_detector, tmp_path / "cut.mp4", ["car", "van"])
    assert 30 < len(flight.tracks[VAN].rows) == flight.video.frames < 60
    assert f"truncated: it breaks off after {flight.video.frames} frames" in flight.warnings[0]


def test_the_real_detector_follows_a_car_and_records_attention(detector, shared):
    flight = track_video(detector, shared / "data/video/junction.mp4", end=2.5, stride=3, attention=True)
    truth = np.loadtxt(shared / "data/video/junction.csv", delimiter=",", skiprows=1)[flight.camera.frames]
    centres = truth[:, 1:3] + truth[:, 3:] / 2
    whole = [track for track in flight.tracks.values() if len(track.rows) == len(truth)]
    assert min(abs(track.centres - centres).max() for track in whole) < 12
    assert flight.attention.times == pytest.approx([0, 1, 2])
    assert np.sum(list(flight.attention.factors["weather"].values()), axis=0) == pytest.approx(1, abs=0.01)


def test_damaged_frames_and_unreadable_subtitles_cost_only_themselves(paint_detector, street_video, tmp_path):
    data = bytearray(street_video.read_bytes())
    data[-len(data) // 30 :] = bytes(len(data[-len(data) // 30 :]))
    (tmp_path / "a.mp4").write_bytes(data)
    (tmp_path / "a.srt").write_bytes("GPS(1,2,3) é".encode("latin-1"))
    flight = track_video(paint_detector, tmp_path / "a.mp4", ["car", "van"])
    assert flight.counts() == {"car": 1, "van": 1}
    assert "a.srt: not UTF-8" in flight.warnings[0] and "of 60 frames are damaged" in flight.warnings[1]
    with pytest.raises(InputError, match="not UTF-8"):
        track_video(paint_detector, street_video, srt=tmp_path / "a.srt")


def test_memory_grows_by_the_boxes_of_a_longer_video_and_not_by_its_frames(paint_detector, street_video, tmp_path):
    frames, peaks = [frame.rgb for frame in read_frames(probe(street_video))], []
    for turns in (1, 4):
        with write_video(path := tmp_path / f"{turns}.mp4", (480, 320), Fraction(20), preset="ultrafast") as write:
            for number, rgb in enumerate((frames + frames[::-1]) * turns):
                write(rgb, number / 20)
        tracemalloc.start()
        track_video(paint_detector, path, ["car", "van"])
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] - peaks[0] < 5 * frames[0].nbytes
