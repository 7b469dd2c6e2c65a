"""`mcr-uod app`: the web app."""

import signal
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from mcr_uod.commands.options import Device, Weights


def workspace(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: the first free one from 7860.")] = None,
    data_dir: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where projects are saved. Default: your user data folder.")
    ] = None,
    examples: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A folder of footage to offer on the empty page.")
    ] = None,
    host: Annotated[str, typer.Option(help="Any but a loopback address needs --users or --demo.")] = "127.0.0.1",
    users: Annotated[Path | None, typer.Option(help="Ask for a login. The file has one name:password a line.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="No login; visitors get private, temporary projects.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Make a public Gradio link. Needs --users or --demo.")] = False,
    weights: Weights = None,
    device: Device = "auto",
    browser: Annotated[bool, typer.Option("--open", help="Open the page in your browser.")] = False,
) -> None:
    """Start the workspace for inspecting, prompting and annotating."""
    from mcr_uod.projects.engine import Engine
    from mcr_uod.ui.access import choose_mode, read_users

    mode = choose_mode(host, share, users is not None, demo)
    logins = read_users(users) if users else None
    data_dir = data_dir or platformdirs.user_data_path("mcr-uod")
    engine = Engine(weights, device)

    # Gradio takes seconds to import, and the detector loads meanwhile.
    from mcr_uod.ui.server import Options, running, serve_until

    stop = threading.Event()
    with running(engine, Options(data_dir, host, port, mode, logins, share, examples)) as (url, services):
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stop.set())
        saved = "are temporary" if demo else f"are saved in {data_dir}"
        typer.echo(f"Open {url}\nProjects {saved}. Ctrl+C stops the server.")
        if browser:
            webbrowser.open(url)
        serve_until(stop, services)
