"""The rows of a job of an earlier format, converted to the current format."""

import json
from collections import defaultdict
from dataclasses import asdict, replace
from typing import Any

from gramlight_core.importing.roles.score_columns import guess_score_columns
from gramlight_core.job.columns import Attachment, Column, Role, SegmentIndex
from gramlight_core.job.job import CLEANING, CONFIRMED, EDIT, FLAGGED, Job
from gramlight_core.job.versions import EARLIER, OUTDATED, OutdatedTexts
from gramlight_core.job.work import AnyKind, Changes, Output, Scope
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.qa.settings import DISMISSED
from gramlight_core.rating.merging import MERGED, MergedComment, MergedPackages
from gramlight_core.rating.scheme import SCHEME
from gramlight_core.scoring.imported_scores import ImportedScale
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.database import Rows
from gramlight_core.store.records import as_type, encoded
from gramlight_core.store.saved_job import job_rows
from gramlight_core.store.schema import KINDS, import_in, import_rows, part_in, work_in, work_rows
from gramlight_core.store.upgrades.dismissals import dismiss_whole_findings, with_codes
from gramlight_core.store.upgrades.file_details import add_file_details, upgraded_options
from gramlight_core.store.upgrades.file_tags import with_file_tags


def upgraded(old: Rows, version: int) -> Rows:
    """Raises ValueError, LookupError or TypeError where the contents are damaged."""
    rows = _from_format_3(old) if version == 3 else _from_format_1_or_2(old)
    # The first jobs say only whether they were being rated, and not which view was shown.
    if rows.pop(("state", "rating"), None) == encoded(True):
        rows.setdefault(("state", "view"), encoded("rate"))
    return rows


def _from_format_3(old: Rows) -> Rows:
    checks = json.loads(old.get(("job_work", "checks")) or b"{}")
    rows = dict(old)
    for key, value in old.items():
        if key[:2] == ("output_work", "dismissed") and value:
            rows[key] = encoded([with_codes(json.loads(value), checks)])
    if merged := old.get(("job_work", "merged")):
        rows["job_work", "merged"] = encoded(_without_words(json.loads(merged)))
    columns, attachments = import_in(old)
    attachments = [replace(each, options=upgraded_options(each.options)) for each in attachments]
    job = Job("", columns, part_in(old, "segments", SegmentIndex), attachments)
    add_file_details(job)
    if any(key[1] in (EARLIER.name, DISMISSED.name) for key in rows):
        job.apply(work_in(rows))
        rows |= dict(work_rows(_find_outdated(job) | dismiss_whole_findings(job)))
    return rows | import_rows(job.columns, job.attachments)


def _find_outdated(job: Job) -> Changes:
    """Format 3 does not say whether an edit came after an update, so each counts as before it."""
    found = {}
    for segment, earlier in job.work[EARLIER].items():
        if earlier.source is not None and segment not in job.work[CONFIRMED]:
            outputs = [Output(segment, system) for system in job.systems]
            # Where the new version brought a translation, that one is for the new source.
            fresh = None if earlier.translation is None else job.base_output(segment)
            texts = [job.unedited_text(each) for each in outputs if each != fresh]
            texts += [job.text(each) for each in outputs if job.is_edited(each)]
            found[segment] = OutdatedTexts.of(earlier.source, texts)
    return OUTDATED.at_each(found)


def _without_words(merged: dict[str, Any]) -> dict[str, Any]:
    """The receipts of merged packages held each comment's text."""
    for receipt in merged["receipts"]:
        receipt["comments"] = [asdict(_remark(**each)) for each in receipt["comments"]]
    return merged


def _remark(segment: int, text: str) -> MergedComment:
    written = text.removeprefix("(on a damaged copy) ")
    return MergedComment.of(segment, written, is_on_damaged_copy=written != text)


def _from_format_1_or_2(old: Rows) -> Rows:
    tables: dict[str, dict[Any, Any]] = defaultdict(dict)
    for (table, *key), value in old.items():
        content = value if table == "contents" else json.loads(value or b"")
        tables[table][key[0] if len(key) == 1 else tuple(key)] = content
    state = tables["state"]
    attachments = [
        _attachment(each, tables["contents"][n]) for n, each in sorted(tables["files"].items())
    ]
    columns = _columns([each for _, each in sorted(tables["columns"].items())])
    job = Job(state.pop("title"), columns, SegmentIndex(**state.pop("frame")), attachments)
    if not job.systems:
        raise ValueError
    job.apply(_work(tables["work"]))
    if merged := state.pop("merged", None):
        job.apply(MERGED.to(as_type(MergedPackages, _without_words(merged))))
    settings, models = Settings(**state.get("settings", {})), state.get("models", {})
    job = with_file_tags(job)
    add_file_details(job)
    job.apply(dismiss_whole_findings(job))
    table = ScoreTable(job, settings, Resources(ModelChoices.of(models)))
    if isinstance(column := state.get("query", {}).get("score"), int):
        state["query"]["score"] = _key_of(column, table)
    return job_rows(table, state)


def _attachment(described: dict[str, Any], content: bytes) -> Attachment:
    file = Attachment(**described, content=content)
    return replace(file, target_role=Role(file.target_role), options=upgraded_options(file.options))


def _columns(described: list[dict[str, Any]]) -> list[Column]:
    names = [(Role(each["role"]), each["name"]) for each in described]
    scores = guess_score_columns(names, dict.fromkeys(range(len(names))))
    return [
        Column(each["name"], names[n][0], each["texts"], each["language"], score=scores.get(n))
        for n, each in enumerate(described)
    ]


def _work(cells: dict[tuple[str, int, int], Any]) -> Changes:
    """Every value had a segment and a column, which were 0 where it needed none."""
    values: dict[str, dict[object, object]] = defaultdict(dict)
    for (field, segment, column), value in cells.items():
        kind: AnyKind = SCHEME if field == "study" else KINDS[field]
        places = {
            Scope.OUTPUT: Output(segment, column),
            Scope.SEGMENT: segment,
            Scope.COLUMN: column,
            Scope.JOB: None,
        }
        if kind == EDIT:
            value = {"plain": value}
        elif kind == CLEANING:
            value = str(value).split()
        elif kind in (CONFIRMED, FLAGGED):
            value = True
        elif kind == DISMISSED:
            value = [with_codes(value, cells.get(("checks", 0, 0), {}))]
        values[kind.name][places[kind.scope]] = as_type(kind.value_type, value)
    return Changes.joined(KINDS[name].at_each(places) for name, places in values.items())


def _key_of(column: int, table: ScoreTable) -> str:
    """A list that was sorted by an imported score named it by its column."""
    imported = (each for each in table.scales.values() if isinstance(each, ImportedScale))
    return {n: scale.key for scale in imported for n in scale.columns.values()}[column]
