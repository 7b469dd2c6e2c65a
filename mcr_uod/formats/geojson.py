"""GeoJSON (RFC 7946): a point for each object, and lines for those that moved and for the flight."""

import json
from pathlib import Path
from typing import Any

from mcr_uod.files import write_text
from mcr_uod.formats.places import GroundMap, Place


def write(ground: GroundMap, path: Path) -> None:
    features = [_feature("object", found.properties, "Point", _position(found.place)) for found in ground.objects]
    lines = [("route", found.properties, found.route) for found in ground.objects]
    for kind, properties, places in [*lines, ("flight path", {}, ground.flight_path)]:
        if len(places) > 1:
            features.append(_feature(kind, properties, "LineString", [_position(place) for place in places]))
    collection = {"type": "FeatureCollection", "name": ground.name, "notes": ground.notes, "features": features}
    write_text(path, json.dumps(collection, allow_nan=False) + "\n")


def _feature(kind: str, properties: dict[str, Any], shape: str, coordinates: list) -> dict[str, Any]:
    geometry = {"type": shape, "coordinates": coordinates}
    return {"type": "Feature", "properties": {"kind": kind, **properties}, "geometry": geometry}


def _position(place: Place) -> list[float]:
    return [round(place[1], 8), round(place[0], 8)]
