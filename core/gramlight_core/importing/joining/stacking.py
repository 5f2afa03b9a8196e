"""Files that follow each other in one job, as its documents."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, takewhile
from pathlib import PurePath

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.limits import check_segments
from gramlight_core.importing.assembling import ExistingJob, Imported, assemble, title_for
from gramlight_core.importing.joining.rows import Part
from gramlight_core.importing.joining.same_document import (
    is_further_document,
    outline_of,
    outlines_in,
)
from gramlight_core.importing.roles.guessing import guesses_for
from gramlight_core.importing.roles.score_columns import guess_score_columns
from gramlight_core.job.columns import Attachment, Column, Role, SegmentIndex
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.text.labels import unused_name
from gramlight_core.text.languages.codes import primary_tag


def on_their_own(parts: Sequence[Part]) -> list[Part]:
    """The files with the roles that each would have alone, as a document has all of them."""
    guesses = (guesses_for([part.table])[0] for part in parts)
    pairs = zip(parts, guesses, strict=True)
    return [Part(part.upload, part.table, guess.roles, guess.doubts) for part, guess in pairs]


def are_documents(parts: Sequence[Part], existing: ExistingJob | None = None) -> bool:
    """Whether bilingual files follow each other, or the open job, as they are not all rivals."""
    if not all({Role.SOURCE, Role.SYSTEM} <= set(part.roles) for part in parts):
        return False
    if existing:
        known = list(outlines_in(existing)) if existing.takes_documents else []
        return all(is_further_document(outline_of(part), known) for part in parts)
    if len(parts) < 2:
        return False
    *others, largest = sorted(map(outline_of, parts), key=lambda each: len(each.source_texts))
    return not all(map(largest.is_rival, others))


def rivals_among(parts: Sequence[Part]) -> list[Message]:
    """A sentence on each file that is the same document as an earlier one."""
    first: dict[object, str] = {}
    template = "{file} is the same document as {other}. To compare them, open them on their own."
    notes = []
    for part, name in zip(parts, _document_names(parts), strict=True):
        if Role.SOURCE in part.roles:
            outline = outline_of(part)
            other = first.setdefault((frozenset(outline.sources), outline.language), name)
            if other != name:
                notes.append(Message(template, file=name, other=other))
    return notes


def is_stacked(job: Job) -> bool:
    """Whether the job's files follow each other: only then do several give one system."""
    return sum(job.systems[0] in each.columns for each in job.attachments) > 1


def stack(parts: Sequence[Part], names: Sequence[str] | None = None) -> Imported:
    """Puts the files one after the other. By default, `names` are their relative paths."""
    pairs = zip(parts, names or _document_names(parts), strict=True)
    return _following([_as_document(assemble([p]), name) for p, name in pairs], title_for(parts))


def with_documents(job: Job, added: Job) -> Job:
    """The job with all its work, and after it the documents of `added`, which `stack` made."""
    old, new = (
        Imported(j.title, j.segment_index, j.columns, j.attachments, []) for j in (job, added)
    )
    if not is_stacked(job):
        old = _as_document(old, job.attachments[0].name)
    longer = _following([old, new], job.title).job()
    longer.apply(job.work.as_changes())
    return longer


def names_after(existing: ExistingJob, parts: Sequence[Part]) -> list[str]:
    """Names for further documents. One that the job has already gets its folder in front."""
    taken, names = [each.name for each in existing.source_files], list[str]()
    for part, name in zip(parts, _document_names(parts), strict=True):
        folder = PurePath(part.table.name).parent.name
        folder = unused_name(folder or "added", (each.removesuffix(f"/{name}") for each in taken))
        names.append(f"{folder}/{name}" if name in taken else name)
        taken.append(names[-1])
    return names


def _as_document(file: Imported, name: str) -> Imported:
    """Puts the file's name before its segments' ids and documents."""
    index, columns = file.segment_index, list(file.columns)
    place = next((n for n, c in enumerate(columns) if c.role is Role.DOCUMENT), len(columns))
    inner = columns[place].texts if place < len(columns) else [""] * index.count
    texts = [f"{name}/{each}" if each else name for each in inner]
    columns[place : place + 1] = [Column("document", Role.DOCUMENT, texts)]
    ids = [f"{name}/{index.label(n)}" for n in range(index.count)]
    index = replace(index, ids=ids, lasting_ids=[f"{name}/{each}" for each in index.lasting_ids])
    (attachment,) = file.attachments
    return Imported(file.title, index, columns, [replace(attachment, name=name)], file.notes)


