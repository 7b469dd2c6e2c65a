"""The Gradio page. Its markup is static: what users type reaches it only as text, through the modules in static/."""

import json
from pathlib import Path

import gradio as gr

from mcr_uod.ui.services import Services

STATIC = Path(__file__).with_name("static")
STATIC_URL = "workspace"
STYLES = [
    "css/theme.css",
    "css/controls.css",
    "css/topbar.css",
    "css/workspace.css",
    "css/panels.css",
    "evaluate/evaluate.css",
    "flight/flight.css",
    "teach/teach.css",
]
EXTENSIONS = ["flight/main.js"]
"""Modules under static/ that add to the workspace."""

THEME = gr.themes.Base(
    primary_hue="blue", neutral_hue="gray", font=[gr.themes.LocalFont("IBM Plex Sans", (400, 700)), "sans-serif"]
).set(body_background_fill="#ffffff", body_background_fill_dark="#16191f")


def build_page(services: Services) -> gr.Blocks:
    start = f"import(new URL('{STATIC_URL}/main.js', document.baseURI)).then((m) => m.start({json.dumps(EXTENSIONS)}))"
    with gr.Blocks(title="mcr-uod", fill_width=True, analytics_enabled=False) as page:
        _panels("topbar", ["icons", "topbar", "dialogs"])
        with gr.Tabs(elem_id="pages"):
            with gr.Tab("Workspace"):
                _panels("workspace", ["prompts", "viewer", "inspector"], start)
            with gr.Tab("Evaluate"):
                _panels(
                    "evaluate", ["evaluate"], f"import(new URL('{STATIC_URL}/evaluate/evaluate.js', document.baseURI))"
                )
            with gr.Tab("Teach"):
                _panels("teach", ["teach"], f"import(new URL('{STATIC_URL}/teach/teach.js', document.baseURI))")
    return page


def head() -> str:
    return "".join(f'<link rel="stylesheet" href="{STATIC_URL}/{name}">' for name in STYLES)


def _panels(element_id: str, names: list[str], script: str | None = None) -> gr.HTML:
    markup = "".join((STATIC.with_name("html") / f"{name}.html").read_text(encoding="utf-8") for name in names)
    return gr.HTML(html_template=f'<div id="{element_id}">{markup}</div>', js_on_load=script, apply_default_css=False)
