"""Which words name which labels."""

from collections.abc import Iterable

import yaml

from mcr_uod.paths import ASSETS

Meaning = frozenset[str]
"""The kinds that a phrase covers. A distractor covers none."""


class Vocabulary:
    def __init__(self) -> None:
        stored = yaml.safe_load((ASSETS / "vocabulary.yaml").read_text(encoding="utf-8"))
        self.names: dict[Meaning, list[str]] = {
            **{frozenset([kind]): [kind, *names] for kind, names in stored["kinds"].items()},
            **{frozenset(group["kinds"]): [name, *group["names"]] for name, group in stored["groups"].items()},
        }
        self.distractors: list[str] = stored["distractors"]
        self.patterns: list[str] = stored["patterns"]
        self.values: dict[str, list[str]] = stored["values"]

    def learn(self, label: str) -> Meaning:
        """The meaning of a data set's label. One that is not known yet becomes a kind of its own."""
        label = " ".join(label.lower().replace("_", " ").split())
        for meaning, names in self.names.items():
            if label in names:
                return meaning
        self.names[frozenset([label])] = [label]
        self.distractors = [word for word in self.distractors if word not in (label, label.removesuffix("s"))]
        return frozenset([label])

    def kinds(self, labels: Iterable[str]) -> Meaning:
        return frozenset().union(*map(self.learn, labels))

    def within(self, kinds: Meaning) -> list[Meaning]:
        """The kinds and groups that can be trained when these kinds are labelled."""
        return [meaning for meaning in self.names if meaning <= kinds]
