"""NLTK's stemmers. Importing NLTK is slow, so it waits until a stem is wanted."""

from collections.abc import Callable
from functools import cache, lru_cache

# Snowball's languages, listed here so that offering them does not import NLTK.
LANGUAGES = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
}
_REMEMBERED_STEMS = 50_000


@cache
def stemmer(language: str | None = None) -> Callable[[str], str]:
    """Porter's stemmer, or Snowball's for a language code."""
    from nltk.stem import PorterStemmer, SnowballStemmer

    chosen = PorterStemmer() if language is None else SnowballStemmer(LANGUAGES[language])
    return lru_cache(_REMEMBERED_STEMS)(chosen.stem)
