"""Starting and stopping the web app."""

import logging
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from mcr_uod.errors import InputError
from mcr_uod.projects.engine import Engine
from mcr_uod.ui import page
from mcr_uod.ui.access import Gate, Libraries, Mode
from mcr_uod.ui.api import build_api
from mcr_uod.ui.services import Services

_EXPIRY_CHECK_S = 1  # Windows hears Ctrl+C only between waits.
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Options:
    data_dir: Path
    host: str = "127.0.0.1"
    port: int | None = None
    mode: Mode = "local"
    users: list[tuple[str, str]] | None = None
    share: bool = False
    examples: Path | None = None


class _Modules(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        # Checked on every load, so that after an update no old module meets a new server.
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


@contextmanager
def running(engine: Engine, options: Options) -> Iterator[tuple[str, Services]]:
    """Serve in the background. Yields the address to open."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it text/plain, which browsers refuse to run.
    with closing(Services(Libraries(options.data_dir, options.mode), engine, options.examples)) as services:
        blocks = page.build_page(services)
        routes = [Mount("/api", build_api(services)), Mount(f"/{page.STATIC_URL}", _Modules(directory=page.STATIC))]
        try:
            _, local_url, share_url = blocks.launch(
                server_name=options.host,
                server_port=options.port,
                share=options.share,
                auth=options.users,
                auth_message="Sign in to your mcr-uod projects.",
                app_kwargs={"routes": routes, "middleware": [Middleware(Gate, options.mode)]},
                theme=page.THEME,
                head=page.head(),
                favicon_path=page.STATIC / "icon.svg",
                footer_links=[],
                run_history=False,
                enable_monitoring=False,
                ssr_mode=False,
                mcp_server=False,
                quiet=True,
                prevent_thread_lock=True,
            )
        except OSError as error:
            place = f"{options.host}:{options.port}" if options.port else options.host
            raise InputError(f"cannot listen on {place}; choose another --port or --host") from error
        try:
            yield share_url or local_url, services
        finally:
            blocks.close(verbose=False)


def serve_until(stop: threading.Event, services: Services) -> None:
    """Raises if the detector cannot be loaded, since the page is of no use without it."""
    log.info("The detector runs on %s", services.engine.detector.backend.name)
    # No daemon: ending the process in the middle of a torch call would abort it.
    threading.Thread(target=_warm_up, args=[services.engine], name="warm-up").start()
    while not stop.wait(_EXPIRY_CHECK_S):
        services.libraries.expire_visitors()


def _warm_up(engine: Engine) -> None:
    try:
        engine.warm_up()
    except InputError as error:
        log.warning("%s", error)
