"""simplemma's dictionaries, decoded only around the words that are looked up.

Its own readers go through every record first, which takes seconds for German's million. Here a
regular expression skips from one block of words with the same first letters to the next.

The records are sorted by word. Each has how many bytes its word shares with the one before, the
rest of the word, how many bytes to take off the word for its lemma, and what to put in their place.
"""

import lzma
import re
from bisect import bisect_right, insort
from collections.abc import Iterator, Mapping
from functools import lru_cache
from operator import itemgetter

from simplemma import Lemmatizer
from simplemma.strategies import (
    LOW_MEMORY_DICTIONARY_FACTORY,
    DefaultStrategy,
    DictionaryLookupStrategy,
)
from simplemma.strategies.dictionaries.dictionary_factory import DATA_FOLDER

_SAME_LEMMA = 254  # as the record before has
_TAKE_OFF_ALL = 255
_SHARED_IN_A_BLOCK = 4  # bytes at least, by each record but the first
_RECORDS_BETWEEN_STARTS = 32

_HEADER = re.compile(rb"SMFC1(?P<is_reversed>[\0\1])[\x80-\xff]*[\0-\x7f]")
_COUNTED_BYTES = b"(?:%s)" % b"|".join(b"\\x%02x.{%d}" % (n, n) for n in range(128))
_REST = b"%s(?:%c|.%s)" % (_COUNTED_BYTES, _SAME_LEMMA, _COUNTED_BYTES)  # of a record
_BLOCK = re.compile(b"(?s)[\0-\x7f]%s(?:[%c-\x7f]%s)*" % (_REST, _SHARED_IN_A_BLOCK, _REST))

# A word, its lemma and where its record is. The lemma is None if only an earlier record tells.
_Record = tuple[bytes, bytes | None, int]
_WORD_OF = itemgetter(0)


class LemmaDictionary(Mapping[str, str]):
    """Lemmas by word. Raises ValueError for a layout that it does not know."""

    def __init__(self, content: bytes) -> None:
        if not (header := _HEADER.match(content)):
            raise ValueError("another header")
        self._content = content
        self._direction = -1 if ord(header["is_reversed"]) else 1
        self._starts: list[_Record] = []  # from which the following records can be decoded
        word, at = b"", header.end()
        while at < len(content):
            if not (block := _BLOCK.match(content, at)):
                raise ValueError("another kind of record")
            word = word[: content[at]] + content[at + 2 : at + 2 + content[at + 1]]
            self._starts.append((word, None, at))
            at = block.end()

    def __getitem__(self, word: str) -> str:
        wanted = word.encode()[:: self._direction]
        for place in reversed(range(bisect_right(self._starts, wanted, key=_WORD_OF))):
            found, lemma = self._first_from(wanted, self._starts[place])
            if found != wanted:
                break
            if lemma is not None:
                return lemma[:: self._direction].decode()
        raise KeyError(word)

    def __iter__(self) -> Iterator[str]:
        return (word[:: self._direction].decode() for word, *_ in self._records(self._starts[0]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _first_from(self, wanted: bytes, start: _Record) -> tuple[bytes, bytes | None]:
        """The wanted word or else the next, and its lemma. Leaves starts for later searches."""
        for number, record in enumerate(self._records(start), 1):
            if record[0] >= wanted:
                break
            if not number % _RECORDS_BETWEEN_STARTS:
                insort(self._starts, record, key=_WORD_OF)
        return record[:2]

    def _records(self, start: _Record) -> Iterator[_Record]:
        content, (word, lemma, at) = self._content, start
        while at < len(content):
            word_end = at + 2 + content[at + 1]
            word = word[: content[at]] + content[at + 2 : word_end]
            taken_off, end = content[word_end], word_end + 1
            if taken_off != _SAME_LEMMA:
                end += 1 + content[end]
                kept = 0 if taken_off == _TAKE_OFF_ALL else len(word) - taken_off
                lemma = word[:kept] + content[word_end + 2 : end]
            yield word, lemma, at
            at = end


@lru_cache(8)
def lemma_dictionary(code: str) -> Mapping[str, str]:
    try:
        return LemmaDictionary(lzma.decompress((DATA_FOLDER / f"{code}.plzma").read_bytes()))
    except ValueError:  # as for English, which has a word too long for one byte to count
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(code)


class _Factory:
    def get_dictionary(self, lang: str) -> Mapping[str, str]:
        return lemma_dictionary(lang)


LOOKUP = DictionaryLookupStrategy(_Factory())
LEMMATIZER = Lemmatizer(lemmatization_strategy=DefaultStrategy(dictionary_factory=_Factory()))
