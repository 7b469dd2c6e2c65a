"""Prompt sets on disk: YAML, or text with one template a line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import yaml

from mcr_uod.errors import InputError
from mcr_uod.files import read_text, write_text
from mcr_uod.language.classes import tidy
from mcr_uod.language.prompt_sets import (
    PAPER,
    Factors,
    PromptSet,
    check_count,
    check_version,
    clean_factors,
    make_template,
)
from mcr_uod.language.templates import PAPER_FACTORS, PAPER_PATTERN, Template
from mcr_uod.paths import PROMPTS

MAX_CHARACTERS = 1_000_000
_YAML_SUFFIXES = (".yaml", ".yml")


def preset_names() -> list[str]:
    return sorted((path.stem for path in PROMPTS.glob("*.yaml")), key=lambda name: (name != PAPER.name, name))


def preset(name: str) -> PromptSet:
    if name not in preset_names():
        raise InputError(f"{name}: no such preset; there are {', '.join(preset_names())}")
    # The tests check its rows. Doing so here would load the tokenizer, which takes seconds.
    return _YamlReader(f"{name}.yaml").read(read_text(PROMPTS / f"{name}.yaml"))[0]


def load_prompts(source: str | Path | None) -> PromptSet:
    """What `--prompts` names: a file, else a preset. None is the paper's set."""
    if source is None:
        return PAPER
    if Path(source).exists():
        return read_prompts(Path(source))
    if str(source) not in preset_names():
        raise InputError(f"{source}: no such file or preset (the presets are {', '.join(preset_names())})")
    return preset(str(source))


def read_prompts(path: Path) -> PromptSet:
    return parse_prompts(read_text(path), str(path))


def write_prompts(prompts: PromptSet, path: Path) -> None:
    """YAML if the name says so, else plain text, which has no place for weights."""
    plain = "".join(f"{template.text}\n" for template in prompts.templates)
    write_text(path, to_yaml(prompts) if path.suffix.lower() in _YAML_SUFFIXES else plain)


def to_yaml(prompts: PromptSet) -> str:
    return yaml.safe_dump(prompts.to_dict(), sort_keys=False, allow_unicode=True, default_flow_style=None, width=200)


def parse_prompts(text: str, file_name: str = "prompts.yaml") -> PromptSet:
    """Read a file's text, as YAML if its name says so. The first faulty row is raised with its line."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{file_name}: past the limit of {MAX_CHARACTERS:,} characters for a prompt set")
    text = text.lstrip("\ufeff")
    is_yaml = Path(file_name).suffix.lower() in _YAML_SUFFIXES
    prompts, lines = _YamlReader(file_name).read(text) if is_yaml else _read_lines(text, file_name)
    with _located(file_name):
        check_count(len(prompts.templates))
    for row, message in prompts.problems():
        raise InputError(f"{file_name}, line {lines[row]}: {message}")
    return prompts


def _read_lines(text: str, file_name: str) -> tuple[PromptSet, Sequence[int]]:
    rows = {number: tidy(line.strip().rstrip(",; \t")) for number, line in enumerate(text.splitlines(), 1)}
    kept = {number: make_template(row) for number, row in rows.items() if row and not row.startswith("#")}
    return PromptSet(Path(file_name).stem, tuple(kept.values())), list(kept)


@contextmanager
def _located(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from error


class _YamlReader:
    """Works on YAML's nodes: they know their lines, and in them the occlusion "no" is a word and not False."""

    def __init__(self, file_name: str) -> None:
        self.file_name = file_name

    def read(self, text: str) -> tuple[PromptSet, Sequence[int]]:
        root = self._compose(text)
        if isinstance(root, yaml.SequenceNode):
            top: dict[str, yaml.Node] = {"templates": root}
        else:
            top = self._mapping(root)
            if "format_version" in top:
                version = self._text(top["format_version"])
                with _located(self.file_name):
                    check_version(version)
            self._only(top, ("format_version", "name", "description", "pattern", "factors", "templates"))
        texts = {key: self._text(top[key]) for key in ("name", "description", "pattern") if key in top}
        name, pattern = texts.get("name", Path(self.file_name).stem), texts.get("pattern", PAPER_PATTERN)
        factors = self._factors(top["factors"]) if "factors" in top else dict(PAPER_FACTORS)
        if "templates" in top or not {"pattern", "factors"} & set(top):
            nodes = self._list(top["templates"]) if "templates" in top else []
            prompts = PromptSet(name, tuple(self._template(node, factors) for node in nodes), pattern, factors)
        else:
            source = top.get("pattern", root)
            with _located(self._place(source)):
                prompts = PromptSet.from_pattern(name, pattern, factors)
            nodes = [source] * len(prompts.templates)
        return replace(prompts, description=texts.get("description", "")), [n.start_mark.line + 1 for n in nodes]

    def _compose(self, text: str) -> yaml.Node:
        try:
            root = yaml.compose(text, yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
            hint = "indent with spaces, and quote text that starts with [ or holds a colon"
            raise InputError(f"{self.file_name}{line}: not valid YAML ({error.problem}); {hint}") from error
        except (yaml.YAMLError, RecursionError) as error:
            raise InputError(f"{self.file_name}: not YAML text") from error
        if root is None:
            raise InputError(f"{self.file_name}: the file is empty")
        return root

    def _factors(self, node: yaml.Node) -> Factors:
        values = {
            factor: [self._text(value) for value in given.value]
            if isinstance(given, yaml.SequenceNode)
            else self._text(given).split(",")
            for factor, given in self._mapping(node).items()
        }
        with _located(self._place(node)):
            return clean_factors(values)

    def _template(self, node: yaml.Node, factors: Factors) -> Template:
        if not isinstance(node, yaml.MappingNode):
            return make_template(self._text(node), factors=factors)
        row = self._mapping(node)
        self._only(row, ("text", "weight", "conditions"))
        conditions = None
        if "conditions" in row:
            given = self._mapping(row["conditions"])
            self._only(given, tuple(PAPER_FACTORS))
            conditions = {factor: self._text(value) for factor, value in given.items()}
        text, weight = (self._text(row[key]) if key in row else "" for key in ("text", "weight"))
        return make_template(text, weight, conditions, factors)

    def _mapping(self, node: yaml.Node) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            raise InputError(f"{self._place(node)}: expected 'key: value' lines; a plain list of templates is a .txt")
        entries = {}
        for key, value in node.value:
            name = self._text(key).strip().lower()
            if name in entries:
                raise InputError(f"{self._place(key)}: {name!r} is given twice")
            entries[name] = value
        return entries

    def _only(self, entries: dict[str, yaml.Node], keys: tuple[str, ...]) -> None:
        for key, node in entries.items():
            if key not in keys:
                raise InputError(f"{self._place(node)}: unknown key {key[:40]!r}; expected one of {', '.join(keys)}")

    def _list(self, node: yaml.Node) -> list[yaml.Node]:
        if not isinstance(node, yaml.SequenceNode):
            raise InputError(f"{self._place(node)}: expected a list, with '- ' before each item")
        return [item for item in node.value if item.value != ""]

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise InputError(f"{self._place(node)}: expected text; quote it if it starts with a bracket")
        return str(node.value)

    def _place(self, node: yaml.Node) -> str:
        return f"{self.file_name}, line {node.start_mark.line + 1}"
