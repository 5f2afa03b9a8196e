"""Documents that come as paragraphs, made into tables that line up sentence by sentence."""

from collections.abc import Container, Generator, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from gramlight_core.alignment.fragments import CERTAIN, fragments_of
from gramlight_core.alignment.joint import JointGroup, fitted_to_segments, joint_groups
from gramlight_core.alignment.sentences import (
    SentenceMeaning,
    Sentences,
    align_sentences,
    read_meanings,
)
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.sentence_groups import Paragraphs, Sentence, address_of, group_at
from gramlight_core.formats.table import Join, ReadOptions, Upload
from gramlight_core.importing.joining.rows import Anchor, Part
from gramlight_core.importing.roles.contents import sample_of
from gramlight_core.job.columns import TEXT_ROLES, Attachment, Role
from gramlight_core.job.context import SegmentContext, Unpaired, unless_empty
from gramlight_core.messages import InputError, Message
from gramlight_core.text.languages.guessing import guess_languages

_MARKDOWN_SUFFIXES = (".md", ".markdown")
_SENTENCES_A_STEP = 24

_Result = TypeVar("_Result")
# By a document's sentences, so that choosing another role does not run the model again.
MeaningCache = dict[tuple[str, ...], list[SentenceMeaning]]


class SplitDocument(NamedTuple):
    """A document cut wherever a sentence may end, with the place of each fragment."""

    paragraphs: Paragraphs
    places: list[Sentence]
    fragments: Sentences

    def sentences_in(self, group: range) -> list[Sentence]:
        """Fragments that the aligner left together are one sentence, unless one certainly ends."""
        runs = self.fragments.runs(group, CERTAIN)
        return [self.places[run[0]]._replace(end=self.places[run[-1]].end) for run in runs]

    def texts_in(self, group: range) -> list[str]:
        return [self.paragraphs[at].plain[start:end] for at, start, end in self.sentences_in(group)]


class Pairing(NamedTuple):
    documents: list[SplitDocument]
    groups: list[JointGroup]
    lead: int | None  # the document that the others were aligned with, unless that was a job


def can_be_aligned(parts: Sequence[Part]) -> bool:
    return all(part.format.is_line_aligned or part.format.is_document for part in parts)


def wants_aligning(parts: Sequence[Part], may_guess: bool = False) -> bool:
    """Whether to align the files' sentences. The user's choice of how to join them decides.

    Without one, documents are aligned, and text files are joined line by line. With `may_guess`,
    text files are aligned too if they are Markdown, or have paragraphs and differ in length.
    """
    if not can_be_aligned(parts):
        return False
    if how := parts[0].upload.options.join:
        return how == Join.SENTENCES
    if any(part.format.is_document for part in parts):
        return True
    if not may_guess or any(part.upload.options.row_fixes for part in parts):
        return False
    lines = [part.table.columns[0].texts for part in parts]
    has_paragraphs = all(10 * each[:-1].count("") > len(each) for each in lines)
    is_markdown = all(_is_markdown(part) for part in parts)
    return bool(parts[1:]) and (is_markdown or (has_paragraphs and len({*map(len, lines)}) > 1))


def as_paragraphs(part: Part) -> Part:
    if not part.format.is_line_aligned:
        return part
    name = "markdown" if _is_markdown(part) else "paragraphs"
    upload = replace(part.upload, options=replace(part.upload.options, format=name, row_fixes=()))
    return Part(upload, read_table(upload), part.roles, part.doubts)


def _documents(parts: Sequence[Part], kept: Container[str]) -> list[SplitDocument]:
    samples = (" ".join(sample_of(part.table.columns[0].texts))[:4_000] for part in parts)
    return [_document(*each, kept) for each in zip(parts, guess_languages(*samples), strict=True)]


def with_meanings(
    texts: Sequence[Sentences], cache: MeaningCache
) -> Generator[Message, None, list[Sentences]]:
    """The documents with the meaning of each sentence. Yields its progress."""
    done, total = 0, sum(len(each.texts) for each in texts)
    for each in texts:
        if tuple(each.texts) not in cache:
            meanings = []
            for meaning in read_meanings(each.texts):
                meanings.append(meaning)
                if not (done := done + 1) % _SENTENCES_A_STEP:
                    yield Message("Aligning the sentences… {share:.0%}", share=done / total)
            cache[tuple(each.texts)] = meanings
    return [each._replace(meanings=cache[tuple(each.texts)]) for each in texts]


def aligning(
    parts: Sequence[Part],
    anchor: Anchor | None,
    cache: MeaningCache | None,
    kept: Container[str] = (),
) -> Generator[Message, None, list[Part]]:
    """The files as tables with a row for each group of sentences. Yields its progress.

    With a `cache`, it uses the meaning model. With an `anchor`, the rows are a job's segments.
    The `kept` sentences, which an earlier version of the files had, are not cut in another way.
    """
    parts = [as_paragraphs(part) for part in parts]
    return _tables(parts, *(yield from pairing(parts, anchor, cache, kept)))


