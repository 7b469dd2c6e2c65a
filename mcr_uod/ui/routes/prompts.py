"""Prompt sets as files, and from GPT. Nothing here changes a project: the page applies what the user accepts."""

from typing import Any

from fastapi import APIRouter, Response, UploadFile
from pydantic import BaseModel, SecretStr

from mcr_uod.errors import InputError
from mcr_uod.language.prompt_files import parse_prompts, to_yaml
from mcr_uod.ui.routes.context import PROJECT, AppServices, OwnProject

router = APIRouter()


class Flight(BaseModel):
    description: str
    key: SecretStr = SecretStr("")
    model: str = ""
    base_url: str = ""


@router.get(PROJECT + "/prompts.yaml")
def export_prompts(project: OwnProject, services: AppServices) -> Response:
    text = to_yaml(services.engine.settings(project).prompts)
    headers = {"Content-Disposition": 'attachment; filename="prompts.yaml"'}
    return Response(text, media_type="application/yaml", headers=headers)


@router.post("/prompts/read")
def read_prompt_file(file: UploadFile) -> dict[str, Any]:
    name = file.filename or "prompts.yaml"
    try:
        return parse_prompts(file.file.read().decode("utf-8-sig"), name).to_dict()
    except UnicodeDecodeError as error:
        raise InputError(f"{name}: not UTF-8 text; save it as UTF-8") from error


@router.post(PROJECT + "/prompts/generate")
def generate(project: OwnProject, services: AppServices, flight: Flight) -> dict[str, Any]:
    from mcr_uod.language import gpt

    key = flight.key.get_secret_value().strip()
    # Anyone can be a visitor, so they may neither spend the server's key nor choose where it connects to.
    if services.libraries.mode == "demo" and (flight.base_url.strip() or not key):
        raise InputError("On this demo server GPT needs an API key of your own, and the base URL cannot be set.")
    proposal = gpt.generate(flight.description, api_key=key, model=flight.model, base_url=flight.base_url)
    old = {row.text: row for row in services.engine.settings(project).prompts.templates}
    new = {row.text: row for row in proposal.prompts.templates}
    return {
        "prompts": proposal.prompts.to_dict(),
        "added": [row for text, row in new.items() if text not in old],
        "removed": [row for text, row in old.items() if text not in new],
        "kept": len(old.keys() & new.keys()),
        "rejected": proposal.rejected,
    }
