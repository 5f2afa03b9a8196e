"""A job's scores from its imported columns, such as COMET's."""

import re
from collections.abc import Container
from functools import cached_property

from gramlight_core.job.columns import SCORE_COLUMN, Role, ScoreColumn, as_number
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.metrics.scale import Scale
from gramlight_core.scoring.source import Counts

_SAMPLE = 256


def score_column(job: Job, column: int) -> ScoreColumn:
    imported = job.columns[column]
    return job.work[SCORE_COLUMN].get(column) or imported.score or ScoreColumn(imported.name)


class ImportedScale(Scale):
    bounds = None

    def __init__(self, key: str, name: Message, is_by_system: bool) -> None:
        self.key, self.name, self.is_by_system = key, name, is_by_system
        self.columns: dict[int | None, int] = {}  # from a system to the job's column of scores

    def add(self, job: Job, column: int) -> None:
        described = score_column(job, column)
        self.columns[described.system] = column
        self.lower_is_better |= described.lower_is_better
        numbers = filter(None, map(as_number, job.columns[column].texts[:_SAMPLE]))
        largest = max(map(abs, numbers), default=0)
        digits = 3 if largest <= 2 else 2 if largest <= 30 else 1
        self.digits = digits if len(self.columns) == 1 else min(self.digits, digits)


class ImportedScores:
    """An edited translation has no imported scores, as they were worked out for the output."""

    def __init__(self, job: Job, taken_keys: Container[str]) -> None:
        self._job, self._taken_keys = job, taken_keys

    @cached_property
    def scales(self) -> dict[str, ImportedScale]:
        job, scales = self._job, dict[str, ImportedScale]()
        for column in job.with_role(Role.SCORE):
            described, column_name = score_column(job, column), job.columns[column].name
            is_by_system = described.system is not None
            # A second column for the same score and system is a score of its own.
            for name in (described.score, column_name, f"{column_name} {column + 1}"):
                key, label = self._key_and_label(name)
                scale = scales.setdefault(key, ImportedScale(key, label, is_by_system))
                if scale.is_by_system == is_by_system and described.system not in scale.columns:
                    scale.add(job, column)
                    break
        return scales

    def counts(self, key: str, column: int, segments: range) -> Counts:
        scale = self.scales[key]
        score_index = scale.columns.get(column if scale.is_by_system else None)
        if score_index is None:
            return Counts.of_values([None] * len(segments))
        return Counts.of_values(list(map(as_number, self._job.texts(score_index, segments))))

    def signature(self, key: str, references: int | str, corpus: bool) -> str:
        better = "lower" if self.scales[key].lower_is_better else "higher"
        return f"source:imported|better:{better}" + ("|corpus:mean" if corpus else "")

    def _key_and_label(self, name: str) -> tuple[str, Message]:
        key = re.sub(r"[\s,]+", "_", name.strip().casefold())
        if key in self._taken_keys or re.fullmatch(r"rouge\d+", key):
            return f"imported_{key}", Message("{name} (imported)", name=name)
        return key, Message("{name}", name=name)
