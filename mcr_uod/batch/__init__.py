"""Detecting in many files, and writing the results into a folder."""

from mcr_uod.batch.run import Batch
from mcr_uod.batch.tasks import Outcome

__all__ = ["Batch", "Outcome"]
