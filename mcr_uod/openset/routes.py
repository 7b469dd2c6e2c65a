"""Deciding from a phrase alone how it is answered: by the head, by CLIP on the head's boxes, or by a search."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mcr_uod import defaults
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.language.vocabulary import Meaning, Vocabulary
from mcr_uod.openset.regions import Example, examples_of
from mcr_uod.openset.words import embed, unit, word_lists

# Cosines between words, once what all words share is taken out.
_SAME_PHRASE = 0.8
_SAME_WORD = 0.62
_RELATED_WORD = 0.48
_CLEAR_LEAD = 0.15


@dataclass(frozen=True)
class Check:
    """A question for CLIP about a crop: this phrase, or one of those?"""

    phrase: str
    rivals: tuple[str, ...]


@dataclass(frozen=True)
class Route:
    phrase: str
    mark: Literal["trained", "related", "unseen"]
    head: str | None = None
    """The name that the head is asked for."""
    kind: Check | None = None
    """Tells which of the head's boxes are this sort of the thing."""
    colour: Check | None = None
    search: Check | None = None
    """Tells which of SAM's regions are the thing."""

    @property
    def checks(self) -> list[Check]:
        return [check for check in (self.kind, self.colour) if check]

    @property
    def is_fast(self) -> bool:
        return not (self.checks or self.search)


def head_names(routes: Sequence[Route]) -> tuple[tuple[str, ...], np.ndarray]:
    """The names that the head is asked for, in its alphabetical order, and each route's place among them or -1."""
    names = tuple(sorted({route.head for route in routes if route.head}))
    return names, np.array([names.index(route.head) if route.head else -1 for route in routes])


def _plain(phrase: str) -> str:
    words = " ".join(re.sub(r"[-_]", " ", phrase.lower()).split())
    return re.sub(r"^(an?|the|all|any|every) ", "", words)


def _singulars(words: str) -> list[str]:
    return [words, words.removesuffix("s"), words.removesuffix("es"), re.sub("ies$", "y", words)]


def _subject(words: str) -> str:
    """The "tall man" of "tall man with a dog"."""
    return re.split(rf" (?:{'|'.join(word_lists()['links'])})\b", words)[0]


