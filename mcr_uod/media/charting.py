"""What all Plotly figures share."""

import html
from typing import Any

Figure = dict[str, Any]


def as_label(text: str) -> str:
    """Plotly reads its labels as HTML."""
    return html.escape(text, quote=False)