def pairing(
    parts: Sequence[Part],
    anchor: Anchor | None,
    cache: MeaningCache | None,
    kept: Container[str] = (),
) -> Generator[Message, None, Pairing]:
    """What `aligning` makes its rows of, for files that were read as paragraphs."""
    documents = _documents(parts, kept)
    texts = [each.fragments for each in documents] + ([Sentences(anchor.texts)] if anchor else [])
    roles = [part.roles[0] for part in parts]
    # Within one language, the words themselves are evidence enough.
    if cache is not None and texts[1:] and (anchor or Role.SOURCE in roles):
        texts = yield from with_meanings(texts, cache)
    if anchor:
        fitted = [fitted_to_segments(align_sentences(texts[-1], each)) for each in texts[:-1]]
        groups = [
            JointGroup([each.target for each in row], any(each.is_doubtful for each in row))
            for row in zip(*fitted, strict=True)
        ]
        lead = None
    else:
        lead = min(range(len(parts)), key=lambda n: (*TEXT_ROLES, roles[n]).index(roles[n]))
        groups = joint_groups(texts, lead)
    return Pairing(documents, groups, lead)


def finished(steps: Generator[Message, None, _Result]) -> _Result:
    """Runs the steps to their result, for a caller with no progress to show."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _Result = done.value
        return result


def places_for(groups: Sequence[list[Sentence]], first: str) -> Iterator[list[Sentence]]:
    """An empty group gets a place after the sentence before it."""
    place = Sentence(first, 0, 0)
    for group in groups:
        yield group or [place]
        place = Sentence(group[-1].paragraph, group[-1].end, group[-1].end) if group else place


def paragraphs_of(file: Attachment) -> Paragraphs:
    options = ReadOptions(**file.options)
    return _read(file.name, file.content, options.format, options.encoding)


def sentences_of(files: Sequence[Attachment]) -> set[str]:
    """Each sentence that a job's rows name in its aligned files."""
    found = set[str]()
    for file in files:
        if file.options.get("join") == Join.SENTENCES:
            paragraphs = paragraphs_of(file)
            places = (each for address in file.addresses for each in group_at(address))
            found.update(paragraphs[at].plain[start:end] for at, start, end in places)
    return found


@lru_cache(4)
def _read(name: str, content: bytes, kind: str | None, encoding: str | None) -> Paragraphs:
    return Paragraphs(
        read_table(Upload(name, content, ReadOptions(format=kind, encoding=encoding)))
    )


def _is_markdown(part: Part) -> bool:
    return PurePath(part.table.name).suffix.lower() in _MARKDOWN_SUFFIXES


def _document(part: Part, guessed: str, kept: Container[str]) -> SplitDocument:
    column, places, texts, starts, ends = part.table.columns[0], [], [], [], []
    found = fragments_of(column.texts, column.language or guessed, kept)
    for address, text, fragments in zip(part.table.addresses, column.texts, found, strict=True):
        for number, (start, end, chance) in enumerate(fragments):
            places.append(Sentence(address, start, end))
            texts.append(text[start:end])
            starts.append(not number)
            ends.append(chance)
    if not places:
        raise InputError("{file} has no segments in it.", file=part.table.name)
    return SplitDocument(Paragraphs(part.table), places, Sentences(texts, starts, ends=ends))


def _tables(
    parts: Sequence[Part],
    documents: Sequence[SplitDocument],
    groups: Sequence[JointGroup],
    lead: int | None,
) -> list[Part]:
    chosen = [
        [document.sentences_in(group.sentences[side]) for group in groups]
        for side, document in enumerate(documents)
    ]
    paragraphs = [each.paragraphs for each in documents]
    contexts = [
        context_of(paragraphs, row, lead, group.is_doubtful)
        for group, row in zip(groups, zip(*chosen, strict=True), strict=True)
    ]
    found = []
    for part, document, side in zip(parts, documents, chosen, strict=True):
        placed = list(places_for(side, document.places[0].paragraph))
        if lead is not None:
            _keep_paragraph_starts(placed, chosen[lead])
        table = document.paragraphs.grouped([address_of(*each) for each in enumerate(placed)])
        upload = replace(part.upload, options=replace(part.upload.options, join=Join.SENTENCES))
        own = list(map(document.paragraphs.with_revisions, contexts, side))
        found.append(Part(upload, replace(table, contexts=own), part.roles, part.doubts))
    return found


def context_of(
    paragraphs: Sequence[Paragraphs],
    sides: Sequence[Sequence[Sentence]],
    lead: int | None,
    is_doubtful: bool,
) -> SegmentContext | None:
    """`lead` is the side that the others translate or are held against."""
    pairs = list(zip(paragraphs, sides, strict=True))
    notes = tuple(note for document, group in pairs for note in document.notes_of(group))
    is_extra = lead is not None and not sides[lead]
    unpaired = Unpaired.EXTRA if is_extra else None if all(sides) else Unpaired.MISSING
    placed = (document.placement(group[0].paragraph) for document, group in pairs if group)
    block = next((each.block for each in placed if each.block), None)
    context = SegmentContext(notes=notes, is_doubtful=is_doubtful, unpaired=unpaired, block=block)
    return unless_empty(context)


def _keep_paragraph_starts(placed: list[list[Sentence]], lead: Sequence[list[Sentence]]) -> None:
    """A missing sentence that opens the source's paragraph belongs before the one after it."""
    for row, (one, other) in enumerate(pairwise(lead)):
        before = lead[row - 1] if row else []
        opens = one and before and before[-1].paragraph != one[0].paragraph
        if placed[row][0].is_place and opens and other and other[0].paragraph == one[-1].paragraph:
            after = placed[row + 1][0]
            placed[row] = [after._replace(end=after.start)]
