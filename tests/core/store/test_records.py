"""Saved jobs name the fields of records, so a change to a class can make them unreadable."""

from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from gramlight_core.formats.table import ReadOptions
from gramlight_core.job.columns import Attachment, Column, SegmentIndex
from gramlight_core.scoring.model_scores import ScoreBatch
from gramlight_core.store.schema import KINDS

CONVERTED = {"object segment text"}  # by `store/upgrades/rows.py`


def shapes(kind):
    for each in get_args(kind):
        yield from shapes(each)
    if isinstance(kind, type) and issubclass(kind, Enum):
        yield ["one", "of", *(each.value for each in kind)]
    elif is_dataclass(kind) or hasattr(kind, "_fields"):
        fields = get_type_hints(kind)
        yield ["object" if is_dataclass(kind) else "array", *fields]
        for each in fields.values():
            yield from shapes(each)


@pytest.mark.parametrize("version", [3, 4])
def test_every_released_record_keeps_its_shape_or_grows_at_the_end(version):
    work = (kind.value_type for kind in KINDS.values())
    stored = Column, Attachment, ReadOptions, SegmentIndex, ScoreBatch, *work
    current = [shape for kind in stored for shape in shapes(kind)]
    records = Path(__file__).with_name(f"format-{version}-records.txt")
    for line in records.read_text("utf-8").splitlines():
        released = line.split()
        assert line in CONVERTED or any(shape[: len(released)] == released for shape in current), (
            line
        )
