"""Files that follow each other in one job, as its documents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePath

from gramlight_core.arrays import NOWHERE
from gramlight_core.formats.grid import unused_name
from gramlight_core.formats.limits import check_segments
from gramlight_core.importing.assembling import Imported, assemble, title_for
from gramlight_core.importing.joining import Part
from gramlight_core.importing.score_columns import guess_score_columns
from gramlight_core.job.columns import Attachment, Column, Role, SegmentIndex
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.text.languages import primary_tag

_Slot = tuple[Role, int]  # the first, second and so on of a file's columns with that role
_DOCUMENT: _Slot = Role.DOCUMENT, 0


def are_documents(parts: Sequence[Part]) -> bool:
    """Whether each file has a source and an output, and most have other sources than the first."""
    if len(parts) < 2 or not all({Role.SOURCE, Role.SYSTEM} <= set(p.roles) for p in parts):
        return False
    first, *others = ({*p.texts(p.roles.index(Role.SOURCE))} - {""} for p in parts)
    alike = sum(2 * len(first & each) > min(len(first), len(each)) for each in others)
    return 2 * alike < len(others)


def is_stacked(job: Job) -> bool:
    """Whether the job's files follow each other: only then do several give one system."""
    return sum(job.systems[0] in each.columns for each in job.attachments) > 1


def stack(parts: Sequence[Part], names: Sequence[str] | None = None) -> Imported:
    """The files go back under `names`: by default, their paths below the folder they share."""
    files = [assemble([part]) for part in parts]
    names = names or _own_names(parts)
    check_segments(sum(each.segment_index.count for each in files), title_for(parts))
    slotted = [dict(zip(_slots(each.columns), each.columns, strict=True)) for each in files]
    for own, file, name in zip(slotted, files, names, strict=True):
        inner = own[_DOCUMENT].texts if _DOCUMENT in own else [""] * file.segment_index.count
        texts = [f"{name}/{each}" if each else name for each in inner]
        own[_DOCUMENT] = Column("document", Role.DOCUMENT, texts)
    slots = list(dict.fromkeys(slot for own in slotted for slot in own))
    counts = [each.segment_index.count for each in files]
    columns = [_joined([own.get(slot) for own in slotted], counts) for slot in slots]
    named = [(each.role, each.name) for each in columns]
    for index, guess in guess_score_columns(named, dict.fromkeys(range(len(named)), 0)).items():
        columns[index] = replace(columns[index], score=guess)
    return Imported(
        title_for(parts),
        _joined_index(files, names),
        columns,
        _attachments(files, names, slots),
        [*_language_notes(files), *(note for each in files for note in each.notes)],
    )


def _language_notes(files: Sequence[Imported]) -> list[Message]:
    outputs = (each for file in files for each in file.columns if each.role is Role.SYSTEM)
    languages = sorted({primary_tag(each.language) for each in outputs} - {""})
    template = "The files are translations into different languages: {languages}."
    return [Message(template, languages=", ".join(languages))] if len(languages) > 1 else []


def _own_names(parts: Sequence[Part]) -> list[str]:
    paths = [PurePath(part.table.name).parts for part in parts]
    folders = zip(*(each[:-1] for each in paths), strict=False)
    shared, names = len([*takewhile(lambda each: len(set(each)) == 1, folders)]), list[str]()
    for path in paths:
        names.append(unused_name("/".join(path[shared:]), names))
    return names


def _slots(columns: Sequence[Column]) -> list[_Slot]:
    seen: Counter[Role] = Counter()
    slots = []
    for column in columns:
        slots.append((column.role, seen[column.role]))
        seen[column.role] += 1
    return slots


def _joined(parts: Sequence[Column | None], counts: Sequence[int]) -> Column:
    given = [each for each in parts if each]
    pairs = list(zip(parts, counts, strict=True))
    texts = [text for own, count in pairs for text in (own.texts if own else [""] * count)]
    tags = [each for own, count in pairs for each in ((own and own.tags) or [()] * count)]
    cues = [each for own, count in pairs for each in ((own and own.cues) or [()] * count)]
    languages = {each.language for each in given} - {""}
    language = languages.pop() if len(languages) == 1 else ""
    return Column(
        given[0].name,
        given[0].role,
        texts,
        language,
        tags if any(tags) else (),
        cues=cues if any(cues) else (),
    )


def _joined_index(files: Sequence[Imported], names: Sequence[str]) -> SegmentIndex:
    pairs = [(each.segment_index, name) for each, name in zip(files, names, strict=True)]
    ids = [f"{name}/{own.label(n)}" for own, name in pairs for n in range(own.count)]
    lasting = [f"{name}/{each}" for own, name in pairs for each in own.lasting_ids]
    times = [each for own, _ in pairs for each in own.times or ()]
    return SegmentIndex(len(ids), ids, times if len(times) == len(ids) else None, lasting)


def _attachments(
    files: Sequence[Imported], names: Sequence[str], slots: Sequence[_Slot]
) -> list[Attachment]:
    attachments, contexts = [], list[SegmentContext | None]()
    for file, name in zip(files, names, strict=True):
        (own,), offset = file.attachments, len(contexts)
        index = {NOWHERE: NOWHERE, **dict(enumerate(map(slots.index, _slots(file.columns))))}
        contexts += own.contexts or [None] * file.segment_index.count
        attachments.append(
            replace(
                own,
                name=name,
                segments=[NOWHERE if n == NOWHERE else n + offset for n in own.segments],
                target_column=None if own.target_column is None else index[own.target_column],
                contexts=(),
                columns=tuple(index[n] for n in own.columns),
            )
        )
    # Contexts go by segment, so one list serves all the files.
    return [replace(attachments[0], contexts=contexts if any(contexts) else ()), *attachments[1:]]
