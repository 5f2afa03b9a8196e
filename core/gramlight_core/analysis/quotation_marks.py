"""Systems that differ only in the shape of their quotation marks, which metrics take for errors."""

from collections.abc import Sequence

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import Message

_AS_PLAIN = str.maketrans(dict.fromkeys("'„“”‟‚‘’‛«»‹›「」『』＂", '"'))


def quotation_mark_notes(job: Job, segments: Sequence[int]) -> list[Message]:
    """A note for each system that differs from an earlier one in nothing else."""
    template = "The whole difference between {first} and {second} is quotation marks."
    notes = []
    for place, system in enumerate(job.systems):
        earlier = job.systems[:place]
        alike = next((n for n in earlier if _differ_in_quotes_only(job, n, system, segments)), None)
        if alike is not None:
            first, second = job.columns[alike].name, job.columns[system].name
            notes.append(Message(template, first=first, second=second))
    return notes


def _differ_in_quotes_only(job: Job, first: int, second: int, segments: Sequence[int]) -> bool:
    differ = False
    for segment in segments:
        one = job.unedited_text(Output(segment, first))
        other = job.unedited_text(Output(segment, second))
        if one != other:
            if one.translate(_AS_PLAIN) != other.translate(_AS_PLAIN):
                return False
            differ = True
    return differ
