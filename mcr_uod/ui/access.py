"""Who may use the server, and whose projects a request may touch."""

import hashlib
import ipaddress
import re
import secrets
import shutil
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mcr_uod.errors import InputError
from mcr_uod.files import read_text
from mcr_uod.projects.library import Library

Mode = Literal["local", "login", "demo"]

MAX_UPLOAD_BYTES = 64 * 2**30
MAX_OTHER_REQUEST_BYTES = 32 * 2**20
DEMO_BYTES_PER_VISITOR = 500 * 2**20
DEMO_IDLE_LIFETIME_S = 2 * 3600
_DISK_RESERVE_BYTES = 200 * 2**20
_VISITOR_COOKIE = "mcr-uod-visitor"
_UPLOAD_ROUTE = re.compile(r"/api/projects/[^/]+/(files|labels)")
# The rest of Gradio's API stays shut. Its file routes share one cache among all users, and fetch URLs on request.
_OPEN_GRADIO_ROUTES = ("queue/", "heartbeat/", "startup-events", "info", "cancel", "reset", "app_id", "login_check")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def choose_mode(host: str, share: bool, login: bool, demo: bool) -> Mode:
    if login and demo:
        raise InputError("choose one of --users and --demo")
    if not (login or demo) and (share or not is_loopback(host)):
        raise InputError(
            f"{'--share' if share else f'--host {host}'} lets others in: add --users FILE for a login,"
            " or --demo to give every visitor private, temporary projects"
        )
    return "login" if login else "demo" if demo else "local"


def read_users(path: Path) -> list[tuple[str, str]]:
    users: dict[str, str] = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        name, _, password = (part.strip() for part in line.partition(":"))
        if not line.strip() or name.startswith("#"):
            continue
        if not name or not password or name in users:
            cause = f"{name} is listed twice" if name in users and password else "expected name:password"
            raise InputError(f"{path}, line {number}: {cause}")
        users[name] = password
    if not users:
        raise InputError(f"{path}: lists no user; write one name:password a line")
    return list(users.items())


class Libraries:
    """Each user's projects lie in a folder of their own, and every route reaches a project through here."""

    def __init__(self, data_dir: Path, mode: Mode) -> None:
        self.mode = mode
        self._root = Path(tempfile.mkdtemp(prefix="mcr-uod-demo-")) if mode == "demo" else data_dir
        self._root.mkdir(parents=True, exist_ok=True)
        self._libraries: dict[str, tuple[Library, float]] = {}
        self._lock = threading.Lock()

    def of(self, user: str) -> Library:
        with self._lock:
            library = self._libraries[user][0] if user in self._libraries else Library(self._folder(user))
            self._libraries[user] = library, time.time()
        return library

    def room(self, library: Library) -> int:
        """How many more bytes this user may store."""
        room = shutil.disk_usage(self._root).free - _DISK_RESERVE_BYTES
        if self.mode == "demo":
            room = min(room, DEMO_BYTES_PER_VISITOR - _stored_bytes(library.folder))
        return max(0, room)

    def expire_visitors(self, idle_s: float = DEMO_IDLE_LIFETIME_S) -> None:
        with self._lock:
            for user, (library, last_seen) in list(self._libraries.items()):
                if self.mode == "demo" and time.time() - last_seen >= idle_s:
                    del self._libraries[user]
                    library.close()
                    shutil.rmtree(library.folder, ignore_errors=True)

    def close(self) -> None:
        for library, _ in self._libraries.values():
            library.close()
        if self.mode == "demo":
            shutil.rmtree(self._root, ignore_errors=True)

    def _folder(self, user: str) -> Path:
        if self.mode == "local":
            return self._root / "projects"
        readable = re.sub(r"\W", "", user)[:24] if self.mode == "login" else "visitor"
        return self._root / "users" / f"{readable}-{hashlib.sha256(user.encode()).hexdigest()[:24]}"


class Gate:
    """Middleware inside Gradio's app. It turns requests away, or puts their user in `request.state.user`."""

    def __init__(self, app: ASGIApp, mode: Mode) -> None:
        self.app, self.mode = app, mode

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope)
        user, cookie = "local", None
        if self.mode == "login":
            user = await request.app.get_current_user(request)
        elif self.mode == "demo":
            user = request.cookies.get(_VISITOR_COOKIE, "")
            if not re.fullmatch("[0-9a-f]{32}", user):
                user = secrets.token_hex(16)
                cookie = f"{_VISITOR_COOKIE}={user}; Path=/; HttpOnly; SameSite=Lax"
        request.state.user = user

        async def send_with_cookie(message: Message) -> None:
            if cookie and message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        refusal = self._refusal(request, user)
        handler = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self.app
        return await handler(scope, receive, send_with_cookie)

    def _refusal(self, request: Request, user: str | None) -> tuple[int, str] | None:
        path, headers = request.scope["path"], request.headers
        # A page elsewhere can point its own name at this machine, and would then count as the same origin.
        if self.mode == "local" and not is_loopback(request.url.hostname or ""):
            return 403, "This server answers on localhost only. Start it with --users or --demo for other names."
        _, is_gradio, gradio_route = path.partition("/gradio_api/")
        if is_gradio and not gradio_route.startswith(_OPEN_GRADIO_ROUTES):
            return 404, "Not found."
        if (is_gradio or "/api/" in path) and _is_from_elsewhere(request):
            return 403, "Requests from other sites are refused."
        if "/api/" in path and not user:
            return 401, "You are signed out. Sign in again in another tab, and this one will carry on."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        limit = MAX_UPLOAD_BYTES if _UPLOAD_ROUTE.fullmatch(path) else MAX_OTHER_REQUEST_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return 413, f"That is past the limit of {limit / 2**20:,.0f} MB."
        return None


def _stored_bytes(library: Path) -> int:
    """Footage, and all that was made of it and kept: previews, copies of video, taught weights and reports."""
    total = 0
    for path in library.glob("*/**/*"):
        with suppress(FileNotFoundError):  # A job may be replacing it.
            total += path.stat().st_size if path.is_file() and path.relative_to(library).parts[1] != "scratch" else 0
    return total


def _is_from_elsewhere(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Browsers send that header only to localhost and over HTTPS.
    origin = request.headers.get("origin")
    return origin is not None and urlsplit(origin).netloc != request.headers.get("host")