class Router:
    """A name that the head was trained with needs no model. Any other phrase needs CLIP's text tower."""

    def __init__(self, trained_classes: Sequence[str], encoder: TextEncoder) -> None:
        self._trained, self._encoder = trained_classes, encoder
        self._routed = functools.lru_cache(4096)(self._route)

    def routes(self, classes: Sequence[str], examples: Sequence[Example] = ()) -> list[Route]:
        # Whatever the weights, the default classes must work with nothing downloaded.
        if tuple(classes) == defaults.CLASSES and not examples:
            return [Route(name, "trained" if name in self._trained else "unseen", name) for name in classes]
        return [self._by_example(name) if examples_of(name, examples) else self._routed(name) for name in classes]

    def unseen(self, phrase: str) -> Route:
        return Route(phrase, "unseen", search=self._against(_plain(phrase), []))

    def _by_example(self, phrase: str) -> Route:
        route, unseen = self._routed(phrase), self.unseen(phrase)
        return replace(route, search=unseen.search) if route.mark == "trained" else unseen

    def _route(self, phrase: str) -> Route:
        words = _plain(phrase)
        if words in map(_plain, self._trained):
            return Route(phrase, "trained", phrase)
        if route := self._listed_sort(words):
            return replace(route, phrase=phrase)
        if name := self._name_in(words):
            mark = "trained" if name in map(_plain, self._trained) else "related"
            return Route(phrase, mark, phrase if name == words else name)  # type: ignore[arg-type]
        for shades in word_lists()["colours"]:
            colour = re.compile(rf"\b({'|'.join(shades)})\b")
            if colour.search(words) and (rest := self._without_colours(words)):
                rivals = [line[0] for line in word_lists()["colours"] if line != shades]
                others = [colour.sub(rival, words) for rival in rivals if rival not in word_lists()["rare_colours"]]
                return self._coloured(phrase, rest, Check(words, tuple(others)))
        return replace(self._by_meaning(words), phrase=phrase)

    def _coloured(self, phrase: str, rest: str, colour: Check) -> Route:
        # In "person in a red coat" the colour is all that is asked of the person.
        thing = _subject(rest)
        if not (route := self._listed_sort(thing)) and (name := self._name_in(thing)):
            return Route(phrase, "related", self._main_name(name), colour=colour)
        return replace(route or self._by_meaning(thing), phrase=phrase, colour=colour)

    def _listed_sort(self, words: str) -> Route | None:
        for name, sorts in word_lists()["sorts"].items():
            own = next((sort for sort in sorts if set(sort) & set(_singulars(words))), None)
            if own and name in self._meanings:
                rivals = [sort[0] for sort in sorts if sort is not own]
                if name not in word_lists()["exhaustive"]:
                    rivals += [rival for rival in self._sort_of(own[0], name).rivals if rival not in own]
                return Route(words, "related", name, Check(own[0], tuple(dict.fromkeys(rivals))))
        return None

    def _by_meaning(self, words: str) -> Route:
        unseen = self.unseen(words)
        subject = _subject(words).split()
        if not subject or set(_singulars(words)) & set(self._others):
            return unseen
        endings = [" ".join(subject[start:]) for start in range(len(subject))]
        if name := next(filter(None, map(self._name_in, endings)), None):
            same = self._likeness(words, self._names[self._meanings[name]]).max() >= _SAME_PHRASE
            return Route(words, "related", self._main_name(name), None if same else self._sort_of(words, name))

        # CLIP puts two sorts of court as close together as two words for one thing. The shared noun gives them away.
        nouns = {_subject(name).split()[-1] for name in self._meanings if " or " not in name}
        if len(subject) > 1 and set(_singulars(subject[-1])) & nouns:
            return unseen
        likeness = self._likeness(subject[-1], list(self._meanings))
        name, best = list(self._meanings)[likeness.argmax()], likeness.max()
        lead = best - self._likeness(subject[-1], self._others).max()
        if best < _RELATED_WORD or lead <= 0:
            return unseen
        is_clear = lead >= _CLEAR_LEAD and " " not in words
        if is_clear and best >= _SAME_WORD:
            return Route(words, "related", self._main_name(name))
        search = None if is_clear else unseen.search
        return Route(words, "related", self._main_name(name), self._sort_of(words, name), search=search)

    def _sort_of(self, words: str, name: str) -> Check:
        return self._against(words, self._names[self._meanings[name]])

    def _against(self, phrase: str, more: list[str]) -> Check:
        """The phrase against the background, the trained kinds and `more`, except for words that mean the same."""
        kinds = [names[0] for meaning, names in self._names.items() if len(meaning) == 1]
        background = word_lists()["background"]
        rivals = [
            word
            for words, limit in ((background, _SAME_WORD), ([*kinds, *more], _SAME_PHRASE))
            for word, likeness in zip(words, self._likeness(phrase, words), strict=True)
            if likeness < limit
        ]
        return Check(phrase, tuple(dict.fromkeys(rivals)))

    def _name_in(self, words: str) -> str | None:
        return next((form for form in _singulars(words) if form in self._meanings), None)

    def _main_name(self, name: str) -> str:
        # VisDrone's "people" are those who sit or ride, which nobody means by "people in red".
        if name == "people" and "person" in self._meanings:
            return "person"
        return self._names[self._meanings[name]][0]

    @staticmethod
    def _without_colours(words: str) -> str:
        colours = "|".join(shade for line in word_lists()["colours"] for shade in line)
        return " ".join(re.sub(rf"\b(dark |light |bright )?({colours})\b( and| or| colou?red)?", "", words).split())

    def _likeness(self, words: str, others: Sequence[str]) -> np.ndarray:
        vectors = unit(embed(self._encoder, [words, *others]) - self._centre)
        return vectors[1:] @ vectors[0]

    @functools.cached_property
    def _centre(self) -> np.ndarray:
        vocabulary = Vocabulary()
        words = [name for names in vocabulary.names.values() for name in names]
        return embed(self._encoder, words + vocabulary.distractors).mean(0)

    @functools.cached_property
    def _names(self) -> dict[Meaning, list[str]]:
        vocabulary = Vocabulary()
        return {meaning: vocabulary.names[meaning] for meaning in vocabulary.within(vocabulary.kinds(self._trained))}

    @functools.cached_property
    def _meanings(self) -> dict[str, Meaning]:
        return {_plain(name): meaning for meaning, names in self._names.items() for name in names}

    @functools.cached_property
    def _others(self) -> list[str]:
        """Words that the head is known not to answer."""
        vocabulary = Vocabulary()
        words = [name for names in vocabulary.names.values() for name in names]
        words += vocabulary.distractors + word_lists()["background"]
        return [word for word in map(_plain, words) if not self._name_in(word)]
