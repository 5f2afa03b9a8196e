"""Whether bilingual files are translations of one document, and so rivals."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from gramlight_core.arrays import NOWHERE
from gramlight_core.importing.assembling import ExistingJob
from gramlight_core.importing.joining.keys import Keys
from gramlight_core.importing.joining.rows import NoSharedKeyError, Part
from gramlight_core.importing.roles.contents import is_prose, sample_of
from gramlight_core.importing.roles.headings import heading_role, names_a_language
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError
from gramlight_core.text.languages.names import likely_tag

_NEARLY_ALL = 0.9
_NO_LETTERS = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Outline:
    """What tells one bilingual file's document from another's."""

    file: str
    source_texts: list[str]
    keys: Sequence[str]  # such as an XLIFF unit's id, after its original file's name
    reference_texts: Sequence[str]
    language: str  # of the translation, where the file declares it
    # Tables get sorted, filtered and cleaned. A translation tool's file holds its whole document.
    is_table: bool

    @cached_property
    def sources(self) -> set[str]:
        return _comparable(self.source_texts)

    @cached_property
    def references(self) -> set[str]:
        """The references, unless they are labels such as "yes" and "no", which many files share."""
        texts = self.reference_texts
        return _comparable(texts) if is_prose(sample_of(texts), least=1) else set()

    @cached_property
    def row_names(self) -> set[str]:
        """The names of the rows, unless they are numbers or, as in PO, the sources themselves."""
        names = next(iter(Keys(len(self.keys), names=[self.keys]).unique_names()), ())
        with_source = sum(text in key for key, text in zip(names, self.source_texts, strict=False))
        return set() if 2 * with_source > len(names) else set(names)

    def is_same_document(self, other: "Outline") -> bool:
        if self.source_texts == other.source_texts:  # the usual case, and quick to tell
            return True
        shared = _share(self.sources, other.sources)
        if shared > 0.5 and _share(self.row_names, other.row_names) >= _NEARLY_ALL:
            return True
        if not (self.is_table or other.is_table):
            return self.sources == other.sources
        # The manuals of two products can be nearly the same.
        least = 1 if self.row_names and other.row_names else _NEARLY_ALL
        # Models may be given one test set in differently worded prompts.
        return max(shared, _share(self.references, other.references)) >= least

    def is_same_language(self, other: "Outline") -> bool:
        """Whether the translations have one language and script. True if a file does not say."""
        tags = {self.language, other.language} - {""}
        return len(tags) < 2 or len({likely_tag(each)[:2] for each in tags}) < 2

    def is_rival(self, other: "Outline") -> bool:
        return self.is_same_language(other) and self.is_same_document(other)


def outline_of(part: Part) -> Outline:
    """The outline of a file, which must have a source."""
    source = part.with_role(Role.SOURCE)[0]
    return Outline(
        PurePath(part.table.name).name,
        source.texts,
        part.keys(),
        next((column.texts for column in part.with_role(Role.REFERENCE)), ()),
        next((column.language for column in part.with_role(Role.SYSTEM)), ""),
        is_table=source.role is None,
    )


def outlines_in(existing: ExistingJob) -> Iterator[Outline]:
    """The outlines of the job's documents."""
    sources = list(existing.anchor.keys.sources)
    names = list(existing.anchor.segment_index.lasting_ids) or [""] * len(sources)
    references = existing.references[0].texts if existing.references else ()
    for file in existing.source_files:
        segments = [each for each in file.segments if each != NOWHERE]
        texts = [sources[n] for n in segments]
        keys = [names[n].removeprefix(f"{file.name}/") for n in segments]
        # Without ids, the lasting ones are digests that no file has.
        keys = keys if existing.anchor.segment_index.ids else []
        yield Outline(file.name, texts, keys, references, file.language, file.is_table)


def is_further_document(outline: Outline, known: Sequence[Outline]) -> bool:
    return any(map(outline.is_same_language, known)) and not any(map(outline.is_rival, known))


def check_same_document(parts: Sequence[Part], existing: ExistingJob | None = None) -> None:
    """Refuses to put translations of different documents side by side, unless told how to join."""
    has_several_sources = sum(Role.SOURCE in part.roles for part in parts) > 1
    if not (existing or has_several_sources) or any(part.upload.options.join for part in parts):
        return
    outlines = [outline_of(part) for part in parts if _has_sure_source(part)]
    in_job = outlines_in(existing) if existing and outlines else ()
    known = [each for each in in_job if any(each.source_texts)]
    for outline in outlines if known else ():
        if not any(map(outline.is_same_language, known)):
            raise InputError(
                "{file} is a translation into {language}, and this job's are into {expected}. Open "
                "it as a job of its own.",
                file=outline.file,
                language=outline.language,
                expected=known[0].language,
            )
    known = known or sorted(outlines, key=lambda each: len(each.source_texts))[-1:]
    for outline in outlines:
        if not any(map(outline.is_same_document, known)):
            raise NoSharedKeyError(
                "{file} and {other} have different sources, so they are not one document. Open "
                "{file} as a job of its own, or join them by position if they have the same "
                "segments in the same order.",
                file=outline.file,
                other=known[0].file,
            )


def _has_sure_source(part: Part) -> bool:
    """Whether the format or a heading names the source. A prompt may differ for each model."""
    if Role.SOURCE not in part.roles:
        return False
    source = part.with_role(Role.SOURCE)[0]
    is_named = heading_role(source.name) is Role.SOURCE or names_a_language(source.name)
    return any(source.texts) and bool(source.role or (is_named and not source.is_target))


def _comparable(texts: Sequence[str]) -> set[str]:
    """Without what tokenizing and escaping change: case, spaces, punctuation and entities."""
    plain = (unicodedata.normalize("NFKC", html.unescape(text)).casefold() for text in texts)
    return {_NO_LETTERS.sub("", text) or text.strip() for text in plain} - {""}


def _share(one: Set[str], other: Set[str]) -> float:
    """How much of the smaller is in the larger."""
    return len(one & other) / min(len(one), len(other)) if one and other else 0
