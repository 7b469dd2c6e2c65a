"""Wording faults for users, who know files by the names they gave them and must not learn the server's paths."""

import errno
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcr_uod.errors import InputError
from mcr_uod.hardware import is_out_of_memory

log = logging.getLogger(__name__)


def explain_fault(error: BaseException) -> str:
    if isinstance(error, InputError):
        return str(error)
    if (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)) or (
        isinstance(error, sqlite3.Error) and getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    ):
        return "The disk is full, so this was not saved. Earlier work is safe. Free some space and try again."
    if is_out_of_memory(error):
        return "The server ran out of memory. Earlier work is safe. Try again when it is less busy."
    log.error("Unexpected fault", exc_info=error)
    return f"Something went wrong ({type(error).__name__}). The server's log has the details."


@contextmanager
def known_as(path: Path, name: str = "") -> Iterator[None]:
    """In messages, call a file `name`, or leave out a folder."""
    try:
        yield
    except InputError as error:
        message = str(error) if name else str(error).replace(f"{path}{os.sep}", "")
        raise InputError(message.replace(str(path), name or "the upload")) from error
