"""`mcr-uod quantize`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument

from mcr_uod.errors import InputError


def quantize(
    weights: Annotated[Path, Argument(help="An mcr-uod checkpoint.")],
    folders: Annotated[list[Path], Argument(help="Pictures like those that it will see. They need no labels.")],
) -> None:
    """Make trained weights faster on x86 processors, with an 8-bit trunk stored beside them."""
    check_quantizable(folders)
    from mcr_uod.inference import quantization
    from mcr_uod.media.inputs import files_in
    from mcr_uod.model.config import fingerprint, read_header

    read_header(weights)
    pictures = [path for folder in folders for path in files_in(folder)]
    print(f"Wrote {quantization.quantize(weights, fingerprint(weights), pictures)}")


def check_quantizable(folders: list[Path]) -> None:
    from mcr_uod.media.inputs import files_in

    if not find_spec("nncf"):
        raise InputError("quantize needs NNCF: pip install nncf")
    if empty := [folder for folder in folders if not files_in(folder)]:
        raise InputError(f"{empty[0]}: no folder with pictures")
