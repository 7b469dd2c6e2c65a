"""Asking GPT, or any server that speaks OpenAI's protocol, to write the templates for a flight."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

import openai
import pydantic

from mcr_uod.errors import InputError
from mcr_uod.language.prompt_sets import PromptSet, clean_factors, make_template, problems
from mcr_uod.language.templates import PAPER_FACTORS, PAPER_TEMPLATES

DEFAULT_MODEL = "gpt-5.4-mini"
MAX_COUNT = 100
MAX_DESCRIPTION_LENGTH = 4000

_INSTRUCTIONS = """\
You write prompt templates for an object detector that works on drone footage. CLIP encodes each template, and the \
detector uses it as one imaging condition under which an object may appear. The user describes a flight.

Write {count} different templates that cover the conditions of that flight.
- Each is one English sentence of under 30 words, with [CLS] once, where the name of the object goes.
- Each states a weather or light, an occlusion, a viewpoint and a scale, and names no kind of object.
- Repeat those four in their fields, in one to three lower-case words. Where one of these values fits, use it, since \
the detector was trained with them: {factors}
- The weight says how common the condition is on this flight: 1 is ordinary, 0.2 rare, 3 dominant.

An example: {example}"""

_STATUS_CAUSES = {
    401: "the API key was not accepted",
    403: "this key may not use the model",
    404: "the model or the address is unknown there; check the model's name and the base URL",
    429: "the rate limit or the quota is used up; try again later",
}


class _Row(pydantic.BaseModel):
    text: str
    weather: str
    occlusion: str
    viewpoint: str
    scale: str
    weight: float


class _Answer(pydantic.BaseModel):
    templates: list[_Row]


@dataclass(frozen=True)
class Proposal:
    prompts: PromptSet
    """Only the templates that passed the checks."""
    rejected: list[tuple[str, str]]
    """The text of each other one, and why."""


def generate(
    description: str,
    *,
    api_key: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    count: int = len(PAPER_TEMPLATES),
    timeout: float = 120,
) -> Proposal:
    """Have the model write templates for the flight described.

    The environment's key (OPENAI_API_KEY) goes only to the environment's address (OPENAI_BASE_URL, else OpenAI).
    A `base_url` that is passed in gets `api_key` or no key, since whoever typed it may not own the environment.
    """
    description = description.strip()
    if not 0 < len(description) <= MAX_DESCRIPTION_LENGTH:
        raise InputError(f"describe the flight in up to {MAX_DESCRIPTION_LENGTH} characters")
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"the number of templates must be from 1 to {MAX_COUNT}, not {count}")
    instructions = _INSTRUCTIONS.format(count=count, factors=json.dumps(PAPER_FACTORS), example=PAPER_TEMPLATES[0].text)
    model = (model or "").strip() or os.environ.get("OPENAI_MODEL") or DEFAULT_MODEL
    with _client((api_key or "").strip(), (base_url or "").strip(), timeout) as client:
        rows = _ask(client, model, instructions, description)
    return _proposal(rows[:MAX_COUNT], description)


def _client(api_key: str, base_url: str, timeout: float) -> openai.OpenAI:
    if not base_url:
        api_key = api_key or os.environ.get("OPENAI_API_KEY", "").strip()
        if not api_key and not os.environ.get("OPENAI_BASE_URL"):
            raise InputError("GPT needs an API key (set OPENAI_API_KEY), or the base URL of a local server")
    if not (api_key.isascii() and api_key.isprintable()):
        raise InputError("the API key holds characters that no key has; paste it again")
    api_key = api_key or "none"  # Local servers want no key, but the client insists on one.
    if not base_url:
        return openai.OpenAI(api_key=api_key, timeout=timeout, max_retries=1)
    _check_address(base_url)
    client = openai.OpenAI(api_key=api_key, admin_api_key="", base_url=base_url, timeout=timeout, max_retries=1)
    # The client also fills headers from the environment: organisation, project, and whatever a gateway needs.
    wanted = ("accept", "content-type", "user-agent")
    headers: dict = {name: openai.omit for name in client.default_headers if name.lower() not in wanted}
    return client.with_options(default_headers={**headers, "Authorization": f"Bearer {api_key}"})


def _check_address(base_url: str) -> None:
    try:
        parts = urlsplit(base_url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and base_url.isprintable()
    except ValueError:
        valid = False
    if not valid:
        raise InputError("the base URL must look like http://localhost:11434/v1")


def _ask(client: openai.OpenAI, model: str, instructions: str, description: str) -> list[_Row]:
    # Chat completions, because local servers have those. A server's own words are not repeated: they may quote the key.
    server = f"{model} at {client.base_url.host}"
    try:
        completion = client.chat.completions.parse(
            model=model,
            messages=[{"role": "system", "content": instructions}, {"role": "user", "content": description}],
            response_format=_Answer,
        )
        message = completion.choices[0].message
    except openai.APITimeoutError:
        raise InputError(f"{server}: timed out; try again, or ask for fewer templates") from None
    except openai.APIConnectionError:
        raise InputError(f"{server}: cannot connect; check the network and the base URL") from None
    except openai.APIStatusError as error:
        cause = _STATUS_CAUSES.get(error.status_code, "the request failed; the model must support structured output")
        raise InputError(f"{server}: {cause} (HTTP {error.status_code})") from None
    except openai.LengthFinishReasonError:
        raise InputError(f"{server}: the answer was cut off; ask for fewer templates") from None
    except openai.ContentFilterFinishReasonError:
        raise InputError(f"{server}: the content filter refused the request; reword the description") from None
    except (openai.OpenAIError, ValueError, TypeError, AttributeError, IndexError):
        raise InputError(f"{server}: the answer is not the list of templates that was asked for") from None
    if message.refusal or message.parsed is None:
        raise InputError(f"{server}: the model refused the request; reword the description")
    return message.parsed.templates


def _proposal(rows: Sequence[_Row], description: str) -> Proposal:
    templates = []
    for row in rows:
        stated = {factor: " ".join(getattr(row, factor).lower().split()) for factor in PAPER_FACTORS}
        templates.append(make_template(row.text, row.weight, {factor: v for factor, v in stated.items() if v}))
    faults = dict(problems(templates))
    kept = tuple(template for i, template in enumerate(templates) if i not in faults)
    if not kept:
        raise InputError(f"the model wrote no usable template ({next(iter(faults.values()), 'its list is empty')})")
    factors = clean_factors({f: [template.conditions.get(f, "") for template in kept] for f in PAPER_FACTORS})
    prompts = PromptSet("generated", kept, factors=factors, description=description)
    return Proposal(prompts, [(templates[i].text, why) for i, why in faults.items()])
