"""Class lists as people type and paste them."""

import re
from collections.abc import Iterable
from pathlib import Path

from mcr_uod.defaults import CLASSES
from mcr_uod.errors import InputError
from mcr_uod.files import read_text

MAX_CLASSES = 200
MAX_NAME_LENGTH = 120

_FILE_SUFFIXES = (".txt", ".names", ".csv")
_SEPARATOR = re.compile("[,;\t\r\n\uff0c\uff1b\u3001\u060c]")  # With their Chinese, Japanese and Arabic forms.
_LIST_MARK = re.compile(r"^(?:[-*\u2022]|\d+[.):])\s+")
_QUOTES = ('""', "''", "``", "\u201c\u201d", "\u2018\u2019")


def load_classes(source: str, known: Iterable[str] = CLASSES) -> list[str]:
    """What `--classes` names: a list, or a text file that holds one. Never for text that came through the server."""
    if not source.strip().lower().endswith(_FILE_SUFFIXES):
        return parse_classes(source, known)
    text = read_text(Path(source))
    try:
        return parse_classes("\n".join(line for line in text.splitlines() if not line.startswith("#")), known)
    except InputError as error:
        raise InputError(f"{source}: {error}") from error


def parse_classes(text: str, known: Iterable[str] = CLASSES) -> list[str]:
    """The names in a list, each once, in order. One that differs from a `known` name only by case is spelled as it."""
    spelling = {name.casefold(): name for name in known}
    text = text.strip().lstrip("\ufeff")
    if text[:1] + text[-1:] == "[]":
        text = text[1:-1]
    if not set(text[1:-1]) & set(text[:1]):  # One pair of quotes around the whole list, as cmd.exe leaves them.
        text = _unquoted(text)
    names: dict[str, str] = {}
    for name in filter(None, map(tidy, _SEPARATOR.split(text))):
        if len(name) > MAX_NAME_LENGTH:
            raise InputError(f"class {name[:30]!r}... is over {MAX_NAME_LENGTH} characters; put commas between classes")
        names.setdefault(name.casefold(), spelling.get(name.casefold(), name))
    if not names:
        raise InputError('no class is named; give at least one, such as "car, truck"')
    if len(names) > MAX_CLASSES:
        raise InputError(f"{len(names)} classes are past the limit of {MAX_CLASSES}")
    return list(names.values())


def tidy(item: str) -> str:
    """One item of a pasted list, without its bullet or number, its quotes and its stray spaces."""
    item = " ".join(item.replace("\u200b", "").replace("\ufeff", "").split())
    return _unquoted(_LIST_MARK.sub("", item)).strip()


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] + text[-1] in _QUOTES else text
