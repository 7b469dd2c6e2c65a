"""An assessment as one HTML file that opens without a network."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader
from plotly.offline import get_plotlyjs

from mcr_uod.evaluation.assessment import Assessment
from mcr_uod.evaluation.figures import charts
from mcr_uod.evaluation.tables import headline, tables
from mcr_uod.files import write_text


def contents(assessment: Assessment) -> dict[str, Any]:
    """All that the report and the app show, as JSON."""
    return {
        "headline": headline(assessment),
        "warnings": assessment.warnings,
        "tables": list(map(asdict, tables(assessment))),
        "charts": list(map(vars, charts(assessment))),
        "pictures": [picture.path.name for picture in assessment.dataset.pictures],
    }


def write_report(shown: dict[str, Any], path: Path) -> None:
    """`shown` comes from `contents`."""
    template = Environment(loader=PackageLoader(__package__, "."), autoescape=True).get_template("report.html")
    write_text(path, template.render(**shown, plotly=get_plotlyjs()))
