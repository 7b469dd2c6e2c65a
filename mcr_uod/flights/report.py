"""A flight's report: one HTML file that needs no network."""

import base64
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

import cv2
import jinja2
import numpy as np
from plotly.offline import get_plotlyjs

from mcr_uod.files import write_text
from mcr_uod.flights import charts
from mcr_uod.flights.export import region_summary
from mcr_uod.flights.flight import Flight
from mcr_uod.flights.survey import Survey, voted_label
from mcr_uod.media.drawing import class_colour
from mcr_uod.media.images import is_too_large_a_tiff, read_image
from mcr_uod.media.pose import Pose
from mcr_uod.media.video import read_frames

MOST_CROPS = 200
_CROP_SIDE = 144
T = TypeVar("T")


@dataclass
class _Card:
    id: int
    label: str
    score: float
    seen: str
    xyxy: np.ndarray
    picture: str = ""


def write_report(found: Flight | Survey, path: Path) -> None:
    """Counts, lines and zones, timeline, map, a crop of each object, and the settings."""
    ground = found.ground_map()
    figures = {"Map": charts.ground_map(ground)} if ground.objects or ground.flight_path else {}
    if isinstance(found, Flight):
        video, times = found.video, found.camera.times
        about = (
            f"{video.width} \N{MULTIPLICATION SIGN} {video.height}, {video.fps:.4g} frames a second. "
            f"{len(times)} frames were looked at, from {times[0]:.1f} to {times[-1]:.1f} s."
        )
        cards, warnings = _track_cards(found), found.warnings
        regions = [region_summary(found, region) for region in found.regions]
        figures["Objects in view"] = charts.timeline(found)
        if found.attention:
            for factor in found.attention.factors:
                caveat = " (not validated)" if factor == "viewpoint" else ""
                figures[f"Attention to {factor}{caveat}"] = charts.attention_over_time(found.attention, factor)
    else:
        about = f"{found.photos} photos. An object that has a position counts once, however many of them show it."
        cards, warnings, regions = _photo_cards(found), [], []
    pages = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
    page = pages.get_template("report.html").render(
        name=found.name,
        about=about,
        counts=found.counts(),
        warnings=warnings,
        notes=ground.notes,
        regions=regions,
        figures=list(figures.items()),
        cards=sorted(cards, key=lambda card: card.id),
        places={placed.id: placed.place for placed in ground.objects},
        settings=found.settings
        | {f"{name}, as given": value for name, value in (found.pose or Pose()).known().items()},
        colour=class_colour,
        plotly=get_plotlyjs(),
    )
    write_text(path, page)


def _track_cards(flight: Flight) -> list[_Card]:
    cards = []
    for track in flight.tracks.values():
        row, seen = track.best_row(), "{:.1f} to {:.1f} s".format(*flight.span(track))
        cards.append((int(row["frame"]), _Card(track.id, track.label, track.score, seen, row["xyxy"])))
    by_frame = _chosen(cards)
    frames = read_frames(flight.video, sorted(by_frame))
    return [card for frame in frames for card in _cropped(frame.rgb, by_frame[frame.index])]


def _photo_cards(survey: Survey) -> list[_Card]:
    cards = []
    for number, sightings in enumerate(survey.objects, 1):
        best = max(sightings, key=lambda sighting: sighting.score)
        seen = best.name + (f" and {len(sightings) - 1} more" if sightings[1:] else "")
        cards.append((best.photo, _Card(number, voted_label(sightings), best.score, seen, best.xyxy)))
    return [card for photo, shown in _chosen(cards).items() for card in _cropped_from_file(photo, shown)]


def _cropped_from_file(photo: Path, cards: Sequence[_Card]) -> Iterator[_Card]:
    if not is_too_large_a_tiff(photo):
        yield from _cropped(read_image(photo), cards)
        return
    from mcr_uod.media.rasters import open_raster

    with open_raster(photo) as raster:
        for card in cards:
            reach = max(*(card.xyxy[2:] - card.xyxy[:2]), 16)
            start, stop = (card.xyxy.reshape(2, 2) + np.array([[-reach], [reach]])).clip(0, raster.size).astype(int)
            shifted = replace(card, xyxy=card.xyxy - np.tile(start, 2))
            yield from _cropped(raster.read(start, stop, stop - start), [shifted])


def _chosen(cards: Sequence[tuple[T, _Card]]) -> dict[T, list[_Card]]:
    """The best of each class in turn, so that a rare class is not crowded out, by the picture that shows them."""
    by_class, by_picture = defaultdict(list), defaultdict(list)
    for pair in sorted(cards, key=lambda pair: -pair[1].score):
        by_class[pair[1].label].append(pair)
    for picture, card in [pair for turn in zip_longest(*by_class.values()) for pair in turn if pair][:MOST_CROPS]:
        by_picture[picture].append(card)
    return by_picture


def _cropped(rgb: np.ndarray, cards: Sequence[_Card]) -> Iterator[_Card]:
    for card in cards:
        corners = card.xyxy.reshape(2, 2)
        side = round(1.5 * max(np.ptp(corners, axis=0).max(), 16))
        left, top = (corners.mean(axis=0) - side / 2).round().tolist()
        crop = cv2.warpAffine(rgb, np.array([[1, 0, -left], [0, 1, -top]]), (side, side))
        method = cv2.INTER_AREA if side > _CROP_SIDE else cv2.INTER_CUBIC
        crop = cv2.resize(crop, (_CROP_SIDE, _CROP_SIDE), interpolation=method)
        start, end = ((corners - corners.mean(axis=0)) * _CROP_SIDE / side + _CROP_SIDE / 2).astype(int).tolist()
        cv2.rectangle(crop, start, end, tuple(bytes.fromhex(class_colour(card.label)[1:])))
        card.picture = base64.b64encode(cv2.imencode(".jpg", crop[..., ::-1])[1].tobytes()).decode()
        yield card