def _following(files: Sequence[Imported], title: str) -> Imported:
    """The first file's columns and segments keep their places."""
    counts = [each.segment_index.count for each in files]
    check_segments(sum(counts), title)
    named: list[tuple[Role, str]] = []
    places = [_places(each.columns, named) for each in files]
    by_place = [dict(zip(p, f.columns, strict=True)) for p, f in zip(places, files, strict=True)]
    columns = [_joined([each.get(n) for each in by_place], counts) for n in range(len(named))]
    scores = guess_score_columns(named, dict.fromkeys(range(len(named)), 0))
    scores |= {n: each.score for n, each in enumerate(files[0].columns) if each.score}
    return Imported(
        title,
        _joined_index([each.segment_index for each in files]),
        [replace(column, score=scores.get(n)) for n, column in enumerate(columns)],
        _attachments(files, places),
        [*_language_notes(files), *(note for each in files for note in each.notes)],
    )


def _places(columns: Sequence[Column], named: list[tuple[Role, str]]) -> list[int]:
    """Which of the `named` columns each one continues. Those that continue none are added.

    The name decides, and failing that the order. But two scores are never taken for one.
    """
    given = [(each.role, each.name) for each in columns]
    free = dict(enumerate(named))
    places = []
    for role, name in given:
        same = (n for n, each in free.items() if each == (role, name))
        alike = (
            n for n, each in free.items() if each[0] is role is not Role.SCORE and each not in given
        )
        places.append(next(chain(same, alike), len(named)))
        if free.pop(places[-1], None) is None:
            named.append((role, name))
    return places


def _language_notes(files: Sequence[Imported]) -> list[Message]:
    outputs = (each for file in files for each in file.columns if each.role is Role.SYSTEM)
    languages = sorted({primary_tag(each.language) for each in outputs} - {""})
    template = "The files are translations into different languages: {languages}."
    return [Message(template, languages=", ".join(languages))] if len(languages) > 1 else []


def _document_names(parts: Sequence[Part]) -> list[str]:
    paths = [PurePath(part.table.name).parts for part in parts]
    folders = zip(*(each[:-1] for each in paths), strict=False)
    shared, names = len([*takewhile(lambda each: len(set(each)) == 1, folders)]), list[str]()
    for path in paths:
        names.append(unused_name("/".join(path[shared:]), names))
    return names


def _joined(parts: Sequence[Column | None], counts: Sequence[int]) -> Column:
    given = [each for each in parts if each]
    pairs = list(zip(parts, counts, strict=True))
    texts = [text for part, count in pairs for text in (part.texts if part else [""] * count)]
    tags = [each for part, count in pairs for each in ((part and part.tags) or [()] * count)]
    cues = [each for part, count in pairs for each in ((part and part.cues) or [()] * count)]
    languages = {each.language for each in given} - {""}
    return replace(
        given[0],
        texts=texts,
        language=languages.pop() if len(languages) == 1 else "",
        tags=tags if any(tags) else (),
        cues=cues if any(cues) else (),
    )


def _joined_index(indexes: Sequence[SegmentIndex]) -> SegmentIndex:
    ids = [name for each in indexes for name in each.ids or ()]
    lasting = [name for each in indexes for name in each.lasting_ids]
    times = [time for each in indexes for time in each.times or ()]
    return SegmentIndex(len(ids), ids, times if len(times) == len(ids) else None, lasting)


def _with_columns_of(
    first: Sequence[int], own: Sequence[int], contexts: Sequence[SegmentContext | None]
) -> Sequence[SegmentContext | None]:
    """The first file keeps all contexts, so a table's tracked changes must name its columns."""
    if not first or list(first) == list(own):
        return contexts
    moved: dict[int | None, int | None] = {None: None}
    moved |= {n: first.index(each) for n, each in enumerate(own) if each in first}.items()

    def renamed(context: SegmentContext) -> SegmentContext:
        kept = (each for each in context.revisions if each.column in moved)
        return replace(context, revisions=tuple(r._replace(column=moved[r.column]) for r in kept))

    return [renamed(each) if each and each.revisions else each for each in contexts]


def _attachments(files: Sequence[Imported], places: Sequence[Sequence[int]]) -> list[Attachment]:
    attachments, contexts = list[Attachment](), list[SegmentContext | None]()
    for file, columns in zip(files, places, strict=True):
        index, offset = {NOWHERE: NOWHERE, **dict(enumerate(columns))}, len(contexts)
        first = attachments[0].columns if attachments else ()
        given = [
            _with_columns_of(first, [index[n] for n in each.columns], each.contexts)
            for each in file.attachments
            if each.contexts
        ]
        by_segment = zip(*given, [None] * file.segment_index.count, strict=True)
        contexts += (next(filter(None, each), None) for each in by_segment)
        attachments += (
            replace(
                each,
                segments=[NOWHERE if n == NOWHERE else n + offset for n in each.segments],
                target_column=None if each.target_column is None else index[each.target_column],
                contexts=(),
                columns=tuple(index[n] for n in each.columns),
            )
            for each in file.attachments
        )
    # Contexts go by segment, so one list serves all the files.
    return [replace(attachments[0], contexts=contexts if any(contexts) else ()), *attachments[1:]]
