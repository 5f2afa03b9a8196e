"""Whether the output keeps to the glossary. It loads dictionaries, so it belongs in a worker."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Side
from gramlight_core.messages import Message
from gramlight_core.qa.access_keys import without_sign
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.job_languages import Languages, with_guesses
from gramlight_core.qa.vocabulary.term_search import (
    TermSearch,
    compounds_with,
    places_of,
    spelling_of,
)
from gramlight_core.qa.vocabulary.terms import Term, as_one


class _Index:
    def __init__(self, glossary: tuple[Term, ...], languages: Languages) -> None:
        self.language = languages.target
        self.by_source: dict[str, list[Term]] = defaultdict(list)
        for term in glossary:
            self.by_source[term.source].append(term)
        self.never = {word: t for t in self.by_source.pop("", ()) for word in t.forbidden}
        self.in_source = TermSearch(self.by_source, languages.source)
        self.never_in_output = TermSearch(self.never, languages.target)


_index = lru_cache(2)(_Index)


def _index_for(given: CheckInput) -> _Index:
    return _index(given.settings.glossary, with_guesses(given.languages, given.sample))


def terms_in(given: CheckInput) -> dict[Term, Span]:
    """The source's terms, each with its first place. "bank" gives way to "river bank"."""
    if not given.settings.glossary:
        return {}
    index = _index_for(given)
    terms: dict[Term, Span] = {}
    for span, source in _outermost(index.in_source.find(given.source_prose)):
        for term in index.by_source[source]:
            terms.setdefault(term, span)
    return terms


def terms_to_show(given: CheckInput) -> list[Term]:
    """The source's terms, and the always forbidden ones that stand in the output."""
    if not given.settings.glossary:
        return []
    index = _index_for(given)
    used = (index.never[word] for _, word in index.never_in_output.find(given.output_prose))
    return list(dict.fromkeys([*terms_in(given), *used]))


def missing_terms(given: CheckInput) -> Iterator[Hit]:
    """Missing and forbidden terms. If a forbidden one replaces the right one, only that is said."""
    if not given.settings.glossary:
        return
    index, terms, prose = _index_for(given), terms_in(given), given.output_prose
    language, output = index.language, without_sign(given.output, given.access_keys[1])
    reported: set[frozenset[str]] = set()  # the translations that were missed
    for term, span in _spellings_as_one(terms).items():
        wrong = _forbidden(term, prose, language) if term.forbidden else []
        if wrong := _not_allowed(wrong, terms, prose, language):
            for place, word in wrong:
                message = Message(
                    "“{word}” is a forbidden translation of “{term}”", word=word, term=term.source
                )
                yield Hit(message, place, code=f"forbidden {word} for {term.source}")
        elif frozenset(term.targets) in reported or _is_used(term, output, language):
            continue
        else:
            targets = " / ".join(f"“{each}”" for each in term.targets)
            message = Message(
                "The glossary has {targets} for “{term}”", term=term.source, targets=targets
            )
            yield Hit(
                message, span, Side.SOURCE, code=f"{'|'.join(term.targets)} for {term.source}"
            )
        reported.add(frozenset(term.targets))
    if index.never:
        used = index.never_in_output.find(prose)
        allowing = [*terms, *(index.never[word] for _, word in used)]
        for place, word in _not_allowed(used, allowing, prose, language):
            message = Message("The glossary forbids “{word}”", word=word)
            yield Hit(message, place, code=f"forbidden {word}")


def _spellings_as_one(terms: dict[Term, Span]) -> dict[Term, Span]:
    """A glossary may list "water tank" and "water-tank", and both are then found at one place."""
    groups: dict[tuple[Span, str], list[Term]] = defaultdict(list)
    for term, span in terms.items():
        groups[span, spelling_of(term.source)].append(term)
    return {as_one(group): span for (span, _), group in groups.items()}


def _is_used(term: Term, text: str, language: str) -> bool:
    """True also for a term that asks for no translation."""
    return not term.targets or any(any(places_of(each, text, language)) for each in term.targets)


def _forbidden(term: Term, text: str, language: str) -> list[tuple[Span, str]]:
    inside = [(s, word) for word in term.forbidden for s in compounds_with(word, text, language)]
    return sorted({*TermSearch(term.forbidden, language).find(text), *inside})


def _not_allowed(
    found: list[tuple[Span, str]], terms: Iterable[Term], text: str, language: str
) -> list[tuple[Span, str]]:
    """A forbidden word may be part of a right translation, or be right for another term."""
    if not found:
        return []
    right = TermSearch((each for term in terms for each in term.targets), language).find(text)
    return [
        (span, word)
        for span, word in _outermost(found)
        if not any(
            _holds(place, span)
            and (place != span or _is_nearer(text[slice(*span)], translation, word))
            for place, translation in right
        )
    ]


def _is_nearer(written: str, right: str, forbidden: str) -> bool:
    """The two may differ only in case or by a hyphen, as "E-Mail" and "E Mail" do."""
    return right == forbidden or written != forbidden


def _outermost(found: list[tuple[Span, str]]) -> list[tuple[Span, str]]:
    kept, widest = [], (-1, -1)
    for span, term in sorted(found, key=lambda each: (each[0][0], -each[0][1])):
        if span == widest or not _holds(widest, span):
            kept.append((span, term))
            widest = span
    return kept


def _holds(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]
