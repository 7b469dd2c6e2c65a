"""Fetching a published data set, carrying on where an earlier try stopped."""

import shutil
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import requests

from mcr_uod.errors import InputError

VISDRONE_URL = "https://github.com/ultralytics/assets/releases/download/v0.0.0"
"""Ultralytics' copy of the official archives. The authors' own are on Google Drive and Baidu, which need a browser."""
VISDRONE_SPLITS = ("train", "val", "test-dev")
MAX_UNPACKED_BYTES = 20 * 2**30

Progress = Callable[[int, int | None], object]


def get_visdrone(split: str, folder: Path, url: str = VISDRONE_URL, progress: Progress = lambda *_: None) -> Path:
    """Download and unpack one split into `folder`, unless it is there. Returns the split's own folder."""
    if split not in VISDRONE_SPLITS:
        raise InputError(f"{split!r} is not a split of VisDrone; choose from {', '.join(VISDRONE_SPLITS)}")
    target = folder / f"VisDrone2019-DET-{split}"
    if not target.exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = folder / f"{target.name}.zip.part"
        _download(f"{url.rstrip('/')}/{target.name}.zip", archive, progress)
        _unpack(archive, target)
        archive.unlink()
    return target


def _download(url: str, path: Path, progress: Progress) -> None:
    done = path.stat().st_size if path.exists() else 0
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
    try:
        with requests.get(url, headers=headers, stream=True, timeout=30) as response:
            if done and response.status_code == 416:  # Nothing is left to fetch.
                return
            if not response.ok:
                raise InputError(f"{url}: the server answered {response.status_code} {response.reason}")
            if response.status_code != 206:  # It cannot resume, and sends all of it.
                done = 0
            length = response.headers.get("Content-Length", "")
            total = done + int(length) if length.isdecimal() else None
            with path.open("ab" if done else "wb") as file:
                for chunk in response.iter_content(2**16):
                    done += file.write(chunk)
                    progress(done, total)
    except requests.RequestException as error:
        cause = f"the download stopped at {done / 1e6:.1f} MB" if done else "cannot connect"
        raise InputError(f"{url}: {cause}; run the command again to carry on") from error


def _unpack(archive: Path, target: Path) -> None:
    """Beside the target first, so that a folder under that name is always whole."""
    draft = target.with_name(f".partial-{target.name}")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        with zipfile.ZipFile(archive) as contents:
            if sum(member.file_size for member in contents.infolist()) > MAX_UNPACKED_BYTES:
                raise zipfile.BadZipFile("it unpacks to far more than the data set")
            contents.extractall(draft)  # It checks each file's CRC, and keeps every path inside the folder.
        # Some of the archives have a top folder and some have none.
        (draft / target.name if (draft / target.name).is_dir() else draft).rename(target)
    except (zipfile.BadZipFile, zlib.error) as error:
        archive.unlink()
        raise InputError(f"{archive}: the download is damaged ({error}); run the command again") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
