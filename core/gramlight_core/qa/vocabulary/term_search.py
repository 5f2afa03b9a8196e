"""Finds terms in a text, in whatever form they stand there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import regex

from gramlight_core.arrays import Span
from gramlight_core.text.languages.scripts import HEBREW_ACRONYM_MARK, SCRIPTS, UNSPACED_LETTERS
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.words.word_forms import (
    bases_of,
    folded,
    is_form,
    is_in_compound,
    may_be_form,
    shares_lemma,
)

# Scripts in which a term has no space after it. They are searched letter by letter.
_JOINED = UNSPACED_LETTERS + SCRIPTS["Hangul"]
_HAS_JOINED = lazy_pattern(f"[{_JOINED}]")
_HANGUL = lazy_pattern(r"\p{Hangul}")
# A word, with the signs of C++ or C#; or one other sign. Spaces and hyphens only part them.
_TOKEN = lazy_pattern(
    rf"(?V1)[[\p{{L}}\p{{N}}\p{{M}}\u00ad\u200c]--[{_JOINED}]]+"
    rf"(?:{HEBREW_ACRONYM_MARK}\w+|[+#]+(?!\w))?|[^\s\-‐‑]"
)
_KEY_LETTERS = 3
_SHORTEST_FORBIDDEN_PART = 5
_REMEMBERED = 20_000


class _Tokens(NamedTuple):
    words: tuple[str, ...]
    spans: tuple[Span, ...]


class TermSearch:
    """Finds many terms at once. It is strict, since a chance likeness would be a false alarm."""

    def __init__(self, terms: Iterable[str], language: str) -> None:
        self._language = language
        self._by_start: dict[str, list[str]] = defaultdict(list)
        self._by_base: dict[str, list[str]] = defaultdict(list)
        self._joined: dict[str, list[str]] = defaultdict(list)
        for term in dict.fromkeys(terms):
            if _HAS_JOINED.search(term):
                self._joined[_joined_stem(term.split()[0], False)[:2].lower()].append(term)
            elif words := _words(term):
                self._by_start[folded(words[0])[:_KEY_LETTERS]].append(term)
                for base in bases_of(words[0], language) if words[1:] else [folded(words[0])]:
                    self._by_base[base].append(term)
        self._starting_with = lru_cache(_REMEMBERED)(self._find_starting_with)

    def find(self, text: str) -> list[tuple[Span, str]]:
        words, spans = _tokens(text)
        found = [
            ((spans[at][0], spans[at + len(term_words) - 1][1]), term)
            for at, word in enumerate(words)
            for term, term_words in self._starting_with(word)
            if self._is_at(words[at : at + len(term_words)], term_words)
        ]
        if self._joined:
            lowered = text.lower()
            keys = {*lowered, *(lowered[at : at + 2] for at in range(len(lowered)))}
            for term in (each for key in keys & self._joined.keys() for each in self._joined[key]):
                found += [(each.span(), term) for each in _joined(term, False).finditer(text)]
        return sorted(found)

    def _find_starting_with(self, word: str) -> list[tuple[str, tuple[str, ...]]]:
        key = folded(word)
        terms = {*self._by_start.get(key[:_KEY_LETTERS], ()), *self._by_start.get(key[:-1], ())}
        terms.update(*(self._by_base.get(base, ()) for base in bases_of(word, self._language)))
        split = ((term, _words(term)) for term in terms)
        return [(term, parts) for term, parts in split if self._is(word, parts[0], len(parts) > 1)]

    def _is_at(self, words: tuple[str, ...], term_words: tuple[str, ...]) -> bool:
        pairs = zip(words[1:], term_words[1:], strict=False)
        return len(words) == len(term_words) and all(self._is(*pair, True) for pair in pairs)

    def _is(self, word: str, base: str, in_phrase: bool) -> bool:
        """The words of a phrase agree with each other, so they need not be lemmas."""
        if base.isupper() and len(base) > 1:  # "IT" is not "it"
            return word in (base, base + "s")
        language = self._language
        return is_form(word, base, language) or (in_phrase and shares_lemma(word, base, language))


def places_of(term: str, text: str, language: str) -> Iterator[Span]:
    """Where a term stands, leniently: with any ending or particle, or inside a compound."""
    if _HAS_JOINED.search(term):
        yield from (each.span() for each in _joined(term, True).finditer(text))
        return
    words, spans = _tokens(text)
    parts = _words(term)
    # "E-Mail" may be written "Email", and "Log in" as "Login".
    for term_words in {parts, ("".join(parts),)} if parts else ():
        for at in range(len(words) - len(term_words) + 1):
            if all(
                may_be_form(word, base, language)
                or (len(term_words) > 1 and shares_lemma(word, base, language))
                or is_in_compound(word, base, language)
                for word, base in zip(words[at : at + len(term_words)], term_words, strict=True)
            ):
                yield spans[at][0], spans[at + len(term_words) - 1][1]


def spelling_of(term: str) -> str:
    """The same for "water tank", "Water-tank" and "watertank"."""
    return folded("".join(_words(term)))


def compounds_with(term: str, text: str, language: str) -> Iterator[Span]:
    """Only for a long term in a known language, as a short one is inside many words by chance."""
    if language and len(term) >= _SHORTEST_FORBIDDEN_PART and term.isalpha():
        for word, span in zip(*_tokens(text), strict=True):
            if is_in_compound(word, term, language):
                yield span


@lru_cache(16)
def _tokens(text: str) -> _Tokens:
    found = list(_TOKEN.finditer(text))
    words = tuple(each[0].replace("\u00ad", "") for each in found)
    return _Tokens(words, tuple(each.span() for each in found))


@lru_cache(_REMEMBERED)
def _words(term: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(term))


def _joined_stem(word: str, is_lenient: bool) -> str:
    """A Korean or Japanese verb, without the ending that dictionaries give it."""
    if is_lenient:
        return regex.sub(
            r"(?<=.)(?:하|되)?다$|(?<=\p{Han}|\p{Katakana}|ー)(?:する|\p{Hiragana})$", "", word
        )
    return regex.sub("(?<=..)(?:하다|되다|する)$", "", word)


@lru_cache(_REMEMBERED)
def _joined(term: str, is_lenient: bool) -> regex.Pattern[str]:
    stems = [regex.escape(_joined_stem(word, is_lenient)) for word in term.split()]
    if is_lenient:
        return regex.compile(r"\w{0,5}[\s-]*".join(stems), regex.IGNORECASE)
    start = r"(?<!\w)" if _HANGUL.search(term) else ""
    return regex.compile(start + " ?".join(stems), regex.IGNORECASE)
