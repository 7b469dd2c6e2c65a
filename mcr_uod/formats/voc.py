"""Pascal VOC: Annotations/NAME.xml. It counts pixels from 1, and a box includes its last one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml.ElementTree import parse

from mcr_uod.errors import InputError
from mcr_uod.files import write_text
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.formats.reading import Box, Entry, Labels, from_corners, numbers
from mcr_uod.formats.writing import boxes_of, whole_pixels

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def recognises(file: Path) -> bool:
    return b"<annotation" in file.read_bytes()


def read(files: Sequence[Path]) -> Labels:
    return Labels([_entry(file) for file in files])


def _entry(file: Path) -> Entry:
    root = read_xml(file)
    boxes = []
    for number, item in enumerate(root.findall("object"), 1):
        where = f"{file}, object {number}"
        x0, y0, x1, y1 = from_corners(*xml_numbers(item, [f"bndbox/{corner}" for corner in _CORNERS], where))
        if not (name := item.findtext("name", "").strip()):
            raise InputError(f"{where}: <name> is missing")
        score = xml_numbers(item, ["score"], where)[0] if item.findtext("score") else None
        occluded, truncated, difficult = (xml_flag(item, tag) for tag in ("occluded", "truncated", "difficult"))
        boxes.append(Box(name, (max(x0 - 1, 0), max(y0 - 1, 0), x1, y1), score, occluded, truncated, bool(difficult)))
    width, height = numbers((root.findtext(f"size/{side}") or 0 for side in ("width", "height")), str(file))
    # The file's own name decides: <filename> goes stale when pictures are renamed.
    stated = Path(root.findtext("filename", "").strip())
    return Entry(file, stated.name if stated.stem == file.stem else file.name, boxes, (width, height))


def read_xml(file: Path) -> Element:
    try:
        return parse(file).getroot()
    except ParseError as error:
        raise InputError(f"{file}, line {error.position[0]}: not valid XML ({str(error).split(':')[0]})") from error
    except (ValueError, LookupError) as error:
        raise InputError(f"{file}: XML that declares entities or a rare encoding is not read") from error


def xml_numbers(parent: Element, tags: Sequence[str], where: str) -> list[float]:
    if missing := [tag for tag in tags if parent.find(tag) is None]:
        raise InputError(f"{where}: <{missing[0]}> is missing")
    return numbers((parent.findtext(tag) for tag in tags), where)


def xml_flag(parent: Element, tag: str) -> int | None:
    text = parent.findtext(tag)
    return None if text is None else int(text.strip().lower() in ("1", "true"))


def write(dataset: Dataset, stems: Sequence[str], folder: Path) -> None:
    for picture, stem in zip(dataset.pictures, stems, strict=True):
        write_text(folder / "Annotations" / f"{stem}.xml", to_text(picture, dataset.classes))
    write_text(folder / "ImageSets" / "Main" / "trainval.txt", "".join(f"{stem}\n" for stem in stems))


def to_text(picture: LabelledPicture, classes: Sequence[str]) -> str:
    root = Element("annotation")
    _add(root, {"filename": picture.path.name})
    _add(SubElement(root, "size"), {"width": picture.width, "height": picture.height, "depth": 3})
    for box in boxes_of(picture, classes):
        x0, y0, x1, y1 = whole_pixels(box)
        item = SubElement(root, "object")
        _add(item, {"name": box.name, "pose": "Unspecified", "truncated": min(box.truncation or 0, 1)})
        _add(item, {"difficult": int(box.ignored), "occluded": box.occlusion and 1})
        _add(item, {"score": box.score and round(box.score, 6)})
        _add(SubElement(item, "bndbox"), dict(zip(_CORNERS, (x0 + 1, y0 + 1, x1, y1), strict=True)))
    indent(root)
    return tostring(root, encoding="us-ascii").decode() + "\n"


def _add(parent: Element, values: Mapping[str, object]) -> None:
    for tag, value in values.items():
        if value is not None:
            SubElement(parent, tag).text = "".join(letter for letter in str(value) if letter >= " ")
