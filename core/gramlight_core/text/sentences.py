"""Where a paragraph's sentences lie."""

import re
from collections.abc import Iterator

from gramlight_core.arrays import Span
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.surrogates import encodable

_LINE = re.compile(r"[^\n\t\u2028]+")
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")


def is_unspaced(character: str) -> bool:
    """Whether the character is Chinese or Japanese, so that no space follows it."""
    return bool(_UNSPACED.match(character))


def sentence_spans(text: str, language: str) -> Iterator[Span]:
    """Without the spaces between sentences. A line break or a tab also ends a sentence."""
    from sentencex import segment

    for line in _LINE.finditer(encodable(text)):
        start = line.start()
        for sentence in filter(None, map(str.strip, segment(primary_tag(language), line[0]))):
            start = line.string.index(sentence, start)
            yield start, (start := start + len(sentence))
