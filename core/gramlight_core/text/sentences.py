"""Where sentences end, for the aligner, the meaning model, the checks and the window."""

import re
from collections.abc import Iterator

from gramlight_core.arrays import Span
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.surrogates import encodable

# Closing quotes, brackets or markup may follow the mark.
_ENDS_WITH_MARK = lazy_pattern(r"[.!?。！？।؟]\W{0,3}\Z")
_LINE = re.compile(r"[^\n\t\u2028]+")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


def is_unspaced(character: str) -> bool:
    """Whether the character is Chinese or Japanese, so that no space follows it."""
    return bool(_UNSPACED.match(character))


def ends_unspaced(text: str) -> bool:
    """Whether no space follows the text. Chinese shares some closing signs with other scripts."""
    return is_unspaced(text.rstrip("”’…")[-1:])


def ends_sentence(text: str) -> bool:
    """Whether the text closes with a full stop, question mark or exclamation mark."""
    return bool(_ENDS_WITH_MARK.search(text.rstrip()[-4:]))


def sentence_spans(text: str, language: str = "") -> Iterator[Span]:
    """Each sentence, without the spaces around it. A line break or a tab also ends one.

    The language tells which abbreviations do not end a sentence. With none, they are English.
    """
    from sentencex import segment

    for line in _LINE.finditer(encodable(text)):
        start = line.start()
        for sentence in filter(None, map(str.strip, segment(primary_tag(language), line[0]))):
            start = line.string.index(sentence, start)
            yield start, (start := start + len(sentence))
