"""Finds the query or the marked error that each reply is about, in the job as it is now."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gramlight_core.importing.replies.keys import RowKey, anchor_text, lasting_id, name_of
from gramlight_core.importing.replies.reading import Reply
from gramlight_core.job.aligned import is_aligned
from gramlight_core.job.cues import has_cues, passage_rows
from gramlight_core.job.job import COMMENT, Job
from gramlight_core.job.queries import ANSWER, QUERY, answer_to
from gramlight_core.job.versions import EARLIER, OUTDATED
from gramlight_core.job.work import Changes, Output
from gramlight_core.messages import Message
from gramlight_core.rating.marked_version import CHANGED_OUTPUTS
from gramlight_core.rating.objections import (
    MarkedError,
    change_mark,
    errors_in_segment,
    marked_segments,
)
from gramlight_core.rating.ratings import Objection, Outcome
from gramlight_core.text.fingerprints import fingerprint

_NO_KEY = Message("the row does not say what it belongs to")
_NO_SEGMENT = Message("its segment is no longer in the job")
_NO_QUERY = Message("its query is no longer in the job")
_NO_MARK = Message("its error is no longer marked")
_SEVERAL = Message("it fits several places, as the texts have changed")


class Unplaced(NamedTuple):
    reply: Reply
    why: Message


@dataclass
class Placed:
    changes: Changes = field(default_factory=Changes)
    answers: int = 0
    objections: int = 0
    accepted: int = 0
    known: int = 0  # replies that the job has already
    unplaced: list[Unplaced] = field(default_factory=list)

    @property
    def count(self) -> int:
        return self.answers + self.objections + self.accepted + self.known


class _NoPlaceError(Exception):
    """Its argument is a message that says why."""


def job_name_in(replies: Iterable[Reply]) -> tuple[str, str] | None:
    """The title and language of the job that most of the replies are for."""
    names = [(each.key.title, each.key.language) for each in replies if each.key]
    return max(dict.fromkeys(names), key=names.count, default=None)


def is_job_of(replies: Sequence[Reply], job: Job) -> bool:
    """Another job can have the same name, so it must also know one of the segments."""
    if name_of(job) != job_name_in(replies):
        return False
    segments = _Segments(job, replies)
    return any(segments.for_reply(each.key, each.source) for each in replies if each.key)


def place_replies(job: Job, replies: Sequence[Reply]) -> Placed:
    """The job stays as it is. A further reply to the same thing goes under the earlier one."""
    draft = Job(job.title, job.columns, job.segment_index, job.attachments)
    draft.apply(job.work.as_changes())
    placed, segments, changes = Placed(), _Segments(job, replies), []
    name = job_name_in(replies)
    for reply in replies:
        try:
            if (key := reply.key) is None:
                raise _NoPlaceError(_NO_KEY)
            if (key.title, key.language) != name:
                raise _NoPlaceError(Message("it belongs to the job “{title}”", title=key.title))
            if not (found := segments.for_reply(key, reply.source)):
                raise _NoPlaceError(_NO_SEGMENT)
            change = (_object if key.words else _answer)(draft, key, reply, found)
        except _NoPlaceError as error:
            placed.unplaced.append(Unplaced(reply, error.args[0]))
            continue
        draft.apply(change)
        changes.append(change)
        if not change:
            placed.known += 1
        elif key.words and reply.agrees:
            placed.accepted += 1
        elif key.words:
            placed.objections += 1
        else:
            placed.answers += 1
    placed.changes = Changes.joined(changes)
    return placed


class _Segments:
    """Finds a segment by what it was at the export."""

    def __init__(self, job: Job, replies: Iterable[Reply]) -> None:
        self._named = {(each.key.lasting_id, each.key.source) for each in replies if each.key}
        self._job, self._by_text = job, defaultdict[str, list[int]](list)
        for segment in range(len(job)):
            self._by_text[fingerprint(anchor_text(job, segment))].append(segment)
        self._by_earlier_text = defaultdict[str, set[int]](set)
        for segment, text in _earlier_texts(job):
            self._by_earlier_text[fingerprint(text)].add(segment)
        self._can_be_regrouped = is_aligned(job) or has_cues(job)
        self._worked_on = sorted({*job.work[COMMENT], *marked_segments(job)})

    def for_reply(self, key: RowKey, source: str) -> list[int]:
        """The surest sign decides. An id alone is none, as some tools count their units anew."""
        job = self._job
        alike = sorted({*self._by_text[key.source], *self._by_earlier_text[key.source]})
        ids = {n: lasting_id(job, n) for n in alike}
        found = [n for n in alike if ids[n] == key.lasting_id]
        # Of its repeats, one that another row names is not meant.
        found = found or [n for n in alike if (ids[n], key.source) not in self._named]
        if found and has_cues(job) and _has_moved(job, found, key):
            # Cues that share a source are numbered anew when one of them is split or joined.
            found = sorted({n for each in found for n in passage_rows(job, each)})
        if not self._can_be_regrouped or (found and not _has_other_text(job, found, key)):
            return found
        # Rows may have been joined or split since, or a sentence shifted into the next.
        if found:
            return [*found, *(n for n in (found[0] - 1, found[-1] + 1) if 0 <= n < len(job))]
        return [n for n in self._worked_on if _overlap(source, anchor_text(job, n))]


def _earlier_texts(job: Job) -> Iterable[tuple[int, str]]:
    """What updates have replaced of the texts that segments are known by."""
    has_source = job.source is not None
    for segment, earlier in job.work[EARLIER].items():
        if (text := earlier.source if has_source else earlier.translation) is not None:
            yield segment, text
    for segment, outdated in job.work[OUTDATED].items():
        yield segment, outdated.source
    for output, reviewed in job.work[CHANGED_OUTPUTS].items():
        yield output.segment, (reviewed.source if has_source else reviewed.text).plain


def _has_moved(job: Job, segments: Iterable[int], key: RowKey) -> bool:
    if key.words:
        return _has_other_text(job, segments, key)
    return all(fingerprint(job.comment(n)) != key.comment for n in segments)


def _has_other_text(job: Job, segments: Iterable[int], key: RowKey) -> bool:
    """Whether the text that an error was marked in is in none of these segments any more."""
    texts = (job.text_in_file(Output(n, system)) for n in segments for system in job.systems)
    return bool(key.marked_text) and key.marked_text not in map(fingerprint, texts)


def _overlap(one: str, other: str) -> bool:
    shorter, longer = sorted(("".join(each.split()) for each in (one, other)), key=len)
    return bool(shorter) and shorter in longer


def _answer(job: Job, key: RowKey, reply: Reply, segments: Sequence[int]) -> Changes:
    """The query may have been reworded since, or joined with another."""
    keys = {n: RowKey.of_query(job, n) for n in segments if job.comment(n).strip()}
    found = (
        [n for n, now in keys.items() if now.comment == key.comment]
        or [n for n in keys if _overlap(reply.subject, job.comment(n)) and n in job.work[QUERY]]
        or [n for n, now in keys.items() if now.lasting_id == key.lasting_id]
    )
    if len(found) != 1:
        raise _NoPlaceError(_SEVERAL if found else _NO_QUERY)
    (segment,) = found
    answer = _with_reply(earlier := answer_to(job, segment), reply.text)
    return Changes() if answer == earlier else ANSWER.at(segment, answer) | QUERY.at(segment, True)


def _object(job: Job, key: RowKey, reply: Reply, segments: Sequence[int]) -> Changes:
    """A new objection reopens the matter, unless the mark is withdrawn. Agreeing never does."""
    error = _error_for(job, key, segments)
    earlier = error.mark.objection or Objection("", error.mark.severity)
    text = _with_reply(earlier.text, reply.text)
    if text == earlier.text:
        return Changes()
    outcome: Outcome = Outcome.WITHDRAWN if error.is_withdrawn else Outcome.OPEN
    if reply.agrees:
        outcome = Outcome.ACCEPTED if earlier.outcome is Outcome.OPEN else earlier.outcome
    objection = replace(earlier, text=text, outcome=outcome)
    return change_mark(job, error, replace(error.mark, objection=objection))


def _error_for(job: Job, key: RowKey, segments: Sequence[int]) -> MarkedError:
    """It is on the same words. While their text is the same, it is also at the same position."""
    ranked = defaultdict[tuple[bool, ...], list[MarkedError]](list)
    for error in (each for segment in segments for each in errors_in_segment(job, segment)):
        now = RowKey.of_error(job, error)
        is_same_text = now.marked_text == key.marked_text
        is_elsewhere = is_same_text and now.start and key.start and now.start != key.start
        if now.words == key.words and not is_elsewhere:
            rank = (
                now.source == key.source,
                is_same_text and now.start == key.start,
                now.comment == key.comment,
            )
            ranked[rank].append(error)
    if not ranked:
        raise _NoPlaceError(_NO_MARK)
    first, *others = ranked[max(ranked)]
    if any((each.output, each.mark.span) != (first.output, first.mark.span) for each in others):
        raise _NoPlaceError(_SEVERAL)
    return first


def _with_reply(earlier: str, reply: str) -> str:
    if f"\n{reply}\n" in f"\n{earlier}\n":
        return earlier
    return f"{earlier}\n{reply}" if earlier.strip() else reply
