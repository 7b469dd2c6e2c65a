"""What the routes and Gradio's tabs share."""

from dataclasses import dataclass, field
from pathlib import Path

from mcr_uod.projects.backlog import Backlog
from mcr_uod.projects.engine import Engine
from mcr_uod.projects.jobs import Jobs
from mcr_uod.ui.access import Libraries


@dataclass
class Services:
    libraries: Libraries
    engine: Engine
    examples: Path | None = None
    jobs: Jobs = field(default_factory=Jobs)
    backlog: Backlog = field(init=False)

    def __post_init__(self) -> None:
        self.backlog = Backlog(self.engine)

    def close(self) -> None:
        self.jobs.close()
        self.backlog.close()
        self.libraries.close()
