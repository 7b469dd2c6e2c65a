"""How long teaching runs. Apart from the rest, so that the command's help and the app's start need no torch."""

STEPS = 250
MOST_STEPS = 5000
