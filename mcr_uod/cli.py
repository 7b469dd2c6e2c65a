"""The `mcr-uod` command. Subcommands import their libraries when they run, so that `--help` is quick."""

import gc
import sys

import typer

from mcr_uod.commands import data, detect, eval, export, prompts, quantize, teach, train
from mcr_uod.commands.app import workspace
from mcr_uod.errors import InputError
from mcr_uod.hardware import is_out_of_memory

app = typer.Typer(
    help="Find, inspect and annotate objects in drone photos and video.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("app")(workspace)
app.command()(detect.detect)
app.command("eval")(eval.evaluate)
app.command()(train.train)
app.command()(teach.teach)
app.command()(export.export)
app.command()(quantize.quantize)
app.add_typer(data.app, name="data")
app.add_typer(prompts.app, name="prompts")


def main() -> None:
    try:
        app()
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    except Exception as error:
        if not is_out_of_memory(error):
            raise
        sys.exit("error: out of memory; close other programs, or on a GPU try --device cpu")
    finally:
        gc.freeze()  # Collecting all that the libraries made would add a fifth of a second to every run.
