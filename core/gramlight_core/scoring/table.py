"""Every score of a job, by one path: lexical, neural, imported and human.

Lists, tables, exports and the report all ask here, so a new score reaches them by itself.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from gramlight_core.arrays import Floats, Ints
from gramlight_core.job.columns import SCORE_COLUMN
from gramlight_core.job.job import CLEANING, EDIT, PICK, Job
from gramlight_core.job.work import Changes
from gramlight_core.metrics.scale import Scale
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.models.neural.metric import ModelMetric
from gramlight_core.scoring.catalog import (
    ALL_KEYS,
    CORPUS_KEYS,
    OFTEN_IMPORTED,
    make_metrics,
    model_metrics,
)
from gramlight_core.scoring.human_scores import HUMAN, HumanScores, is_human
from gramlight_core.scoring.imported_scores import ImportedScores
from gramlight_core.scoring.lexical_scores import Hter, LexicalScores, count_chunk, fingerprint_of
from gramlight_core.scoring.measure import Measure, Total, reference_count
from gramlight_core.scoring.model_scores import ModelScores, StoredScores
from gramlight_core.scoring.notes import deciding_columns, resolve_for_job
from gramlight_core.scoring.source import EDITED, PENDING, TRANSLATION, Counts, ScoreSource

_STRIPE = 2_048
_RESERVED_KEYS = {*map(str.casefold, ALL_KEYS), Hter.key, HUMAN}


def stripes(count: int) -> Iterator[range]:
    """A job's segments, in runs that are quick to read."""
    return (range(start, min(start + _STRIPE, count)) for start in range(0, count, _STRIPE))


def imported_keys(job: Job, models: ModelChoices) -> list[str]:
    return list(_imported_scores(job, models).scales)


def _imported_scores(job: Job, models: ModelChoices) -> ImportedScores:
    free = {key for key in OFTEN_IMPORTED if not models.model_for(key)}
    return ImportedScores(job, _RESERVED_KEYS - free)


