"""The scores of some segments, in the form that every analysis takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gramlight_core.arrays import Ints
from gramlight_core.messages import Message
from gramlight_core.rating.results import random_sample_size
from gramlight_core.rating.scheme import scheme_of, unweighed_note
from gramlight_core.scoring.measure import Measure
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.counting import count_words
from gramlight_core.text.labels import distinct_parts

Labels = Mapping[str, Sequence[str]]  # such as a domain: by a column's name, and then by segment


@dataclass(frozen=True)
class Sample:
    """A system is its place in `names`, and a row is a place in `segments`."""

    names: Sequence[str]
    segments: Ints  # in the job
    measures: Mapping[str, Measure]  # those with scores and none pending; the human one first
    lengths: Ints  # of the references or else the sources, in words
    documents: Sequence[str]
    unfinished: Sequence[Measure]  # left out, as they cover only some of the outputs so far
    labels: Labels
    unweighed: Message | None = None  # why there is no MQM score
    model_notes: Sequence[Message] = ()
    drawn: int = 0  # the size of a fully rated random sample, unless a filter is on

    @classmethod
    def of(cls, table: ScoreTable, segments: Ints, labels: Labels | None = None) -> "Sample":
        """It has the scores of the original outputs, and none against a post-edit."""
        job, measures = table.job, table.measures(table.independent_keys(), segments)
        if job.references:
            lengths = measures["bleu"].counts[0][:, 1].astype(np.int64)
        else:
            lengths = np.array([round(count_words(job.source_text(n))) for n in segments], np.int64)
        return cls(
            distinct_parts([job.columns[system].name or "output" for system in job.systems]),
            segments,
            {key: m for key, m in measures.items() if m.is_usable},
            lengths,
            [] if job.document is None else list(map(job.document_name, segments.tolist())),
            [each for each in measures.values() if each.pending],
            {
                name: [column[n] for n in segments.tolist()]
                for name, column in (labels or {}).items()
            },
            unweighed_note(job, scheme_of(job)),
            list(table.models.notes(measures)),
            random_sample_size(job, scheme_of(job).method) if len(segments) == len(job) else 0,
        )
