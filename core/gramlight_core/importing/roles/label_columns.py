"""Columns that sort segments into a few kinds, such as a domain or a genre.

Most are no part of the job, so they are read from the imported files that it keeps. That way a job
that was saved long ago has them too.
"""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from gramlight_core.analysis.sample import Labels
from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import Upload
from gramlight_core.job.columns import Attachment, Role
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.scoring.imported_scores import score_column

_MOST_KINDS = 200
_LONGEST_LABEL = 60
# A job's labels, with how many files it had then: only adding a file can change them.
_known: WeakKeyDictionary[Job, tuple[int, Labels]] = WeakKeyDictionary()


def labels_of(job: Job) -> Labels:
    if job not in _known or _known[job][0] != len(job.attachments):
        found = {name: texts for name, texts in _columns(job).items() if _sorts_into_kinds(texts)}
        _known[job] = len(job.attachments), found
    return _known[job][1]


def domains_of(job: Job) -> Sequence[str]:
    """Each segment's domain, or else its label in the first such column. Empty without one."""
    labels = labels_of(job)
    named = (texts for name, texts in labels.items() if name.casefold() == "domain")
    return next(named, None) or next(iter(labels.values()), ())


def _columns(job: Job) -> Labels:
    found: dict[str, list[str]] = {}
    for attachment in job.attachments:
        for name, texts in _left_out(attachment):
            labels = found.setdefault(name, [""] * len(job))
            for segment, text in zip(attachment.segments, texts, strict=False):
                if segment != NOWHERE:
                    labels[segment] = labels[segment] or text.strip()
    # WMT's .docs file has the domain before each document's name.
    if job.document is not None and any("\t" in each for each in job.texts(job.document)):
        found.setdefault("domain", [each.rpartition("\t")[0] for each in job.texts(job.document)])
    # A column of numbers, such as a year, passes for a score of the segment.
    for column in job.with_role(Role.SCORE):
        if score_column(job, column).system is None:
            found.setdefault(job.columns[column].name, job.texts(column))
    return found


def _left_out(attachment: Attachment) -> Iterator[tuple[str, Sequence[str]]]:
    if NOWHERE not in attachment.columns or not attachment.content:
        return
    try:
        table = read_table(Upload.of(attachment))
    except InputError:  # by a reader that has become stricter; the scores must not depend on it
        return
    for column, became in zip(table.columns, attachment.columns, strict=False):
        if became == NOWHERE:
            yield column.name, column.texts


def _sorts_into_kinds(texts: Sequence[str]) -> bool:
    """Whether a column has a few short values that repeat, unlike ids and prose."""
    kinds = set(texts) - {""}
    is_few = 2 <= len(kinds) <= min(_MOST_KINDS, sum(map(bool, texts)) / 2)
    return is_few and max(map(len, kinds)) <= _LONGEST_LABEL
