import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from mcr_uod.errors import InputError
from mcr_uod.language.classes import MAX_CLASSES, parse_classes


@pytest.mark.parametrize(
    "typed",
    [
        "car,red truck",
        " car , red   truck, ",
        "\ufeffcar\r\n\r\nred truck\r\n",
        "Car; red truck; CAR",
        "car\tred\u00a0truck",
        "car\uff0cred truck",
        "- car\n- red truck",
        "1. car\n2) red truck",
        "['car', \"red truck\"]",
        '"car, red truck"',
        '"car", "red truck"',
        "\u201ccar\u201d, \u201cred truck\u201d",
    ],
)
def test_lists_as_people_type_them(typed):
    assert parse_classes(typed) == ["car", "red truck"]


def test_names_keep_their_spelling():
    assert parse_classes("SUV, 4x4, 18 wheeler, 汽车, driver's cab") == [
        "SUV",
        "4x4",
        "18 wheeler",
        "汽车",
        "driver's cab",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" , \n", "no class"), ("x" * 500, "put commas"), (",".join(f"c{i}" for i in range(MAX_CLASSES + 1)), "limit")],
)
def test_refusals(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_classes(typed)


@seed(1)
@given(
    st.lists(st.from_regex(r"[a-z]{1,8}( [a-z]{1,8})?", fullmatch=True), min_size=1, max_size=20, unique=True),
    st.sampled_from([",", ", ", "\n", "\r\n", ";", ",\n\n"]),
)
def test_any_separator_gives_the_same_list(names, separator):
    assert parse_classes(separator.join(names) + separator) == names
