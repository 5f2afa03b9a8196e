"""For tables and termbases alike: which languages are the job's, and what is forbidden."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gramlight_core.messages import InputError, Message
from gramlight_core.qa.job_languages import Languages, TextSample, with_guesses
from gramlight_core.text.languages.names import is_same_language, likely_tag

_FORBIDDING = re.compile(
    r"forbid|deprecat|supersed|obsolete|prohibit|banned|reject|avoid|blacklist|not ?recommended"
    r"|not ?(?:allowed|approved)|(?:do ?not|don.t|never) ?use"
    r"|verboten|interdit|prohibido|запрещ|금지|禁止|禁用",
    re.IGNORECASE,
)
_TERMS_SEARCHED = 500
_CHARACTERS_FOR_A_GUESS = 8_000


def is_forbidding(status: str) -> bool:
    return bool(_FORBIDDING.search(status.replace("_", " ").replace("-", " ")))


def count_in(text: str, terms: Sequence[str]) -> int:
    text = text.casefold()
    return sum(bool(each) and each.casefold() in text for each in terms[:_TERMS_SEARCHED])


@dataclass
class LanguageChooser:
    """Finds a job's two languages among a glossary's, and keeps the notes on its reading."""

    file: str
    languages: Languages
    sources: str
    translations: str
    notes: list[Message] = field(default_factory=list)

    @cached_property
    def _guessed(self) -> Languages:
        texts = (each[:_CHARACTERS_FOR_A_GUESS] for each in (self.sources, self.translations))
        return with_guesses(self.languages, TextSample(*texts))

    def choose(self, terms: Mapping[str, Sequence[str]]) -> tuple[list[str], list[str]]:
        """Which of the file's language tags are the source's and the target's, the nearest first.

        A file of one language has only the target.
        """
        tags = list(terms)
        if len(tags) == 1:
            return [], self._named(self.languages.target, tags) or tags
        source, target = (self._named(each, tags) for each in self.languages)
        if source and target and source[0] != target[0]:
            return self._apart(source, target)
        if not source:
            others = [each for each in tags if each not in target[:1]]
            source = self._likely(0, others, terms, self.sources)
            if not source and len(tags) == 2:
                source = others[:1]
        others = [each for each in tags if each not in source[:1]]
        target = [each for each in target if each in others]
        target = target or self._likely(1, others, terms, self.translations)
        if not source or not target:
            raise InputError(
                "{file} has terms in {languages}. Say which languages the job is in.",
                file=self.file,
                languages=", ".join(tags),
            )
        if len(tags) > 2:
            self.notes.append(
                Message(
                    "{file}: the terms are read from {source} into {target}.",
                    file=self.file,
                    source=source[0],
                    target=target[0],
                )
            )
        return self._apart(source, target)

    def _apart(self, source: list[str], target: list[str]) -> tuple[list[str], list[str]]:
        """Where the two sides share tags, as from en-US into en-GB, each keeps only its nearest."""
        return (source[:1], target[:1]) if set(source) & set(target) else (source, target)

    def _named(self, language: str, tags: list[str]) -> list[str]:
        found = _variants(language, tags)
        if language and not found:
            raise InputError(
                "{file} has no terms in {language}, only in {languages}.",
                file=self.file,
                language=language,
                languages=", ".join(tags),
            )
        return found

    def _likely(
        self, side: int, tags: list[str], terms: Mapping[str, Sequence[str]], text: str
    ) -> list[str]:
        if len(tags) == 1:
            return tags
        if found := _variants(self._guessed[side], tags):
            return found
        counts = {tag: count_in(text, terms[tag]) for tag in tags}
        best = [tag for tag in tags if counts[tag] == max(counts.values())]
        return best if len(best) == 1 else []


def _variants(language: str, tags: list[str]) -> list[str]:
    alike = [tag for tag in tags if language and is_same_language(tag, language)]
    return sorted(alike, key=lambda tag: (likely_tag(tag) != likely_tag(language), len(tag)))
