"""A job's scores by neural models. They are costly, so they are stored by setup and text."""

import hashlib
import unicodedata
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gramlight_core.job.conversation import earlier_turns
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.models.chat.failures import Cause, ChatError
from gramlight_core.models.neural.metric import PARTLY, ModelMetric
from gramlight_core.scoring.source import EDITED, PENDING, Counts, scored_text
from gramlight_core.text.tokenizing.tokens import Text, is_blank

_FAILURES_TO_GIVE_UP = 10  # outputs, while none has a score


class ModelInput(NamedTuple):
    """Only the texts that the metric reads."""

    source: str
    references: tuple[str, ...]
    candidate: str
    turns: tuple[tuple[str, str], ...] = ()
    rivals: tuple[str, ...] = ()

    def digest(self) -> str:
        texts = tuple(self) if self.turns or self.rivals else self[:3]
        return hashlib.blake2b(ascii(texts).encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class ScoreBatch:
    """The names of these fields are part of the job's file format."""

    setup: str
    fields: Mapping[str, str]  # for the signature
    counts: Mapping[str, tuple[float, ...]]  # by an input's digest; empty if the model failed


class StoredScores:
    """Nothing is ever dropped, so Undo or an earlier choice of model finds its scores again."""

    def __init__(self) -> None:
        self.batches: list[ScoreBatch] = []
        self.fields: dict[str, Mapping[str, str]] = {}  # by setup
        self.counts: dict[str, dict[str, tuple[float, ...]]] = {}
        self.failed: dict[str, set[str]] = {}  # the digests whose counts are empty

    def add(self, batch: ScoreBatch) -> None:
        self.batches.append(batch)
        earlier = self.fields.get(batch.setup, {})
        self.fields[batch.setup] = {**earlier, **batch.fields} | {
            name: PARTLY
            for name, value in batch.fields.items()
            if value in ("yes", "no") and earlier.get(name, value) != value
        }
        self.counts.setdefault(batch.setup, {}).update(batch.counts)
        failed = self.failed.setdefault(batch.setup, set())
        failed.difference_update(batch.counts)
        failed.update(digest for digest, row in batch.counts.items() if not row)


class Scored(NamedTuple):
    batch: ScoreBatch
    failure: Message | None  # why an input has no score. It may name a server, so is never stored


def score_inputs(metric: ModelMetric, inputs: Sequence[ModelInput]) -> Scored:
    nfc, failure = metric.settings.nfc, None
    counts: dict[str, tuple[float, ...]] = {}
    for each in inputs:
        references = [Text(text, nfc) for text in each.references]
        candidate, source = Text(each.candidate, nfc), Text(each.source, nfc)
        segment = Segment(candidate, references, 0, source, each.turns, each.rivals)
        try:
            counts[each.digest()] = tuple(metric.count(Batch([segment]))[0].tolist())
        except ChatError as error:
            if error.cause is Cause.UNREACHABLE:
                raise
            counts[each.digest()], failure = (), failure or error.message
    return Scored(ScoreBatch(metric.setup, metric.fields(corpus=True), counts), failure)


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
        failed = () if column == EDITED else set(self.failed(key, segments))
        for place, segment in enumerate(segments):
            if segment not in failed and (given := self._input(key, column, segment)):
                if row := stored.get(given.digest()):
                    found.states[place] = sum(not is_blank(t) for t in given.references) or 1
                    found.rows[place] = row
                elif row is None:
                    found.states[place] = PENDING
        return found

    def signature(self, key: str, references: int | str, corpus: bool) -> str:
        fields = self._stored.fields.get(self._setups[key], {"model": self.metrics[key].model_name})
        return self.metrics[key].signature(
            references if self._job.references else 0, corpus, fields
        )

    def failed(self, key: str, segments: range) -> list[int]:
        """Where the model failed on an output. To keep totals comparable, no system counts it."""
        if not (digests := self._stored.failed.get(self._setups[key])):
            return []

        def has_failed(segment: int) -> bool:
            inputs = (self._input(key, system, segment) for system in self._job.systems)
            return any(each and each.digest() in digests for each in inputs)

        return list(filter(has_failed, segments))

    def has_scores(self, key: str) -> bool:
        return any(self._stored.counts.get(self._setups.get(key, ""), {}).values())

    def is_complete(self, key: str) -> bool:
        segments = range(len(self._job))
        return self.has_scores(key) and not any(self.missing(key, n) for n in segments)

    def is_hopeless(self, key: str) -> bool:
        """Whether the model has failed on many outputs, and scored none."""
        failed = self._stored.failed.get(self._setups[key], ())
        return len(failed) >= _FAILURES_TO_GIVE_UP and not self.has_scores(key)

    def notes(self, keys: Container[str]) -> Iterator[Message]:
        """On scores that are lacking, or were not all made alike."""
        total = len(self._job)
        for key, metric in self.scales.items():
            if key not in keys:
                continue
            if failed := self.failed(key, range(total)):
                template = (
                    "{name} got no usable answer in {count:,} of {total:,} segments, first "
                    "{first:,}. They are left out for every system."
                )
                first = failed[0] + 1
                yield Message(
                    template, name=metric.name, count=len(failed), total=total, first=first
                )
            if self._stored.fields[self._setups[key]].get("weighted") == PARTLY:
                template = (
                    "Only some scores by {name} are weighted, as some answers had no probabilities."
                )
                yield Message(template, name=metric.name)

    def missing(self, key: str, segment: int) -> list[ModelInput]:
        """What has to be scored for a segment. Outputs that are alike are scored once."""
        stored = self._stored.counts.get(self._setups[key], {})
        inputs = (self._input(key, column, segment) for column in (*self._job.systems, EDITED))
        return [each for each in dict.fromkeys(inputs) if each and not stored.get(each.digest())]

    def complete(self, key: str) -> Iterator[Message | None]:
        """Scores what is missing, without a worker. Yields each segment's failure, if any."""
        for segment in range(len(self._job)):
            failure = None
            if inputs := self.missing(key, segment):
                batch, failure = score_inputs(self.metrics[key], inputs)
                self._stored.add(batch)
            if failure and self.is_hopeless(key):
                raise InputError(failure)
            yield failure

    def _input(self, key: str, column: int, segment: int) -> ModelInput | None:
        job, metric = self._job, self.metrics[key]
        if column == EDITED and not job.is_edited(job.base_output(segment)):
            return None
        texts = [
            job.source_text(segment) if metric.reads_source else "",
            scored_text(job, segment, column),
            *(job.given_references(segment) if metric.reads_reference else ()),
        ]
        # As the model sees them, so that turning NFC off only affects the texts that it changes.
        if metric.settings.nfc:
            texts = [unicodedata.normalize("NFC", text) for text in texts]
        source, candidate, *references = texts
        rivals = self._rivals(column, segment) if metric.reads_rivals else ()
        if not metric.can_score(source, references) or (metric.reads_rivals and not rivals):
            return None
        chat = earlier_turns(job, segment) if metric.reads_chat else ()
        turns = tuple((str(each.speaker), each.text) for each in chat)
        return ModelInput(source, tuple(references), candidate, turns, rivals)

    def _rivals(self, column: int, segment: int) -> tuple[str, ...]:
        own = self._job.base(segment) if column == EDITED else column
        texts = (scored_text(self._job, segment, n) for n in self._job.systems if n != own)
        return tuple(sorted(unicodedata.normalize("NFC", text) for text in texts))
