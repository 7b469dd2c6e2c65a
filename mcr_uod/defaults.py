"""Settings that the API, the command line and the app share."""

CLASSES = ("pedestrian", "people", "bicycle", "car", "van", "truck", "tricycle", "awning-tricycle", "bus", "motor")
CONFIDENCE = 0.25
TAU = 0.55
