"""`mcr-uod export`."""

import re
from pathlib import Path
from typing import Annotated, Literal

from typer import Option, echo

from mcr_uod import defaults
from mcr_uod.commands import options
from mcr_uod.errors import InputError

_SUFFIXES = {"onnx": ".onnx", "openvino": ".xml"}


def export(
    out: Annotated[Path, Option(metavar="PATH", help="NAME.onnx, NAME.xml for OpenVINO, or a folder.")] = Path(),
    format: Annotated[
        Literal["onnx", "openvino"] | None, Option(case_sensitive=False, help="Default: by the name, else onnx.")
    ] = None,
    classes: Annotated[str | None, Option(help="What the model finds. Default: VisDrone's ten.")] = None,
    prompts: options.Prompts = None,
    tau: Annotated[float, Option(min=0, max=1, help="The relevance above which BACR adjusts a pixel.")] = defaults.TAU,
    shape: Annotated[
        str | None, Option(metavar="WIDTHxHEIGHT", help="Fix the input's size. Default: any multiples of 32.")
    ] = None,
    weights: options.Weights = None,
) -> None:
    """Write the detector as ONNX or OpenVINO, with the classes and dictionary baked in."""
    if out.suffix not in _SUFFIXES.values():
        if out.suffix and not out.is_dir():
            raise InputError(f"{out}: --out must be a folder, or end in .onnx or .xml")
        out /= f"mcr-uod{_SUFFIXES[format or 'onnx']}"
    elif format and out.suffix != _SUFFIXES[format]:
        raise InputError(f"{out}: the name of an {format} model ends in {_SUFFIXES[format]}")
    sides = re.fullmatch(r"(\d+) *[xX,] *(\d+)", (shape or "").strip())
    if shape is not None and not sides:
        raise InputError(f"--shape takes WIDTHxHEIGHT, such as 1376x768, not {shape!r}")

    from mcr_uod import exporting
    from mcr_uod.language.classes import load_classes
    from mcr_uod.language.prompt_files import load_prompts

    names = None if classes is None else load_classes(classes)
    fixed = (int(sides[1]), int(sides[2])) if sides else None
    files = exporting.export(out, names, load_prompts(prompts).templates, weights=weights, tau=tau, shape=fixed)
    echo(f"Wrote {' and '.join(map(str, files))}")
