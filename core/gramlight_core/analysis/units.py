"""Whether a whole job has the documents or segments that a paired test takes."""

from collections.abc import Sequence

from gramlight_core.analysis.resampling import Estimates, count_units, document_numbers
from gramlight_core.arrays import Ints
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.scoring.measure import Measure


def documents_of(job: Job, is_required: bool) -> Ints | None:
    if job.document is not None:
        return document_numbers(job.texts(job.document))
    if is_required:
        raise InputError(
            "--by-document needs documents. Give a table with a column of them, or list a .docs "
            "file and the texts as TABLEs."
        )
    return None


def too_few_notes(
    measures: Sequence[Measure], found: Estimates, documents: Ints | None
) -> list[Message]:
    """At most one note on too few segments, and one on too few documents."""
    fewest: dict[bool, int] = {} if measures else {False: 0}  # by whether documents are counted
    for measure in measures:
        test, by_document = found.resamplings[measure.key]
        units = count_units(measure.present[0], documents if by_document else None)
        shared = (d.units for (key, _), d in found.differences.items() if key == measure.key)
        if (count := min([units, *shared])) < test.fewest_units:
            fewest[by_document] = min(count, fewest.get(by_document, count))
    notes = []
    if False in fewest:
        template = "Too few segments ({count}) to conclude anything from intervals or p."
        notes.append(Message(template, count=fewest[False]))
    if True in fewest:
        template = (
            "Too few documents ({count}) to conclude anything about scores that go by document."
        )
        notes.append(Message(template, count=fewest[True]))
    return notes
