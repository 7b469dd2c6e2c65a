"""Where a project holds its own weights: those in use, and those of a lesson that awaits a decision.

A file is named by its fingerprint and is in place before the database refers to it, so a crash loses no kept weights.
"""

from pathlib import Path

from mcr_uod.projects.store import Project

KEPT, PENDING = "kept lesson", "pending lesson"
_FOLDER = "taught"


def weights_file(project: Project, fingerprint: str) -> Path:
    return project.folder / _FOLDER / f"{fingerprint}.safetensors"


def kept_weights(project: Project) -> str | None:
    """The fingerprint of the weights that the project uses in place of the server's."""
    return project.get("weights")


def drop_unused_weights(project: Project) -> None:
    with project.snapshot():
        used = {weights_file(project, lesson["weights"]) for key in (KEPT, PENDING) if (lesson := project.get(key))}
        for file in set((project.folder / _FOLDER).glob("*.safetensors")) - used:
            file.unlink()
