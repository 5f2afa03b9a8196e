"""Which columns are in the same language. The slow identifier is asked only where they differ."""

import re
from collections import Counter
from collections.abc import Sequence
from math import hypot

from gramlight_core.formats.table import TableColumn
from gramlight_core.importing.roles.contents import sample_of
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.guessing import guess_languages

_CHARACTERS_OF_A_TEXT = 200
_SAMPLE_CHARACTERS = 12_000
# A letter triple, or an ideograph or syllable, which says about as much.
_PIECE = re.compile(r"(?=([\u3040-\ud7af]|[^\u3040-\ud7af]{3}))")
_NO_WORDS = re.compile(r"<[^<>]*>|\{[^{}]*\}|https?://\S+|[\d\s!-/:-@]+")
# Two short samples at least this alike are in one language. Spanish and Portuguese pass the lower
# threshold. Longer samples are more alike in any two languages, so both thresholds rise with
# the length, up to _ALIKE_IF_LONG.
LIKELY_ALIKE = 0.4
SURELY_ALIKE = 0.75
_ALIKE_IF_LONG = 0.88
_LONG_SAMPLE = 4_000
# The identifier takes these for each other too often to part them.
_CONFUSED = {"bs": "hr", "sr": "hr", "ms": "id", "nb": "no", "nn": "no"}


class Sample:
    """Enough of a column to tell its language by."""

    def __init__(self, column: TableColumn) -> None:
        self.declared = primary_tag(column.language)
        joined = " ".join(text[:_CHARACTERS_OF_A_TEXT] for text in sample_of(column.texts))
        self.text = _NO_WORDS.sub(" ", joined)[:_SAMPLE_CHARACTERS]
        self._pieces = Counter(_PIECE.findall(self.text.casefold()))

    def likeness(self, other: "Sample") -> float:
        """The cosine of their pieces' counts, from 0 to 1."""
        shared = sum(count * other._pieces[piece] for piece, count in self._pieces.items())
        return shared / (hypot(*self._pieces.values()) * hypot(*other._pieces.values()) or 1)

    def is_like(self, other: "Sample", if_short: float) -> bool:
        if self.declared and other.declared:
            return self.declared == other.declared
        length = min(len(self.text), len(other.text), _LONG_SAMPLE) / _LONG_SAMPLE
        return bool(self.likeness(other) >= if_short + (_ALIKE_IF_LONG - if_short) * length**0.5)


def languages_of(samples: Sequence[Sample], alike: float = SURELY_ALIKE) -> list[str]:
    """A language code for each sample, or a blank if unsure. All are blank if all are `alike`."""
    firsts = _grouped(samples, alike)
    if len({first for first in firsts if samples[first].text.strip()}) < 2:
        return [""] * len(samples)
    pairs = zip(firsts, samples, strict=True)
    declared = {first: each.declared for first, each in pairs if each.declared}
    unknown = [first for first in dict.fromkeys(firsts) if first not in declared]
    guessed = guess_languages(*(samples[first].text for first in unknown))
    codes = declared | dict(zip(unknown, guessed, strict=True))
    usual: dict[str, str] = {}
    return [usual.setdefault(_CONFUSED.get(codes[n], codes[n]), codes[n]) for n in firsts]


def language_marks(samples: Sequence[Sample]) -> list[str]:
    """Where no language is sure, a mark such as "?1" that only the columns like it share."""
    codes, firsts = languages_of(samples), _grouped(samples, LIKELY_ALIKE)
    known = {first: code for first, code in zip(firsts, codes, strict=True) if code}
    return [code or known.get(n, f"?{n}") for code, n in zip(codes, firsts, strict=True)]


def _grouped(samples: Sequence[Sample], alike: float) -> list[int]:
    """For each sample, the index of the first one that looks like the same language."""
    firsts: list[int] = []
    for index, sample in enumerate(samples):
        fitting = (n for n in dict.fromkeys(firsts) if sample.is_like(samples[n], alike))
        firsts.append(next(fitting, index))
    return firsts
