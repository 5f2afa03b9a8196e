"""Which candidates `gramlight score --fail-if-worse` fails."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gramlight_core.analysis.pairs import holm
from gramlight_core.analysis.resampling import LEVEL, Estimates
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.scale import Scale
from gramlight_core.metrics.working import format_score


class _Tested(NamedTuple):
    p: float
    gain: float  # over the baseline; more is better
    name: str
    scale: Scale


def regressions(names: Sequence[str], found: Estimates, scales: Iterable[Scale]) -> list[Message]:
    """With many p-values, some would be small by chance, so they get Holm's correction."""
    tests = sorted(_tests(names, found, scales), key=lambda each: each.p)
    template = "{name} is worse than {baseline} by {loss} in {metric} (p = {p:.4f})."
    worse = []
    for (p, gain, name, scale), corrected in zip(tests, holm([t.p for t in tests]), strict=True):
        if gain < 0 and corrected < LEVEL:
            loss, baseline = format_score(-gain, scale.digits), names[0]
            worse.append(
                Message(template, name=name, baseline=baseline, loss=loss, metric=scale.name, p=p)
            )
    return worse


def _tests(names: Sequence[str], found: Estimates, scales: Iterable[Scale]) -> Iterator[_Tested]:
    """A test that cannot be made is refused, as a script would take silence for a pass."""
    for scale in scales:
        for place, name in enumerate(names[1:], 1):
            difference = found.difference(scale.key, place, 0)
            if not (difference and difference.can_tell and difference.p is not None):
                raise InputError(
                    "--fail-if-worse cannot test {name} by {key}: it shares too few scored "
                    "segments or documents with the baseline ({count:,}).",
                    name=name,
                    key=scale.key,
                    count=difference.units if difference else 0,
                )
            yield _Tested(difference.p, scale.sign * difference.value, name, scale)
