"""Choosing a font that has a text's letters."""

import functools
from contextlib import suppress
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font
from PIL import ImageFont

# It comes with Matplotlib, and covers Latin, Greek, Cyrillic, Arabic and Hebrew.
_DEFAULT = str(Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf")


def font_for(text: str, size: int) -> ImageFont.FreeTypeFont:
    """The default font, or for other scripts the installed one that has most of the letters."""
    letters = frozenset(map(ord, text))
    return ImageFont.truetype(_DEFAULT if letters <= _default_letters() else _best_installed(letters), size)


@functools.cache
def _default_letters() -> frozenset[int]:
    return frozenset(FT2Font(_DEFAULT).get_charmap())


@functools.lru_cache(maxsize=256)
def _best_installed(letters: frozenset[int]) -> str:
    from matplotlib.font_manager import findSystemFonts

    best, most = _DEFAULT, len(letters & _default_letters())
    for path in sorted(findSystemFonts(), key=lambda path: ("unifont" in path.lower(), len(Path(path).name), path)):
        with suppress(RuntimeError, OSError):  # FreeType cannot open every font that a system lists.
            font = FT2Font(path)
            if font.scalable and (count := sum(bool(font.get_char_index(letter)) for letter in letters)) > most:
                best, most = path, count
        if most == len(letters):
            break
    return best
