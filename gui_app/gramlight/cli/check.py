"""`gramlight check`: the findings of the checks on every output."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from gramlight.cli.inputs import Named, job_of_arguments, reading_options, role_options
from gramlight.cli.models import fetch_if_absent
from gramlight.cli.output import json_option, print_json, print_notes, print_table, with_progress
from gramlight.cli.server_options import chosen_server, server_options
from gramlight.preferences.dictionary_folder import stored_dictionary_folder
from gramlight.process.cores import mapped
from gramlight_core.formats.table import ReadOptions
from gramlight_core.home import home_folder
from gramlight_core.job.columns import Role, Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.meaning.comparison import compare_meanings
from gramlight_core.meaning.location import MODEL, MOST_COPIES
from gramlight_core.meaning.result import Meaning
from gramlight_core.messages import InputError, Message
from gramlight_core.models.chat.server import Server
from gramlight_core.qa.attention import risk
from gramlight_core.qa.catalog import SECOND_READER
from gramlight_core.qa.checks.meaning import language_objection, meaning_input
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.finding import Finding
from gramlight_core.qa.job_languages import TextSample, languages_for_checks
from gramlight_core.qa.job_run import check_outputs, outputs_to_check
from gramlight_core.qa.reader.question import READER_PROMPT
from gramlight_core.qa.reader.second_reader import SecondReader
from gramlight_core.qa.settings import CHECK_SETTINGS, check_settings_of
from gramlight_core.qa.vocabulary.terms import merged
from gramlight_core.store.appending import Appender
from gramlight_core.store.names import is_saved_job

_EXIT_IF_FOUND = 3
_SEGMENTS_AT_ONCE = 20
_OF_ADVICE = ("category", "severity", "reason", "correction", "corrected")
_Unread = dict[Output, Message]  # with the cause
_Meanings = dict[tuple[int, str, str], Meaning | None]  # by segment, source and output


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[JOB | FILE...]")
@role_options
@click.option("--glossary", type=click.Path(path_type=Path), help="A table or TBX.")
@click.option("--from", "source_language", default="", metavar="CODE", help="Such as en.")
@click.option("--to", "target_language", default="", metavar="CODE", help="Such as de.")
@click.option("--meaning", is_flag=True, help="Use the meaning model, and download it if need be.")
@server_options
@click.option("--strict", is_flag=True, help=f"Exit with {_EXIT_IF_FOUND} if anything is found.")
@reading_options
@json_option
def check(
    files: Sequence[Path],
    named: Named,
    glossary: Path | None,
    source_language: str,
    target_language: str,
    meaning: bool,
    llm: str | None,
    llm_model: str | None,
    strict: bool,
    reading: ReadOptions,
    as_json: bool,
) -> None:
    """Check translations against their source. No reference is needed."""
    appender = Appender(files[0]) if llm and files and is_saved_job(files[0]) else None
    job, notes = _job_of(files, named, reading)
    if job.source is None and meaning:
        raise InputError("--meaning needs a source. Name it with -s.")
    if job.source is None:
        notes.append(Message("There is no source, so most checks cannot run. Name it with -s."))
    notes += _configure(job, glossary, source_language, target_language)
    if meaning and (objection := language_objection(languages_for_checks(job), TextSample.of(job))):
        meaning = False
        notes.append(objection)
    if meaning:
        fetch_if_absent(MODEL)
    server = chosen_server(job, llm, llm_model)
    reader, unread = _read_by_model(job, server, appender) if server else (None, {})
    notes += _unread_notes(job, unread)
    if appender and appender.failure:
        template = "Not all of the model's answers were saved, so the next run asks again. {why}"
        notes.append(Message(template, why=appender.failure))
    too_slow: set[str] = set()
    segments = list(_checked(job, meaning, reader, unread, too_slow))
    template = "The pattern {pattern} takes too long, and was switched off."
    notes += (Message(template, pattern=each) for each in sorted(too_slow))
    print_notes(notes)
    if as_json:
        print_json({"segments": segments, "notes": [str(note) for note in notes]})
    else:
        _print_findings(segments)
    if strict and any(each["findings"] for each in segments):
        sys.exit(_EXIT_IF_FOUND)
    if strict and too_slow:
        raise InputError("--strict cannot pass while a pattern is switched off. Mend or remove it.")
    if strict and unread:
        raise InputError("--strict cannot pass while translations are unread.")


def _job_of(files: Sequence[Path], named: Named, reading: ReadOptions) -> tuple[Job, list[Message]]:
    if any(map(is_saved_job, files)):
        from gramlight.cli.jobs import read_job

        if named or files[1:]:
            raise click.UsageError("A saved job takes no other files or columns.")
        return read_job(files[0]).job, []
    if not files and Role.SYSTEM not in (role for _, role in named):
        raise click.UsageError("Give a JOB or a FILE, or -s and -c.")
    return job_of_arguments(files, named, reading, [Role.SYSTEM])


def _configure(job: Job, glossary: Path | None, source: str, target: str) -> list[Message]:
    """The flags go on top of a saved job's own settings."""
    from gramlight_core.importing.glossary.reading import read_glossary, texts_to_search

    settings = check_settings_of(job)
    settings = replace(
        settings,
        source_language=_language(source) or settings.source_language,
        target_language=_language(target) or settings.target_language,
    )
    job.apply(CHECK_SETTINGS.to(settings))
    if glossary is None:
        return []
    terms, notes = read_glossary(glossary, languages_for_checks(job), *texts_to_search(job))
    job.apply(CHECK_SETTINGS.to(replace(settings, glossary=merged([*settings.glossary, *terms]))))
    return list(notes)


