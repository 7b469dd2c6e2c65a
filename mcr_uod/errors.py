"""The error that is shown to users as it stands."""


class InputError(ValueError):
    """Something that the user gave cannot be used. The message is one line that names it and the cause."""
