"""What every metric has: counts for each segment, an explanation and a signature."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence
from gramlight_core.metrics.scale import Scale
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Working
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import is_blank
from gramlight_core.version import __version__


class Explanation(NamedTuple):
    counts: Sequence[float]
    evidence: Evidence
    working: Working


class Metric(Scale, ABC):
    """A score that Gramlight works out from a segment's texts."""

    about: Message
    needs_source = False
    needs_reference = True
    evidence_label: Message | None = None  # for the Show menu

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.words = Words(settings.tokenize, settings.lowercase)

    @abstractmethod
    def count(self, batch: Batch) -> Floats:
        """One row for each segment."""

    @abstractmethod
    def explain(self, batch: Batch) -> Explanation:
        """The row of a batch of one, with the evidence and working that lead to it."""

    @abstractmethod
    def fields(self, corpus: bool) -> dict[str, str]:
        """The settings that matter, for the signature."""

    @property
    def reads_reference(self) -> bool:
        """A metric may read references where there are any, without needing them."""
        return self.needs_reference

    def can_score(self, source: str, references: Sequence[str]) -> bool:
        lacks_source = self.needs_source and is_blank(source)
        return not (lacks_source or (self.needs_reference and all(map(is_blank, references))))

    def signature(
        self, references: int | str, corpus: bool, fields: Mapping[str, str] | None = None
    ) -> str:
        """`fields` are those stored with its scores, so that no model has to be loaded."""
        fields = {
            "nrefs": str(references if self.reads_reference else 0),
            **(self.fields(corpus) if fields is None else fields),
            "nfc": yes_no(self.settings.nfc),
            "version": f"gramlight-{__version__}",
        }
        return "|".join(f"{name}:{value}" for name, value in fields.items())

    def word_fields(self) -> dict[str, str]:
        return {"case": "lc" if self.words.lowercase else "mixed", "tok": self.words.signature()}


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"
