"""A job's scores by neural models. They are costly, so they are stored by setup and text."""

import hashlib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gramlight_core.job.job import Job
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.models.neural.metric import ModelMetric
from gramlight_core.scoring.source import EDITED, PENDING, Counts, scored_text
from gramlight_core.text.tokenizing.tokens import Text, is_blank


class ModelInput(NamedTuple):
    """Only the texts that the metric reads."""

    source: str
    references: tuple[str, ...]
    candidate: str

    def digest(self) -> str:
        return hashlib.blake2b(ascii(tuple(self)).encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class ScoreBatch:
    """The names of these fields are part of the job's file format."""

    setup: str
    fields: Mapping[str, str]  # for the signature
    counts: Mapping[str, tuple[float, ...]]  # by the digest of an input


class StoredScores:
    """Nothing is ever dropped, so Undo or an earlier choice of model finds its scores again."""

    def __init__(self) -> None:
        self.batches: list[ScoreBatch] = []
        self.fields: dict[str, Mapping[str, str]] = {}  # by setup
        self.counts: dict[str, dict[str, tuple[float, ...]]] = {}

    def add(self, batch: ScoreBatch) -> None:
        self.batches.append(batch)
        self.fields[batch.setup] = batch.fields
        self.counts.setdefault(batch.setup, {}).update(batch.counts)


def score_inputs(metric: ModelMetric, inputs: Sequence[ModelInput]) -> ScoreBatch:
    nfc, counts = metric.settings.nfc, {}
    for each in inputs:
        references = [Text(text, nfc) for text in each.references]
        segment = Segment(Text(each.candidate, nfc), references, source=Text(each.source, nfc))
        counts[each.digest()] = tuple(metric.count(Batch([segment]))[0].tolist())
    return ScoreBatch(metric.setup, metric.fields(corpus=True), counts)


class ModelScores:
    """Unlike for lexical scores, a post-edit never stands in for a reference."""

    def __init__(self, job: Job, metrics: Sequence[ModelMetric], stored: StoredScores) -> None:
        self._job, self._stored = job, stored
        self.metrics = {metric.key: metric for metric in metrics}  # whether or not they have run
        self.chosen = {metric.key: metric for metric in metrics if not metric.fixed_model}
        self._setups = {metric.key: metric.setup for metric in metrics}

    @property
    def scales(self) -> dict[str, ModelMetric]:
        stored = self._stored.counts
        return {key: each for key, each in self.metrics.items() if self._setups[key] in stored}

    def counts(self, key: str, column: int, segments: range) -> Counts:
        stored = self._stored.counts.get(self._setups[key], {})
        found = Counts.unscored(len(segments), self.metrics[key].width)
        for place, segment in enumerate(segments):
            if given := self._input(key, column, segment):
                if row := stored.get(given.digest()):
                    found.states[place] = sum(not is_blank(t) for t in given.references) or 1
                    found.rows[place] = row
                else:
                    found.states[place] = PENDING
        return found

    def signature(self, key: str, references: int | str, corpus: bool) -> str:
        fields = self._stored.fields.get(self._setups[key], {"model": self.metrics[key].model_name})
        return self.metrics[key].signature(references, corpus, fields)

    def missing(self, key: str, segment: int) -> list[ModelInput]:
        """What has to be scored for a segment. Outputs that are alike are scored once."""
        stored = self._stored.counts.get(self._setups[key], {})
        inputs = (self._input(key, column, segment) for column in (*self._job.systems, EDITED))
        return [each for each in dict.fromkeys(inputs) if each and each.digest() not in stored]

    def complete(self, key: str) -> Iterator[None]:
        """Scores what is missing, without a worker. Yields after each segment."""
        for segment in range(len(self._job)):
            if inputs := self.missing(key, segment):
                self._stored.add(score_inputs(self.metrics[key], inputs))
            yield

    def _input(self, key: str, column: int, segment: int) -> ModelInput | None:
        job, metric = self._job, self.metrics[key]
        if column == EDITED and not job.is_edited(job.base_output(segment)):
            return None
        texts = [
            job.source_text(segment) if metric.needs_source else "",
            scored_text(job, segment, column),
            *(job.given_references(segment) if metric.needs_reference else ()),
        ]
        # As the model sees them, so that turning NFC off only affects the texts that it changes.
        if metric.settings.nfc:
            texts = [unicodedata.normalize("NFC", text) for text in texts]
        source, candidate, *references = texts
        if metric.can_score(source, references):
            return ModelInput(source, tuple(references), candidate)
        return None
