"""What a column holds, going by its cells alone."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import filterfalse, islice

from gramlight_core.formats.tables.grid import value_of
from gramlight_core.job.columns import as_number
from gramlight_core.text.tokenizing.tokens import is_blank

_SAMPLE = 200
_LIST = re.compile(r"""\[\s*(?:[-\d"'\[{].*)?\]|\{\s*["'].*:.*\}""", re.DOTALL)
# A quality estimator's word tags, word alignments, and numbers in a row.
_ROW_OF_VALUES = re.compile(r"(?:(?:OK|BAD|-?\d[-\d.]*+)[,;]? ++)++(?:OK|BAD|-?\d[-\d.]*+)")
# Without spaces, and with a digit or joined in a way that words are not. In memoQ's tables, the
# row's number stands on a line above it.
_CODE = re.compile(r"(?:\d+\n)?(?=.*(?:\d|\w(?:[_./#]|://)\w))[!-~]+")


class Content(Enum):
    EMPTY = auto()
    NUMBERS = auto()
    LISTS = auto()
    CODES = auto()  # ids, hashes, dates and links
    LABELS = auto()  # a few values over and over: a domain, a system's name, a fixed prompt
    TEXT = auto()


def sample_of(texts: Sequence[str]) -> list[str]:
    """Some filled cells from all over the column, as the column may be sorted."""
    size = len(texts)
    # In runs, as every tenth row alone could be the same system's in each segment.
    run = _SAMPLE // 10
    starts = range(0, size, max(size // 10, run))
    sample = [text for n in starts for text in texts[n : n + run] if not is_blank(text)]
    return sample or list(islice(filterfalse(is_blank, texts), run))


def is_empty(texts: Sequence[str]) -> bool:
    return all(map(is_blank, texts))


def content_of(texts: Sequence[str]) -> Content:
    sample = [value_of(text).strip() for text in sample_of(texts)]

    def most_are(fits: Callable[[str], object]) -> bool:
        """A column of scores may have the odd "n/a" in it."""
        return 3 * sum(bool(fits(text)) for text in sample) > 2 * len(sample)

    if not sample:
        return Content.EMPTY
    if most_are(lambda text: as_number(text.removesuffix("%")) is not None):
        return Content.NUMBERS
    if most_are(lambda text: _LIST.fullmatch(text) or _ROW_OF_VALUES.fullmatch(text)):
        return Content.LISTS
    values = set(sample)
    is_fixed = len(values) == 1 and len(sample) > 2
    if is_fixed or (4 * len(values) <= len(sample) and not is_prose(list(values), least=5)):
        return Content.LABELS
    return Content.CODES if most_are(_CODE.fullmatch) else Content.TEXT


def is_prose(sample: Sequence[str], least: int = 2) -> bool:
    """Whether the texts mostly differ, and have at least `least` words."""
    wordy = sum(
        len(text.split()) >= least or (len(text) > 2 * least and not text.isascii())
        for text in sample
    )
    return 2 * wordy >= len(sample) > 0 and 2 * len(set(sample)) > len(sample)


def is_mostly_empty(texts: Sequence[str]) -> bool:
    return 0 < 3 * len(sample_of(texts)) < min(len(texts), _SAMPLE)


def is_unique(texts: Sequence[str]) -> bool:
    values = set(texts)
    return len(values) == len(texts) and "" not in values
