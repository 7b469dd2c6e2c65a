"""HRSC2016: Annotations/NAME.xml beside AllImages/NAME.bmp, as one class of ships."""

from collections.abc import Sequence
from pathlib import Path

from mcr_uod.formats.reading import Box, Entry, Labels, from_corners
from mcr_uod.formats.voc import read_xml, xml_flag, xml_numbers

NOTE = "HRSC2016 is read as upright boxes, so figures on it are not comparable with those for rotated boxes."


def recognises(file: Path) -> bool:
    return b"<HRSC_Image" in file.read_bytes()


def read(files: Sequence[Path]) -> Labels:
    entries = []
    for file in files:
        boxes = []
        for number, ship in enumerate(read_xml(file).iter("HRSC_Object"), 1):
            corners = xml_numbers(ship, ("box_xmin", "box_ymin", "box_xmax", "box_ymax"), f"{file}, object {number}")
            truncated, difficult = xml_flag(ship, "truncated"), xml_flag(ship, "difficult")
            boxes.append(Box("ship", from_corners(*corners), truncation=truncated, ignored=bool(difficult)))
        # The extension tells the picture from its masks, which are PNGs of the same name.
        entries.append(Entry(file, f"{file.stem}.bmp", boxes))
    return Labels(entries, ["ship"], NOTE)
