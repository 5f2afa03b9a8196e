"""The risk that an output has a major error, and the reasons for it."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from gramlight_core.meaning.result import Meaning
from gramlight_core.messages import Message
from gramlight_core.qa.catalog import CHECKS
from gramlight_core.qa.finding import Finding
from gramlight_core.rating.ratings import MINOR
from gramlight_core.text.languages.scripts import weighted_length

_LONGEST_COMPARED = 3_000  # characters
_MOST_COMPARED = 8  # texts
# The chance that a finding is a major error, by its check's gravity.
# Set by hand, as rated data has too few findings to fit them.
_CHANCES = {1: 0.02, 2: 0.3, 3: 0.9}
_FAR_FROM_REFERENCE = 0.5  # this and the next three are shares of characters in common
_APART_FROM_OTHERS = 0.6
_AGREEING = 0.8
_FAR_CLOSER = 0.25
_LOOSE_MATCH = 0.7  # the meaning model's precision or recall
_LONG = 250  # a source's weighted length


class Line(NamedTuple):
    """A term of the log-odds."""

    intercept: float
    slope: float

    def at(self, value: float) -> float:
        return 0.0 if math.isnan(value) else self.intercept + self.slope * value


class Weights(NamedTuple):
    length: Line  # stands in for the mismatch where the meaning model has said nothing
    mismatch: Line
    others: Line
    reference: Line


# From benchmarks/risk.py, on the MQM ratings of Freitag et al. 2021 and Zouhar et al. 2024.
FITTED = Weights(
    length=Line(-4.34, 0.65),
    mismatch=Line(-1.64, 0.46),
    others=Line(0.74, 0.36),
    reference=Line(1.22, 1.04),
)


class Signals(NamedTuple):
    """What the texts tell without a model. Agreement is the share of characters in common."""

    length: int = 0  # of the source, comparable between scripts
    with_others: float = math.nan
    with_reference: float = math.nan

    @classmethod
    def of(
        cls, source: str, output: str, others: Iterable[str], references: Iterable[str]
    ) -> "Signals":
        """Agreement is with the closest text, so that another system's fault does not count."""
        return cls(
            weighted_length(source), _closest(output, others, 2), _closest(output, references, 1)
        )

    def values(self, meaning: Meaning | None) -> tuple[float, ...]:
        """For each of the `Weights`, or NaN."""
        return (
            math.nan if meaning else math.log(1 + self.length),
            math.log(0.01 + meaning.mismatch) if meaning else math.nan,
            math.log(1.1 - self.with_others),
            math.log(1.1 - self.with_reference),
        )


def risk(
    findings: Sequence[Finding],
    signals: Signals,
    meaning: Meaning | None,
    weights: Weights = FITTED,
) -> float:
    """The chance, from 0 to 1, that a finding is a major error or that the checks missed one."""
    log_odds = sum(map(Line.at, weights, signals.values(meaning)))
    gravities: dict[str, int] = {}
    for finding in findings:
        gravities[finding.check] = max(_gravity(finding), gravities.get(finding.check, 0))
    harmless = (1 - _CHANCES[each] for each in gravities.values())
    return 1 - math.prod(harmless) / (1 + math.exp(log_odds))


def reasons(signals: Signals, meaning: Meaning | None) -> list[Message]:
    """The reasons for a high risk, besides the findings."""
    found, (length, others, reference) = [], signals
    if meaning and min(meaning.precision, meaning.recall) < _LOOSE_MATCH:
        found.append(Message("Its words match the source's only loosely"))
    if others >= _AGREEING and others >= reference + _FAR_CLOSER:
        found.append(Message("It agrees with another system, but not with the reference"))
    elif reference < _FAR_FROM_REFERENCE:
        found.append(Message("Far from the reference"))
    if others < _APART_FROM_OTHERS:
        found.append(Message("Unlike all the other systems"))
    if length > _LONG:
        found.append(Message("A long text has more room for errors"))
    return found


def _gravity(finding: Finding) -> int:
    """What a model calls minor counts as a blemish. Its "critical" is not taken at its word."""
    is_minor = finding.advice is not None and finding.advice.severity == MINOR
    return 1 if is_minor else CHECKS[finding.check].gravity


def _closest(output: str, texts: Iterable[str], fewest: int) -> float:
    given = [text[:_LONGEST_COMPARED] for text in texts if text.strip()][:_MOST_COMPARED]
    if len(given) < fewest:
        return math.nan
    return max(Indel.normalized_similarity(output[:_LONGEST_COMPARED], each) for each in given)
