import json
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.clips import repeat
from mcr_uod.media.video import probe, read_frames
from mcr_uod.media.video_writing import write_video

FRAMES = 40


@pytest.fixture(scope="module")
def clip(shared, tmp_path_factory):
    """Four seconds of a junction at ten frames a second, and telemetry that lacks the camera's direction."""
    source, path = probe(shared / "data/video/junction.mp4"), tmp_path_factory.mktemp("clip") / "junction.mp4"
    with write_video(path, (source.width, source.height), source.rate / 3) as write:
        for frame in read_frames(source, range(0, 3 * FRAMES, 3)):
            write(frame.rgb, frame.time)
    shutil.copy(shared / "data/files/mavic_pro.SRT", path.with_suffix(".SRT"))
    return path


@pytest.fixture
def long_clip(shared, tmp_path):
    """The junction seven times over. A short clip may be tracked to its end before the page has looked once."""
    return repeat(shared / "data/video/junction.mp4", tmp_path / "long.mp4", seconds=105)


def at_rest(tab, frame):
    tab.until(f"state.flight && !state.moving && !state.live && state.frame === {frame}")
    tab.settled()


@pytest.fixture
def tracked(blank, clip):
    blank.page.set_input_files("#pick-files", [clip, clip.with_suffix(".SRT")])
    blank.until("state.flight?.tracks.length")
    at_rest(blank, 0)
    return blank


def go_to(tab, frame):
    tab.page.get_by_label("Frame", exact=True).fill(str(frame))
    tab.page.get_by_label("Frame", exact=True).blur()
    at_rest(tab, frame)


def long_tracks(tab):
    """Those that are in view throughout, largest first."""
    whole = {track["id"] for track in tab.state("flight.tracks") if track["span"] == [0, 3.9]}
    boxes = sorted(tab.boxes(), key=lambda box: box["xyxy"][0] - box["xyxy"][2])
    return [box["track"] for box in boxes if box["track"] in whole]


def box_of(tab, track):
    return next((box for box in tab.boxes() if box["track"] == track), None)


def follow(tab, track):
    if not tab.page.locator("#tracks-pane").is_visible():
        tab.page.get_by_role("tab", name="Tracks").click()
    tab.page.locator("#track-list button", has_text=f"#{track} ").click()
    tab.until(f"state.boxes.some((box) => box.track === {track} && state.selection.has(box.id))")


def exported(tab, format):
    return json.loads(tab.export(format).path().read_text())


def test_a_run_is_shown_as_it_goes_and_can_be_cancelled(blank, long_clip):
    blank.page.set_input_files("#pick-files", long_clip)
    blank.until("state.live && state.frame > 0 && state.boxes.length")
    blank.until(f"state.live && state.frame > {blank.state('frame')}")
    blank.page.locator(".notice.job", has_text="Tracking").get_by_role("button", name="Cancel").click()
    expect(blank.page.locator("#flight-status")).to_have_text("Not tracked yet")
    at_rest(blank, 0)


def test_play_seek_count_and_map(tracked):
    page = tracked.page
    page.keyboard.press(".")
    at_rest(tracked, 1)
    page.keyboard.press("k")
    tracked.until("state.playing && state.frame > 5 && state.boxes.length && state.boxes[0].frame === state.frame")
    at_rest(tracked, FRAMES - 1)

    area = page.locator("#timeline-pane .nsewdrag").bounding_box()
    page.mouse.click(area["x"] + area["width"] * 13 / 39, area["y"] + area["height"] / 2)
    at_rest(tracked, 13)
    page.locator("#layer").select_option(index=1)
    tracked.until("state.layer")
    page.keyboard.press("k")
    tracked.until("state.frame > 15 && state.layer")
    page.keyboard.press("k")
    page.get_by_role("tab", name="Conditions").click()
    expect(page.locator("#conditions-pane .legend")).to_contain_text("foggy")

    go_to(tracked, 0)
    page.get_by_role("tab", name="Lines and zones").click()
    page.get_by_role("button", name="Line", exact=True).click()
    tracked.drag((310, 150), (310, 340))
    page.keyboard.press("o")
    for corner in [(2, 2), (1020, 2), (1020, 538), (2, 538), (2, 2)]:
        page.mouse.click(*tracked.on_screen(*corner))
    tracked.until("state.flight.regions.length === 2")
    line, zone = tracked.state("flight.regions")
    assert line["counts"]["out"] and not line["counts"]["in"]
    assert len(zone["events"]) >= len(tracked.boxes())

    page.get_by_role("tab", name="Map").click()
    expect(page.locator("#map-notes")).to_contain_text("lacks heading, pitch, focal")
    page.get_by_role("button", name="Camera pose").click()
    for label, value in [("Pitch", "-50"), ("Heading", "0"), ("Focal", "24")]:
        page.get_by_label(label).fill(value)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#map-notes")).to_contain_text("flat ground")
    points = [feature for feature in exported(tracked, "GeoJSON")["features"] if feature["geometry"]["type"] == "Point"]
    assert len(points) == len(tracked.state("flight.tracks"))
    assert points[0]["geometry"]["coordinates"] == pytest.approx([149.0251, -20.2533], abs=0.001)


