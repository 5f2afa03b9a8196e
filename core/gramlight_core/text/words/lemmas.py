"""Dictionary forms of words, by simplemma. Loading a language is too slow for the window."""

from functools import cache, lru_cache

from gramlight_core.text.languages.codes import primary_tag

_CODES = {"no": "nb", "hr": "hbs", "bs": "hbs", "sr": "hbs", "fil": "tl"}
_REMEMBERED = 50_000
_LONGEST_WORD = 60


def has_lemmas(language: str) -> bool:
    return bool(_code(language))


@lru_cache(_REMEMBERED)
def lemmas(word: str, language: str) -> frozenset[str]:
    """Empty for an unknown word. "speichern" and "Speichern" have different ones, so both count."""
    if not (code := _code(language)) or not 0 < len(word) <= _LONGEST_WORD:
        return frozenset()
    import simplemma

    # The small form of a dictionary, since each worker holds its own.
    if not simplemma.is_known(word, code, low_memory=True):
        return frozenset()
    spellings = {word.lower(), word.capitalize()}
    return frozenset(simplemma.lemmatize(each, code, low_memory=True) for each in spellings)


@cache
def _code(language: str) -> str:
    if not language:
        return ""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = _CODES.get(primary_tag(language), primary_tag(language))
    return code if code in SUPPORTED_LANGUAGES else ""
