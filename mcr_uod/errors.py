"""The error that is shown to users as it stands."""


class InputError(ValueError):
    """Something that the user gave cannot be used. The message is one line that names it and the cause."""


def check_fraction(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise InputError(f"{name} must be from 0 to 1, not {value}")
