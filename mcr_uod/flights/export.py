"""Writing a flight out. What has a row for each box is streamed, frame by frame."""

import csv
import json
import math
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.files import replacing
from mcr_uod.flights.flight import Flight, FrameBoxes
from mcr_uod.formats import geojson, kml, mot, visdrone
from mcr_uod.formats.csv import as_text
from mcr_uod.media.drawing import draw
from mcr_uod.media.video import Frame, read_frames
from mcr_uod.media.video_writing import write_video
from mcr_uod.overlap import overlapped
from mcr_uod.tracking.regions import Region
from mcr_uod.tracking.track import Origin

SUFFIXES = {"json": ".json", "csv": ".csv", "mot": ".txt", "visdrone": ".txt", "geojson": ".geojson", "kml": ".kml"}
MAP_WRITERS = {"geojson": geojson.write, "kml": kml.write}

_ORIGINS = [origin.name.lower() for origin in Origin]
_COLUMNS = ("frame", "time", "track", "class", "score", "xmin", "ymin", "xmax", "ymax", "origin", "lat", "lon")


def write_flight(flight: Flight, format: str, path: Path) -> None:
    """In every file frames count from 1, as in MOT, and times are seconds from the video's first frame."""
    if format not in SUFFIXES:
        raise InputError(f"{format!r} is not a format for tracks; choose from {', '.join(SUFFIXES)}")
    if format in MAP_WRITERS:
        MAP_WRITERS[format](flight.ground_map(), path)
    elif format in ("mot", "visdrone"):
        numbers = visdrone.category_numbers(flight.classes)
        categories = [numbers[name] for name in flight.classes] if format == "visdrone" else None
        mot.write(((boxes.frame, boxes.detections) for boxes in flight.by_frame()), path, categories)
    else:
        with replacing(path) as draft:
            (_write_json if format == "json" else _write_csv)(flight, draft)


def region_summary(flight: Flight, region: Region) -> dict[str, Any]:
    """Counts by class (for a line, in each direction) and the events behind them."""
    events = flight.events(region)
    counts = {
        direction: dict(Counter(event.label for event in events if event.direction == direction).most_common())
        for direction in (("in", "out") if region.kind == "line" else ("in",))
    }
    rows = []
    for event in events:
        row = {"track": event.track, "class": event.label, "time": round(event.time, 3), "direction": event.direction}
        rows.append(row if event.seconds_inside is None else row | {"seconds_inside": round(event.seconds_inside, 3)})
    return asdict(region) | {"kind": region.kind, "counts": counts, "events": rows}


def _write_json(flight: Flight, path: Path) -> None:
    ground = flight.ground_map()
    places = {found.id: {"lat": round(found.place[0], 8), "lon": round(found.place[1], 8)} for found in ground.objects}
    head = {
        "source": flight.name,
        "width": flight.video.width,
        "height": flight.video.height,
        "fps": round(flight.video.fps, 6),
        "classes": flight.classes,
        "warnings": flight.warnings,
        "position_note": " ".join(ground.notes),
        "counts": flight.counts(),
        "regions": [region_summary(flight, region) for region in flight.regions],
        "tracks": [
            {"id": track.id, "class": track.label, "score": round(track.score, 4)}
            | dict(zip(("first_seen", "last_seen"), flight.span(track), strict=True))
            | places.get(track.id, {})
            for track in flight.tracks.values()
        ],
    }
    with path.open("w") as file:
        file.write(json.dumps(head).removesuffix("}") + ', "frames": [')
        for number, boxes in enumerate(flight.by_frame()):
            frame = {"frame": boxes.frame + 1, "time": round(boxes.time, 6), "detections": list(_rows(boxes))}
            file.write(("," if number else "") + "\n" + json.dumps(frame))
        file.write("\n]}\n")


def _write_csv(flight: Flight, path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        table = csv.writer(file)
        table.writerow(_COLUMNS)
        for boxes in flight.by_frame():
            for row in _rows(boxes):
                what = [row["track"], as_text(row["class"]), row["score"], *row["xyxy"], row["origin"]]
                table.writerow([boxes.frame + 1, round(boxes.time, 6), *what, row.get("lat"), row.get("lon")])


def _rows(boxes: FrameBoxes) -> Iterator[dict[str, Any]]:
    found, data = boxes.detections, boxes.detections.data
    columns = found.tracker_id, data["class_name"], found.confidence, found.xyxy.astype(float).round(2), data["origin"]
    for *values, lat, lon in zip(*(np.asarray(c).tolist() for c in (*columns, data["lat"], data["lon"])), strict=True):
        track, label, score, xyxy, origin = values
        row = {"track": track, "class": label, "score": round(score, 4), "xyxy": xyxy, "origin": _ORIGINS[origin]}
        yield row if math.isnan(lat) else row | {"lat": round(lat, 8), "lon": round(lon, 8)}


def render_flight(flight: Flight, path: Path, on_frame: Callable[[int], None] | None = None) -> None:
    """An MP4 with the final tracks, lines and zones drawn. Decoding, drawing and encoding overlap."""
    regions = [
        (region.outlines(flight.camera), [event.time for event in flight.events(region)]) for region in flight.regions
    ]
    timeline = flight.by_frame()

    def with_boxes(frame: Frame) -> tuple[Frame, FrameBoxes]:
        return frame, next(boxes for boxes in timeline if boxes.frame == frame.index)

    def drawn(job: tuple[Frame, FrameBoxes]) -> tuple[np.ndarray, float]:
        frame, boxes = job
        canvas = draw(frame.rgb, boxes.detections)
        for outlines, times in regions:
            _draw_region(canvas, outlines[flight.camera.slots(frame.index)], bisect(times, frame.time))
        return canvas, frame.time - flight.camera.times[0]

    frames = read_frames(flight.video, flight.camera.frames.tolist())
    with write_video(path, flight.camera.size, flight.video.rate / flight.camera.stride) as write:
        for done, (canvas, seconds) in enumerate(overlapped(drawn, map(with_boxes, frames)), 1):
            write(canvas, seconds)
            if on_frame:
                on_frame(done)


def _draw_region(canvas: np.ndarray, outline: np.ndarray, count: int) -> None:
    if not (abs(outline) < 30_000).all():  # Far out of view, or behind the camera.
        return
    points, unit = outline.round().astype(np.int32), max(1, round(max(canvas.shape) / 1000))
    for colour, width in (((0, 0, 0), 4 * unit), ((255, 255, 255), 2 * unit)):
        cv2.polylines(canvas, [points], len(points) > 2, colour, width, cv2.LINE_AA)
    left, top = points.mean(axis=0).astype(int).tolist()
    cv2.rectangle(canvas, (left, top - 22 * unit), (left + (8 + 14 * len(str(count))) * unit, top), (0, 0, 0), -1)
    cv2.putText(canvas, str(count), (left + 4 * unit, top - 4 * unit), 0, 0.65 * unit, (255, 255, 255), unit)
