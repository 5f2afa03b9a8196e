"""What a worker finds out for the second reader's dialog."""

from typing import NamedTuple

from gramlight_core.analysis.reader_trust import Trust, outputs_to_measure, trust_in
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.reader.second_reader import SecondReader
from gramlight_core.scoring.table import ScoreTable


class ReaderSummary(NamedTuple):
    readable: int  # segments with a source and a translation
    unread: list[int]  # segments, whether or not the model was asked about them
    to_measure: list[Output]
    trust: Trust


def all_outputs(job: Job) -> list[Output]:
    return [Output(segment, system) for segment in range(len(job)) for system in job.systems]


def summarize_reading(table: ScoreTable, model: str, prompt: str) -> ReaderSummary:
    reader = SecondReader(table.job, model, prompt)
    is_read: dict[int, bool] = {}
    for question in filter(None, map(reader.question, all_outputs(table.job))):
        segment = question.output.segment
        is_read[segment] = is_read.get(segment, True) and reader.is_read(question)
    unread = [segment for segment in is_read if not is_read[segment]]
    return ReaderSummary(len(is_read), unread, outputs_to_measure(reader), trust_in(reader))
