import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mcr_uod.errors import InputError
from mcr_uod.language.prompt_files import (
    load_prompts,
    parse_prompts,
    preset,
    preset_names,
    read_prompts,
    to_yaml,
    write_prompts,
)
from mcr_uod.language.prompt_sets import PAPER, PromptSet, make_template, problems
from mcr_uod.language.templates import PAPER_FACTORS, PAPER_PATTERN


def test_the_paper_preset_is_the_default_set():
    assert preset("paper") == PAPER == load_prompts(None)
    assert PAPER.templates[21].text == (
        "a [CLS] in a foggy scene with partial occlusion, viewed from the side at a large scale."
    )


@pytest.mark.parametrize("name", preset_names())
def test_presets_survive_yaml_and_dict(name):
    prompts = load_prompts(name)
    assert prompts.name == name
    assert parse_prompts(to_yaml(prompts)) == prompts == PromptSet.from_dict(prompts.to_dict())


def test_plain_text_recovers_the_conditions(tmp_path):
    write_prompts(PAPER, tmp_path / "set.txt")
    assert read_prompts(tmp_path / "set.txt").templates == PAPER.templates


def test_a_value_counts_only_beside_its_factor():
    assert make_template("a [CLS] in heavy rain at night, no shadows, by a large road").conditions == {
        "weather": "night"
    }


def test_adding_and_dropping_values():
    factors = {"weather": [*PAPER_FACTORS["weather"], " snowy", "Sunny", ""], "viewpoint": ["front", "side", "top"]}
    prompts = PromptSet.from_pattern("winter", PAPER_PATTERN, factors)
    assert len(prompts.templates) == 45
    assert sum("snowy" in template.text for template in prompts.templates) == 9
    assert {template.conditions["viewpoint"] for template in prompts.templates} == {"front", "side", "top"}


def test_a_pattern_may_leave_factors_out():
    prompts = PromptSet.from_pattern("views", "a [cls] from the { Viewpoint }", {})
    assert [template.conditions for template in prompts.templates] == [
        {"viewpoint": view} for view in PAPER_FACTORS["viewpoint"]
    ]


@pytest.mark.parametrize(
    ("pattern", "factors", "cause"),
    [
        ("a car in {weather}", {}, r"needs \[CLS\]"),
        ("a [CLS] in {season}", {}, "braces"),
        ("a [CLS] in {weather.upper}", {}, "braces"),
        ("a [CLS] in {weather", {}, "braces"),
        ("a [CLS] in {weather}", {"weather": []}, "no values"),
        (PAPER_PATTERN, {"weather": [f"w{i}" for i in range(99)]}, "limit"),
    ],
)
def test_faulty_patterns(pattern, factors, cause):
    with pytest.raises(InputError, match=cause):
        PromptSet.from_pattern("x", pattern, factors)


def test_each_faulty_row_gets_its_message():
    rows = [
        ("a [cls] at dusk", "0,5"),
        ("a car", 1),
        ("A  [CLS] at Dusk", 1),
        ("a [CLS]" + " far" * 73, ""),
        ("a [CLS]" + " far" * 74, 1),
        ("b [CLS]", "much"),
        ("c [CLS]", 0),
        ("d [CLS]", "inf"),
    ]
    templates = [make_template(*row) for row in rows]
    found = dict(problems(templates))
    assert (templates[0].text, templates[0].weight) == ("a [CLS] at dusk", 0.5)
    causes = {1: "missing", 2: "duplicate", 4: "77 tokens", 5: "weight", 6: "weight", 7: "weight"}
    assert found.keys() == causes.keys()
    assert all(cause in found[row] for row, cause in causes.items())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.txt", "\ufeffa [cls] at dusk.,\r\n\r\n# note\r\n  a [Cls] in fog.  \r\n"),
        ("p.txt", '1. "a [CLS] at dusk."\n2. "a [CLS] in fog."'),
        ("p.YML", "- a [CLS] at dusk.\n-\n- text: a [cls] in fog.\n"),
        ("p.yaml", "\ufeffTemplates:\r\n  - a [CLS] at dusk.\r\n  - {Text: 'a [CLS] in fog.', weight: '1'}\r\n"),
    ],
)
def test_files_as_people_save_them(name, text):
    templates = parse_prompts(text, name).templates
    assert [(row.text, row.weight) for row in templates] == [("a [CLS] at dusk.", 1), ("a [CLS] in fog.", 1)]


def test_an_unquoted_no_is_a_word():
    prompts = parse_prompts("pattern: a [CLS] with {occlusion} occlusion\nfactors:\n  occlusion: [no]")
    assert [template.text for template in prompts.templates] == ["a [CLS] with no occlusion"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("p.txt", "a [CLS]\n\na car\n", r"p.txt, line 3: \[CLS\] is missing"),
        ("p.txt", "\n", "p.txt: there are no templates"),
        ("p.yaml", "templates:\n- a [CLS]\n- {text: 'b [CLS]', weight: -1}", "p.yaml, line 3: the weight"),
        ("p.yaml", "templates:\n- [CLS] at dusk", "line 2: not valid YAML.*quote"),
        ("p.yaml", "templates:\n- text: a [CLS]\n  wieght: 2", "line 3: unknown key 'wieght'"),
        ("p.yaml", "format_version: 2\nnovelty: 1", "format version 2.*newer"),
    ],
)
def test_faults_name_file_line_and_cause(name, text, message):
    with pytest.raises(InputError, match=message):
        parse_prompts(text, name)


@seed(1)
@settings(deadline=None)
@given(
    st.lists(st.sampled_from(["templates:", "factors:", "- ", "text: ", "a [CLS]", "\n", "  ", "[", "{", "&a ", "*a"]))
)
def test_any_yaml_gives_a_valid_set_or_one_line(pieces):
    try:
        assert parse_prompts("".join(pieces)).problems() == []
    except InputError as error:
        assert str(error).startswith("prompts.yaml") and "\n" not in str(error)
