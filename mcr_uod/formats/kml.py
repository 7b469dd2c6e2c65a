"""KML 2.2, for Google Earth: a folder for each class, and the flight path."""

import html
import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mcr_uod.files import write_text
from mcr_uod.formats.places import GroundMap, Place
from mcr_uod.media.drawing import class_colour

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(ground: GroundMap, path: Path) -> None:
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _named(root, "Document", ground.name)
    # Viewers read a description as HTML.
    _text(document, "description", html.escape(" ".join(ground.notes)))
    by_class = sorted(ground.objects, key=lambda found: found.label)
    for label, members in groupby(by_class, key=lambda found: found.label):
        folder = _named(document, "Folder", label)
        for found in members:
            mark = _placemark(folder, f"{label} {found.id}", class_colour(label))
            data = SubElement(mark, "ExtendedData")
            for name, value in found.properties.items():
                _text(SubElement(data, "Data", name=name), "value", str(value))
            shapes = SubElement(mark, "MultiGeometry") if found.route else mark
            _shape(shapes, "Point", [found.place])
            if found.route:
                _shape(shapes, "LineString", found.route)
    if len(ground.flight_path) > 1:
        _shape(_placemark(document, "Flight path", "#ffffff"), "LineString", ground.flight_path)
    indent(root)
    write_text(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n')


def _placemark(parent: Element, name: str, colour: str) -> Element:
    mark = _named(parent, "Placemark", name)
    style = SubElement(mark, "Style")
    for part in ("IconStyle", "LineStyle"):
        _text(SubElement(style, part), "color", "ff" + bytes.fromhex(colour[1:])[::-1].hex())
    return mark


def _shape(parent: Element, kind: str, places: Sequence[Place]) -> None:
    _text(SubElement(parent, kind), "coordinates", " ".join(f"{lon:.8f},{lat:.8f}" for lat, lon in places))


def _named(parent: Element, tag: str, name: str) -> Element:
    element = SubElement(parent, tag)
    _text(element, "name", name)
    return element


def _text(parent: Element, tag: str, text: str) -> None:
    SubElement(parent, tag).text = _NOT_IN_XML.sub("", text)
