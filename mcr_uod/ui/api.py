"""The routes under /api, and how their faults reach the page."""

import sqlite3
from importlib.resources import files

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse

from mcr_uod.errors import InputError
from mcr_uod.projects.faults import explain_fault
from mcr_uod.projects.store import NotFoundError
from mcr_uod.ui.routes import (
    boxes,
    evaluate,
    exchange,
    flight,
    footage,
    inspection,
    open_set,
    projects,
    prompts,
    settings,
    teach,
)
from mcr_uod.ui.services import Services

ROUTERS = [
    module.router
    for module in (projects, footage, boxes, settings, prompts, inspection, exchange, flight, evaluate, teach, open_set)
]


def build_api(services: Services) -> FastAPI:
    api = FastAPI(openapi_url=None)
    api.state.services = services
    for router in ROUTERS:
        api.include_router(router)
    api.add_api_route("/plotly.js", _plotly)
    for kind in (InputError, RequestValidationError, OSError, sqlite3.Error, Exception):
        api.add_exception_handler(kind, _fault)
    return api


def _plotly() -> FileResponse:
    script = files("plotly") / "package_data" / "plotly.min.js"
    return FileResponse(str(script), headers={"Cache-Control": "private, max-age=86400"})


async def _fault(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        # Without the value that was sent, which may be a key.
        first = error.errors()[0]
        return JSONResponse({"error": f"{'.'.join(map(str, first['loc'][1:]))}: {first['msg']}"}, 422)
    if isinstance(error, InputError):
        status = 404 if isinstance(error, NotFoundError) else 400
    else:
        # The page keeps an edit and tries again when the disk is the cause.
        status = 507 if isinstance(error, OSError | sqlite3.OperationalError) else 500
    return JSONResponse({"error": explain_fault(error)}, status)