def _language(name: str) -> str:
    from gramlight_core.text.languages.names import tag_of

    if name and not tag_of(name):
        template = "“{name}” is not a language. Give a name or a code, such as German or pt-BR."
        raise InputError(template, name=name)
    return name and tag_of(name)


def _read_by_model(
    job: Job, server: Server, appender: Appender | None
) -> tuple[SecondReader, _Unread]:
    """A saved job's answers are used, and the new ones are added to it."""
    from gramlight_core.qa.reader.asking import read_outputs

    reader = SecondReader(job, server.model, READER_PROMPT.text(home_folder()))
    if job.source is None:
        raise InputError("--llm needs a source. Name it with -s.")
    if not reader.can_read:
        raise InputError("--llm reads only translations, and this job's rubric is for other texts.")
    settings = check_settings_of(job)
    switched = {**settings.switched, SECOND_READER: True}
    job.apply(CHECK_SETTINGS.to(replace(settings, switched=switched)))
    every = (Output(n, system) for n in range(len(job)) for system in job.systems)
    outputs = [each for each in every if job.text(each).strip()]
    save = appender.append if appender else None
    results = with_progress(read_outputs(server, reader, outputs, save), len(outputs), "Reading")
    unread = {output: cause for output, cause in results if cause}
    if unread and len(unread) == len(outputs):
        print_notes(_unread_notes(job, unread))
        raise InputError("The model could read none of the translations.")
    return reader, unread


def _unread_notes(job: Job, unread: _Unread) -> Iterator[Message]:
    by_cause = defaultdict(list)
    for (segment, system), cause in unread.items():
        name = f" ({job.columns[system].name})" if job.systems[1:] else ""
        by_cause[str(cause)].append(job.segment_index.label(segment) + name)
    for why, names in by_cause.items():
        template = "These segments are unread by the model: {segments}. {why}"
        yield Message(template, segments=", ".join(names), why=why)


def _checked(
    job: Job, with_meaning: bool, reader: SecondReader | None, unread: _Unread, too_slow: set[str]
) -> Iterator[dict[str, Any]]:
    """Adds the patterns that had to be switched off to `too_slow`."""
    meanings: _Meanings = {}

    def meaning_of(segment: int, source: str, output: str) -> Meaning | None:
        return meanings.get((segment, source, output))

    dictionary_folder = stored_dictionary_folder(home_folder())
    context = CheckContext(job, too_slow, dictionary_folder, meaning_of, reader)
    segments = range(len(job))
    chunks = [segments[at : at + _SEGMENTS_AT_ONCE] for at in segments[::_SEGMENTS_AT_ONCE]]
    meanings_by_chunk = _meanings_of(job, chunks if with_meaning else [])
    for chunk in with_progress(chunks, len(chunks), "Checking"):
        meanings = next(meanings_by_chunk, {})
        outputs = outputs_to_check(job, context, chunk)
        checked = check_outputs(outputs)
        too_slow |= checked.too_slow
        for output, (given, *_) in outputs.items():
            findings = context.remaining(output, checked.findings[output])
            meaning = meaning_of(output.segment, given.source, given.output)
            yield {
                "id": job.segment_index.label(output.segment),
                "system": job.columns[output.column].name,
                "risk": risk(findings, checked.signals[output], meaning),
                "findings": list(map(_described, findings)),
                **({"unread": str(unread[output])} if output in unread else {}),
            }


def _meanings_of(job: Job, chunks: Sequence[range]) -> Iterator[_Meanings]:
    """For each chunk of segments. Other processes read ahead, while this one checks."""
    texts = [
        [(n, job.source_text(n), job.text(Output(n, each))) for n in chunk for each in job.systems]
        for chunk in chunks
    ]
    inputs = [[meaning_input(job, *each) for each in chunk] for chunk in texts]
    found = mapped(compare_meanings, inputs, chunks_per_process=3, most_processes=MOST_COPIES)
    for chunk, meanings in zip(texts, found, strict=True):
        yield dict(zip(chunk, meanings, strict=True))


def _described(finding: Finding) -> dict[str, Any]:
    start, end = finding.span or (None, None)
    side = "source" if finding.side is Side.SOURCE else "output"
    message = str(finding.message)
    found = {"check": finding.check, "side": side, "start": start, "end": end, "message": message}
    if advice := finding.advice:
        found |= {name: getattr(advice, name) for name in _OF_ADVICE}
    return found


def _print_findings(segments: Sequence[dict[str, Any]]) -> None:
    rows = [
        [each["id"], each["system"], finding["check"], finding["message"]]
        for each in segments
        for finding in each["findings"]
    ]
    if rows:
        print_table(["Id", "System", "Check", "Finding"], rows, text_columns=range(4))
    flagged = sum(bool(each["findings"]) for each in segments)
    click.echo(f"Outputs with findings: {flagged:,} of {len(segments):,}")
    if unread := sum("unread" in each for each in segments):
        click.echo(f"Unread by the model: {unread:,} of {len(segments):,}")
