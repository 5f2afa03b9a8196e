"""How the user wants the systems compared."""

from dataclasses import dataclass, field

from gramlight_core.analysis.resampling import PairedTest
from gramlight_core.arrays import Ints

DEFAULT_TEST = PairedTest.RANDOMIZATION


@dataclass(frozen=True)
class ComparisonRequest:
    """A system is its place in `job.systems`. A field that is None is chosen for the user."""

    key: str | None = None
    test: PairedTest = DEFAULT_TEST
    baseline: int | None = None
    challenger: int | None = None
    segments: Ints | None = field(default=None, compare=False)
    by_document: bool = False  # for automatic scores; ratings always go by document
