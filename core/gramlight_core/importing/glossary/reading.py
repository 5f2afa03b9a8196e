"""Reads a glossary for a job, from a table or a TBX file."""

from pathlib import Path
from typing import NamedTuple

from gramlight_core.formats import tbx
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.glossary.languages import LanguageChooser, is_forbidding
from gramlight_core.importing.glossary.table import terms_of_table
from gramlight_core.job.job import Job
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.vocabulary.terms import Term, merged

_SEGMENTS_SEARCHED = 2_000


class GlossaryFile(NamedTuple):
    terms: tuple[Term, ...]
    notes: list[Message]  # about the reading, for the user


def texts_to_search(job: Job) -> tuple[str, str]:
    """Some of the sources and translations, for `read_glossary`."""
    segments = range(min(len(job), _SEGMENTS_SEARCHED))
    return "\n".join(map(job.source_text, segments)), "\n".join(map(job.translation, segments))


def read_glossary(
    path: Path, languages: Languages, sources: str = "", translations: str = ""
) -> GlossaryFile:
    """The file's terms. Where a language is blank, the job's texts tell which one is meant."""
    # With no headings, since any short term looks like one.
    upload = load(path, ReadOptions(header=False))
    chooser = LanguageChooser(upload.name, languages, sources, translations)
    if upload.content and tbx.is_tbx(upload):
        terms, notes = _terms_of_tbx(upload, chooser), []
    else:
        table = read_table(upload)
        terms, notes = terms_of_table(table, chooser), table.notes
    return GlossaryFile(merged(terms), [*notes, *chooser.notes])


def _terms_of_tbx(upload: Upload, chooser: LanguageChooser) -> list[Term]:
    concepts = tbx.read_concepts(upload)
    by_language: dict[str, list[str]] = {}
    for concept in concepts:
        for language, found in concept.terms.items():
            by_language.setdefault(language, []).extend(each.text for each in found)
    if not by_language:
        raise InputError("{file} has no terms.", file=upload.name)
    source_tags, target_tags = chooser.choose(by_language)
    terms: list[Term] = []
    for concept in concepts:
        sources, targets = (
            next((concept.terms[tag] for tag in tags if tag in concept.terms), [])
            for tags in (source_tags, target_tags)
        )
        targets = sorted(targets, key=lambda each: "preferred" not in each.status)
        forbidden = tuple(each.text for each in targets if is_forbidding(each.status))
        allowed = tuple(each.text for each in targets if not is_forbidding(each.status))
        notes = [*concept.notes, *(note for each in sources + targets for note in each.notes)]
        note = "\n".join(dict.fromkeys(notes))
        if sources and targets:
            terms += [Term(each.text, allowed, forbidden, note) for each in sources]
        elif forbidden:
            terms.append(Term("", allowed, forbidden, note))
    if not terms:
        raise InputError("{file} has no entry with terms in both languages.", file=upload.name)
    return terms