def test_edits_of_whole_tracks_can_be_undone_and_outlive_a_new_run(tracked):
    page = tracked.page
    renamed, removed, moved, *_ = long_tracks(tracked)
    count = len(tracked.state("flight.tracks"))

    follow(tracked, renamed)
    page.locator("#relabel").select_option("bus")
    tracked.until(f"state.flight.tracks.some(({{id, label}}) => id === {renamed} && label === 'bus')")
    follow(tracked, removed)
    place = box_of(tracked, removed)["xyxy"]
    page.get_by_role("button", name="Join…").click()
    follow(tracked, moved)
    page.get_by_role("button", name=f"Join to #{removed}").click()
    tracked.until(f"state.flight.tracks.length === {count - 1}")
    page.keyboard.press("Control+z")
    tracked.until(f"state.flight.tracks.length === {count}")
    follow(tracked, removed)
    page.get_by_role("button", name="Delete track").click()
    tracked.until(f"state.flight.tracks.length === {count - 1}")

    follow(tracked, moved)
    ends = []
    for frame in (10, 20):
        go_to(tracked, frame)
        x1, y1, x2, y2 = box_of(tracked, moved)["xyxy"]
        tracked.drag(((x1 + x2) / 2, (y1 + y2) / 2), (500, 40 + frame))
        tracked.settled()
        ends.append(box_of(tracked, moved)["xyxy"])
    page.get_by_role("button", name="Interpolate").click()
    go_to(tracked, 15)
    tracked.until(f"state.boxes.some((box) => box.track === {moved} && box.origin === 'user')")
    halfway = [(a + b) / 2 for a, b in zip(*ends, strict=True)]
    assert box_of(tracked, moved)["xyxy"] == pytest.approx(halfway, abs=6)

    run = tracked.state("item.meta.run.id")
    page.get_by_role("button", name="Track again").click()
    page.get_by_role("button", name="Track", exact=True).click()
    tracked.until(f"state.item.meta.run.id !== '{run}'")
    at_rest(tracked, 0)
    document = exported(tracked, "JSON tracks")
    assert len(document["tracks"]) == count - 1
    on = [{box["track"]: box for box in frame["detections"]} for frame in document["frames"]]
    assert {boxes[renamed]["class"] for boxes in on} == {"bus"}
    assert [on[frame][moved]["origin"] for frame in (10, 15, 20)] == ["manual", "interpolated", "manual"]
    assert place not in [box["xyxy"] for box in on[0].values()]


def test_overlapping_photos_on_one_map(blank, shared):
    blank.upload(*(shared / f"data/files/DJI_003{n}.JPG" for n in (1, 2)))
    blank.until("state.items.every((item) => item.detected_with)")
    blank.page.get_by_role("tab", name="Map").click()
    expect(blank.page.locator("#map-totals")).to_contain_text("in all photos")
    sightings = sum(count for item in blank.state("items") for count in item["counts"].values())
    assert 0 < int(blank.page.inner_text("#map-totals").split()[0]) <= sightings - 2
    marker = blank.page.locator("#map-chart .trace").last.locator(".point").first.bounding_box()
    blank.page.mouse.move(marker["x"] + marker["width"] / 2, marker["y"] + marker["height"] / 2, steps=3)
    blank.page.wait_for_selector("#map-chart .hovertext")
    blank.page.mouse.down()
    blank.page.mouse.up()
    blank.until("state.selection.size === 1")
    assert "DJI_0031.JPG" in blank.export("Flight report").path().read_text()