class ScoreTable:
    """A `column` is a system, for its original outputs, or TRANSLATION."""

    lexical: LexicalScores

    def __init__(
        self,
        job: Job,
        settings: Settings,
        resources: Resources | None = None,
        keys: Sequence[str] = CORPUS_KEYS,
    ) -> None:
        """`keys` are the built-in metrics to count."""
        self.job, self.stored, self._keys = job, StoredScores(), keys
        self._human = HumanScores(job)
        self.configure(settings, resources or Resources())

    def configure(self, settings: Settings, resources: Resources) -> None:
        """Call this also after the job gained columns. Counts that still hold are kept."""
        job, self.chosen_settings, self.resources = self.job, settings, resources
        self.settings, self.warnings = resolve_for_job(settings, job)
        metrics = make_metrics(self._keys, self.settings, resources)
        counted = [each for each in metrics if not isinstance(each, ModelMetric)]
        fingerprint = fingerprint_of(job, self.settings, (each.key for each in counted))
        if hasattr(self, "lexical") and self.lexical.fingerprint == fingerprint:
            self.lexical.add_new_systems()
        else:
            self.lexical = LexicalScores(job, self.settings, counted)
        neural = model_metrics(self.settings, resources).values()
        self.models = ModelScores(job, [each for each in neural if each.model_name], self.stored)
        self._imported = _imported_scores(job, resources.models)

    def follow(self, changes: Changes) -> None:
        """Call this after the job has applied the changes."""
        self.lexical.follow(changes)
        if SCORE_COLUMN in changes:
            self._imported = _imported_scores(self.job, self.resources.models)
        if CLEANING in changes or self._may_change_script(changes):
            self.configure(self.chosen_settings, self.resources)

    @property
    def scales(self) -> dict[str, Scale]:
        """The scores that this job has, in the order in which they are shown."""
        return {key: each for source in self._sources() for key, each in source.scales.items()}

    def keys_by_system(self) -> list[str]:
        return [key for key, scale in self.scales.items() if scale.is_by_system]

    def further_keys(self) -> list[str]:
        """The keys of the human, neural and imported scores."""
        return [key for key in self.keys_by_system() if key not in self.lexical.scales]

    def independent_keys(self) -> list[str]:
        """Keys to compare systems by: none against post-edits, which favour their own output."""
        return self.keys_by_system() if self.job.references else self.further_keys()

    def scale(self, key: str) -> Scale:
        return self.models.metrics.get(key) or self._source(key).scales[key]

    def counts(self, key: str, column: int, segments: range) -> Counts:
        source = self._source(key)
        if column != TRANSLATION or not self.scale(key).is_by_system:
            return source.counts(key, column, segments)
        # A translation that is still some system's output has that output's score.
        picks, edits, first = self.job.work[PICK], self.job.work[EDIT], self.job.systems[0]
        bases = ((segment, picks.get(segment, first)) for segment in segments)
        origins = np.array([EDITED if output in edits else output[1] for output in bases])
        found = Counts.unscored(len(segments), self.scale(key).width)
        for origin in set(origins.tolist()):
            counted, places = source.counts(key, origin, segments), origins == origin
            found.states[places], found.rows[places] = counted.states[places], counted.rows[places]
        return found

    def by_segment(self, key: str, column: int, segments: range) -> Floats:
        """NaN where there is no score, or none yet."""
        states, rows = self.counts(key, column, segments)
        scores = np.full(len(segments), np.nan)
        scores[states > 0] = self.scale(key).scores(rows[states > 0], corpus=False)
        return scores

    def reported(self, key: str, column: int, segment: int) -> dict[str, float | None] | None:
        """One segment's score with its parts, or None while it is pending."""
        (state,), (row,) = self.counts(key, column, range(segment, segment + 1))
        if state == PENDING:
            return None
        return _named(self.scale(key), row if state else None, corpus=False)

    def totals(self, keys: Sequence[str], columns: Sequence[int]) -> dict[tuple[str, int], Total]:
        sums = {(key, n): np.zeros(self.scale(key).width) for key in keys for n in columns}
        states = {place: Counter[int]() for place in sums}
        for segments in stripes(len(self.job)):
            for place, total in sums.items():
                found = self.counts(*place, segments)
                total += found.rows.sum(axis=0, where=found.states[:, None] > 0)
                distinct, times = np.unique(found.states, return_counts=True)
                states[place].update(dict(zip(distinct.tolist(), times.tolist(), strict=True)))
        return {place: self._total(place[0], total, states[place]) for place, total in sums.items()}

    def measures(self, keys: Sequence[str], segments: Ints) -> dict[str, Measure]:
        """Each key's counts for all systems, over these segments in the job's order."""
        wanted = np.zeros(len(self.job), bool)
        wanted[segments] = True
        parts = {key: [list[Counts]() for _ in self.job.systems] for key in keys}
        for stripe in stripes(len(self.job)):
            rows = wanted[stripe.start : stripe.stop]
            for key in keys:
                for system, stripe_counts in zip(self.job.systems, parts[key], strict=True):
                    found = self.counts(key, system, stripe)
                    stripe_counts.append(Counts(found.states[rows], found.rows[rows]))
        return {key: self._measure(key, parts.pop(key)) for key in keys}

    def complete(self) -> Iterator[float]:
        """Counts the pending lexical scores without a worker, yielding the share done."""
        for chunk in self.lexical.chunks():
            self.lexical.take(chunk, count_chunk(chunk))
            yield 1 - self.lexical.pending() / len(self.job)

    def _sources(self) -> Iterable[ScoreSource]:
        return self._human, self.models, self._imported, self.lexical

    def _source(self, key: str) -> ScoreSource:
        if key in self.lexical.scales:
            return self.lexical
        if key in self.models.metrics:
            return self.models
        return self._human if is_human(key) and key not in self._imported.scales else self._imported

    def _may_change_script(self, changes: Changes) -> bool:
        """An edit cannot change the script of a file's texts, only that of typed ones."""
        job, columns = self.job, deciding_columns(self.job)
        if not any(output.column in columns for output in changes[EDIT]):
            return False
        if len(job) > 1 and any(job.columns[c].has_text for c in columns):
            return False
        return resolve_for_job(self.chosen_settings, job)[0] != self.settings

    def _total(self, key: str, sums: Floats, states: Counter[int]) -> Total:
        scored = states.total() - states[0] - states[PENDING]
        values = _named(self.scale(key), sums if scored and not states[PENDING] else None, True)
        whole, single = (
            self._source(key).signature(key, reference_count(states), corpus)
            for corpus in (True, False)
        )
        return Total(values, whole, single, scored, states[PENDING])

    def _measure(self, key: str, by_system: Sequence[Sequence[Counts]]) -> Measure:
        states = np.array([np.concatenate([each.states for each in part]) for part in by_system])
        references = reference_count(np.unique(states).tolist())
        return Measure(
            self.scale(key),
            self._source(key).signature(key, references, corpus=True),
            [np.concatenate([each.rows for each in part]) for part in by_system],
            list(states > 0),
            int((states == PENDING).sum()),
        )


def _named(scale: Scale, row: Floats | None, corpus: bool) -> dict[str, float | None]:
    if row is None:
        return dict.fromkeys(scale.reported_keys)
    return dict(zip(scale.reported_keys, scale.reported(row.tolist(), corpus), strict=True))
