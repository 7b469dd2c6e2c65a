"""Whole flights: how many objects a video or a set of photos shows, and where they are."""

from mcr_uod.flights.flight import Flight
from mcr_uod.flights.survey import Survey, survey_photos
from mcr_uod.flights.video import track_video
from mcr_uod.media.pose import Pose
from mcr_uod.tracking.regions import Region

__all__ = ["Flight", "Pose", "Region", "Survey", "survey_photos", "track_video"]
