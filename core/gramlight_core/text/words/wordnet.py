"""Synonyms from a WordNet folder that the user points to. Nothing is ever downloaded."""

import io
import warnings
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from gramlight_core.messages import InputError

_LEXICOGRAPHER_FILES = 45
_REMEMBERED_WORDS = 50_000


@lru_cache(1)
def synonyms_from(folder: str) -> Callable[[str], frozenset[str]]:
    # NLTK reports a missing or damaged file with whatever exception its parser runs into.
    def unreadable(cause: Exception) -> InputError:
        return InputError(
            "{folder} is not a readable WordNet folder ({cause}). "
            "Choose the folder that holds index.noun and data.noun.",
            folder=folder,
            cause=cause,
        )

    try:
        wordnet = _open(str(Path(folder).resolve()))
    except Exception as error:
        raise unreadable(error) from error

    @lru_cache(_REMEMBERED_WORDS)
    def synonyms(word: str) -> frozenset[str]:
        try:
            names = [name for meaning in wordnet.synsets(word) for name in meaning.lemma_names()]
        except Exception as error:
            raise unreadable(error) from error
        return frozenset(name for name in names if "_" not in name)

    return synonyms


def _open(folder: str) -> Any:
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    class FolderReader(WordNetCorpusReader):  # type: ignore[misc]
        def open(self, file: str) -> Any:
            # Debian's WordNet lacks this table of topic names, which synonyms do not need.
            if file == "lexnames":
                return io.StringIO("".join(f"{n} topic 0\n" for n in range(_LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "") -> None:
            """The default would look for NLTK's own downloaded copy."""

    # NLTK reads only from folders on this list.
    if folder not in nltk.data.path:
        nltk.data.path.append(folder)
    with warnings.catch_warnings(action="ignore"):
        return FolderReader(folder, None)
