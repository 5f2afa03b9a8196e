"""Words that the dictionary lacks. Loading a dictionary is slow, so this belongs in a worker."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

import regex

from gramlight_core.messages import Message
from gramlight_core.qa.access_keys import SOFT_HYPHEN, without_sign
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.qa.job_languages import with_guesses
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.scripts import (
    HEBREW_ACRONYM_MARK,
    UNSPACED_SCRIPTS,
    main_script,
    script_runs,
)
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.words.dictionaries import (
    Dictionary,
    best_dictionary,
    installed_dictionaries,
    load_dictionary,
)
from gramlight_core.text.words.word_forms import folded, has_compounds, lemmas

_LETTERS = r"[\p{L}\p{M}\p{N}_\u00ad\u200c\0]+"
_WORD = lazy_pattern(rf"{_LETTERS}(?:(?:[-‐‑'’׳.]|{HEBREW_ACRONYM_MARK}){_LETTERS})*")
_PART = lazy_pattern(r"[^-‐‑.]+")
_PIECE = lazy_pattern(r"[\p{L}\p{M}]+")
# With a digit or a placeholder; an acronym or a name such as iPhone; drawn out, as in "sooooo".
_NOT_A_WORD = lazy_pattern(r"[\p{N}_\0\"”״]|.\p{Lu}|(.)\1{3}")
_FILE_NAME = lazy_pattern(r"\.\p{Ll}")
_SECONDS_BETWEEN_SEARCHES = 5
_LONGEST_WORD = 60
_SHORTEST_PART = 4
_SLOW_LENGTH = 13
_REMEMBERED = 20_000
_NAME_ENDINGS = "s", "'s", "n", "en", "es"
_SOUND_ALIKE = ("ß", "ss"), ("ss", "ß"), ("t", "d"), ("d", "t"), ("s", "z"), ("z", "s")


def misspelled_words(given: CheckInput) -> Iterator[Hit]:
    if not (dictionary := _dictionary_for(given)):
        return
    text = given.output_prose
    exemptions = None
    is_plainly_right = _quick_test(dictionary, has_compounds(_language_of(given)))
    for word in _WORD.finditer(text):
        if is_plainly_right(word[0]):
            continue
        exemptions = exemptions or _Exemptions(given, dictionary)
        if _FILE_NAME.search(word[0]) or exemptions.is_listed(word[0]):
            continue
        parts = _PART.finditer(text, *word.span())
        wrong = [part for part in parts if not exemptions.lets_pass(_letters(part), _after(part))]
        # The whole word comes last, as a long one is slow to look up.
        if wrong and not _is_in(dictionary, word[0], _after(word)):
            for part in wrong:
                # A correction is to leave the sign of an access key in front of the word.
                start = part.end() - len(part[0].lstrip(SOFT_HYPHEN))
                message = Message("“{word}” is not in the dictionary", word=_letters(part))
                yield Hit(message, (start, part.end()))


def _letters(found: regex.Match[str]) -> str:
    return found[0].replace(SOFT_HYPHEN, "")


def _after(found: regex.Match[str]) -> str:
    return found.string[found.end() : found.end() + 1]


def is_only_on_request(language: str) -> bool:
    """Korean has no capitals to tell names by, and most of its sentences would get a finding."""
    return primary_tag(language) == "ko"


def suggestions_for(word: str, given: CheckInput) -> tuple[str, ...]:
    """Far slower than checking, so only for the words that someone looks at."""
    if not (dictionary := _dictionary_for(given)):
        return ()
    # Hunspell also makes up compounds, such as "Festpate" for "Festplate". Those go last.
    language = _language_of(given)
    return tuple(sorted(dictionary.suggestions(word), key=lambda each: not lemmas(each, language)))


class _Exemptions:
    """The reasons not to report a word that the dictionary lacks."""

    def __init__(self, given: CheckInput, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._script = given.norms.script or main_script([given.output_prose])
        self._language = _language_of(given)
        source = without_sign(given.source, given.access_keys[0], "")
        self._lists = (
            frozenset(map(folded, _PIECE.findall(source))),
            _words_of_glossary(given.settings.glossary),
            _folded_words(given.settings.words),
        )

    def is_listed(self, word: str) -> bool:
        """In the source, the glossary or the word list. A name may have taken an ending."""
        word = folded(word)
        forms = {word, *(word.removesuffix(end) for end in _NAME_ENDINGS if len(word) > 4)}
        forms.add(word.rpartition("'")[2])  # l'iPad
        return any(not forms.isdisjoint(each) for each in self._lists)

    def lets_pass(self, word: str, after: str) -> bool:
        knows = self._dictionary.knows
        if not 1 < len(word) <= _LONGEST_WORD or _NOT_A_WORD.search(word) or self.is_listed(word):
            return True
        scripts = {script for script, _ in script_runs(word)}
        if self._script not in scripts or not scripts.isdisjoint(UNSPACED_SCRIPTS):
            return True
        if self._script == "Hangul" and self._is_listed_with_particle(word, scripts):
            return True
        if _is_in(self._dictionary, word, after):
            return True
        if has_compounds(self._language) and _is_compound(self._dictionary, word, self.is_listed):
            return True
        # The lemmatizer has many words that dictionaries lack, but also "daß" and "occured".
        return bool(lemmas(word, self._language)) and not any(map(knows, _without_a_slip(word)))

    def _is_listed_with_particle(self, word: str, scripts: set[str]) -> bool:
        return len(scripts) > 1 or any(self.is_listed(word[:n]) for n in range(2, len(word)))


def _is_compound(
    dictionary: Dictionary, word: str, is_listed: Callable[[str], bool] = lambda _: False
) -> bool:
    """Dictionaries allow fewer compounds than writers make."""

    def is_front(part: str) -> bool:
        return dictionary.knows(part) or dictionary.knows(part + "-") or is_listed(part)

    cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    # From the middle, as a long part is slow to look up.
    for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(word))):
        front, back = word[:cut], word[cut:]
        if front[-1] == back[0]:  # more likely a letter typed twice
            continue
        if (is_listed(back) or dictionary.knows(back.capitalize())) and is_front(front):
            return True
    return False


@lru_cache(1)
def _quick_test(dictionary: Dictionary, compounds: bool) -> Callable[[str], bool]:
    """Whether a word's parts are right in any segment.

    A long one is cut in two first, as Hunspell takes a hundred times as long over a compound of
    three words as over one of two.
    """

    def is_right(part: str) -> bool:
        is_long = compounds and _SLOW_LENGTH <= len(part) <= _LONGEST_WORD
        return (is_long and _is_compound(dictionary, part)) or dictionary.knows(part)

    return lru_cache(_REMEMBERED)(lambda word: all(map(is_right, _PART.findall(word))))


def _is_in(dictionary: Dictionary, word: str, after: str) -> bool:
    """An abbreviation is listed with its dot, and the "Ein-" of "Ein- und Aus" with its hyphen."""
    return dictionary.knows(word) or (after in (".", "-") and dictionary.knows(word + after))


def _without_a_slip(word: str) -> Iterator[str]:
    """What the writer may have meant, by the kinds of mistake that people make most."""
    yield word.capitalize()
    for at in range(1, len(word)):
        yield word[:at] + word[at] + word[at:]
        if len(word) > _SHORTEST_PART and at < len(word) - 1:
            yield word[:at] + word[at + 1 :]
        for written, meant in _SOUND_ALIKE:
            if word.startswith(written, at):
                yield word[:at] + meant + word[at + len(written) :]


def _language_of(given: CheckInput) -> str:
    return given.languages.target or with_guesses(given.languages, given.sample).target


def _dictionary_for(given: CheckInput) -> Dictionary | None:
    # A dictionary that is installed meanwhile is found without a restart.
    period = int(time.monotonic() / _SECONDS_BETWEEN_SEARCHES)
    # With no dictionary at all, the language need not be guessed.
    if not _installed(given.dictionary_folder, period):
        return None
    language = _language_of(given)
    if is_only_on_request(language) and not given.settings.target_language:
        return None
    return _dictionary(language, given.dictionary_folder, period)


@lru_cache(1)
def _installed(folder: str, period: int) -> list[Path]:
    return installed_dictionaries(folder)


@lru_cache(1)
def _dictionary(language: str, folder: str, period: int) -> Dictionary | None:
    path = best_dictionary(language, _installed(folder, period))
    return load_dictionary(path) if path else None


@lru_cache(2)
def _words_of_glossary(glossary: tuple[Term, ...]) -> frozenset[str]:
    """Forbidden words count too, as the glossary's check reports them."""
    texts = (each for term in glossary for each in (*term.targets, *term.forbidden))
    return frozenset(map(folded, _PIECE.findall(" ".join(texts))))


@lru_cache(2)
def _folded_words(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(folded, words))
