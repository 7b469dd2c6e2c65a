"""`mcr-uod prompts`: list, show and generate template sets."""

import os
from pathlib import Path
from typing import Annotated

import typer

from mcr_uod.errors import InputError

app = typer.Typer(help="List, show and generate sets of condition templates.", no_args_is_help=True)


@app.command("list")
def list_presets() -> None:
    """List the presets that --prompts accepts by name."""
    from mcr_uod.language.prompt_files import preset, preset_names

    for prompts in map(preset, preset_names()):
        typer.echo(f"{prompts.name:<12}{len(prompts.templates):>3} templates  {prompts.description}")


@app.command()
def show(source: Annotated[str, typer.Argument(help="A preset's name or a file.")] = "paper") -> None:
    """Check a set and print it as YAML, ready to edit."""
    from mcr_uod.language.prompt_files import load_prompts, to_yaml

    typer.echo(to_yaml(load_prompts(source)), nl=False)


@app.command()
def generate(
    description: Annotated[
        str | None, typer.Argument(help="The flight: place, weather, light, height. Asked for if left out.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A new .yaml or .txt file. Default: print the YAML.")] = None,
    count: Annotated[int, typer.Option(help="How many templates to ask for.")] = 36,
    model: Annotated[str | None, typer.Option(help="Default: OPENAI_MODEL, else a small GPT.")] = None,
    base_url: Annotated[str | None, typer.Option(help="Another server. Default: OPENAI_BASE_URL, else OpenAI.")] = None,
    timeout: Annotated[float, typer.Option(min=0.1, help="Seconds to wait for the answer.")] = 120,
    force: Annotated[bool, typer.Option("--force", help="Replace --out if it exists.")] = False,
) -> None:
    """Have GPT write templates for a flight. The key is read from OPENAI_API_KEY."""
    from mcr_uod.language import gpt
    from mcr_uod.language.prompt_files import to_yaml, write_prompts

    if out and out.exists() and not force:
        raise InputError(f"{out}: exists already; pass --force to replace it")
    proposal = gpt.generate(
        description or typer.prompt("Describe the flight", err=True),
        # On the command line the key and the address are the same person's.
        api_key=os.environ.get("OPENAI_API_KEY"),
        model=model,
        base_url=base_url,
        count=count,
        timeout=timeout,
    )
    for text, why in proposal.rejected:
        typer.echo(f"left out {text[:80]!r}: {why}", err=True)
    if out:
        write_prompts(proposal.prompts, out)
        typer.echo(f"{len(proposal.prompts.templates)} templates written to {out}", err=True)
    else:
        typer.echo(to_yaml(proposal.prompts), nl=False)
